#pragma once

#include "models/analysis/study/advice.h"
#include "models/analysis/study/recommendation.h"

namespace corehour {

/// What the advice and its tables are written from, worked out once.
struct Decision {
    /// The comparison must have an assessment, and outlive this.
    Decision(const Comparison &assessed);

    const Comparison &comparison;
    Recommendation choice;
    std::vector<PriceFlip> flips;
};

/// The case for the recommended option, in sentences. A part with nothing to say is empty.
struct Reasons {
    std::string headline;
    /// Why it wins, and what it changes.
    std::string why;
    std::string runnerUp;
    /// The growth and the wait target on which the next two rest.
    std::string growth;
    /// Empty if the baseline wins.
    std::string lifeOfWinner;
    std::string lifeOfBaseline;
    /// The prices at which the choice would be another.
    Names flips;
    Names exclusions;
};
Reasons reasonsFor(const Decision &decision);

/// What one option costs to buy, and the date of its prices. It needs no assessment.
std::string priceSentence(const Comparison &comparison, std::size_t option);

/// Why, at what price, the runner-up, doing nothing, and what would change the choice.
Advice adviceOn(const Decision &decision);

} // namespace corehour
