#include "widgets/charts/search_charts.h"

#include "models/analysis/estimate.h"
#include "models/analysis/study/search_text.h"
#include "models/project/qt_text.h"
#include "widgets/charts/decision_sections.h"

#include <QCoreApplication>

namespace corehour {

namespace {

class SearchCharts
{
    Q_DECLARE_TR_FUNCTIONS(SearchCharts)
};

/// Only confirmed points get their intervals: those of the others are wide, and would hide them.
MixChart plot(const SearchResult &result, Chart chart, std::vector<double> Appraisal::*figure, double unit)
{
    const std::array<Chart::Series, 3> kinds{{{SearchCharts::tr("Tried briefly"), Chart::grey},
                                              {SearchCharts::tr("Confirmed"), Chart::topic(0)},
                                              {SearchCharts::tr("Best"), Chart::topic(2)}}};
    const auto kindOf = [&](std::size_t index) {
        const bool isSure = result.points[index].isConfirmed || figure == &Appraisal::loads;
        return index == result.best ? 2 : int{isSure};
    };
    MixChart mixes{std::move(chart)};
    for (int kind = 0; kind < std::ssize(kinds); ++kind) {
        Chart::Series series = kinds.at(kind);
        std::vector<std::size_t> places;
        for (std::size_t index = 0; index < result.points.size(); ++index) {
            const SearchPoint &point = result.points[index];
            if (kindOf(index) == kind && !(point.appraisal.*figure).empty()) {
                addPoint(series, point.price.amount(), point.appraisal.*figure, unit);
                series.pointNames.append(toQString(point.name));
                places.push_back(index);
            }
        }
        if (kind == 0)
            series.margins.clear();
        if (!places.empty()) {
            mixes.chart.series.append(series);
            mixes.mixes.push_back(places);
        }
    }
    return mixes;
}

} // namespace

std::array<MixChart, 2> mixCharts(const SearchResult &result, const Scenario &baseline)
{
    Chart chart{.kind = Chart::Kind::Points,
                .title = SearchCharts::tr("Price against sustainable load"),
                .xLabel = SearchCharts::tr("Price, %1").arg(toQString(baseline.study.currency)),
                .yLabel = SearchCharts::tr("Load, × today's demand"),
                .whenEmpty = SearchCharts::tr("Still being simulated."),
                .marks = {{baseline.search.budget.value_or(Money()).amount(), SearchCharts::tr("Budget")}}};
    MixChart loads = plot(result, chart, &Appraisal::loads, 1);
    for (const SearchPoint *point : frontierOf(result))
        loads.chart.path.append({point->price.amount(), estimateOf(point->appraisal.loads).mean});

    chart.title = SearchCharts::tr("Price against wait");
    chart.yLabel = SearchCharts::tr("Wait, hours");
    if (result.goal == SearchGoal::LeastCost)
        chart.levels = {{toHours(baseline.demand.waitTarget), SearchCharts::tr("Target")}};
    return {loads, plot(result, chart, &Appraisal::waits, hour)};
}

ResultSection searchSection(const SearchResult &result, const Scenario &baseline)
{
    const auto [loads, waits] = mixCharts(result, baseline);
    return {.title = SearchCharts::tr("The search"),
            .charts = {loads.chart, waits.chart},
            .tables = {shortlistTable(result, baseline)},
            .advice = adviceOn(result, baseline),
            .note = toQString(searchBasis(result, baseline))};
}

} // namespace corehour
