#pragma once

#include "models/study/recommendation.h"

namespace corehour {

/// The price of a node type at which the answer changes, all else being equal.
struct PriceFlip {
    enum class Question {
        /// Which option is recommended.
        Winner,
        /// Which adds the most sustainable load for what it adds to the whole-life cost.
        BestValue,
    };

    Question question = Question::Winner;
    std::string nodeTypeId;
    Money price;
    Money flipsAt;
    /// These are places among the options: the first that buys the type, and the answers before and after.
    std::size_t buyer = 0;
    std::size_t from = 0;
    std::size_t to = 0;
    /// The winner changes because it is no longer affordable.
    bool breaksBudget = false;
    /// Of that type, in the first answer.
    std::int64_t nodesBought = 0;
};

/// No quote is expected to move by more.
constexpr double farthestPriceFactor = 1.5;

/// For each type that an option buys, the nearest such price above and below, within that factor.
std::vector<PriceFlip> priceFlips(const Comparison &comparison, const PlanEvaluation &evaluation);

} // namespace corehour
