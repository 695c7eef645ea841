#pragma once

#include "models/analysis/comparison.h"
#include "models/analysis/estimate.h"

namespace corehour {

inline const Scenario &baselineOf(const Comparison &comparison)
{
    return comparison.baseline().design.scenario;
}

struct Appraisal;

/// Which of the options serves the search brief's goal best. It follows the prices without a new simulation.
struct Recommendation {
    SearchGoal goal = SearchGoal::LowestWait;
    /// These are places among the options.
    std::size_t winner = 0;
    std::optional<std::size_t> runnerUp;
    /// For each option, why it may not be chosen; empty if it may. The baseline always may.
    Names exclusions;
    /// For each option, the replicas on which none that may be chosen does better.
    std::vector<int> replicasWon;
};

// These need a comparison that has an assessment.

const Appraisal &appraisalOf(const Comparison &comparison, std::size_t option);
Recommendation recommend(const Comparison &comparison);

/// The gain in sustainable load over the baseline's, as a share of it.
Estimate loadGainOf(const Comparison &comparison, std::size_t option);

/// The price of a node type at which the answer changes, all else being equal.
struct PriceFlip {
    enum class Question {
        /// Which option is recommended.
        Winner,
        /// Which adds the most sustainable load for what it adds to the whole-life cost.
        BestValue,
    };

    Question question = Question::Winner;
    std::string nodeType;
    Money price;
    Money flipsAt;
    std::size_t from = 0;
    std::size_t to = 0;
    /// The winner changes because it is no longer affordable.
    bool breaksBudget = false;
};

/// For each type that an option buys, the nearest such price above and below, within a factor of ten.
std::vector<PriceFlip> priceFlips(const Comparison &comparison);

} // namespace corehour
