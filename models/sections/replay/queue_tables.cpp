#include "models/sections/replay/queue_tables.h"

#include "models/sections/words/wording.h"

namespace corehour {
namespace {

Cell asRatio(double part, double whole)
{
    return whole > 0 ? asShare(part / whole) : noFigure;
}

Cell asRatio(std::int64_t part, std::int64_t whole)
{
    return asRatio(static_cast<double>(part), static_cast<double>(whole));
}

/// `addRows(option, table)` adds one option's rows.
template <typename AddRows>
Table tableByOption(Names headings, std::span<const OptionQueue> options, AddRows addRows)
{
    Table table{.headings = std::move(headings)};
    for (const OptionQueue &option : options) {
        Table part;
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

void addCauseRows(const NamedFigures &groups, std::span<const WaitCause> causes, Table &table)
{
    for (const auto &[name, figures] : groups) {
        Cells cells{name, asCount(figures.jobs), asRoughDuration(figures.meanWait())};
        for (const WaitCause cause : causes)
            cells.push_back(figures.meanWait(cause) > 0 ? asRatio(figures.meanWait(cause), figures.meanWait())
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

Cells allocationCells(Cells cells, const Allocation &allocation, const AllocationUse &use, const Study &study)
{
    cells.insert(cells.end(),
                 {use.grantedPerYear ? asFixed(*use.grantedPerYear, 0) : noFigure, asNumber(use.chargedPerYear),
                  asRatio(use.chargedPerYear, use.grantedPerYear.value_or(0)),
                  allocation.pricePerUnit ? asRoughMoney(incomePerYear(allocation, use), study)
                                          : asMoney(Money(), study).worded(userText("free"))});
    return cells;
}

void addOwnerRows(const OptionQueue &option, Table &table)
{
    for (const OwnerFigures &owner : option.figures.owners) {
        const bool hasGpus = owner.bought.gpus > 0;
        const auto addRow = [&](const std::string &name, double ResourceHours::*hours, Cell promise) {
            table.add({name, asNumber(owner.bought.*hours), asNumber(owner.received.*hours),
                       asRatio(owner.received.*hours, owner.bought.*hours), std::move(promise),
                       asNumber(owner.scavenged.*hours), asNumber(owner.preempted.*hours)});
        };
        addRow(hasGpus ? userText("{}, cores", owner.account) : owner.account, &ResourceHours::cores,
               asRatio(owner.promise.kept, owner.promise.jobs));
        if (hasGpus)
            addRow(userText("{}, GPUs", owner.account), &ResourceHours::gpus, {});
    }
}

struct CauseWords {
    std::string name;
    std::string phrase;
};

CauseWords wordsFor(WaitCause cause)
{
    switch (cause) {
    case WaitCause::Dependency:
        return {userText("Dependency"), userText("for the jobs that it depends on, or under a hold")};
    case WaitCause::Limit:
        return {userText("Limit"), userText("at a limit of its QOS, account or array")};
    case WaitCause::Allocation:
        return {userText("Budget"), userText("for funds")};
    case WaitCause::Maintenance:
        return {userText("Maintenance"), userText("for nodes that were reserved, down or not in service")};
    case WaitCause::Storage:
        return {userText("Storage"), userText("for room in storage")};
    case WaitCause::Gpus:
        return {userText("GPUs"), userText("for free GPUs")};
    case WaitCause::Memory:
        return {userText("Memory"), userText("for free memory, while cores were idle")};
    case WaitCause::Cores:
        return {userText("Cores"), userText("for free cores")};
    case WaitCause::Priority:
        return {userText("Priority"), userText("for its turn, while there was room for it")};
    }
    return {};
}

} // namespace

std::string causeName(WaitCause cause)
{
    return wordsFor(cause).name;
}

std::string causePhrase(WaitCause cause)
{
    return wordsFor(cause).phrase;
}

std::string monthName(const MonthlyUse &month)
{
    const std::string first = formatShortMonth(dateOf(month.period.begin));
    const std::string last = formatShortMonth(dateOf(month.period.end - 1));
    return first == last ? first : userText("{} to {}", first, last);
}

NamedFigures accountsOf(const QueueFigures &figures, std::size_t most)
{
    NamedFigures accounts;
    for (const auto &[name, own] :
         std::span(figures.waits.byAccount).first(std::min(most, figures.waits.byAccount.size())))
        accounts.emplace_back(orNoneGiven(name), own);
    return accounts;
}

Table causeTable(std::string heading, const NamedFigures &groups)
{
    const std::vector<WaitCause> causes = causesIn(groups);
    Table table{.headings = causeHeadings(std::move(heading), causes)};
    addCauseRows(groups, causes, table);
    return table;
}

std::string causeVerdict(const JobGroupFigures &figures)
{
    const WaitCause cause = std::ranges::max(waitCauses, {}, [&](WaitCause each) { return figures.meanWait(each); });
    if (figures.meanWait(cause) == 0)
        return {};
    return userText("The mean wait is {}, {} of it {}.", asRoughDuration(figures.meanWait()),
                    asRatio(figures.meanWait(cause), figures.meanWait()), causePhrase(cause));
}

Table monthTable(const OptionQueue &option)
{
    Table table{.headings = {userText("Node type and month"), userText("Cores in use"), userText("GPUs in use"),
                             userText("Jobs"), userText("Mean wait")}};
    for (std::size_t type = 0; type < option.scenario.nodeTypes.size(); ++type) {
        bool isFirst = true;
        for (const MonthlyUse &month : option.figures.months) {
            const TypeMonth &use = month.types[type];
            if (!use.cores)
                continue;
            if (std::exchange(isFirst, false))
                table.addSection(nameOf(option.scenario.nodeTypes[type]));
            table.add({asInstant(month.period.begin, monthName(month)), asShare(use.cores), asShare(use.gpus),
                       asCount(use.jobs), asRoughDuration(use.meanWait())});
        }
    }
    return table;
}

Table nodeTypeCauseTable(std::span<const OptionQueue> options)
{
    NamedFigures wholes;
    for (const OptionQueue &option : options)
        wholes.emplace_back(option.name, option.figures.waits.all);
    const std::vector<WaitCause> causes = causesIn(wholes);
    return tableByOption(causeHeadings(userText("Node type"), causes), options,
                         [&causes](const OptionQueue &option, Table &table) {
                             addCauseRows(option.figures.waits.namedNodeTypes(option.scenario), causes, table);
                         });
}

Table lossTable(std::span<const OptionQueue> options)
{
    const Names headings{userText("Work lost to"), userText("Runs killed"), userText("Core-hours lost"),
                         userText("Node failures"), userText("Node-hours down")};
    return tableByOption(headings, options, [](const OptionQueue &option, Table &table) {
        const auto &[failures, hoursDown, failed, preempted] = option.figures.losses;
        if (preempted.coreHours > 0)
            table.add({userText("Preemption"), asCount(preempted.attempts), asNumber(preempted.coreHours), noFigure,
                       noFigure});
        if (hoursDown > 0 || failed.coreHours > 0)
            table.add({userText("Node failures"), asCount(failed.attempts), asNumber(failed.coreHours),
                       asCount(failures), asNumber(hoursDown)});
    });
}

Table promiseTable(std::span<const OptionQueue> options)
{
    const Names headings{userText("Partition"), userText("Start promised within"), userText("Jobs"), userText("Kept"),
                         userText("Counting every cause")};
    return tableByOption(headings, options, [](const OptionQueue &option, Table &table) {
        for (std::size_t index = 0; index < option.figures.promises.size(); ++index) {
            const Partition &partition = option.scenario.partitions[index];
            const auto &[jobs, kept, keptOutright] = option.figures.promises[index];
            if (partition.promisedStart)
                table.add({nameOf(partition), asDuration(*partition.promisedStart), asCount(jobs), asRatio(kept, jobs),
                           asRatio(keptOutright, jobs)});
        }
    });
}

Table ownerTable(std::span<const OptionQueue> options)
{
    return tableByOption({userText("Owner"), userText("Hours bought"), userText("Received"), userText("Share"),
                          userText("Promise kept"), userText("Scavenged by others"),
                          userText("Others' work preempted")},
                         options, addOwnerRows);
}

Table allocationTable(std::span<const OptionQueue> options)
{
    return tableByOption(allocationHeadings({userText("Budget"), userText("Holders")}), options,
                         [](const OptionQueue &option, Table &table) {
                             for (std::size_t index = 0; index < option.figures.allocations.size(); ++index) {
                                 const Allocation &allocation = option.scenario.allocations[index];
                                 const AllocationUse &use = option.figures.allocations[index];
                                 table.add(allocationCells({nameOf(allocation), asCount(use.holders)}, allocation, use,
                                                           option.scenario.study));
                             }
                         });
}

Table holderTable(const Scenario &scenario, std::span<const HolderUse> holders, std::size_t mostPerAllocation)
{
    Table table{.headings = allocationHeadings({userText("Budget and holder")})};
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
