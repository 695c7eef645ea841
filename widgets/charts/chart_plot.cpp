#include "widgets/charts/chart_plot.h"

#include "widgets/charts/chart_colours.h"

#include <array>
#include <numeric>

namespace corehour {
namespace {

constexpr double headroom = 1.08;

/// Writes 1.5M for 1,500,000.
class CompactTicker : public QCPAxisTicker
{
protected:
    QString getTickLabel(double tick, const QLocale &locale, QChar /*format*/, int /*precision*/) override
    {
        for (const auto &[size, suffix] : {std::pair(1e9, "G"), std::pair(1e6, "M"), std::pair(1e3, "k")}) {
            if (std::abs(tick) >= size)
                return locale.toString(tick / size, 'g', 4) + suffix;
        }
        return locale.toString(tick, 'g', 4);
    }
};

/// Amounts start at zero, so that a difference looks no larger than it is.
void showFromZero(QCPAxis *axis, const QList<Chart::Mark> &marks, std::optional<double> top = {})
{
    axis->setTicker(QSharedPointer<CompactTicker>::create());
    axis->ticker()->setTickStepStrategy(QCPAxisTicker::tssReadability);
    QCPRange shown(0, 0);
    for (const QCPAbstractPlottable *plottable : axis->plottables()) {
        bool found = false;
        const QCPRange range =
            plottable->keyAxis() == axis ? plottable->getKeyRange(found) : plottable->getValueRange(found);
        if (found)
            shown.expand(qobject_cast<const QCPErrorBars *>(plottable) ? QCPRange(0, range.upper) : range);
    }
    for (const Chart::Mark &mark : marks)
        shown.expand(mark.at);
    axis->setRange(shown.lower * headroom, top.value_or(shown.size() > 0 ? shown.upper * headroom : 1));
}

} // namespace

QColor seriesColour(int index)
{
    if (index == Chart::grey)
        return neutralColour();
    return index >= 0 ? optionColour(index) : topicColour(Chart::topic(0) - index);
}

void applyAxisLook(QCPAxis &axis, const QPalette &colours, const QFont &font)
{
    const QColor ink = colours.color(QPalette::Text);
    QColor faint = ink;
    faint.setAlpha(35);
    QColor rule = ink;
    rule.setAlpha(130);
    axis.setBasePen(rule);
    axis.setTickPen(rule);
    axis.setSubTicks(false);
    axis.setTickLabelColor(ink);
    axis.setTickLabelFont(font);
    axis.setLabelColor(ink);
    axis.setLabelFont(font);
    axis.setNumberFormat("g");
    axis.grid()->setPen(faint);
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

QString dateFormatFor(const QCPRange &instants)
{
    const double days = instants.size() / 86400;
    if (days < 6)
        return QStringLiteral("d MMM hh:mm");
    return days < 200 ? QStringLiteral("d MMM") : QStringLiteral("MMM yyyy");
}

ChartPlot::ChartPlot(const Chart &chart, const QPalette &colours, const QFont &font)
{
    setFont(font);
    const bool liesDown = chart.liesDown();
    QCPAxis *keyAxis = liesDown ? yAxis : xAxis;
    QCPAxis *valueAxis = liesDown ? xAxis : yAxis;
    keyAxis->setLabel(chart.xLabel);
    valueAxis->setLabel(chart.yLabel);
    if (chart.kind == Chart::Kind::Timeline || chart.kind == Chart::Kind::Lines)
        addLines(chart);
    else if (chart.kind == Chart::Kind::Points)
        addPoints(chart);
    else
        addBars(chart, keyAxis, valueAxis);
    showFromZero(valueAxis, chart.levels, chart.yMax);
    for (const Chart::Mark &mark : chart.marks)
        addMark(mark, keyAxis, colours);
    for (const Chart::Mark &level : chart.levels)
        addMark(level, valueAxis, colours);
    applyLook(colours);
    if (!chart.series.first().name.isEmpty())
        placeLegendBelow();
}

void ChartPlot::fitLegendTo(int width)
{
    int widest = 1;
    for (int index = 0; index < plottableCount(); ++index)
        widest = std::max(widest, fontMetrics().horizontalAdvance(plottable(index)->name()) + 45);
    legend->setWrap(std::max(1, (width - 20) / widest));
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
}

void ChartPlot::resizeEvent(QResizeEvent *event)
{
    fitLegendTo(width());
    QCustomPlot::resizeEvent(event);
}

std::optional<std::pair<int, int>> ChartPlot::pointAt(const Chart &chart, QPointF pixel) const
{
    std::optional<std::pair<int, int>> nearest;
    double reach = 12;
    for (int series = 0; series < chart.series.size(); ++series) {
        const Chart::Series &points = chart.series[series];
        for (int index = 0; index < points.x.size(); ++index) {
            const QPointF place(xAxis->coordToPixel(points.x[index]), yAxis->coordToPixel(points.y[index]));
            if (const double distance = QLineF(place, pixel).length(); distance <= reach) {
                reach = distance;
                nearest = {series, index};
            }
        }
    }
    return nearest;
}

QCPGraph *ChartPlot::addSeries(const Chart::Series &series)
{
    QCPGraph *graph = addGraph();
    graph->setName(shortened(series.name));
    graph->setData(series.x, series.y);
    if (!series.margins.isEmpty()) {
        // The graph sorts its points by x, and error bars go by their place in it.
        QList<int> order(series.x.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&series](int index) { return series.x[index]; });
        graph->data()->clear();
        auto *bars = new QCPErrorBars(xAxis, yAxis);
        for (const int index : order) {
            graph->addData(series.x[index], series.y[index]);
            bars->addData(series.margins[index]);
        }
        bars->removeFromLegend();
        bars->setPen(seriesColour(series.colour));
        bars->setDataPlottable(graph);
    }
    return graph;
}

void ChartPlot::addMark(const Chart::Mark &mark, QCPAxis *axis, const QPalette &colours)
{
    const bool isUpright = axis == xAxis;
    QColor ink = colours.color(QPalette::Text);
    ink.setAlpha(mark.label.isEmpty() ? 45 : 170);
    auto *line = new QCPItemStraightLine(this);
    line->setLayer("grid");
    line->setPen(QPen(ink, 1, mark.label.isEmpty() ? Qt::SolidLine : Qt::DashLine));
    line->point1->setCoords(isUpright ? QPointF(mark.at, 0) : QPointF(0, mark.at));
    line->point2->setCoords(isUpright ? QPointF(mark.at, 1) : QPointF(1, mark.at));

    auto *label = new QCPItemText(this);
    label->setText(shortened(mark.label));
    label->setFont(font());
    label->setColor(ink);
    label->setPadding({4, 1, 4, 1});
    const bool isInUpperHalf = mark.at > axis->range().center();
    if (isUpright) {
        label->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        label->position->setCoords(mark.at, 0);
        label->setPositionAlignment(Qt::AlignTop | (isInUpperHalf ? Qt::AlignRight : Qt::AlignLeft));
    } else {
        label->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
        label->position->setCoords(0, mark.at);
        label->setPositionAlignment(Qt::AlignLeft | (isInUpperHalf ? Qt::AlignTop : Qt::AlignBottom));
    }
}

void ChartPlot::addLines(const Chart &chart)
{
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    // Lines often coincide, and dashes let the one beneath show.
    const bool choosesDashes = std::ranges::any_of(chart.series, &Chart::Series::dashed);
    for (const Chart::Series &series : chart.series) {
        QCPGraph *line = addSeries(series);
        const Qt::PenStyle chosen = series.dashed ? Qt::DashLine : Qt::SolidLine;
        line->setPen(
            QPen(seriesColour(series.colour), 1.6, choosesDashes ? chosen : styles.at(series.colour % styles.size())));
        if (chart.kind == Chart::Kind::Lines && series.x.size() <= 25)
            line->setScatterStyle({QCPScatterStyle::ssDisc, 5});
    }
    xAxis->rescale();
    if (chart.kind == Chart::Kind::Timeline) {
        showDates();
    } else {
        xAxis->setTicker(QSharedPointer<CompactTicker>::create());
        xAxis->scaleRange(headroom);
    }
}

void ChartPlot::showDates()
{
    const auto ticker = QSharedPointer<QCPAxisTickerDateTime>::create();
    ticker->setDateTimeSpec(Qt::UTC);
    ticker->setDateTimeFormat(dateFormatFor(xAxis->range()));
    ticker->setTickCount(4);
    xAxis->setTicker(ticker);
    xAxis->grid()->setVisible(false);
}

void ChartPlot::addBars(const Chart &chart, QCPAxis *keyAxis, QCPAxis *valueAxis)
{
    const bool isStacked = chart.isStacked();
    const double width = 0.8 / static_cast<double>(isStacked ? 1 : chart.series.size());
    double offset = -0.4 + width / 2;
    QCPBars *beneath = nullptr;
    for (const Chart::Series &series : chart.series) {
        auto *bars = new QCPBars(keyAxis, valueAxis);
        bars->setName(shortened(series.name));
        bars->setWidth(width * 0.92);
        bars->setPen(Qt::NoPen);
        bars->setBrush(seriesColour(series.colour));
        for (int category = 0; category < series.y.size(); ++category) {
            if (!std::isnan(series.y[category]))
                bars->addData(category + offset, series.y[category]);
        }
        if (isStacked) {
            bars->setStackingGap(0);
            bars->moveAbove(std::exchange(beneath, bars));
        } else {
            offset += width;
        }
    }
    const bool liesDown = keyAxis == yAxis;
    const int labelEvery = !liesDown && chart.categories.size() > 12 ? 3 : 1;
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int category = 0; category < chart.categories.size(); category += labelEvery)
        ticker->addTick(category, shortened(chart.categories[category]));
    keyAxis->setTicker(ticker);
    keyAxis->setRange(-0.55, static_cast<double>(chart.categories.size()) - 0.45);
    keyAxis->setRangeReversed(liesDown);
    keyAxis->setTickLength(0, 0);
    keyAxis->grid()->setVisible(false);
}

void ChartPlot::addPoints(const Chart &chart)
{
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare, QCPScatterStyle::ssDiamond,
                                QCPScatterStyle::ssTriangle};
    QCPGraph *path = addGraph();
    path->removeFromLegend();
    path->setPen(seriesColour(Chart::grey));
    for (const QPointF point : chart.path)
        path->addData(point.x(), point.y());
    for (const Chart::Series &series : chart.series) {
        QCPGraph *points = addSeries(series);
        points->setLineStyle(QCPGraph::lsNone);
        QColor fill = seriesColour(series.colour);
        fill.setAlpha(170);
        points->setScatterStyle({shapes.at(series.colour % shapes.size()), seriesColour(series.colour), fill, 10});
    }
    showFromZero(xAxis, chart.marks);
}

void ChartPlot::applyLook(const QPalette &colours)
{
    setBackground(colours.base());
    applyAxisLook(*xAxis, colours, font());
    applyAxisLook(*yAxis, colours, font());
    axisRect()->setMinimumMargins({15, 12, 26, 10});
    legend->setFont(font());
    legend->setTextColor(colours.color(QPalette::Text));
    legend->setBrush(Qt::NoBrush);
    legend->setBorderPen(Qt::NoPen);
    legend->setIconSize(20, fontMetrics().height() + 2);
}

void ChartPlot::placeLegendBelow()
{
    legend->setVisible(true);
    legend->setMargins({12, 0, 8, 4});
    plotLayout()->addElement(1, 0, legend);
    plotLayout()->setRowSpacing(0);
    plotLayout()->setRowStretchFactor(1, 0.001);
}

QString ChartPlot::shortened(const QString &text) const
{
    return fontMetrics().elidedText(text, Qt::ElideMiddle, 36 * fontMetrics().averageCharWidth());
}

} // namespace corehour
