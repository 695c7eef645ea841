#include "models/sections/replay/replay_sections.h"

#include "models/sections/replay/queue_tables.h"

namespace corehour {
namespace {

std::vector<OptionQueue> queuesOf(const Comparison &comparison)
{
    std::vector<OptionQueue> queues;
    queues.reserve(comparison.options.size());
    for (const Outcome &outcome : comparison.options)
        queues.push_back({outcome.design.name, outcome.design.scenario, outcome.metrics.queueing});
    return queues;
}

Chart ownerChart(std::span<const OptionQueue> options, std::string title,
                 const std::vector<std::pair<std::string, ResourceHours OwnerFigures::*>> &figures)
{
    Chart chart{.kind = Chart::Kind::Bars, .title = std::move(title), .yLabel = userText("Core-hours")};
    for (const OptionQueue &option : options)
        chart.categories.push_back(option.name);
    for (const auto &[name, hours] : figures) {
        Chart::Series series{name, chart.series.isEmpty() ? Chart::grey : Chart::topic(0)};
        for (const OptionQueue &option : options) {
            double &total = series.y.emplace_back();
            for (const OwnerFigures &owner : option.figures.owners)
                total += (owner.*hours).cores;
        }
        chart.series.append(series);
    }
    return chart;
}

} // namespace

Section causesSection(const SectionInput &input)
{
    const std::vector<OptionQueue> options = queuesOf(input.comparison());
    NamedFigures wholes;
    for (const OptionQueue &option : options)
        wholes.emplace_back(option.name, option.figures.waits.all);
    const OptionQueue &baseline = options.front();
    const std::string verdict = causeVerdict(baseline.figures.waits.all);
    const std::string reading = userText(
        "Each second of a wait goes to the first cause that applies. More hardware shortens the wait for GPUs, "
        "memory and cores, and with it the wait for priority, in which there was room but other jobs came "
        "first. It does not lift a limit or fill a budget.");
    Section section{
        userText("Causes"),
        {Text::introduction(verdict.empty() ? reading : userText("{}. {} {}", baseline.name, verdict, reading)),
         causeChart(userText("Wait by cause"), wholes)}};

    std::vector<Chart> ownCharts = monthCharts(baseline);
    ownCharts.insert(ownCharts.begin(), causeChart(userText("Wait by node type"),
                                                   baseline.figures.waits.namedNodeTypes(baseline.scenario)));
    for (Chart &chart : ownCharts) {
        chart.title = userText("{} ({})", chart.title, baseline.name);
        section.blocks.emplace_back(std::move(chart));
    }
    section.blocks.insert(section.blocks.end(),
                          {causeTable(userText("Option"), wholes), nodeTypeCauseTable(options),
                           causeTable(userText("Account ({})", baseline.name), accountsOf(baseline.figures)),
                           lossTable(options)});
    return section;
}

Section ownersSection(const SectionInput &input)
{
    const std::vector<OptionQueue> options = queuesOf(input.comparison());
    const std::array tables{ownerTable(options), promiseTable(options), allocationTable(options)};
    if (std::ranges::all_of(tables, [](const Table &table) { return table.rows.empty(); }))
        return {};
    Section section{
        userText("Owners and budgets"),
        {Text::introduction(userText(
            "Hours are those of the scored period. An owner receives the work that its account finishes on any "
            "node; others scavenge what they finish on its nodes. A promise counts as kept if the job started in "
            "time but for its own dependencies, limits and funds."))}};
    if (!options.front().figures.owners.empty()) {
        section.blocks.emplace_back(
            ownerChart(options, userText("What owners bought and received"),
                       {{userText("Bought"), &OwnerFigures::bought}, {userText("Received"), &OwnerFigures::received}}));
        section.blocks.emplace_back(ownerChart(options, userText("What others got from owners' idle nodes"),
                                               {{userText("Scavenged"), &OwnerFigures::scavenged},
                                                {userText("Lost to preemption"), &OwnerFigures::preempted}}));
    }
    section.blocks.insert(section.blocks.end(), tables.begin(), tables.end());
    return section;
}

} // namespace corehour
