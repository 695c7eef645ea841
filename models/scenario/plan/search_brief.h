#pragma once

#include "models/core/schema.h"

namespace corehour {

enum class SearchGoal { LowestWait, MostLoad, LeastCost };

struct YearBudget {
    std::string id;
    int year = 2027;
    Money amount;

    static const Schema &describe();
    bool operator==(const YearBudget &) const = default;
};

/// What a search may buy, and what it looks for.
struct SearchBrief {
    std::optional<Money> budget;
    SearchGoal goal = SearchGoal::LowestWait;
    /// The ids of the node groups that may grow.
    Names candidates;
    /// The ids of the storage tiers that grow with the cores.
    Names growingTiers;
    bool isExhaustive = false;
    /// If there are any, a year that is not listed has no money of its own.
    std::vector<YearBudget> yearlyBudgets;
    bool carriesOver = true;
    bool choosesPartitions = true;
    bool maySwitchOff = true;

    /// The budget, or the sum of the yearly ones if that is less. Nothing where neither is set.
    std::optional<Money> totalBudget() const;

    static const Schema &describe();
    bool operator==(const SearchBrief &) const = default;
};

} // namespace corehour
