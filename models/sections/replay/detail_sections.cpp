#include "models/sections/replay/replay_sections.h"

#include "models/sections/replay/queue_tables.h"
#include "models/sections/words/wording.h"

namespace corehour {
namespace {

Names workHeadings(std::string first)
{
    return {std::move(first), userText("Jobs"), userText("Core-hours"), userText("Core-hours killed")};
}

Cells workCells(std::string name, const JobGroupFigures &figures)
{
    return {std::move(name), asCount(figures.jobs), asNumber(figures.coreHours), asNumber(figures.lostCoreHours)};
}

Table nodeTypeWorkTable(const ReplayDetails &details)
{
    Table table{.headings = workHeadings(userText("Node type"))};
    table.headings.insert(table.headings.end(), {userText("Cores stranded by memory"), userText("By GPUs")});
    for (std::size_t type = 0; type < details.strandedByNodeType.size(); ++type) {
        const JobGroupFigures &figures = details.figures.waits.byNodeType[type];
        if (figures.jobs == 0)
            continue;
        const StrandedCores &stranded = details.strandedByNodeType[type];
        Cells cells = workCells(nameOf(details.replay->scenario.nodeTypes[type]), figures);
        cells.insert(cells.end(), {asFixed(stranded.byMemory, 0), asFixed(stranded.byGpus, 0)});
        table.add(std::move(cells));
    }
    return table;
}

Table accountWorkTable(const ReplayDetails &details, std::size_t mostRows)
{
    NamedFigures accounts = accountsOf(details.figures);
    std::ranges::stable_sort(accounts, std::greater(), [](const auto &entry) { return entry.second.coreHours; });
    Table table{.headings = workHeadings(userText("Account"))};
    for (const auto &[name, figures] : std::span(accounts).first(std::min(mostRows, accounts.size())))
        table.add(workCells(name, figures));
    return table;
}

const ReplayDetails &detailsIn(const SectionInput &input)
{
    return *input.results.details.at(input.design);
}

std::array<OptionQueue, 1> queueOf(const ReplayDetails &details)
{
    return {{{{}, details.replay->scenario, details.figures}}};
}

Text onRowsLeftOut(std::size_t rows, const SectionInput &input)
{
    return Text::note(
        rows > input.mostRows
            ? userText("Up to {} accounts or holders are listed in each table. An export has all.", input.mostRows)
            : "");
}

} // namespace

Section waitsInDetailSection(const SectionInput &input)
{
    constexpr std::size_t accountsDrawn = 8;
    const ReplayDetails &details = detailsIn(input);
    const WaitBreakdown &waits = details.figures.waits;
    return {.blocks = {Text::introduction(causeVerdict(waits.all)),
                       causeChart(userText("Wait by node type"), waits.namedNodeTypes(details.replay->scenario)),
                       causeChart(userText("Wait by account, for those that waited most in all"),
                                  accountsOf(details.figures, accountsDrawn)),
                       nodeTypeCauseTable(queueOf(details)), promiseTable(queueOf(details)),
                       causeTable(userText("Account"), accountsOf(details.figures, input.mostRows)),
                       onRowsLeftOut(waits.byAccount.size(), input)}};
}

Section useInDetailSection(const SectionInput &input)
{
    const ReplayDetails &details = detailsIn(input);
    const std::array queue = queueOf(details);
    Section section{
        .blocks = {Text::introduction(
                       userText("Stranded cores are idle, on average, because their node's memory or GPUs are taken.")),
                   nodeTypeWorkTable(details), lossTable(queue), monthTable(queue.front()),
                   accountWorkTable(details, input.mostRows)}};
    std::ranges::move(monthCharts(queue.front()), std::back_inserter(section.blocks));
    return section;
}

Section chargesSection(const SectionInput &input)
{
    const ReplayDetails &details = detailsIn(input);
    const Scenario &scenario = details.replay->scenario;
    if (scenario.allocations.empty() && details.figures.owners.empty())
        return {.blocks = {Text::body(userText(
                    "No jobs are charged. Add service units under Policy › Budgets, or give a node group an owner."))}};
    return {
        .blocks = {
            Text::introduction(userText("Units are scaled from the scored period to a year; owners' hours are not.")),
            allocationTable(queueOf(details)), ownerTable(queueOf(details)),
            holderTable(scenario, details.holders, input.mostRows), onRowsLeftOut(details.holders.size(), input)}};
}

} // namespace corehour
