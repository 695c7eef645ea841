#include "models/sections/advice/advice_sections.h"

#include "models/core/field_path.h"
#include "models/core/strings.h"
#include "models/scenario/hardware/group_type.h"
#include "models/sections/advice/study_words.h"

namespace corehour {
namespace {

/// Of its node type, or of its group where two candidates have one type.
const std::string &candidateName(std::size_t candidate, const SearchResult &result, const Scenario &baseline)
{
    const auto groupOf = [&baseline](const MixSpace::Candidate &each) {
        return findById(baseline.groups, each.groupId);
    };
    const NodeGroup &group = *groupOf(result.candidates[candidate]);
    const auto sharesType = [&](const MixSpace::Candidate &other) { return groupOf(other)->type == group.type; };
    return std::ranges::count_if(result.candidates, sharesType) > 1 ? nameOf(group) : nameOf(typeOf(group, baseline));
}

std::string obstaclesText(std::span<const Obstacle> obstacles, const Scenario &baseline)
{
    Names sentences;
    for (const Obstacle &obstacle : obstacles) {
        if (const auto *limit = std::get_if<LimitCheck>(&obstacle)) {
            sentences.push_back(limitText(*limit));
        } else if (const auto *change = std::get_if<Change>(&obstacle)) {
            Scenario tried = baseline;
            sentences.push_back(
                userText("{}: {}", labelOfPath(baseline, change->path), apply(*change, tried).error().cause));
        } else {
            const Fabric &full = *findById(baseline.fabrics, std::get<std::string>(obstacle));
            sentences.push_back(userText("The interconnect “{}” is full.", nameOf(full)));
        }
    }
    return paragraphOf(sentences);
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
    const Evaluation &today = result.points.front().evaluation;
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
    const SearchPoint &best = result.bestPoint();
    const Evaluation &today = result.points.front().evaluation;
    std::string text =
        userText("It costs {} with its interconnect and storage. The wait goes from {} to {}, a change of {}. It "
                 "sustains {} today's demand, where today's cluster sustains {}.",
                 asMoney(best.price, baseline.study), formatRoughDuration(estimateOf(today.waits).mean),
                 formatRoughDuration(estimateOf(best.evaluation.waits).mean),
                 asDurationChange(differenceOf(best.evaluation.waits, today.waits)), asLoad(best.evaluation.loads),
                 asLoad(today.loads));
    if (!runsMoreWork(best.evaluation, today))
        return text;
    return paragraphOf({text, userText("The work that cannot run falls from {} to {}.", asUnrunnable(today),
                                       asUnrunnable(best.evaluation))});
}

std::string onRivals(const SearchResult &result, const Scenario &baseline)
{
    const SearchPoint &best = result.bestPoint();
    Names equals;
    for (const SearchPoint *point : shortlistOf(result)) {
        if (!point->isConfirmed || point == &best || runsMoreWork(best.evaluation, point->evaluation))
            continue;
        if (const Estimate gap = gapToBest(*point, result); gap.margin && !gap.isClear())
            equals.push_back(mixName(*point, result, baseline));
    }
    return equals.empty() || result.best == 0
               ? ""
               : userText("These cannot be told apart from it: {}.", joined(equals, "; "));
}

/// Its rows are those of shortlistOf().
Table shortlistTable(const SearchResult &result, const Scenario &baseline)
{
    const SearchPoint &best = result.bestPoint();
    const bool showsCost = result.goal == SearchGoal::LeastCost && best.wholeLifeCost;
    Table table{.headings = {userText("Buy"), userText("Price"), userText("Cannot run"),
                             waitLabel(baseline.demand.waitMeasure), userText("Against the best"),
                             userText("Sustainable load")}};
    if (showsCost)
        table.headings.push_back(userText("Whole-life cost"));
    for (const SearchPoint *point : shortlistOf(result)) {
        const Evaluation &own = point->evaluation;
        Cells cells{mixName(*point, result, baseline),
                    asMoney(point->price, baseline.study),
                    asUnrunnable(own),
                    asWait(own),
                    point == &best ? noFigure : asGap(own, best.evaluation, result.goal),
                    asLoad(own.loads),
                    point->wholeLifeCost ? asRoughMoney(point->wholeLifeCost, baseline.study) : noFigure};
        cells.resize(table.headings.size());
        table.add(cells, point == &best ? Table::RowStyle::Total : Table::RowStyle::Plain);
    }
    return table;
}

/// Each point's key is its place in the search. Only confirmed ones get their intervals: those of the others are wide,
/// and would hide them.
Chart mixChart(const SearchResult &result, const Scenario &baseline, std::vector<double> Evaluation::*figure)
{
    const bool isOfLoads = figure == &Evaluation::loads;
    Chart chart{.kind = Chart::Kind::Points,
                .title = isOfLoads ? userText("Price against sustainable load") : userText("Price against wait"),
                .xLabel = userText("Price, {}", baseline.study.currency),
                .yLabel = isOfLoads ? userText("Load, × today's demand") : userText("Wait, hours"),
                .series = {{userText("Tried briefly"), Chart::grey},
                           {userText("Confirmed"), Chart::topic(0)},
                           {userText("Best"), Chart::topic(2)}},
                .whenEmpty = userText("Still being simulated."),
                .marks = {{baseline.search.budget.value_or(Money()).amount(), userText("Budget")}}};
    for (std::size_t place = 0; place < result.points.size(); ++place) {
        const SearchPoint &point = result.points[place];
        if ((point.evaluation.*figure).empty())
            continue;
        Chart::Series &series = chart.series[place == result.best ? 2 : int{point.isConfirmed || isOfLoads}];
        series.add(point.price.amount(), estimateOf(point.evaluation.*figure).times(isOfLoads ? 1 : 1.0 / hour));
        series.pointNames.push_back(mixName(point, result, baseline));
        series.pointKeys.push_back(place);
    }
    chart.series.first().margins.clear();
    chart.series.removeIf([](const Chart::Series &series) { return series.y.isEmpty(); });

    if (isOfLoads) {
        for (const SearchPoint *point : frontierOf(result))
            chart.path.append({point->price.amount(), estimateOf(point->evaluation.loads).mean});
    } else if (result.goal == SearchGoal::LeastCost) {
        chart.levels = {{toHours(baseline.demand.waitTarget), userText("Target")}};
    }
    return chart;
}

} // namespace

std::string mixName(const SearchPoint &point, const SearchResult &result, const Scenario &baseline)
{
    Names parts;
    for (std::size_t index = 0; index < point.mix.size(); ++index) {
        if (point.mix[index] > 0)
            parts.push_back(userText("{} × {}",
                                     asCount(std::int64_t{point.mix[index]} * result.candidates[index].packSize),
                                     candidateName(index, result, baseline)));
    }
    return parts.empty() ? userText("Nothing") : joined(parts, " + ");
}

Names searchLimits(const SearchResult &result, const Scenario &baseline)
{
    const MixLimits &limits = result.limits;
    if (!limits.fromTheStart.empty())
        return {paragraphOf({userText("The cluster is over a limit before anything is bought."),
                             obstaclesText(limits.fromTheStart, baseline)})};
    Names texts;
    for (const auto &[candidate, obstacles] : limits.blocked)
        texts.push_back(paragraphOf({userText("More of “{}” would be affordable, but a limit binds.",
                                              candidateName(candidate, result, baseline)),
                                     obstaclesText(obstacles, baseline)}));
    if (limits.cheapestStep) {
        const auto [price, candidate] = *limits.cheapestStep;
        texts.push_back(userText(
            "The budget of {} binds: the cheapest step, {} × {} with what it needs, would bring the price to {}.",
            asMoney(baseline.search.budget, baseline.study), asCount(result.candidates[candidate].packSize),
            candidateName(candidate, result, baseline), asMoney(price, baseline.study)));
    }
    return texts;
}

Names searchAdvice(const SearchResult &result, const Scenario &baseline)
{
    const SearchPoint &best = result.bestPoint();
    const bool buys = result.best != 0;
    const bool missesTarget = result.goal == SearchGoal::LeastCost && !meetsTarget(best.evaluation, baseline.demand);
    Names advice{buys ? headlineFor(result.goal, mixName(best, result, baseline)) : userText("Buy nothing"),
                 buys ? onPurchase(result, baseline) : onBuyingNothing(result, baseline.demand),
                 onRivals(result, baseline),
                 missesTarget ? userText("No mix within the limits meets the wait target of {}.",
                                         asDuration(baseline.demand.waitTarget))
                              : "",
                 paragraphOf(searchLimits(result, baseline))};
    std::erase(advice, "");
    return advice;
}

/// While the search runs, it has only its charts.
Section searchSection(const SectionInput &input)
{
    if (!input.results.search)
        return {};
    const SearchResult &result = *input.results.search;
    const Scenario &baseline = input.baseline();
    Section section{userText("The search")};
    for (const std::string &line : result.best ? searchAdvice(result, baseline) : Names())
        section.blocks.emplace_back(Text{section.blocks.empty() ? Text::Role::Headline : Text::Role::Body, {line}});
    for (const auto figure : {&Evaluation::loads, &Evaluation::waits})
        section.blocks.emplace_back(mixChart(result, baseline, figure));
    if (result.best) {
        section.blocks.emplace_back(shortlistTable(result, baseline));
        section.blocks.emplace_back(Text::note(
            paragraphOf({userText("Mixes simulated within the budget of {}: {}.",
                                  asMoney(baseline.search.budget, baseline.study), asCount(std::ssize(result.points))),
                         basisText(result.basis, baseline)})));
    }
    return section;
}

} // namespace corehour
