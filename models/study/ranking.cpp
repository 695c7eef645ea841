#include "models/study/ranking.h"

#include "models/analysis/estimate.h"

#include <ranges>

namespace corehour {

namespace {

constexpr double workTolerance = 0.005;
constexpr double negligibleShareOfBest = 0.03;
constexpr double smallShareOfToday = 0.05;
constexpr double negligibleShareOfLoad = 0.01;
/// A difference in wait that no user would notice, in seconds.
constexpr double negligibleWait = 10;

double meanFigure(SearchGoal goal, const Evaluation &evaluation)
{
    return estimateOf(figuresFor(goal, evaluation)).mean;
}

bool isAsGood(const Evaluation &candidate, const Evaluation &best, SearchGoal goal, const Evaluation &today)
{
    const Estimate difference = differenceOf(figuresFor(goal, candidate), figuresFor(goal, best));
    const double gap = std::abs(difference.mean);
    if (goal == SearchGoal::MostLoad)
        return gap <= negligibleShareOfLoad * meanFigure(goal, best);
    return gap <= std::max(negligibleWait, negligibleShareOfBest * meanFigure(goal, best))
           || (!difference.isClear() && gap <= smallShareOfToday * meanFigure(goal, today));
}

} // namespace

const std::vector<double> &figuresFor(SearchGoal goal, const Evaluation &evaluation)
{
    return goal == SearchGoal::MostLoad ? evaluation.loads : evaluation.waits;
}

bool meetsTarget(const Evaluation &evaluation, const Demand &demand)
{
    return estimateOf(evaluation.waits).mean <= static_cast<double>(demand.waitTarget);
}

bool runsMoreWork(const Evaluation &first, const Evaluation &second)
{
    return first.unrunnableShare + workTolerance < second.unrunnableShare;
}

std::vector<Contender> leadersOf(std::vector<Contender> contenders, SearchGoal goal, const Demand &demand,
                                 const Evaluation &today)
{
    const Evaluation &ablest =
        *std::ranges::min(contenders | std::views::transform(&Contender::evaluation), {}, &Evaluation::unrunnableShare);
    std::erase_if(contenders, [&](const Contender &one) { return runsMoreWork(ablest, *one.evaluation); });

    std::vector<const Evaluation *> byMerit;
    byMerit.reserve(contenders.size());
    for (const Contender &one : contenders)
        byMerit.push_back(one.evaluation);
    std::ranges::sort(byMerit, {}, [goal](const Evaluation *one) { return badnessOf(goal, meanFigure(goal, *one)); });
    const bool targetDecides = goal == SearchGoal::LeastCost && meetsTarget(*byMerit.front(), demand);
    std::erase_if(contenders, [&](const Contender &one) {
        if (targetDecides)
            return !meetsTarget(*one.evaluation, demand);
        // The best may be too noisy to show what a steadier one shows clearly.
        return std::any_of(byMerit.begin(), std::ranges::find(byMerit, one.evaluation),
                           [&](const Evaluation *better) { return !isAsGood(*one.evaluation, *better, goal, today); });
    });
    sortByCost(contenders);
    return contenders;
}

void sortByCost(std::vector<Contender> &contenders)
{
    const bool allAreKnown =
        std::ranges::all_of(contenders, [](const Contender &one) { return one.wholeLifeCost.has_value(); });
    std::ranges::stable_sort(contenders, {}, [allAreKnown](const Contender &one) {
        const std::optional<Money> &cost = allAreKnown ? one.wholeLifeCost : one.price;
        return std::pair(!cost, cost.value_or(Money()));
    });
}

} // namespace corehour
