#include "widgets/charts/chart_plot.h"

#include <array>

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
void showFromZero(QCPAxis *axis, std::optional<double> top = {})
{
    axis->setTicker(QSharedPointer<CompactTicker>::create());
    axis->ticker()->setTickStepStrategy(QCPAxisTicker::tssReadability);
    double largest = 0;
    for (const QCPAbstractPlottable *plottable : axis->plottables()) {
        bool found = false;
        const QCPRange range =
            plottable->keyAxis() == axis ? plottable->getKeyRange(found) : plottable->getValueRange(found);
        largest = found ? std::max(largest, range.upper) : largest;
    }
    axis->setRange(0, top.value_or(largest > 0 ? largest * headroom : 1));
}

} // namespace

// Okabe and Ito's palette for colour-blind readers, then three of Paul Tol's.
QColor seriesColour(int index)
{
    constexpr std::array<QRgb, 10> colours{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9,
                                           0xD55E00, 0x999999, 0x882255, 0x999933, 0x332288};
    return colours.at(index % colours.size());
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
    const bool liesDown = chart.kind == Chart::Kind::Bars;
    QCPAxis *keyAxis = liesDown ? yAxis : xAxis;
    QCPAxis *valueAxis = liesDown ? xAxis : yAxis;
    keyAxis->setLabel(chart.xLabel);
    valueAxis->setLabel(chart.yLabel);
    if (chart.kind == Chart::Kind::Timeline)
        addTimeline(chart);
    else if (chart.kind == Chart::Kind::Points)
        addPoints(chart);
    else
        addBars(chart, keyAxis, valueAxis);
    showFromZero(valueAxis, chart.yMax);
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

void ChartPlot::addTimeline(const Chart &chart)
{
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    for (const Chart::Series &series : chart.series) {
        QCPGraph *line = addGraph();
        line->setName(shortened(series.name));
        line->setData(series.x, series.y, true);
        // Lines often coincide, and dashes let the one beneath show.
        line->setPen(QPen(seriesColour(series.colour), 1.6, styles.at(series.colour % styles.size())));
    }
    xAxis->rescale();

    const auto ticker = QSharedPointer<QCPAxisTickerDateTime>::create();
    ticker->setDateTimeSpec(Qt::UTC);
    ticker->setDateTimeFormat(dateFormatFor(xAxis->range()));
    ticker->setTickCount(4);
    xAxis->setTicker(ticker);
    xAxis->grid()->setVisible(false);
}

void ChartPlot::addBars(const Chart &chart, QCPAxis *keyAxis, QCPAxis *valueAxis)
{
    const double width = 0.8 / static_cast<double>(chart.series.size());
    double offset = -0.4 + width / 2;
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
        offset += width;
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
    for (const Chart::Series &series : chart.series) {
        QCPGraph *points = addGraph();
        points->setName(shortened(series.name));
        points->setData(series.x, series.y);
        points->setLineStyle(QCPGraph::lsNone);
        QColor fill = seriesColour(series.colour);
        fill.setAlpha(170);
        points->setScatterStyle({shapes.at(series.colour % shapes.size()), seriesColour(series.colour), fill, 10});
    }
    showFromZero(xAxis);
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
