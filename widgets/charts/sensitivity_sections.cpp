#include "widgets/charts/sensitivity_sections.h"

#include "models/analysis/study/study_text.h"
#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/quantity_text.h"
#include "models/project/qt_text.h"
#include "widgets/charts/decision_sections.h"

#include <QCoreApplication>

namespace corehour {

namespace {

class Sensitivity
{
    Q_DECLARE_TR_FUNCTIONS(Sensitivity)
};

using AddFigure = std::function<void(Chart::Series &, double x, const SweepPoint &)>;

/// A line for each value of the second field. Where the first is no number, its values are columns instead.
Chart sweepChart(const Sweep &sweep, const QString &title, const QString &unit, const AddFigure &add)
{
    const std::vector<SweepAxis> &axes = sweep.order.axes;
    const SweepAxis &along = axes.front();
    const bool isNumeric =
        std::ranges::all_of(along.values, [](const Value &value) { return numberIn(value).has_value(); });
    const bool isDuration = memberAt(Scenario::describe(), along.path)->notation == Notation::Duration;
    Chart chart{.kind = isNumeric ? Chart::Kind::Lines : Chart::Kind::Columns,
                .title = title,
                .xLabel = isNumeric && isDuration ? Sensitivity::tr("%1, days").arg(toQString(along.label))
                                                  : toQString(along.label),
                .yLabel = unit,
                .categories = toQStringList(along.texts)};
    for (const std::string &name : axes.size() > 1 ? axes.back().texts : Names(1))
        chart.series.append({toQString(name), Chart::topic(static_cast<int>(chart.series.size()))});
    for (const SweepPoint &point : sweep.points) {
        const double x = numberIn(along.values[point.places.front()]).value_or(0) / (isDuration ? day : 1);
        add(chart.series[axes.size() > 1 ? static_cast<qsizetype>(point.places.back()) : 0], x, point);
    }
    return chart;
}

Chart tornadoChart(std::span<const Swing> swings, const QString &title, const QString &unit, double scale)
{
    const QString step = toQString(formatPercent(tornadoStep));
    Chart chart{.kind = Chart::Kind::Bars,
                .title = title,
                .yLabel = unit,
                .whenEmpty = Sensitivity::tr("Unknown, or not moved by any assumption.")};
    if (!swings.empty())
        chart.series = {{Sensitivity::tr("%1 lower").arg(step), Chart::topic(0)},
                        {Sensitivity::tr("%1 higher").arg(step), Chart::topic(2)}};
    for (const Swing &swing : swings) {
        // The part of the scenario says least, and the label is long.
        chart.categories.append(toQString(swing.assumption).section(" › ", -2));
        chart.series[0].y.append(swing.whenLower / scale);
        chart.series[1].y.append(swing.whenHigher / scale);
    }
    return chart;
}

} // namespace

ResultSection sweepSection(const Sweep &sweep)
{
    const Scenario &baseline = sweep.baseline;
    const AddFigure wait = [](Chart::Series &series, double x, const SweepPoint &point) {
        addPoint(series, x, point.appraisal.waits, hour);
    };
    const AddFigure load = [](Chart::Series &series, double x, const SweepPoint &point) {
        addPoint(series, x, point.appraisal.loads);
    };
    const AddFigure cost = [](Chart::Series &series, double x, const SweepPoint &point) {
        series.x.append(x);
        series.y.append(point.total ? point.total->amount() : std::numeric_limits<double>::quiet_NaN());
    };
    ResultSection section{
        .title = Sensitivity::tr("Sweep"),
        .charts = {sweepChart(sweep, toQString(waitLabel(baseline.demand.waitMeasure)), Sensitivity::tr("Hours"), wait),
                   sweepChart(sweep, Sensitivity::tr("Whole-life cost"), toQString(baseline.study.currency), cost)},
        .tables = {sweepTable(sweep)}};
    if (sweep.order.needsLoad)
        section.charts.append(
            sweepChart(sweep, Sensitivity::tr("Sustainable load"), Sensitivity::tr("× today's demand"), load));
    return section;
}

ResultSection tornadoSection(const Outcome &outcome, const Scenario &baseline, std::span<const Swing> waitSwings)
{
    const std::vector<Swing> ofCost = costSwings(outcome, baseline);
    ResultSection section{
        Sensitivity::tr("What the assumptions are worth"),
        Sensitivity::tr("How far “%1” moves when one assumption is wrong and the others are right.")
            .arg(toQString(outcome.design.name)),
        {tornadoChart(ofCost, Sensitivity::tr("Change in the whole-life cost"), toQString(baseline.study.currency), 1)},
        {costSwingTable(ofCost, baseline.study), waitSwingTable(waitSwings)}};
    if (!waitSwings.empty())
        section.charts.append(
            tornadoChart(waitSwings, Sensitivity::tr("Change in the wait"), Sensitivity::tr("Hours"), hour));
    return section;
}

} // namespace corehour
