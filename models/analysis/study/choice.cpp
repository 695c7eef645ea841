#include "models/analysis/study/choice.h"

#include "models/analysis/estimate.h"
#include "models/scenario/finance/purchases.h"

namespace corehour {

namespace {

constexpr double workTolerance = 0.005;
constexpr double negligibleShareOfBest = 0.03;
constexpr double smallShareOfToday = 0.05;
constexpr double negligibleShareOfLoad = 0.01;
/// A difference in wait that no user would notice, in seconds.
constexpr double negligibleWait = 10;

double meanFigure(SearchGoal goal, const Appraisal &appraisal)
{
    return estimateOf(figuresFor(goal, appraisal)).mean;
}

bool isAsGood(const Appraisal &candidate, const Appraisal &best, SearchGoal goal, const Appraisal &today)
{
    const Estimate difference = differenceOf(figuresFor(goal, candidate), figuresFor(goal, best));
    const double gap = std::abs(difference.mean);
    if (goal == SearchGoal::MostLoad)
        return gap <= negligibleShareOfLoad * meanFigure(goal, best);
    return gap <= std::max(negligibleWait, negligibleShareOfBest * meanFigure(goal, best))
           || (!difference.isClear() && gap <= smallShareOfToday * meanFigure(goal, today));
}

} // namespace

const std::vector<double> &figuresFor(SearchGoal goal, const Appraisal &appraisal)
{
    return goal == SearchGoal::MostLoad ? appraisal.loads : appraisal.waits;
}

bool meetsTarget(const Appraisal &appraisal, const Demand &demand)
{
    return estimateOf(appraisal.waits).mean <= static_cast<double>(demand.waitTarget);
}

bool runsMoreWork(const Appraisal &first, const Appraisal &second)
{
    return first.unrunnableShare + workTolerance < second.unrunnableShare;
}

std::size_t choose(std::span<const Contender> contenders, SearchGoal goal, const Demand &demand, const Appraisal &today)
{
    const Appraisal &ablest = *std::ranges::min(contenders, {}, [](const Contender &one) {
                                   return one.appraisal->unrunnableShare;
                               }).appraisal;
    std::vector<const Contender *> left;
    for (const Contender &contender : contenders) {
        if (!runsMoreWork(ablest, *contender.appraisal))
            left.push_back(&contender);
    }

    const auto badness = [goal](const Contender *one) { return badnessOf(goal, meanFigure(goal, *one->appraisal)); };
    const Appraisal &best = *std::ranges::min(left, {}, badness)->appraisal;
    const bool targetDecides = goal == SearchGoal::LeastCost && meetsTarget(best, demand);
    std::erase_if(left, [&](const Contender *one) {
        return targetDecides ? !meetsTarget(*one->appraisal, demand) : !isAsGood(*one->appraisal, best, goal, today);
    });
    const auto dearness = [](const Contender *one) { return std::tuple(!one->cost, one->cost.value_or(Money())); };
    return std::ranges::min(left, {}, dearness) - contenders.data();
}

std::optional<Money> budgetedPrice(const Scenario &design, const Scenario &baseline)
{
    const auto all = totalOf(purchasesOf(design, baseline));
    const auto ofBaseline = totalOf(purchasesOf(baseline, baseline));
    const auto now = priceToBuyNow(baseline, baseline);
    return all && ofBaseline && now ? std::optional(std::max(Money(), *all - *ofBaseline + *now)) : std::nullopt;
}

} // namespace corehour
