#include "models/study/recommendation.h"
#include "models/scenario/finance/purchases.h"

#include <limits>

namespace corehour {
namespace {

/// The history as a single replica.
std::vector<Evaluation> evaluationsOnReplay(const Comparison &comparison)
{
    const Demand &demand = comparison.baseline().design.scenario.demand;
    std::vector<Evaluation> evaluations;
    for (const Outcome &outcome : comparison.options) {
        const Metrics &metrics = outcome.metrics;
        JobTally all;
        JobTally unrunnable;
        for (const auto &[fate, tally] : metrics.fates) {
            all += fate == Fate::GaveUp ? JobTally() : tally;
            unrunnable += lacksTheMeans(fate) ? tally : JobTally();
        }
        const double wait = metrics.waits ? metrics.waits->by(demand.waitMeasure) : 0;
        const double inTargets = wait / static_cast<double>(demand.waitTarget);
        evaluations.push_back({.waits = {wait},
                               .unrunnableShare = unrunnable.largerShareOf(all),
                               .strains = {strainOf(inTargets)},
                               .shareWithinTarget = inTargets <= 1 ? 1.0 : 0.0});
    }
    return evaluations;
}

std::vector<int> countWins(const Recommendation &choice, std::span<const Evaluation> options)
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

Recommendation::Reason reasonFor(const Recommendation &choice, std::span<const Evaluation> options)
{
    using enum Recommendation::Reason;
    const Evaluation &winner = options[choice.winner];
    if (!choice.runnerUp)
        return OnlyChoice;
    if (runsMoreWork(winner, options[*choice.runnerUp]))
        return RunsMoreWork;
    if (choice.goal == SearchGoal::LeastCost && winner.shareWithinTarget > 0)
        return meetsTarget(winner) ? CheapestWithinTarget : HoldsLongest;
    if (choice.winner == 0)
        return NothingWorthItsCost;
    for (std::size_t option = 0; option < options.size(); ++option) {
        if (!choice.exclusions[option] && beats(options[option], winner, choice.goal))
            return CheapestOfEquals;
    }
    return Best;
}

std::optional<Exclusion> ownExclusionOf(const Contender &contender, const Comparison &comparison)
{
    const Outcome &baseline = comparison.baseline();
    const Outcome &outcome = comparison.options[contender.place];
    const SearchBrief &brief = baseline.design.scenario.search;
    if (const std::optional<Money> budget = brief.totalBudget()) {
        if (!contender.price)
            return Exclusion{Exclusion::Cause::UnknownPrice};
        const auto inSomeYear =
            brief.yearlyBudgets.empty() ? Money() : excessOverBudget(outcome.design.scenario, baseline.design.scenario);
        if (const Money excess = std::max(*contender.price - *budget, inSomeYear.value_or(Money())); excess > Money())
            return Exclusion{Exclusion::Cause::OverBudget, excess};
    }
    const std::vector<LimitCheck> broken = worsenedLimits(outcome.limits, baseline.limits);
    return broken.empty() ? std::nullopt : std::optional(Exclusion{Exclusion::Cause::Room, {}, broken.front().limit});
}

} // namespace

Recommendation recommend(const Comparison &comparison, const std::optional<PlanEvaluation> &evaluation)
{
    const Scenario &baseline = comparison.baseline().design.scenario;
    const std::vector<Evaluation> options = evaluation ? evaluation->options : evaluationsOnReplay(comparison);
    const bool lacksLoads = !evaluation && baseline.search.goal == SearchGoal::MostLoad;
    Recommendation choice{lacksLoads ? SearchGoal::LowestWait : baseline.search.goal};

    std::vector<Contender> contenders = contendersOf(comparison, options);
    for (const Contender &contender : contenders)
        choice.exclusions.push_back(exclusionOf(contender, comparison));
    choice.winner = *winnerOf(contenders, comparison, choice.goal);
    std::erase_if(contenders, [&choice](const Contender &one) { return one.place == choice.winner; });
    choice.runnerUp = winnerOf(contenders, comparison, choice.goal);

    choice.reason = reasonFor(choice, options);
    choice.runnerUpDoesBetter =
        choice.runnerUp && beats(options[*choice.runnerUp], options[choice.winner], choice.goal);
    choice.replicasWon = countWins(choice, options);
    choice.tender = scoreBids(comparison, evaluation);
    if (choice.tender) {
        choice.winner = choice.tender->winner() ? choice.tender->winner()->place : 0;
        choice.runnerUp.reset();
    }
    return choice;
}

std::vector<Contender> contendersOf(const Comparison &comparison, std::span<const Evaluation> evaluations)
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
    const std::optional<Exclusion> exclusion = ownExclusionOf(contender, comparison);
    const auto isEligible = [&comparison](const Outcome &outcome) {
        return !ownExclusionOf({comparison.placeOf(outcome), nullptr, outcome.price}, comparison);
    };
    // There must be a winner.
    const bool isSpared = contender.place == 0 && exclusion
                          && (exclusion->cause != Exclusion::Cause::OverBudget
                              || std::none_of(comparison.options.begin() + 1, comparison.options.end(), isEligible));
    return isSpared ? std::nullopt : exclusion;
}

std::optional<std::size_t> winnerOf(std::vector<Contender> contenders, const Comparison &comparison, SearchGoal goal)
{
    std::erase_if(contenders, [&comparison](const Contender &one) { return exclusionOf(one, comparison).has_value(); });
    if (contenders.empty())
        return std::nullopt;
    return leadersOf(std::move(contenders), goal).front().place;
}

} // namespace corehour
