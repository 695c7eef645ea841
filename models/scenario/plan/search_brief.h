#pragma once

#include "models/core/schema.h"

namespace corehour {

enum class SearchGoal { LowestWait, MostLoad, LeastCost };

/// What a search may buy, and what it looks for.
struct SearchBrief {
    std::optional<Money> budget;
    SearchGoal goal = SearchGoal::LowestWait;
    /// The ids of the node groups that may grow.
    Names candidates;
    /// The ids of the storage tiers that grow with the cores.
    Names growingTiers;
    bool isExhaustive = false;

    static const Schema &describe();
    bool operator==(const SearchBrief &) const = default;
};

} // namespace corehour
