#include "models/study/ranking.h"

#include "models/analysis/estimate.h"

#include <ranges>

namespace corehour {

namespace {

constexpr double workTolerance = 0.005;
// A difference in strain is about a share of the wait.
constexpr double negligibleStrain = 0.03;
/// About 2% of an overloaded pool's capacity. The best of many designs may lead by that through luck alone.
constexpr double smallStrain = 0.16;
constexpr double negligibleShareOfLoad = 0.01;
/// Among designs that are about as good, waits that are 1% longer must save 1% of the price.
constexpr double shareOfPriceForStrain = 1;

double meanFigure(SearchGoal goal, const Evaluation &evaluation)
{
    return estimateOf(figuresFor(goal, evaluation)).mean;
}

bool isAsGood(const Evaluation &candidate, const Evaluation &best, SearchGoal goal)
{
    const Estimate difference = differenceOf(figuresFor(goal, candidate), figuresFor(goal, best));
    const double gap = std::abs(difference.mean);
    if (goal == SearchGoal::MostLoad)
        return gap <= negligibleShareOfLoad * meanFigure(goal, best);
    // To be worth more money, a lead must clearly be more than negligible.
    return gap <= std::min(negligibleStrain + difference.margin.value_or(0), smallStrain);
}

} // namespace

const std::vector<double> &figuresFor(SearchGoal goal, const Evaluation &evaluation)
{
    return goal == SearchGoal::MostLoad ? evaluation.headrooms : evaluation.strains;
}

bool runsMoreWork(const Evaluation &first, const Evaluation &second)
{
    return first.unrunnableShare + workTolerance < second.unrunnableShare;
}

std::vector<Contender> leadersOf(std::vector<Contender> contenders, SearchGoal goal)
{
    const Evaluation &ablest =
        *std::ranges::min(contenders | std::views::transform(&Contender::evaluation), {}, &Evaluation::unrunnableShare);
    std::erase_if(contenders, [&](const Contender &one) { return runsMoreWork(ablest, *one.evaluation); });

    const auto shareWithin = [](const Contender &one) { return one.evaluation->shareWithinTarget; };
    const double longest = shareWithin(std::ranges::max(contenders, {}, shareWithin));
    std::vector<const Evaluation *> byMerit;
    byMerit.reserve(contenders.size());
    for (const Contender &one : contenders)
        byMerit.push_back(one.evaluation);
    std::ranges::sort(byMerit, {}, [goal](const Evaluation *one) { return badnessOf(goal, meanFigure(goal, *one)); });
    std::erase_if(contenders, [&](const Contender &one) {
        if (goal == SearchGoal::LeastCost && longest > 0)
            return shareWithin(one) < longest;
        // The best may be too noisy to show what a steadier one shows clearly.
        return std::any_of(byMerit.begin(), std::ranges::find(byMerit, one.evaluation),
                           [&](const Evaluation *better) { return !isAsGood(*one.evaluation, *better, goal); });
    });
    sortByWorth(contenders, goal);
    return contenders;
}

void sortByWorth(std::vector<Contender> &contenders, SearchGoal goal)
{
    const bool allAreKnown =
        std::ranges::all_of(contenders, [](const Contender &one) { return one.wholeLifeCost.has_value(); });
    double highestPrice = 0;
    for (const Contender &one : contenders)
        highestPrice = std::max(highestPrice, one.price.value_or(Money()).amount());
    const double costOfStrain = goal == SearchGoal::LowestWait ? shareOfPriceForStrain * highestPrice : 0;
    std::ranges::stable_sort(contenders, {}, [&](const Contender &one) {
        const std::optional<Money> &cost = allAreKnown ? one.wholeLifeCost : one.price;
        return std::pair(!cost, cost.value_or(Money()).amount()
                                    + costOfStrain * meanFigure(SearchGoal::LowestWait, *one.evaluation));
    });
}

} // namespace corehour
