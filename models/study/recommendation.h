#pragma once

#include "models/analysis/comparison.h"
#include "models/study/plan_evaluation.h"
#include "models/study/ranking.h"
#include "models/study/score_sheet.h"

namespace corehour {

/// Why an option may not be chosen.
struct Exclusion {
    enum class Cause { UnknownPrice, OverBudget, Room };

    Cause cause = Cause::UnknownPrice;
    Money overBudget;
    RoomLimit limit = RoomLimit::Racks;
};

/// Which of the options serves the search brief's goal best. It follows the prices without a new simulation.
struct Recommendation {
    /// The first that applies.
    enum class Reason {
        OnlyChoice,
        RunsMoreWork,
        CheapestWithinTarget,
        HoldsLongest,
        NothingWorthItsCost,
        CheapestOfEquals,
        Best
    };

    /// One replay shows no sustainable load, so there the wait stands in for it.
    SearchGoal goal = SearchGoal::LowestWait;
    /// These are places among the options.
    std::size_t winner = 0;
    std::optional<std::size_t> runnerUp;
    Reason reason = Reason::OnlyChoice;
    /// The runner-up has the better figure, and lost by its cost.
    bool runnerUpDoesBetter = false;
    /// For each option. The baseline may be chosen unless it must be bought, is over the budget, and another is not.
    std::vector<std::optional<Exclusion>> exclusions;
    /// For each option, the replicas on which none that may be chosen does better.
    std::vector<int> replicasWon;
    /// Where there are bids for a whole system, this chooses the winner. If none passes, that is the baseline.
    std::optional<ScoreSheet> tender;
};

/// By the replicas where they have run. Otherwise it names the option that leads on the one replay.
Recommendation recommend(const Comparison &comparison, const std::optional<PlanEvaluation> &evaluation);

/// The comparison's options as contenders, with the prices and costs that they have.
std::vector<Contender> contendersOf(const Comparison &comparison, std::span<const Evaluation> evaluations);

/// The contender may have another price than the comparison's.
std::optional<Exclusion> exclusionOf(const Contender &contender, const Comparison &comparison);

/// Nothing if all are ruled out.
std::optional<std::size_t> winnerOf(std::vector<Contender> contenders, const Comparison &comparison, SearchGoal goal);

} // namespace corehour
