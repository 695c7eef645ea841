#include "models/sections/advice/advice_sections.h"

#include "models/core/field_path.h"
#include "models/core/strings.h"
#include "models/scenario/demand/pools.h"
#include "models/scenario/hardware/group_type.h"
#include "models/scenario/hardware/service_life.h"
#include "models/sections/advice/study_words.h"
#include <ranges>

namespace corehour {
namespace {

/// Of its node type, or of its group where two candidates have one type.
const std::string &candidateName(std::size_t offer, const SearchResult &result, const Scenario &baseline)
{
    const NodeGroup &group = *findById(baseline.groups, result.offers[offer].groupId);
    const auto sharesType = [&](const Offer &other) {
        return !other.isSwitchOff && other.groupId != group.id
               && findById(baseline.groups, other.groupId)->type == group.type;
    };
    return std::ranges::any_of(result.offers, sharesType) ? nameOf(group) : nameOf(typeOf(group, baseline));
}

Names partitionNames(const Names &ids, const Scenario &baseline)
{
    Names names;
    for (const std::string &id : ids)
        names.push_back(nameOf(*findById(baseline.partitions, id)));
    return names;
}

std::string stepName(std::size_t place, int packs, const SearchResult &result, const Scenario &baseline)
{
    const Offer &offer = result.offers[place];
    const NodeGroup &group = *findById(baseline.groups, offer.groupId);
    std::string name = offer.isSwitchOff ? userText("switch off “{}”", nameOf(group))
                                         : userText("{} × {}", asCount(std::int64_t{packs} * offer.packSize),
                                                    candidateName(place, result, baseline));
    Names others = offer.newGroup ? offer.newGroup->partitions : Names();
    std::erase_if(others, [&group](const std::string &id) { return std::ranges::count(group.partitions, id) > 0; });
    return others.empty() ? name : userText("{} for {}", name, joined(partitionNames(others, baseline)));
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

std::string onBuyingNothing(const SearchResult &result)
{
    const Evaluation &today = result.points.front().evaluation;
    const std::string wait = formatRoughDuration(estimateOf(today.waits).mean);
    if (meetsTarget(today))
        return userText("Today's cluster, whose wait is {}, meets the wait target throughout.", wait);
    if (result.points.size() == 1)
        return userText("Nothing can be bought that would help.");
    return userText("No affordable mix does noticeably better than today's cluster, whose wait is {}. The jobs are not "
                    "waiting for these nodes: look at the causes of their waits, and try a change of policy.",
                    wait);
}

std::string onPurchase(const SearchResult &result, const Scenario &baseline)
{
    const Evaluation &best = result.bestPoint().evaluation;
    const Evaluation &today = result.points.front().evaluation;
    const Study &study = baseline.study;
    return paragraphOf(
        {userText("It costs {} with its interconnect and storage.", asMoney(result.bestPoint().price, study)),
         userText("It meets the wait target in {} of the {} months, against {} without it.", best.monthsWithinTarget(),
                  monthOfPlan(study.endDay(), study), today.monthsWithinTarget()),
         waitChangeText(today, best),
         runsMoreWork(best, today)
             ? userText("The work that cannot run falls from {} to {}.", asUnrunnable(today), asUnrunnable(best))
             : ""});
}

std::string onGrowth(const SearchResult &result, const Scenario &baseline)
{
    const Evaluation &best = result.bestPoint().evaluation;
    const int ifLow = best.missedUnder(Growth::Low).within();
    const int ifHigh = best.missedUnder(Growth::High).within();
    const std::string name = result.best == 0 ? userText("Today") : mixName(result.bestPoint().mix, result, baseline);
    Names sentences{meetsTarget(best) ? "" : lifeText(cutTo(longestTitle, name), best, baseline.study)};
    if (ifLow != ifHigh)
        sentences.push_back(
            userText("The months within the target are {} under low growth, and {} under high.", ifLow, ifHigh));
    for (const DatedPurchase &purchase : result.purchases) {
        const Offer &offer = result.offers[purchase.offer];
        const Date ordered =
            dateOf(startOf(offer.date) - typeOf(*findById(baseline.groups, offer.groupId), baseline).leadTime);
        if (ordered >= yearsAfter(baseline.study.firstDay(), 1)) {
            sentences.push_back(
                userText("What comes from {} on can wait until more is known of growth: order it by {}.",
                         formatMonth(offer.date), formatDay(ordered)));
            break;
        }
    }
    return paragraphOf(sentences);
}

std::string onCheapest(const SearchResult &result, const Scenario &baseline)
{
    if (!result.cheapestWithinTarget)
        return userText("No plan was found within the limits that always meets the wait target.");
    const SearchPoint &cheapest = result.points[*result.cheapestWithinTarget];
    if (result.cheapestWithinTarget == result.best)
        return {};
    return cheapest.changes.empty()
               ? userText("Today's cluster meets the wait target too, with no purchase.")
               : userText("The cheapest plan that always meets the wait target is {}, for {}.",
                          mixName(cheapest.mix, result, baseline), asMoney(cheapest.price, baseline.study));
}

std::string onUnservedPools(const SearchResult &result)
{
    Names sentences;
    for (const Pool &pool : result.unservedPools)
        sentences.push_back(userText(
            "The pool “{}” is short, and no candidate can run its jobs. Add a quote for such nodes.", poolName(pool)));
    return paragraphOf(sentences);
}

Table purchaseTable(const SearchResult &result, const Scenario &baseline)
{
    Table table{.headings = {userText("In service"), userText("Node type"), userText("Partitions"), userText("Nodes"),
                             userText("Price")},
                .wordColumns = 3};
    for (const DatedPurchase &purchase : result.purchases) {
        const Offer &offer = result.offers[purchase.offer];
        const NodeGroup &group = offer.newGroup ? *offer.newGroup : *findById(baseline.groups, offer.groupId);
        table.add({asDay(offer.date), nameOf(typeOf(group, baseline)),
                   joined(partitionNames(group.partitions, baseline)), asCount(purchase.nodes),
                   asMoney(purchase.price, baseline.study)});
    }
    table.caption = userText("The best plan");
    return table;
}

/// Its rows are those of shortlistOf().
Table shortlistTable(const SearchResult &result, const Scenario &baseline)
{
    const SearchPoint &best = result.bestPoint();
    const bool showsCost = result.goal == SearchGoal::LeastCost && best.wholeLifeCost;
    Table table{.headings = {userText("Buy"), userText("Price"), userText("Cannot run"),
                             userText("Months within the target"), waitLabel(baseline.demand.waitMeasure),
                             result.goal == SearchGoal::MostLoad ? userText("Load against the best")
                                                                 : userText("Waits over the years against the best")}};
    if (showsCost)
        table.headings.push_back(userText("Whole-life cost"));
    for (const SearchPoint *point : shortlistOf(result)) {
        const Evaluation &own = point->evaluation;
        Cells cells{mixName(point->mix, result, baseline),
                    asMoney(point->price, baseline.study),
                    asUnrunnable(own),
                    asMonthsWithin(own.missedUnder(Growth::Middle), baseline.study),
                    asWait(own),
                    point == &best ? noFigure : asGap(own, best.evaluation, result.goal),
                    point->wholeLifeCost ? asRoughMoney(point->wholeLifeCost, baseline.study) : noFigure};
        cells.resize(table.headings.size());
        table.add(cells, point == &best ? Table::RowStyle::Total : Table::RowStyle::Plain);
    }
    return table;
}

Table stepTable(const SearchResult &result, const Scenario &baseline)
{
    Table table{.headings = {userText("Buy"), userText("Price"), userText("Months within the target"),
                             userText("Load over demand")},
                .caption = userText("What each step of money buys")};
    for (const MoneyStep &step : result.steps.size() > 1 ? std::span(result.steps) : std::span<const MoneyStep>()) {
        const Cell months = asCount(step.monthsWithinTarget);
        table.add({mixName(step.mix, result, baseline), asMoney(step.price, baseline.study),
                   step.isEstimated ? months.worded(userText("about {}", months)) : months,
                   asNumber(step.headroom, 2)});
    }
    return table;
}

/// A simulated point's key is its place in the search.
Chart mixChart(const SearchResult &result, const Scenario &baseline, std::string title, std::string unit,
               const std::function<Estimate(const Evaluation &)> &figureOf,
               const std::function<double(const MoneyStep &)> &estimateOfStep)
{
    Chart chart{.kind = Chart::Kind::Points,
                .title = std::move(title),
                .xLabel = userText("Price, {}", baseline.study.currency),
                .yLabel = std::move(unit),
                .series = {{userText("Simulated"), Chart::topic(0)},
                           {userText("Best"), Chart::topic(2)},
                           {userText("Estimated"), Chart::topic(1)}},
                .whenEmpty = userText("Still being simulated."),
                .marks = {{baseline.search.totalBudget().value_or(Money()).amount(), userText("Budget")}}};
    for (std::size_t place = 0; place < result.points.size(); ++place) {
        const SearchPoint &point = result.points[place];
        Chart::Series &series = chart.series[place == result.best ? 1 : 0];
        series.add(point.price.amount(), figureOf(point.evaluation));
        series.pointNames.push_back(mixName(point.mix, result, baseline));
        series.pointKeys.push_back(place);
    }
    for (const MoneyStep &step : result.steps | std::views::filter(&MoneyStep::isEstimated)) {
        chart.series.last().add(step.price.amount(), Estimate{estimateOfStep(step)});
        chart.series.last().pointNames.push_back(mixName(step.mix, result, baseline));
    }
    chart.series.removeIf([](const Chart::Series &series) { return series.y.isEmpty(); });
    return chart;
}

Chart headroomChart(const SearchResult &result, const Scenario &baseline)
{
    Chart chart = mixChart(
        result, baseline, userText("Price against sustainable load"), userText("Mean load over demand"),
        [](const Evaluation &evaluation) { return estimateOf(evaluation.headrooms); }, &MoneyStep::headroom);
    for (const SearchPoint *point : frontierOf(result))
        chart.path.append({point->price.amount(), estimateOf(point->evaluation.headrooms).mean});
    return chart;
}

} // namespace

std::string mixName(const Mix &mix, const SearchResult &result, const Scenario &baseline)
{
    std::multimap<std::pair<Date, bool>, std::string> parts;
    for (std::size_t offer = 0; offer < mix.size(); ++offer) {
        if (mix[offer] > 0)
            parts.emplace(std::pair(result.offers[offer].date, result.offers[offer].isSwitchOff),
                          stepName(offer, mix[offer], result, baseline));
    }
    std::map<Date, Names> byDate;
    for (const auto &[when, name] : parts)
        byDate[when.first].push_back(name);
    Names steps;
    for (const auto &[date, names] : byDate) {
        const std::string step = joined(names, " + ");
        steps.push_back(date > baseline.study.firstDay() ? userText("{} in {}", step, formatMonth(date)) : step);
    }
    return steps.empty() ? userText("Nothing") : joined(steps, userText(", then "));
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
            asMoney(baseline.search.totalBudget(), baseline.study), asCount(result.offers[candidate].packSize),
            candidateName(candidate, result, baseline), asMoney(price, baseline.study)));
    }
    return texts;
}

Names searchAdvice(const SearchResult &result, const Scenario &baseline)
{
    const SearchPoint &best = result.bestPoint();
    const bool buys = result.best != 0;
    Names advice{buys ? headlineFor(result.goal, mixName(best.mix, result, baseline)) : userText("Buy nothing"),
                 buys ? onPurchase(result, baseline) : onBuyingNothing(result), onGrowth(result, baseline),
                 onUnservedPools(result),
                 paragraphOf({onCheapest(result, baseline), paragraphOf(searchLimits(result, baseline))})};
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
    section.blocks.emplace_back(headroomChart(result, baseline));
    section.blocks.emplace_back(mixChart(
        result, baseline, userText("Price against months within the target"), userText("Months"),
        [](const Evaluation &evaluation) { return Estimate{static_cast<double>(evaluation.monthsWithinTarget())}; },
        &MoneyStep::monthsWithinTarget));
    if (result.best) {
        section.blocks.insert(section.blocks.end(), {shortlistTable(result, baseline), purchaseTable(result, baseline),
                                                     stepTable(result, baseline)});
        section.blocks.emplace_back(Text::note(paragraphOf(
            {userText("Mixes simulated within the budget of {}: {}.",
                      asMoney(baseline.search.totalBudget(), baseline.study), asCount(std::ssize(result.points))),
             basisText(result.basis, baseline)})));
    }
    return section;
}

} // namespace corehour
