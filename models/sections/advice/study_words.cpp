#include "models/sections/advice/study_words.h"
#include "models/scenario/hardware/totals.h"
#include "models/sections/design/workload_text.h"

#include <cmath>

namespace corehour {
bool isTender(const SectionInput &input)
{
    return input.results.recommendation.tender || input.baseline().tender.isNewCluster;
}

std::optional<Trust> trustInWaits(const Results &results)
{
    return results.backtest ? trustIn(*results.backtest, results.project.plan.baseline.demand.waitMeasure)
                            : std::nullopt;
}

std::string waitLabel(WaitMeasure measure)
{
    if (measure == WaitMeasure::WorkWeighted)
        return userText("Wait, weighted by core-hours");
    return measure == WaitMeasure::Mean ? userText("Mean wait") : userText("Wait, 95th percentile");
}

std::string meaningOfWait(WaitMeasure measure)
{
    if (measure == WaitMeasure::WorkWeighted)
        return userText(
            "The wait is a mean in which each job counts by its core-hours, so that large jobs weigh the most.");
    return measure == WaitMeasure::Mean ? userText("The wait is the mean of all jobs.")
                                        : userText("The wait is the time within which 19 jobs in 20 start.");
}

std::string targetText(const Demand &demand)
{
    const Cell target = asDuration(demand.waitTarget);
    if (demand.waitMeasure == WaitMeasure::WorkWeighted)
        return userText("The mean wait, weighted by core-hours, should stay within {}.", target);
    return demand.waitMeasure == WaitMeasure::Mean ? userText("The mean wait should stay within {}.", target)
                                                   : userText("19 jobs in 20 should start within {}.", target);
}

bool isUnrecorded(const Pool &pool, const SectionInput &input)
{
    const auto &jobs = input.results.project.workload.jobs;
    return pool.needsGpus && jobs && !gpuWarning(*jobs, input.baseline()).empty();
}

Cell asLoad(std::span<const double> loads)
{
    if (loads.empty())
        return noFigure;
    Cell cell = asEstimate(estimateOf(loads));
    cell.figures.front().unit = "×";
    if (estimateOf(loads).mean >= mostLoad)
        return cell.qualified(userText("over {} ×", formatExact(mostLoad)));
    if (estimateOf(loads).mean <= leastLoad)
        return cell.qualified(userText("under {} ×", formatExact(leastLoad)));
    return cell.worded(cell.text + " ×");
}

Cell asWait(const Evaluation &evaluation)
{
    return asDurationEstimate(estimateOf(evaluation.waits));
}

Cell asMonthsWithin(const MissedMonths &missed, const Study &study)
{
    const Cell months = asCount(missed.within());
    const std::string share = userText("{} of {}", months, monthOfPlan(study.endDay(), study));
    const auto [fewest, most] = missed.rangeWithin();
    return months.worded(fewest == most ? share : userText("{} ({} to {})", share, fewest, most));
}

Cell asUnrunnable(const Evaluation &evaluation)
{
    const Cell share = asShare(evaluation.unrunnableShare);
    return evaluation.unrunnableShare > 0 ? share : share.worded(userText("none"));
}

Cell asGap(const Evaluation &design, const Evaluation &best, SearchGoal goal)
{
    const Estimate gap = differenceOf(figuresFor(goal, design), figuresFor(goal, best));
    if (goal == SearchGoal::MostLoad)
        return asShareChange(gap.times(1 / estimateOf(best.headrooms).mean));
    const double factor = std::exp(gap.mean);
    const Cell change = asShareChange({factor - 1, gap.times(factor).margin});
    return isFarBehind(gap) ? change.qualified(userText("several times as long")) : change;
}

bool isFarBehind(const Estimate &gapInStrain)
{
    constexpr double largestFactor = 3;
    return std::exp(gapInStrain.mean) > largestFactor;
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

std::optional<std::int64_t> smallerOrderFor(const PriceFlip &flip, const Comparison &comparison)
{
    const NodeType &type = *findById(comparison.options[flip.buyer].design.scenario.nodeTypes, flip.nodeTypeId);
    const std::int64_t fewer = flip.nodesBought - type.packSize;
    return flip.breaksBudget && fewer > 0 ? std::optional(fewer) : std::nullopt;
}

std::vector<PriceFlip> flipsWorthTelling(const SectionInput &input)
{
    std::vector<PriceFlip> flips = input.results.flips;
    const auto onlyTrimsOrder = [&input](const PriceFlip &flip) {
        return smallerOrderFor(flip, input.comparison()).has_value();
    };
    std::erase_if(flips, [&](const PriceFlip &flip) {
        return onlyTrimsOrder(flip) && std::ranges::any_of(input.results.flips, [&](const PriceFlip &other) {
                   const double rise = (flip.flipsAt - flip.price).amount() * static_cast<double>(flip.nodesBought);
                   return onlyTrimsOrder(other) && other.price < flip.price && rise <= other.price.amount();
               });
    });
    return flips;
}

bool isHeldForLong(const PoolOutlook &outlook, const Demand &demand)
{
    constexpr double leastShareOfTarget = 0.05;
    return outlook.heldWait >= leastShareOfTarget * waitTargetOf(outlook.pool, demand);
}

std::string heldWaitText(const Evaluation &evaluation, const Scenario &baseline)
{
    Names sentences;
    for (const PoolOutlook &outlook : evaluation.pools) {
        if (isHeldForLong(outlook, baseline.demand))
            sentences.push_back(
                userText("For {} of their wait, the jobs of the pool “{}” are held or wait for other jobs.",
                         asRoughDuration(outlook.heldWait), poolName(outlook.pool)));
    }
    if (!sentences.empty())
        sentences.push_back(userText("No purchase removes that, so the target applies to the rest of the wait."));
    return paragraphOf(sentences);
}

std::string waitChangeText(const Evaluation &before, const Evaluation &after)
{
    const Estimate change = differenceOf(after.waits, before.waits);
    if (change.mean == 0)
        return {};
    const Estimate from = estimateOf(before.waits);
    const Estimate to = estimateOf(after.waits);
    if (formatRoughDuration(from.mean) == formatRoughDuration(to.mean))
        return userText("For now, the wait stays at about {}.", formatRoughDuration(to.mean));
    // An overloaded queue's wait varies so much that the change's range would allow a rise that cannot happen.
    const bool isOnlyTheStartUnsure = !change.isClear() && 2 * (to.mean + to.margin.value_or(0)) < from.mean;
    const std::string sentence =
        isOnlyTheStartUnsure ? userText("The wait goes from about {}, a figure that varies widely, to {}.",
                                        formatRoughDuration(from.mean), asWait(after))
                             : userText("The wait goes from {} to {}, a change of {}.", formatRoughDuration(from.mean),
                                        formatRoughDuration(to.mean), asDurationChange(change));
    return paragraphOf({sentence, after.planned.empty() ? "" : userText("Both figures include the new demand.")});
}

std::string lifeText(const std::string &name, const Evaluation &evaluation, const Study &study)
{
    const MissedMonths &missed = evaluation.missedUnder(Growth::Middle);
    const Breach breach = missed.breach();
    if (!breach.earliest)
        return userText("“{}” stays within the wait target for the whole horizon.", name);
    const std::string soonest = formatMonth(*breach.earliest);
    if (!breach.expected)
        return userText("“{}” should stay within the wait target for the whole horizon, but may miss it from {}.", name,
                        soonest);

    const std::string likely = formatMonth(*breach.expected);
    Names sentences{soonest == likely
                        ? userText("“{}” misses the wait target from about {}.", name, likely)
                        : userText("“{}” misses the wait target from about {}, and perhaps as early as {}.", name,
                                   likely, soonest)};
    if (*breach.expected <= replayDayOf(study))
        sentences = {userText("“{}” misses the wait target from the start.", name)};
    const auto first = std::ranges::find(evaluation.pools, breach.expected,
                                         [](const PoolOutlook &outlook) { return outlook.missed.breach().expected; });
    if (evaluation.pools.size() > 1 && first != evaluation.pools.end())
        sentences.push_back(userText("The pool “{}” is the first to miss it.", poolName(first->pool)));
    if (missed.within() > monthOfPlan(*breach.expected, study))
        sentences.push_back(userText("It is met again later."));
    return paragraphOf(sentences);
}

std::string basisText(const EvaluationBasis &basis, const Scenario &baseline)
{
    const std::string date = formatDay(basis.situation.date);
    Names sentences{
        baseline.demand.judgedOn
            ? userText("Judged on the nodes in service on {}, with the demand that middle growth gives by then.", date)
            : userText("Designs are ranked on every month of the plan, pool by pool. The wait and the load that are "
                       "shown are of the nodes in service on {}, and the wait is at today's demand.",
                       date)};
    if (!plannedDemandOn(basis.situation.date, baseline).empty())
        sentences.push_back(userText("Planned demand comes on top."));
    if (basis.replicas > 0)
        sentences.push_back(userText("Ranges are 95% intervals. They come from how the history differs between {} "
                                     "parts of it, and do not allow for a future that is unlike it.",
                                     basis.replicas));
    else if (baseline.demand.replicas > 1)
        sentences.push_back(userText("The history is under three days, too short for ranges."));
    else
        sentences.push_back(userText(
            "The history is not cut into parts, so there are no ranges. Ask for more replicas before you decide."));
    return paragraphOf(sentences);
}

} // namespace corehour
