#pragma once

#include "models/core/money.h"
#include "models/study/evaluation.h"

namespace corehour {

// The one ranking of designs: for the options on their replicas or on one replay, and for the mixes of a search.

/// A design that may be chosen: it is within the budget, and worsens no limit of the room.
struct Contender {
    /// Its place in the caller's own list.
    std::size_t place = 0;
    const Evaluation *evaluation = nullptr;
    std::optional<Money> price;
    std::optional<Money> wholeLifeCost;
};

/// What a goal is measured by: the strains or the headrooms.
const std::vector<double> &figuresFor(SearchGoal goal, const Evaluation &evaluation);

/// A figure of the goal, turned so that less is better.
constexpr double badnessOf(SearchGoal goal, double figure)
{
    return goal == SearchGoal::MostLoad ? -figure : figure;
}

/// In every pool and every month.
inline bool meetsTarget(const Evaluation &evaluation)
{
    return evaluation.shareWithinTarget == 1;
}

/// Whether the first can run so much more of the work that waits and cost do not come into it.
bool runsMoreWork(const Evaluation &first, const Evaluation &second);

/// The contenders that serve the goal as well as any, in the order of sortByWorth(). The first wins. There must be a
/// contender.
///
/// Running more of the work comes first. Then a leader is as good as each that beats it: its headroom within 1%, or its
/// waits not clearly over 3% longer, and never over 16%. For the least cost, all that always meet the targets
/// are as good; if none does, those that meet them longest, and if none ever does, the waits decide.
std::vector<Contender> leadersOf(std::vector<Contender> contenders, SearchGoal goal);

/// By whole-life cost, or by price unless that is known of all. An unknown price comes last. For the lowest wait,
/// longer waits count as a cost too, so that no trifling saving decides.
void sortByWorth(std::vector<Contender> &contenders, SearchGoal goal);

} // namespace corehour
