#include "models/sections/cost/cost_sections.h"

#include "models/sections/cost/cost_words.h"
#include "models/sections/words/by_option.h"

namespace corehour {
namespace {

QList<double> numbersOf(const YearAmounts &amounts)
{
    QList<double> numbers;
    for (const std::optional<Money> &amount : amounts)
        numbers.append(numberOf(amount).value_or(Chart::gap));
    return numbers;
}

Chart moneyChart(Chart::Kind kind, std::string title, const Study &study, Names categories = {})
{
    return {.kind = kind,
            .title = std::move(title),
            .yLabel = userText("Cost, {}", study.currency),
            .categories = std::move(categories),
            .whenEmpty = unknownCostText()};
}

/// A series for each kind that `amountsOf` finds any cash of.
Chart stackedByKind(Chart chart, const std::function<YearAmounts(CashKind)> &amountsOf)
{
    for (const CashKind kind : cashKinds) {
        if (const YearAmounts amounts = amountsOf(kind); sumOf(amounts) != Money())
            chart.series.append({cashKindName(kind), Chart::topic(static_cast<int>(kind)), {}, numbersOf(amounts)});
    }
    return chart;
}

Chart wholeLifeChart(const Comparison &comparison)
{
    Chart chart = moneyChart(Chart::Kind::StackedBars, userText("What the money goes on"), comparison.study());
    std::vector<const CostLedger *> known;
    for (const Outcome &outcome : comparison.options) {
        if (outcome.cost.total) {
            chart.categories.push_back(outcome.design.name);
            known.push_back(&outcome.cost.ledger);
        }
    }
    return stackedByKind(chart, [&](CashKind kind) {
        YearAmounts sums;
        for (const CostLedger *ledger : known)
            sums.push_back(sumOf(ledger->cashFor(kind, comparison.study())));
        return sums;
    });
}

Chart cashByKindChart(const Cost &cost, const Study &study)
{
    Chart chart = moneyChart(Chart::Kind::Stacked, userText("Cash by year"), study, yearNames(study));
    if (!cost.total)
        return chart;
    chart.whenEmpty = userText("Nothing is paid for.");
    return stackedByKind(chart, [&](CashKind kind) { return cost.ledger.cashFor(kind, study); });
}

Chart coresChart(const Study &study)
{
    return {.title = userText("Capacity on 1 January"), .yLabel = userText("Cores"), .categories = yearNames(study)};
}

QList<double> coresByYear(const Cost &cost, NodeCapacity CapacityYear::*part)
{
    QList<double> cores;
    for (const CapacityYear &each : cost.capacity.years)
        cores.append(static_cast<double>((each.*part).cores));
    return cores;
}

/// Two straight lines for each design, which cross at the break-even use.
std::vector<Chart> cloudCharts(std::span<const Outcome> outcomes)
{
    std::vector<Chart> charts;
    for (const CostPool pool : {CostPool::Cores, CostPool::Gpus}) {
        Chart chart = moneyChart(Chart::Kind::Lines, userText("{} against the cloud", serviceName(pool)),
                                 outcomes.front().design.scenario.study);
        chart.xLabel = userText("In use, %");
        for (int index = 0; index < std::ssize(outcomes); ++index) {
            const ServiceAgainstCloud *match = outcomes[index].cost.cloud.service(pool);
            if (!match || !match->breakEvenUse)
                continue;
            const std::string &name = outcomes[index].design.name;
            chart.series.append({name, index, {0, 100}, {match->ownedAt(0), match->ownedAt(1)}});
            chart.series.append({.name = userText("{}, in the cloud", name),
                                 .colour = index,
                                 .x = {0, 100},
                                 .y = {match->cloudAt(0), match->cloudAt(1)},
                                 .line = Qt::DashLine});
            if (outcomes.size() == 1)
                chart.marks.append({100 * match->use, userText("Forecast")});
        }
        if (!chart.series.isEmpty())
            charts.push_back(std::move(chart));
    }
    return charts;
}

} // namespace

Chart cashByDesignChart(const Comparison &comparison)
{
    const Study &study = comparison.study();
    return withOptionSeries(moneyChart(Chart::Kind::Columns, userText("Cash by year"), study, yearNames(study)),
                            comparison, [](const Outcome &outcome, Chart::Series &series) {
                                if (outcome.cost.total)
                                    series.y = numbersOf(outcome.cost.byYear);
                            });
}

std::vector<Chart> designCostCharts(const Outcome &outcome)
{
    const Cost &cost = outcome.cost;
    const Study &study = outcome.design.scenario.study;
    Chart cores = coresChart(study);
    cores.series = {{userText("In service"), Chart::topic(0), {}, coresByYear(cost, &CapacityYear::all)},
                    {userText("Under warranty"), Chart::topic(1), {}, coresByYear(cost, &CapacityYear::underWarranty)},
                    {userText("If nothing is bought"), Chart::grey, {}, coresByYear(cost, &CapacityYear::owned)}};
    std::vector<Chart> charts = cloudCharts({&outcome, 1});
    charts.insert(charts.begin(), {cashByKindChart(cost, study), cores});
    return charts;
}

Section capacityChartsSection(const SectionInput &input)
{
    const auto addCores = [](const Outcome &outcome, Chart::Series &series) {
        series.y = coresByYear(outcome.cost, &CapacityYear::all);
    };
    Section section{userText("Capacity, the cloud and carbon"),
                    {wholeLifeChart(input.comparison()),
                     withOptionSeries(coresChart(input.study()), input.comparison(), addCores)}};
    std::ranges::move(cloudCharts(input.options()), std::back_inserter(section.blocks));
    return section;
}

Chart costAgainstWaitChart(const SectionInput &input)
{
    return withOptionSeries({.kind = Chart::Kind::Points,
                             .title = userText("Cost against wait"),
                             .xLabel = userText("{}-year cost, {}", input.study().years, input.study().currency),
                             .yLabel = userText("Mean wait, hours"),
                             .whenEmpty = unknownCostText(),
                             .labelsPoints = true},
                            input.comparison(), [](const Outcome &outcome, Chart::Series &series) {
                                if (outcome.cost.total && outcome.metrics.waits) {
                                    series.x = {outcome.cost.total->amount()};
                                    series.y = {outcome.metrics.waits->mean / hour};
                                }
                            });
}

} // namespace corehour
