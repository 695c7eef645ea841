#include "widgets/charts/live_plot.h"

#include "widgets/charts/chart_colours.h"

namespace corehour {
namespace {

QString tipOf(const ChartReading &reading)
{
    QString tip = "<p style='white-space:pre; margin:0'><b>" + reading.heading.toHtmlEscaped() + "</b>";
    if (!reading.unit.isEmpty())
        tip += "<br>" + reading.unit.toHtmlEscaped();
    tip += "</p><table style='white-space:pre'>";
    for (const auto &[name, value, colour] : reading.lines) {
        const QString swatch = colour ? "<font color='" + seriesColour(*colour).name() + "'>■ </font>" : QString();
        tip += "<tr><td>" + swatch + name.toHtmlEscaped() + "</td><td align='right'>  " + value + "</td></tr>";
    }
    return tip + "</table>";
}

QString spokenTextOf(const ChartReading &reading)
{
    QStringList parts{reading.heading, reading.unit};
    for (const ChartReading::Line &line : reading.lines)
        parts.append(line.name + ": " + line.value);
    parts.removeAll(QString());
    return parts.join("; ");
}

} // namespace

LivePlot::LivePlot(Chart chart)
    : ChartPlot(std::move(chart))
    , m_stops(stopsOf(this->chart()))
{
    setAccessibleDescription(QCoreApplication::translate(
        "LivePlot", "A chart. The arrow keys read its values, and the plus and minus keys zoom."));
}

void LivePlot::zoomBy(int steps)
{
    if (m_current)
        zoomAbout(coordinatesOf(m_stops[*m_current]), steps);
    else if (hasPoints() && !m_stops.isEmpty())
        zoomAbout(coordinatesOf(m_stops[m_stops.size() / 2]), steps);
    else
        zoomAbout(middle(), steps);
}

void LivePlot::mouseMoveEvent(QMouseEvent *event)
{
    ChartPlot::mouseMoveEvent(event);
    read(event->buttons() == Qt::NoButton ? stopNear(event->position()) : std::nullopt, event->position());
}

void LivePlot::mouseReleaseEvent(QMouseEvent *event)
{
    const bool isClick = !mMouseHasMoved && event->button() == Qt::LeftButton;
    ChartPlot::mouseReleaseEvent(event);
    if (isClick)
        choose(stopNear(event->position()));
}

/// Without Ctrl, the wheel is left to the page, which scrolls.
void LivePlot::wheelEvent(QWheelEvent *event)
{
    event->setAccepted(event->modifiers().testFlag(Qt::ControlModifier));
    if (event->isAccepted())
        zoomAbout(coordinatesAt(event->position()), event->angleDelta().y() / 120.0);
}

void LivePlot::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Right || (key == Qt::Key_Down && chart().liesDown()))
        stepTo(m_current ? *m_current + 1 : 0);
    else if (key == Qt::Key_Left || (key == Qt::Key_Up && chart().liesDown()))
        stepTo(m_current.value_or(m_stops.size()) - 1);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        stepTo(key == Qt::Key_Home ? 0 : m_stops.size() - 1);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        choose(m_current);
    else
        ChartPlot::keyPressEvent(event);
}

void LivePlot::leaveEvent(QEvent *event)
{
    ChartPlot::leaveEvent(event);
    read({});
}

void LivePlot::focusOutEvent(QFocusEvent *event)
{
    ChartPlot::focusOutEvent(event);
    read({});
}

void LivePlot::paintEvent(QPaintEvent *event)
{
    ChartPlot::paintEvent(event);
    if (!m_current)
        return;
    const QPointF pixel = pixelOf(m_stops[*m_current]);
    const QRectF area = axisRect()->rect();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area);
    QColor ink = palette().color(QPalette::Text);
    if (hasPoints()) {
        painter.setPen(ink);
        painter.drawEllipse(pixel, 10, 10);
        return;
    }
    // A band over a category, and else a hairline.
    ink.setAlpha(chart().hasCategories() ? 24 : 150);
    const double width =
        chart().hasCategories() ? std::abs(keyAxis()->coordToPixel(1) - keyAxis()->coordToPixel(0)) : 1;
    painter.fillRect(chart().liesDown() ? QRectF(area.left(), pixel.y() - width / 2, area.width(), width)
                                        : QRectF(pixel.x() - width / 2, area.top(), width, area.height()),
                     ink);
}

QPointF LivePlot::coordinatesOf(const ChartStop &stop) const
{
    const QPointF place(stop.key,
                        hasPoints() ? chart().series[stop.series].y[stop.index] : valueAxis()->range().center());
    return chart().liesDown() ? place.transposed() : place;
}

QPointF LivePlot::pixelOf(const ChartStop &stop) const
{
    const QPointF place = coordinatesOf(stop);
    return {xAxis->coordToPixel(place.x()), yAxis->coordToPixel(place.y())};
}

std::optional<qsizetype> LivePlot::stopNear(QPointF pixel) const
{
    constexpr double reachOfPoint = 14;
    const auto distanceOf = [&](const ChartStop &stop) {
        const QPointF away = pixelOf(stop) - pixel;
        return hasPoints() ? std::hypot(away.x(), away.y()) : std::abs(chart().liesDown() ? away.y() : away.x());
    };
    const auto nearest = std::ranges::min_element(m_stops, {}, distanceOf);
    if (nearest == m_stops.end() || !axisRect()->rect().contains(pixel.toPoint())
        || (hasPoints() && distanceOf(*nearest) > reachOfPoint))
        return std::nullopt;
    return nearest - m_stops.begin();
}

/// A zoomed view follows.
void LivePlot::stepTo(qsizetype stop)
{
    if (stop < 0 || stop >= m_stops.size())
        return;
    const QPointF place = coordinatesOf(m_stops[stop]);
    for (const auto &[axis, at] : {std::pair(xAxis, place.x()), std::pair(yAxis, place.y())}) {
        if (!axis->range().contains(at))
            axis->moveRange(at - axis->range().center());
    }
    read(stop, pixelOf(m_stops[stop]));
    setAccessibleDescription(spokenTextOf(readingAt(chart(), m_stops[stop])));
}

void LivePlot::read(std::optional<qsizetype> stop, QPointF pixel)
{
    if (std::exchange(m_current, stop) == stop)
        return;
    update();
    QToolTip::showText(mapToGlobal(pixel.toPoint()), stop ? tipOf(readingAt(chart(), m_stops[*stop])) : QString(),
                       this);
}

void LivePlot::choose(std::optional<qsizetype> stop)
{
    if (stop && hasPoints() && m_choosePoint)
        m_choosePoint(m_stops[*stop].series, m_stops[*stop].index);
}

} // namespace corehour
