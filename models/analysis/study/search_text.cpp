#include "models/analysis/study/search_text.h"

#include "models/analysis/design_tables.h"
#include "models/analysis/estimate.h"
#include "models/analysis/study/choice.h"
#include "models/analysis/study/study_text.h"
#include "models/analysis/wording.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"

#include <ranges>

namespace corehour {

namespace {

constexpr std::size_t mostFinalistsListed = 8;

const SearchPoint &bestOf(const SearchResult &result)
{
    return result.points[result.best.value_or(0)];
}

Estimate gapToBest(const SearchPoint &point, const SearchResult &result)
{
    return differenceOf(figuresFor(result.goal, point.appraisal), figuresFor(result.goal, bestOf(result).appraisal));
}

std::string gapText(const SearchPoint &point, const SearchResult &result)
{
    const Estimate gap = gapToBest(point, result);
    return result.goal == SearchGoal::MostLoad
               ? percentChangeText(gap.times(1 / estimateOf(bestOf(result).appraisal.loads).mean))
               : durationChangeText(gap);
}

std::string headlineFor(SearchGoal goal, const std::string &mix)
{
    if (goal == SearchGoal::LeastCost)
        return userText("For the least cost that meets the wait target, buy {}", mix);
    return goal == SearchGoal::MostLoad ? userText("For the most sustainable load, buy {}", mix)
                                        : userText("For the lowest wait, buy {}", mix);
}

std::string onBuyingNothing(const SearchResult &result, const Demand &demand)
{
    const Appraisal &today = result.points.front().appraisal;
    const std::string wait = formatRoughDuration(estimateOf(today.waits).mean);
    if (result.points.size() == 1)
        return userText("Nothing can be bought.");
    if (result.goal == SearchGoal::LeastCost && meetsTarget(today, demand))
        return userText("The wait of {} already meets the target of {}.", wait, formatDuration(demand.waitTarget));
    if (estimateOf(today.waits).mean < minute)
        return userText("Jobs hardly wait at this demand. To buy for growth, choose a later day to judge the options "
                        "on, or the goal of the most sustainable load.");
    return userText("No affordable mix does noticeably better than today's cluster, whose wait is {}. The jobs are not "
                    "waiting for these nodes: look at the causes of their waits, and try a change of policy.",
                    wait);
}

std::string onPurchase(const SearchResult &result, const Scenario &baseline)
{
    const SearchPoint &best = bestOf(result);
    const Appraisal &today = result.points.front().appraisal;
    std::string text =
        userText("It costs {} with its interconnect and storage. The wait goes from {} to {}, a change of {}. It "
                 "sustains {} today's demand, where today's cluster sustains {}.",
                 moneyText(best.price, baseline.study), formatRoughDuration(estimateOf(today.waits).mean),
                 formatRoughDuration(estimateOf(best.appraisal.waits).mean),
                 durationChangeText(differenceOf(best.appraisal.waits, today.waits)), loadText(best.appraisal.loads),
                 loadText(today.loads));
    if (!runsMoreWork(best.appraisal, today))
        return text;
    return paragraphOf({text, userText("The work that cannot run falls from {} to {}.", unrunnableText(today),
                                       unrunnableText(best.appraisal))});
}

std::string onRivals(const SearchResult &result)
{
    Names equals;
    for (const SearchPoint *point : shortlistOf(result)) {
        if (!point->isConfirmed || point == &bestOf(result) || runsMoreWork(bestOf(result).appraisal, point->appraisal))
            continue;
        if (const Estimate gap = gapToBest(*point, result); gap.margin && !gap.isClear())
            equals.push_back(point->name);
    }
    return equals.empty() || result.best == 0
               ? ""
               : userText("These cannot be told apart from it: {}.", joined(equals, "; "));
}

} // namespace

Advice adviceOn(const SearchResult &result, const Scenario &baseline)
{
    const SearchPoint &best = bestOf(result);
    const bool buys = result.best != 0;
    Advice advice{buys ? headlineFor(result.goal, best.name) : userText("Buy nothing"),
                  {buys ? onPurchase(result, baseline) : onBuyingNothing(result, baseline.demand), onRivals(result)}};
    const bool missesTarget = result.goal == SearchGoal::LeastCost && !meetsTarget(best.appraisal, baseline.demand);
    if (missesTarget)
        advice.paragraphs.push_back(userText("No mix within the limits meets the wait target of {}.",
                                             formatDuration(baseline.demand.waitTarget)));
    advice.paragraphs.push_back(paragraphOf(result.limits));
    std::erase(advice.paragraphs, "");
    return advice;
}

std::vector<const SearchPoint *> shortlistOf(const SearchResult &result)
{
    std::vector<const SearchPoint *> points;
    for (const SearchPoint &point : result.points) {
        if (point.isConfirmed)
            points.push_back(&point);
    }
    std::ranges::stable_sort(points, {}, [&](const SearchPoint *point) {
        return std::tuple(point != &bestOf(result), runsMoreWork(bestOf(result).appraisal, point->appraisal),
                          badnessOf(result.goal, gapToBest(*point, result).mean));
    });
    points.resize(std::min(points.size(), mostFinalistsListed));
    for (const SearchPoint &point : result.points | std::views::reverse) {
        if (!point.appraisal.loads.empty() && std::ranges::count(points, &point) == 0
            && (result.goal != SearchGoal::MostLoad || &point == &result.points.front()))
            points.push_back(&point);
    }
    return points;
}

TextTable shortlistTable(const SearchResult &result, const Scenario &baseline)
{
    TextTable table{.headings = {userText("Buy"), userText("Price"), userText("Cannot run"),
                                 waitLabel(baseline.demand.waitMeasure), userText("Against the best"),
                                 userText("Sustainable load")}};
    for (const SearchPoint *point : shortlistOf(result)) {
        const bool isBest = point == &bestOf(result);
        const Appraisal &appraisal = point->appraisal;
        table.add({point->name, moneyText(point->price, baseline.study), unrunnableText(appraisal),
                   durationText(estimateOf(appraisal.waits)), isBest ? noFigure : gapText(*point, result),
                   appraisal.loads.empty() ? noFigure : loadText(appraisal.loads)},
                  isBest ? TextTable::RowStyle::Total : TextTable::RowStyle::Plain);
    }
    return table;
}

std::string searchBasis(const SearchResult &result, const Scenario &baseline)
{
    return paragraphOf(
        {userText("Mixes simulated within the budget of {}: {}.", moneyText(baseline.search.budget, baseline.study),
                  formatCount(std::ssize(result.points))),
         basisText(result.situation, result.source, result.replicas, baseline)});
}

} // namespace corehour
