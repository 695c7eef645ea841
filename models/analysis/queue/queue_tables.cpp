#include "models/analysis/queue/queue_tables.h"

#include "models/analysis/wording.h"
#include "models/core/quantity_text.h"

namespace corehour {
namespace {

std::string shareText(double part, double whole)
{
    return whole > 0 ? formatPercent(part / whole) : noFigure;
}

std::string shareText(std::int64_t part, std::int64_t whole)
{
    return shareText(static_cast<double>(part), static_cast<double>(whole));
}

/// `addRows(option, table)` adds one option's rows.
template <typename AddRows>
TextTable tableByOption(Names headings, std::span<const OptionQueue> options, AddRows addRows)
{
    TextTable table{.headings = std::move(headings)};
    for (const OptionQueue &option : options) {
        TextTable part;
        addRows(option, part);
        if (options.size() > 1 && !part.rows.empty())
            table.addSection(option.name);
        std::ranges::move(part.rows, std::back_inserter(table.rows));
    }
    return table;
}

Names causeHeadings(std::string first, std::span<const WaitCause> causes)
{
    Names headings{std::move(first), userText("Jobs"), userText("Mean wait")};
    std::ranges::transform(causes, std::back_inserter(headings), causeName);
    return headings;
}

void addCauseRows(const NamedFigures &groups, std::span<const WaitCause> causes, TextTable &table)
{
    for (const auto &[name, figures] : groups) {
        Names cells{name, formatCount(figures.jobs), formatRoughDuration(figures.meanWait())};
        for (const WaitCause cause : causes)
            cells.push_back(figures.meanWait(cause) > 0 ? shareText(figures.meanWait(cause), figures.meanWait())
                                                        : noFigure);
        table.add(std::move(cells));
    }
}

Names allocationHeadings(Names headings)
{
    headings.insert(headings.end(), {userText("Units granted a year"), userText("Charged a year"), userText("Used"),
                                     userText("Paid a year")});
    return headings;
}

Names allocationCells(Names cells, const Allocation &allocation, const AllocationUse &use, const Study &study)
{
    cells.insert(cells.end(),
                 {use.grantedPerYear ? formatFixed(*use.grantedPerYear, 0) : noFigure,
                  formatSignificant(use.chargedPerYear), shareText(use.chargedPerYear, use.grantedPerYear.value_or(0)),
                  allocation.pricePerUnit
                      ? withCurrency(formatSignificant(incomePerYear(allocation, use)), study.currency)
                      : userText("free")});
    return cells;
}

void addOwnerRows(const OptionQueue &option, TextTable &table)
{
    for (const OwnerFigures &owner : option.figures.owners) {
        const bool hasGpus = owner.bought.gpus > 0;
        const auto addRow = [&](const std::string &name, double ResourceHours::*hours, std::string promise) {
            table.add({name, formatSignificant(owner.bought.*hours), formatSignificant(owner.received.*hours),
                       shareText(owner.received.*hours, owner.bought.*hours), std::move(promise),
                       formatSignificant(owner.scavenged.*hours), formatSignificant(owner.preempted.*hours)});
        };
        addRow(hasGpus ? userText("{}, cores", owner.account) : owner.account, &ResourceHours::cores,
               shareText(owner.promise.kept, owner.promise.jobs));
        if (hasGpus)
            addRow(userText("{}, GPUs", owner.account), &ResourceHours::gpus, {});
    }
}

} // namespace

std::vector<TextTable> withRows(std::vector<TextTable> tables)
{
    std::erase_if(tables, [](const TextTable &table) { return table.rows.empty(); });
    return tables;
}

TextTable causeTable(std::string heading, const NamedFigures &groups)
{
    const std::vector<WaitCause> causes = causesIn(groups);
    TextTable table{.headings = causeHeadings(std::move(heading), causes)};
    addCauseRows(groups, causes, table);
    return table;
}

std::string causeVerdict(const JobGroupFigures &figures)
{
    const WaitCause cause = std::ranges::max(waitCauses, {}, [&](WaitCause each) { return figures.meanWait(each); });
    if (figures.meanWait(cause) == 0)
        return {};
    return userText("The mean wait is {}, {} of it {}.", formatRoughDuration(figures.meanWait()),
                    shareText(figures.meanWait(cause), figures.meanWait()), causePhrase(cause));
}

TextTable monthTable(const OptionQueue &option)
{
    TextTable table{.headings = {userText("Node type and month"), userText("Cores in use"), userText("GPUs in use"),
                                 userText("Jobs"), userText("Mean wait")}};
    for (std::size_t type = 0; type < option.scenario.nodeTypes.size(); ++type) {
        bool isFirst = true;
        for (const MonthlyUse &month : option.figures.months) {
            const TypeMonth &use = month.types[type];
            if (!use.cores)
                continue;
            if (std::exchange(isFirst, false))
                table.addSection(nameOf(option.scenario.nodeTypes[type]));
            table.add({month.label(), formatPercent(*use.cores), use.gpus ? formatPercent(*use.gpus) : noFigure,
                       formatCount(use.jobs), use.meanWait() ? formatRoughDuration(*use.meanWait()) : noFigure});
        }
    }
    return table;
}

TextTable nodeTypeCauseTable(std::span<const OptionQueue> options)
{
    NamedFigures wholes;
    for (const OptionQueue &option : options)
        wholes.emplace_back(option.name, option.figures.waits.all);
    const std::vector<WaitCause> causes = causesIn(wholes);
    return tableByOption(causeHeadings(userText("Node type"), causes), options,
                         [&causes](const OptionQueue &option, TextTable &table) {
                             addCauseRows(option.figures.waits.namedNodeTypes(option.scenario), causes, table);
                         });
}

TextTable lossTable(std::span<const OptionQueue> options)
{
    const Names headings{userText("Work lost to"), userText("Runs killed"), userText("Core-hours lost"),
                         userText("Node failures"), userText("Node-hours down")};
    return tableByOption(headings, options, [](const OptionQueue &option, TextTable &table) {
        const auto &[failures, hoursDown, failed, preempted] = option.figures.losses;
        if (preempted.coreHours > 0)
            table.add({userText("Preemption"), formatCount(preempted.attempts), formatSignificant(preempted.coreHours),
                       noFigure, noFigure});
        if (hoursDown > 0 || failed.coreHours > 0)
            table.add({userText("Node failures"), formatCount(failed.attempts), formatSignificant(failed.coreHours),
                       formatCount(failures), formatSignificant(hoursDown)});
    });
}

TextTable promiseTable(std::span<const OptionQueue> options)
{
    const Names headings{userText("Partition"), userText("Start promised within"), userText("Jobs"), userText("Kept"),
                         userText("Counting every cause")};
    return tableByOption(headings, options, [](const OptionQueue &option, TextTable &table) {
        for (std::size_t index = 0; index < option.figures.promises.size(); ++index) {
            const Partition &partition = option.scenario.partitions[index];
            const auto &[jobs, kept, keptOutright] = option.figures.promises[index];
            if (partition.promisedStart)
                table.add({nameOf(partition), formatDuration(*partition.promisedStart), formatCount(jobs),
                           shareText(kept, jobs), shareText(keptOutright, jobs)});
        }
    });
}

TextTable ownerTable(std::span<const OptionQueue> options)
{
    return tableByOption({userText("Owner"), userText("Hours bought"), userText("Received"), userText("Share"),
                          userText("Promise kept"), userText("Scavenged by others"), userText("Lost to preemption")},
                         options, addOwnerRows);
}

TextTable allocationTable(std::span<const OptionQueue> options)
{
    return tableByOption(allocationHeadings({userText("Budget"), userText("Holders")}), options,
                         [](const OptionQueue &option, TextTable &table) {
                             for (std::size_t index = 0; index < option.figures.allocations.size(); ++index) {
                                 const Allocation &allocation = option.scenario.allocations[index];
                                 const AllocationUse &use = option.figures.allocations[index];
                                 table.add(allocationCells({nameOf(allocation), formatCount(use.holders)}, allocation,
                                                           use, option.scenario.study));
                             }
                         });
}

TextTable holderTable(const Scenario &scenario, std::span<const HolderUse> holders, std::size_t mostPerAllocation)
{
    TextTable table{.headings = allocationHeadings({userText("Budget and holder")})};
    std::vector<std::size_t> listed(scenario.allocations.size());
    for (const HolderUse &holder : holders) {
        const Allocation &allocation = scenario.allocations[holder.allocation];
        if (listed[holder.allocation] == 0)
            table.addSection(nameOf(allocation));
        if (listed[holder.allocation]++ < mostPerAllocation)
            table.add(allocationCells({holder.name.empty() ? userText("All together") : holder.name}, allocation,
                                      holder.use, scenario.study));
    }
    return table;
}

} // namespace corehour
