#include "models/sections/advice/study_words.h"

namespace corehour {
namespace {

std::string onShuffling(ReplicaSource source, std::span<const Replica> replicas)
{
    if (source.unit == ResamplingUnit::Days)
        return userText("A replica shuffles whole days, as the history has no users or is under four weeks. It can "
                        "only repeat the days that there are, so the ranges are too narrow, the more so the shorter "
                        "the history.");
    // The interval takes the replicas for independent, which they are not once they must share weeks.
    if (std::ssize(replicas) * replicas.front().weeks > source.historyWeeks)
        return userText("A replica shuffles each user's weeks. The history has only {} weeks to draw on, so the ranges "
                        "are too narrow.",
                        source.historyWeeks);
    return userText("A replica shuffles each user's weeks.");
}

} // namespace

std::string waitLabel(WaitMeasure measure)
{
    if (measure == WaitMeasure::WorkWeighted)
        return userText("Wait, weighted by core-hours");
    return measure == WaitMeasure::Mean ? userText("Mean wait") : userText("Wait, 95th percentile");
}

Cell asLoad(std::span<const double> loads)
{
    if (loads.empty())
        return noFigure;
    Cell cell = asEstimate(estimateOf(loads));
    cell.figures.front().unit = "×";
    if (std::ranges::min(loads) >= mostLoad)
        return cell.qualified(userText("over {} ×", formatExact(mostLoad)));
    if (std::ranges::max(loads) <= leastLoad)
        return cell.qualified(userText("under {} ×", formatExact(leastLoad)));
    return cell.worded(cell.text + " ×");
}

Cell asWait(const Evaluation &evaluation)
{
    return asDurationEstimate(estimateOf(evaluation.waits));
}

Cell asUnrunnable(const Evaluation &evaluation)
{
    const Cell share = asShare(evaluation.unrunnableShare);
    return evaluation.unrunnableShare > 0 ? share : share.worded(userText("none"));
}

Cell asGap(const Evaluation &design, const Evaluation &best, SearchGoal goal)
{
    const Estimate gap = differenceOf(figuresFor(goal, design), figuresFor(goal, best));
    return goal == SearchGoal::MostLoad ? asShareChange(gap.times(1 / estimateOf(best.loads).mean))
                                        : asDurationChange(gap);
}

std::optional<double> replayedWait(const Outcome &outcome)
{
    const std::optional<WaitSummary> &waits = outcome.metrics.waits;
    return waits ? std::optional(waits->by(outcome.design.scenario.demand.waitMeasure)) : std::nullopt;
}

const std::string &nodeTypeName(const PriceFlip &flip, const Comparison &comparison)
{
    return nameOf(*findById(comparison.options[flip.buyer].design.scenario.nodeTypes, flip.nodeTypeId));
}

std::string basisText(const EvaluationBasis &basis, const Scenario &baseline)
{
    const auto &[situation, source, replicas] = basis;
    Names sentences{situation.load == 1 ? userText("Judged on the nodes in service on {}, at today's demand.",
                                                   formatDay(situation.date))
                                        : userText("Judged on the nodes in service on {}, at {} times today's demand.",
                                                   formatDay(situation.date), formatSignificant(situation.load))};
    if (!plannedDemandIn(situation, baseline).empty())
        sentences.push_back(userText("Planned demand comes on top."));
    if (source.unit == ResamplingUnit::Nothing) {
        sentences.push_back(
            userText("The history is under three days, too short to resample, so there are no ranges."));
    } else if (replicas.size() < 2) {
        sentences.push_back(userText("There is one replica, so there are no ranges. Ask for more before you decide."));
    } else {
        sentences.push_back(userPlural("± is a 95% interval from {1} replicas of {0} week, the same for every design, "
                                       "with waits put on the scale of the history's replay.",
                                       "± is a 95% interval from {1} replicas of {0} weeks, the same for every design, "
                                       "with waits put on the scale of the history's replay.",
                                       replicas.front().weeks, replicas.size()));
        sentences.push_back(onShuffling(source, replicas));
    }
    return paragraphOf(sentences);
}

} // namespace corehour
