#include "widgets/charts/chart_values.h"

#include "models/core/language.h"
#include "models/core/quantity_text.h"
#include "models/project/qt_text.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace corehour {
namespace {

struct ChartValues {
    Q_DECLARE_TR_FUNCTIONS(ChartValues)
};

QString roughNumber(double number)
{
    if (std::isnan(number))
        return QStringLiteral("–");
    const bool isWhole = std::abs(number) >= 100 || number == std::round(number);
    return toQString(isWhole ? formatFixed(number, 0) : formatSignificant(number)).replace('-', u'−');
}

QString pointText(const Chart::Series &series, qsizetype index)
{
    const QString value = roughNumber(series.y.value(index, Chart::gap));
    const double margin = series.margins.value(index);
    return margin > 0 ? value + QStringLiteral(" ± ") + roughNumber(margin) : value;
}

QString lineText(const Chart::Series &series, double x)
{
    if (const qsizetype index = series.x.indexOf(x); index >= 0)
        return pointText(series, index);
    const qsizetype after = std::ranges::upper_bound(series.x, x) - series.x.begin();
    if (after == 0 || after == series.x.size())
        return roughNumber(Chart::gap);
    const double share = (x - series.x[after - 1]) / (series.x[after] - series.x[after - 1]);
    return roughNumber(std::lerp(series.y[after - 1], series.y[after], share));
}

/// Whether a timeline has a line with several points a day.
bool isHourly(const Chart &chart)
{
    return std::ranges::any_of(chart.series, [](const Chart::Series &series) {
        return series.x.size() > 2 && series.x[2] - series.x[0] < day;
    });
}

QString headingAt(const Chart &chart, double key)
{
    if (chart.kind == Chart::Kind::Timeline) {
        return isHourly(chart) ? ChartValues::tr("%1 UTC").arg(toQString(formatMoment(std::llround(key))))
                               : toQString(formatDay(dateOf(std::llround(key))));
    }
    const QString value = chart.hasCategories() ? toQString(chart.categories[std::lround(key)]) : roughNumber(key);
    return chart.xLabel.empty() ? value : toQString(userText("{}: {}", chart.xLabel, value.toStdString()));
}

const std::string &pointName(const Chart::Series &series, qsizetype index)
{
    return series.pointNames.empty() ? series.name : series.pointNames[index];
}

/// Without groups, an exponent, or the noise in the last digits.
Cell exactNumber(double number)
{
    if (!std::isfinite(number))
        return {};
    const double clean = QString::number(number, 'g', 12).toDouble() + 0.0;
    QString text = QString::number(clean, 'f', QLocale::FloatingPointShortest);
    return {text.replace('.', toQString(currentLanguage().decimalMark)).toStdString(), {{number}}};
}

Cell exactKey(const Chart &chart, const Chart::Series &series, qsizetype index)
{
    if (chart.hasCategories())
        return chart.categories[index];
    if (chart.kind != Chart::Kind::Timeline)
        return exactNumber(series.x[index]);
    const Seconds instant = std::llround(series.x[index]);
    if (instant % day == 0 && !isHourly(chart))
        return formatDay(dateOf(instant));
    // Files follow ISO 8601.
    return toQString(formatMoment(instant)).replace(' ', PlainEnglish::isActive() ? 'T' : ' ').toStdString();
}

std::string keyHeading(const Chart &chart)
{
    return chart.kind == Chart::Kind::Timeline ? userText("Date, UTC") : chart.xLabel;
}

bool hasMargins(const Chart &chart)
{
    return std::ranges::any_of(chart.series, [](const Chart::Series &series) { return !series.margins.isEmpty(); });
}

Table columnForEachSeries(const Chart &chart)
{
    Table table{.headings = {keyHeading(chart)}, .wordColumns = chart.kind == Chart::Kind::Lines ? 0U : 1U};
    for (const Chart::Series &series : chart.series) {
        table.headings.push_back(series.name.empty() ? chart.yLabel : series.name + " (" + chart.yLabel + ')');
    }
    const Chart::Series &first = chart.series.first();
    for (qsizetype index = 0; index < (chart.hasCategories() ? std::ssize(chart.categories) : first.x.size());
         ++index) {
        Cells cells{exactKey(chart, first, index)};
        for (const Chart::Series &series : chart.series)
            cells.push_back(exactNumber(series.y.value(index, Chart::gap)));
        table.add(cells);
    }
    return table;
}

Table rowForEachPoint(const Chart &chart)
{
    const bool hasKeysInWords = chart.hasCategories() || chart.kind == Chart::Kind::Timeline;
    Table table{.headings = {userText("Name"), keyHeading(chart), chart.yLabel},
                .wordColumns = hasKeysInWords ? 2U : 1U};
    if (hasMargins(chart))
        table.headings.emplace_back("±");
    for (const Chart::Series &series : chart.series) {
        for (qsizetype index = 0; index < series.y.size(); ++index) {
            Cells cells{pointName(series, index), exactKey(chart, series, index), exactNumber(series.y[index]),
                        exactNumber(series.margins.value(index, Chart::gap))};
            cells.resize(table.headings.size());
            table.add(cells);
        }
    }
    return table;
}

} // namespace

QList<ChartStop> stopsOf(const Chart &chart)
{
    QList<ChartStop> stops;
    if (chart.hasCategories()) {
        for (int category = 0; category < std::ssize(chart.categories); ++category)
            stops.append(ChartStop{static_cast<double>(category)});
        return stops;
    }
    for (int series = 0; series < chart.series.size(); ++series) {
        for (int index = 0; index < chart.series[series].x.size(); ++index)
            stops.append({chart.series[series].x[index], series, index});
    }
    std::ranges::stable_sort(stops, {}, &ChartStop::key);
    if (chart.kind != Chart::Kind::Points)
        stops.resize(std::ranges::unique(stops, {}, &ChartStop::key).begin() - stops.begin());
    return stops;
}

ChartReading readingAt(const Chart &chart, const ChartStop &stop)
{
    if (chart.kind == Chart::Kind::Points) {
        const Chart::Series &series = chart.series[stop.series];
        return {.heading = toQString(pointName(series, stop.index)),
                .lines = {{toQString(chart.xLabel), roughNumber(stop.key)},
                          {toQString(chart.yLabel), pointText(series, stop.index)}}};
    }
    ChartReading reading{headingAt(chart, stop.key), toQString(chart.yLabel)};
    const qsizetype category = std::lround(stop.key);
    double total = 0;
    for (const Chart::Series &series : chart.series) {
        reading.lines.append({toQString(series.name),
                              chart.hasCategories() ? pointText(series, category) : lineText(series, stop.key),
                              series.colour});
        total += series.y.value(category);
    }
    if (chart.isStacked() && chart.series.size() > 1)
        reading.lines.append({ChartValues::tr("In all"), roughNumber(total)});
    return reading;
}

Table dataOf(const Chart &chart)
{
    const auto sharesKeys = [&chart](const Chart::Series &series) { return series.x == chart.series.first().x; };
    const bool isGrid = chart.kind != Chart::Kind::Points && !chart.series.isEmpty() && !hasMargins(chart)
                        && std::ranges::all_of(chart.series, sharesKeys);
    return isGrid ? columnForEachSeries(chart) : rowForEachPoint(chart);
}

} // namespace corehour
