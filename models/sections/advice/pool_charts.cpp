#include "models/sections/advice/advice_sections.h"

#include "models/core/cells.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/scenario/demand/pools.h"
#include "models/sections/advice/study_words.h"
#include "models/sections/words/hardware_words.h"
#include "models/sections/words/wording.h"

namespace corehour {
namespace {

/// A pool that has only planned demand has no curve to read its limit from, so there it is all that the nodes can do.
Chart::Series capacityLine(const PoolOutlook &outlook, Chart::Series line, const Scenario &baseline)
{
    const Study &study = baseline.study;
    for (std::size_t index = 0; index < outlook.stages.size(); ++index) {
        const Stage &stage = outlook.stages[index];
        const Date until = index + 1 < outlook.stages.size() ? outlook.stages[index + 1].from : study.endDay();
        // A curve may reach past full nodes. It is cut there, but never so that it would cross the demand elsewhere.
        const double most = std::max(stage.fullUnits, outlook.unitsOn(study.endDay(), Growth::Middle, baseline));
        const double units = outlook.hasHistory
                                 ? std::min(stage.load.mean * outlook.busyUnits + stage.plannedUnits, most)
                                 : stage.fullUnits;
        line.x << static_cast<double>(startOf(stage.from)) << static_cast<double>(startOf(until) - 1);
        line.y << units << units;
    }
    return line;
}

QList<Chart::Mark> marksOfChanges(const Outcome &outcome, const Pool &pool)
{
    std::map<Date, std::map<bool, std::int64_t>> nodes;
    for (const NodeChange &change : nodeChangesOf(outcome)) {
        const bool isInPool =
            pool.partitions.empty()
            || std::ranges::find_first_of(change.group->partitions, pool.partitions) != change.group->partitions.end();
        if (isInPool && change.type->gpus.empty() != pool.needsGpus
            && (!pool.memoryAboveMib || change.type->schedulableMemoryMib() > pool.memoryAboveMib))
            nodes[change.date][change.nodes < 0] += std::abs(change.nodes);
    }
    QList<Chart::Mark> marks;
    for (const auto &[date, byDirection] : nodes) {
        Names parts;
        for (const auto &[goes, count] : byDirection)
            parts.push_back((goes ? "−" : "+") + formatCount(count));
        marks.append({static_cast<double>(startOf(date)), joined(parts, " ")});
    }
    return marks;
}

Chart poolChart(const SectionInput &input, std::size_t pool)
{
    const std::size_t winner = input.results.recommendation.winner;
    const std::vector<Evaluation> &options = input.results.evaluation->options;
    const PoolOutlook &outlook = options[winner].pools[pool];
    const Study &study = input.study();
    Chart chart{
        .kind = Chart::Kind::Timeline,
        .title = userText("{}: capacity against demand", poolName(outlook.pool)),
        .yLabel = outlook.pool.needsGpus ? userText("Busy GPUs") : userText("Busy cores"),
        .series = {capacityLine(
            outlook, {outlook.hasHistory ? userText("Capacity") : userText("When full"), static_cast<int>(winner)},
            input.baseline())},
        .marks = marksOfChanges(input.options()[winner], outlook.pool)};
    if (winner > 0 && !input.baseline().tender.isNewCluster)
        chart.series.append(capacityLine(options.front().pools[pool],
                                         {.name = userText("Without it"), .line = Qt::DotLine}, input.baseline()));
    Chart::Series demand{.name = userText("Demand"), .colour = Chart::grey, .line = Qt::DashLine};
    for (Seconds time = startOf(replayDayOf(study)); time < startOf(study.endDay()); time += week) {
        demand.x.append(static_cast<double>(time));
        demand.y.append(outlook.unitsOn(dateOf(time), Growth::Middle, input.baseline()));
    }
    chart.series.append(demand);
    return chart;
}

/// A few days may hold more work than the nodes can do, and end before a queue has grown.
std::string onHiddenOverload(const Evaluation &today)
{
    const auto hidesOverload = [](const PoolOutlook &outlook) {
        const Stage &first = outlook.stages.front();
        return outlook.hasHistory && first.load.mean >= 1 && outlook.busyUnits > first.fullUnits;
    };
    return std::ranges::any_of(today.pools, hidesOverload)
               ? userText("The history asks for more than today's nodes can do in the long run, and is too short to "
                          "show it in the waits. So the capacities are too high: import a longer history.")
               : "";
}

} // namespace

Section poolChartsSection(const SectionInput &input)
{
    const Recommendation &choice = input.results.recommendation;
    if (!input.results.evaluation || (choice.tender && !choice.tender->winner()))
        return {};
    Section section;
    const std::vector<PoolOutlook> &pools = input.results.evaluation->options.front().pools;
    for (std::size_t pool = 0; pool < pools.size(); ++pool) {
        if (!isUnrecorded(pools[pool].pool, input))
            section.blocks.emplace_back(poolChart(input, pool));
    }
    section.blocks.emplace_back(Text::note(userText("Capacity is the most work that a pool carries within its wait "
                                                    "target. The numbers at the foot are nodes that come and go.")));
    section.blocks.emplace_back(Text::warning(onHiddenOverload(input.results.evaluation->options.front())));
    return section;
}

} // namespace corehour
