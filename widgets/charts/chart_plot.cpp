#include "widgets/charts/chart_plot.h"

#include "models/core/units.h"
#include "models/project/qt_text.h"
#include "widgets/charts/chart_colours.h"
#include "widgets/forms/colours.h"

#include <array>
#include <numeric>

namespace corehour {
namespace {

constexpr double headroom = 1.08;

/// Amounts start at zero, so that a difference looks no larger than it is.
QCPRange fromZero(QCPRange range, const QList<Chart::Mark> &marks)
{
    range.expand(0);
    for (const Chart::Mark &mark : marks)
        range.expand(mark.at);
    return range.size() > 0 ? range * headroom : QCPRange(0, 1);
}

QCPRange rangeOfX(const Chart &chart)
{
    QCPRange range;
    range.lower = range.upper = std::numeric_limits<double>::quiet_NaN();
    for (const Chart::Series &series : chart.series) {
        for (const double x : series.x)
            range.expand(x);
    }
    return std::isnan(range.lower) ? QCPRange() : range;
}

QCPRange widened(QCPRange range, double by)
{
    return {range.lower - by, range.upper + by};
}

} // namespace

ChartPlot::ChartPlot(Chart chart)
    : m_chart(std::move(chart))
{
    keyAxis()->setLabel(toQString(m_chart.xLabel));
    valueAxis()->setLabel(toQString(m_chart.yLabel));
    setTicks(valueAxis(), numberTicks);
    setUpKeyAxis();
    if (!m_chart.series.first().name.empty() && !m_chart.labelsPoints)
        placeLegendBelow();
    applyLook();
    fitValueAxis();
    // Names are placed by the axes' ranges.
    if (m_chart.labelsPoints)
        applyLook();
    if (m_chart.kind == Chart::Kind::Points)
        allowZoom(yAxis, yAxis->range().size() / 1000);
}

void ChartPlot::applyLook()
{
    setBackground(palette().base());
    applyLookTo(xAxis);
    applyLookTo(yAxis);
    legend->setFont(font());
    legend->setTextColor(xAxis->labelColor());
    legend->setIconSize(m_chart.hasCategories() ? 16 : 26, fontMetrics().height() + 2);

    clearPlottables();
    m_drawn.clear();
    if (m_chart.hasCategories())
        addBars();
    else if (m_chart.kind == Chart::Kind::Points)
        addPoints();
    else
        addLines();
    for (QCPAbstractItem *item : std::exchange(m_marks, {}))
        removeItem(item);
    for (const Chart::Mark &mark : std::as_const(m_chart.marks))
        addMark(mark, keyAxis());
    for (const Chart::Mark &level : std::as_const(m_chart.levels))
        addMark(level, valueAxis());
    if (m_chart.labelsPoints)
        labelPoints();
    fitTo(size());
}

void ChartPlot::followView()
{
    if (m_chart.kind != Chart::Kind::Points)
        fitValueAxis();
}

/// Wraps the legend into as many rows as it needs, and keeps its entries together.
void ChartPlot::fitTo(QSize size)
{
    constexpr int margin = 12;
    const int besideName = legend->iconSize().width() + legend->iconTextPadding() + 2 * legend->columnSpacing();
    const int room = size.width() - 2 * margin;
    const int longestName = m_drawn.size() > 3 ? room / 2 - besideName - 2 : room - besideName;
    int widest = 1;
    for (qsizetype index = 0; index < m_drawn.size(); ++index) {
        m_drawn[index]->setName(
            fontMetrics().elidedText(toQString(m_chart.series[index].name), Qt::ElideMiddle, longestName));
        widest = std::max(widest, fontMetrics().horizontalAdvance(m_drawn[index]->name()) + besideName);
    }
    const int columns = std::clamp(room / widest, 1, static_cast<int>(m_drawn.size()));
    legend->setWrap(columns);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    const int spare = margin + std::max(0, room - columns * widest) / 2;
    legend->setMargins({spare, 0, spare, 4});
}

void ChartPlot::setUpKeyAxis()
{
    QCPAxis *axis = keyAxis();
    const QCPRange keys = rangeOfX(m_chart);
    if (m_chart.hasCategories()) {
        setTicks(axis, [this](const AxisView &view) { return nameTicks(view, toQStringList(m_chart.categories)); });
        // A lone bar would otherwise fill the chart.
        const auto count = static_cast<double>(m_chart.categories.size());
        axis->setRange(widened({-0.5, count - 0.5}, count == 1 ? 0.75 : 0));
        axis->setRangeReversed(m_chart.liesDown());
        axis->setTickLength(0, 0);
        axis->grid()->setVisible(false);
        allowZoom(axis, 1);
    } else if (m_chart.kind == Chart::Kind::Timeline) {
        setTicks(axis, dateTicks);
        axis->setRange(widened(keys, keys.size() > 0 ? 0 : day));
        allowZoom(axis, 6 * hour);
    } else {
        setTicks(axis, numberTicks);
        const QCPRange range = m_chart.kind == Chart::Kind::Points ? fromZero(keys, m_chart.marks) : keys;
        // A point at either end is drawn whole.
        const QCPRange drawn = widened(keys, range.size() > 0 ? range.size() / 40 : 1);
        axis->setRange(range.expanded(drawn));
        allowZoom(axis, axis->range().size() / 1000);
    }
}

void ChartPlot::fitValueAxis()
{
    QCPRange values;
    for (const QCPAbstractPlottable *plottable : valueAxis()->plottables()) {
        QCPRange keys = keyAxis()->range();
        // A line that leaves the view leads to a point outside it.
        if (const auto *line = qobject_cast<const QCPGraph *>(plottable); line && line->dataCount() > 0) {
            keys.expand(line->dataMainKey(std::min(line->findBegin(keys.lower), line->dataCount() - 1)));
            keys.expand(line->dataMainKey(std::max(line->findEnd(keys.upper) - 1, 0)));
        }
        bool found = false;
        const QCPRange range = plottable->getValueRange(found, QCP::sdBoth, keys);
        if (found)
            values.expand(qobject_cast<const QCPErrorBars *>(plottable) ? QCPRange(0, range.upper) : range);
    }
    values = fromZero(values, m_chart.levels);
    // Named points are told apart by their places, not by their lengths, so they get all the room.
    if (m_chart.labelsPoints && !m_chart.path.isEmpty()) {
        double lowest = m_chart.levels.isEmpty() ? values.upper : m_chart.levels.front().at;
        for (const Chart::Series &series : std::as_const(m_chart.series))
            lowest = std::min(lowest, series.y.front() - series.margins.value(0));
        values.lower = std::max(0.0, lowest - (values.upper - lowest) / 4);
    }
    valueAxis()->setRange(values.lower, m_chart.yMax.value_or(values.upper));
}

void ChartPlot::placeLegendBelow()
{
    legend->setVisible(true);
    legend->setBrush(Qt::NoBrush);
    legend->setBorderPen(Qt::NoPen);
    legend->setRowSpacing(0);
    plotLayout()->addElement(1, 0, legend);
    plotLayout()->setRowSpacing(0);
    plotLayout()->setRowStretchFactor(1, 0.001);
}

void ChartPlot::addLines()
{
    // Lines often coincide, and dashes let the one beneath show.
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    const bool choosesDashes =
        std::ranges::count(m_chart.series, Qt::SolidLine, &Chart::Series::line) < m_chart.series.size();
    for (const Chart::Series &series : std::as_const(m_chart.series)) {
        const Qt::PenStyle style = choosesDashes ? series.line : styles.at(m_drawn.size() % 3);
        QCPGraph *line = addGraphOf(series);
        line->setPen(QPen(inkFor(series), 1.8, style));
        if (series.x.size() <= (m_chart.kind == Chart::Kind::Lines ? 25 : 1))
            line->setScatterStyle({QCPScatterStyle::ssDisc, 5});
    }
}

void ChartPlot::addBars()
{
    const bool isStacked = m_chart.isStacked();
    const double width = 0.76 / static_cast<double>(isStacked ? 1 : m_chart.series.size());
    double offset = -0.38 + width / 2;
    QCPBars *beneath = nullptr;
    for (const Chart::Series &series : std::as_const(m_chart.series)) {
        auto *bars = new QCPBars(keyAxis(), valueAxis());
        m_drawn.append(bars);
        bars->setWidth(width * 0.9);
        bars->setBrush(seriesColour(series.colour));
        bars->setPen(Chart::isTopic(series.colour) ? QPen(inkFor(series), 0.7) : QPen(Qt::NoPen));
        for (int category = 0; category < series.y.size(); ++category) {
            if (!std::isnan(series.y[category]) && series.y[category] != 0)
                bars->addData(category + offset, series.y[category]);
        }
        if (isStacked) {
            bars->setStackingGap(0);
            bars->moveAbove(std::exchange(beneath, bars));
        } else {
            offset += width;
        }
    }
}

void ChartPlot::addPoints()
{
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare, QCPScatterStyle::ssDiamond,
                                QCPScatterStyle::ssTriangle};
    QCPGraph *path = addGraph();
    path->removeFromLegend();
    path->setPen(neutralColour());
    for (const QPointF point : std::as_const(m_chart.path))
        path->addData(point.x(), point.y());
    for (const Chart::Series &series : std::as_const(m_chart.series)) {
        QColor fill = seriesColour(series.colour);
        fill.setAlpha(190);
        QCPGraph *points = addGraphOf(series);
        points->setLineStyle(QCPGraph::lsNone);
        points->setScatterStyle({shapes.at(std::abs(series.colour) % shapes.size()), inkFor(series), fill, 11});
    }
}

QCPGraph *ChartPlot::addGraphOf(const Chart::Series &series)
{
    // Error bars go by their place in the graph, which keeps its points in the order of x.
    QList<int> order(series.x.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&series](int index) { return series.x[index]; });
    QCPGraph *graph = addGraph();
    m_drawn.append(graph);
    for (const int index : std::as_const(order))
        graph->addData(series.x[index], series.y[index]);
    if (!series.margins.isEmpty()) {
        auto *bars = new QCPErrorBars(xAxis, yAxis);
        for (const int index : std::as_const(order))
            bars->addData(series.margins[index]);
        bars->removeFromLegend();
        bars->setPen(inkFor(series));
        bars->setDataPlottable(graph);
    }
    return graph;
}

void ChartPlot::addMark(const Chart::Mark &mark, QCPAxis *axis)
{
    const bool isUpright = axis == xAxis;
    const QColor ink = blend(palette().color(QPalette::Base), axis->labelColor(), mark.label.empty() ? 0.25F : 0.75F);
    auto *line = new QCPItemStraightLine(this);
    line->setLayer("grid");
    line->setPen(QPen(ink, 1, mark.label.empty() ? Qt::SolidLine : Qt::DashLine));
    line->point1->setCoords(isUpright ? QPointF(mark.at, 0) : QPointF(0, mark.at));
    line->point2->setCoords(isUpright ? QPointF(mark.at, 1) : QPointF(1, mark.at));

    auto *label = new QCPItemText(this);
    label->setText(
        fontMetrics().elidedText(toQString(mark.label), Qt::ElideMiddle, 36 * fontMetrics().averageCharWidth()));
    label->setFont(font());
    label->setColor(ink);
    label->setPadding({4, 1, 4, 1});
    if (isUpright) {
        // At the foot, clear of the labels of levels.
        label->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        label->position->setCoords(mark.at, 1);
        label->setPositionAlignment(Qt::AlignBottom
                                    | (mark.at > axis->range().center() ? Qt::AlignRight : Qt::AlignLeft));
    } else {
        label->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
        // Of named points, today's is at the left, and near its level.
        label->position->setCoords(m_chart.labelsPoints ? 1 : 0, mark.at);
        label->setPositionAlignment((m_chart.labelsPoints ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignBottom);
        label->setClipToAxisRect(false);
    }
    m_marks << line << label;
}

/// Each name leans towards the middle. Those on the frontier stand above it and the others below, and a name that
/// would cover a point or an earlier name changes sides, or else moves a line further out.
void ChartPlot::labelPoints()
{
    const QCPRange keys = xAxis->range();
    // In shares of the chart, at about the smallest size at which it is drawn.
    const QSizeF pixel(1 / 500.0, 1 / 170.0);
    const auto placeOf = [&](const Chart::Series &series) {
        return QPointF((series.x.front() - keys.lower) / keys.size(),
                       (yAxis->range().upper - series.y.front()) / yAxis->range().size());
    };
    std::vector<QRectF> taken;
    for (const Chart::Series &series : std::as_const(m_chart.series))
        taken.emplace_back(placeOf(series), pixel);
    for (const Chart::Series &series : std::as_const(m_chart.series)) {
        const QPointF point(series.x.front(), series.y.front());
        const bool leansLeft = point.x() > keys.center();
        auto *label = new QCPItemText(this);
        label->setText(
            fontMetrics().elidedText(toQString(series.name), Qt::ElideMiddle, 36 * fontMetrics().averageCharWidth()));
        const QSizeF size(fontMetrics().horizontalAdvance(label->text()) * pixel.width(),
                          fontMetrics().height() * pixel.height());
        const auto areaAt = [&](bool isAbove, int lines) {
            const double gap = 2 * pixel.height() + lines * size.height();
            return QRectF(
                placeOf(series) + QPointF(leansLeft ? -size.width() : 0, isAbove ? -gap - size.height() : gap), size);
        };
        bool isAbove = m_chart.path.isEmpty() || m_chart.path.contains(point);
        int tries = 0;
        for (; std::ranges::any_of(taken, std::bind_front(&QRectF::intersects, areaAt(isAbove, tries / 2))); ++tries)
            isAbove = !isAbove;
        const int lines = tries / 2;
        taken.push_back(areaAt(isAbove, lines));

        const int gap = 3 + lines * fontMetrics().height();
        label->setFont(font());
        label->setColor(xAxis->labelColor());
        label->setPadding({7, gap, 7, gap});
        label->setClipToAxisRect(false);
        label->setPositionAlignment((isAbove ? Qt::AlignBottom : Qt::AlignTop)
                                    | (leansLeft ? Qt::AlignRight : Qt::AlignLeft));
        label->position->setCoords(point);
        m_marks << label;
    }
}

QColor ChartPlot::inkFor(const Chart::Series &series) const
{
    const QColor colour = seriesColour(series.colour);
    return Chart::isTopic(series.colour) ? inkOf(colour, palette().color(QPalette::Base)) : colour;
}

} // namespace corehour
