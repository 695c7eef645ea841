#pragma once

#include "models/analysis/study/appraisal.h"

namespace corehour {

/// A design that may be chosen.
struct Contender {
    /// Nothing counts as dearer than any amount.
    std::optional<Money> cost;
    const Appraisal *appraisal = nullptr;
};

/// What a goal is measured by: the waits or the loads.
const std::vector<double> &figuresFor(SearchGoal goal, const Appraisal &appraisal);

/// A figure of the goal, turned so that less is better.
constexpr double badnessOf(SearchGoal goal, double figure)
{
    return goal == SearchGoal::MostLoad ? -figure : figure;
}

bool meetsTarget(const Appraisal &appraisal, const Demand &demand);

/// Whether the first can run so much more of the work that waits and cost do not come into it.
bool runsMoreWork(const Appraisal &first, const Appraisal &second);

/// The place of the contender that serves the goal best. There must be one.
///
/// Running more of the work comes first. Then the best figure wins, unless a cheaper contender is as good. A load
/// is so within 1%. A wait is so within 3%, or if it is not clearly worse and within 5% of today's wait.
std::size_t choose(std::span<const Contender> contenders, SearchGoal goal, const Demand &demand,
                   const Appraisal &today);

/// What counts against a budget: the baseline's purchases on the plan's first day, and all that the design adds to
/// the baseline's, on any day.
std::optional<Money> budgetedPrice(const Scenario &design, const Scenario &baseline);

} // namespace corehour
