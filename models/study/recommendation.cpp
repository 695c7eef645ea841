#include "models/study/recommendation.h"

#include <limits>

namespace corehour {
namespace {

/// The history as a single replica.
std::vector<HorizonEvaluation> evaluationsOnReplay(const Comparison &comparison)
{
    const WaitMeasure measure = comparison.baseline().design.scenario.demand.waitMeasure;
    std::vector<HorizonEvaluation> evaluations;
    for (const Outcome &outcome : comparison.options) {
        const Metrics &metrics = outcome.metrics;
        JobTally all;
        JobTally unrunnable;
        for (const auto &[fate, tally] : metrics.fates) {
            all += fate == Fate::GaveUp ? JobTally() : tally;
            unrunnable += lacksTheMeans(fate) ? tally : JobTally();
        }
        evaluations.push_back({{.waits = {metrics.waits ? metrics.waits->by(measure) : 0},
                                .unrunnableShare = unrunnable.largerShareOf(all)}});
    }
    return evaluations;
}

std::vector<int> countWins(const Recommendation &choice, std::span<const HorizonEvaluation> options)
{
    std::vector<int> wins(options.size());
    for (std::size_t replica = 0; replica < options.front().waits.size(); ++replica) {
        std::vector<double> badness(wins.size(), std::numeric_limits<double>::infinity());
        for (std::size_t option = 0; option < wins.size(); ++option) {
            if (!choice.exclusions[option])
                badness[option] = badnessOf(choice.goal, figuresFor(choice.goal, options[option])[replica]);
        }
        const double best = std::ranges::min(badness);
        for (std::size_t option = 0; option < wins.size(); ++option)
            wins[option] += badness[option] == best ? 1 : 0;
    }
    return wins;
}

/// By the goal's figure alone.
bool beats(const Evaluation &one, const Evaluation &other, SearchGoal goal)
{
    const Estimate gap = differenceOf(figuresFor(goal, one), figuresFor(goal, other));
    return badnessOf(goal, gap.mean) < 0 && !runsMoreWork(other, one);
}

Recommendation::Reason reasonFor(const Recommendation &choice, std::span<const HorizonEvaluation> options,
                                 const Demand &demand)
{
    using enum Recommendation::Reason;
    const Evaluation &winner = options[choice.winner];
    if (!choice.runnerUp)
        return OnlyChoice;
    if (runsMoreWork(winner, options[*choice.runnerUp]))
        return RunsMoreWork;
    if (choice.goal == SearchGoal::LeastCost && meetsTarget(winner, demand))
        return CheapestWithinTarget;
    if (choice.winner == 0)
        return NothingWorthItsCost;
    for (std::size_t option = 0; option < options.size(); ++option) {
        if (!choice.exclusions[option] && beats(options[option], winner, choice.goal))
            return CheapestOfEquals;
    }
    return Best;
}

} // namespace

Recommendation recommend(const Comparison &comparison, const std::optional<PlanEvaluation> &evaluation)
{
    const Scenario &baseline = comparison.baseline().design.scenario;
    const std::vector<HorizonEvaluation> options = evaluation ? evaluation->options : evaluationsOnReplay(comparison);
    const bool lacksLoads = !evaluation && baseline.search.goal == SearchGoal::MostLoad;
    Recommendation choice{lacksLoads ? SearchGoal::LowestWait : baseline.search.goal};

    std::vector<Contender> contenders = contendersOf(comparison, options);
    for (const Contender &contender : contenders)
        choice.exclusions.push_back(exclusionOf(contender, comparison));
    choice.winner = *winnerOf(contenders, comparison, choice.goal, options.front());
    std::erase_if(contenders, [&choice](const Contender &one) { return one.place == choice.winner; });
    choice.runnerUp = winnerOf(contenders, comparison, choice.goal, options.front());

    choice.reason = reasonFor(choice, options, baseline.demand);
    choice.runnerUpDoesBetter =
        choice.runnerUp && beats(options[*choice.runnerUp], options[choice.winner], choice.goal);
    choice.replicasWon = countWins(choice, options);
    return choice;
}

std::vector<Contender> contendersOf(const Comparison &comparison, std::span<const HorizonEvaluation> evaluations)
{
    std::vector<Contender> contenders;
    for (const Outcome &outcome : comparison.options) {
        const std::size_t place = comparison.placeOf(outcome);
        contenders.push_back({place, &evaluations[place], outcome.price, outcome.cost.total});
    }
    return contenders;
}

std::optional<Exclusion> exclusionOf(const Contender &contender, const Comparison &comparison)
{
    const Outcome &baseline = comparison.baseline();
    if (const std::optional<Money> &budget = baseline.design.scenario.search.budget; budget && contender.place > 0) {
        if (!contender.price)
            return Exclusion{Exclusion::Cause::UnknownPrice};
        if (*contender.price > *budget)
            return Exclusion{Exclusion::Cause::OverBudget, *contender.price - *budget};
    }
    const std::vector<LimitCheck> broken = worsenedLimits(comparison.options[contender.place].limits, baseline.limits);
    return broken.empty() ? std::nullopt : std::optional(Exclusion{Exclusion::Cause::Room, {}, broken.front().limit});
}

std::optional<std::size_t> winnerOf(std::vector<Contender> contenders, const Comparison &comparison, SearchGoal goal,
                                    const Evaluation &today)
{
    std::erase_if(contenders, [&comparison](const Contender &one) { return exclusionOf(one, comparison).has_value(); });
    if (contenders.empty())
        return std::nullopt;
    return leadersOf(std::move(contenders), goal, comparison.baseline().design.scenario.demand, today).front().place;
}

} // namespace corehour
