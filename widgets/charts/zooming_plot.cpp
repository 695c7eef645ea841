#include "widgets/charts/zooming_plot.h"

#include "widgets/forms/colours.h"

#include <cmath>

namespace corehour {
namespace {

constexpr double zoomStep = 1.5;
constexpr int rightMargin = 20;

class FittingTicker : public QCPAxisTicker
{
public:
    FittingTicker(const QCPAxis &axis, std::function<QList<Tick>(const AxisView &)> make)
        : m_axis(axis)
        , m_make(std::move(make))
    {
    }

    void generate(const QCPRange &range, const QLocale & /*locale*/, QChar /*format*/, int /*precision*/,
                  QList<double> &ticks, QList<double> * /*subTicks*/, QList<QString> *labels) override
    {
        const AxisView view = viewOf(range);
        ticks.clear();
        QStringList texts;
        for (const Tick &tick : m_make(view)) {
            const double toEdge = (range.upper - tick.at) / range.size() * view.length + rightMargin;
            ticks.append(tick.at);
            texts.append(view.isUpright || view.metrics.size(0, tick.label).width() <= 2 * toEdge ? tick.label : "");
        }
        if (labels)
            *labels = texts;
    }

private:
    AxisView viewOf(const QCPRange &range) const
    {
        const bool isUpright = m_axis.orientation() == Qt::Vertical;
        const QRect area = m_axis.axisRect()->rect();
        return {.from = range.lower,
                .to = range.upper,
                .length = std::max(1, isUpright ? area.height() : area.width()),
                .breadth = m_axis.parentPlot()->viewport().width() / 3,
                .isUpright = isUpright,
                .metrics = QFontMetrics(m_axis.tickLabelFont())};
    }

    const QCPAxis &m_axis;
    std::function<QList<Tick>(const AxisView &)> m_make;
};

} // namespace

ZoomingPlot::ZoomingPlot()
{
    // Not with cached labels, which blur on a screen with a fractional scale.
    setPlottingHints(QCP::phFastPolylines);
    setFocusPolicy(Qt::StrongFocus);
    setInteractions(QCP::iRangeDrag);
    axisRect()->setRangeDrag({});
    axisRect()->setMinimumMargins({15, 12, rightMargin, 10});
    // Ticks depend on the room, and the room on their labels, so the layout is made twice beforehand.
    connect(this, &QCustomPlot::beforeReplot, this, [this] {
        updateLayout();
        updateLayout();
        m_needsDrawing = false;
    });
}

void ZoomingPlot::zoomAbout(QPointF centre, double steps, Qt::Orientations ways)
{
    for (const auto &[axis, whole] : std::as_const(m_wholes)) {
        if (ways.testFlag(axis->orientation()))
            axis->scaleRange(std::pow(zoomStep, -steps), axis == xAxis ? centre.x() : centre.y());
    }
}

void ZoomingPlot::showAll()
{
    for (const auto &[axis, whole] : std::as_const(m_wholes))
        axis->setRange(whole);
}

void ZoomingPlot::showViewOf(const ZoomingPlot &other)
{
    xAxis->setRange(other.xAxis->range());
    yAxis->setRange(other.yAxis->range());
}

void ZoomingPlot::paintWith(QPainter &painter, const QRectF &area)
{
    const QSize size = area.size().toSize();
    setViewport({{}, size});
    fitTo(size);
    emit beforeReplot();

    // QCustomPlot draws only with a painter of its own kind, so its strokes are recorded and played back.
    QPicture picture;
    QCPPainter recorder(&picture);
    recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    toPainter(&recorder, size.width(), size.height());
    recorder.end();

    painter.save();
    painter.translate(area.topLeft());
    // Playing back scales from the screen's resolution to the page's; the sizes here are already the page's.
    const double scale = static_cast<double>(picture.logicalDpiX()) / painter.device()->logicalDpiX();
    painter.scale(scale, scale);
    painter.drawPicture(0, 0, picture);
    painter.restore();
}

void ZoomingPlot::setTicks(QCPAxis *axis, MakeTicks make)
{
    axis->setTicker(QSharedPointer<FittingTicker>::create(*axis, std::move(make)));
}

void ZoomingPlot::applyLookTo(QCPAxis *axis)
{
    const QColor ink = palette().color(QPalette::Active, QPalette::Text);
    const QColor ground = palette().color(QPalette::Base);
    axis->setBasePen(blend(ground, ink, 0.5F));
    axis->setTickPen(axis->basePen());
    axis->setSubTicks(false);
    axis->setTickLabelColor(ink);
    axis->setTickLabelFont(font());
    axis->setLabelColor(ink);
    axis->setLabelFont(font());
    axis->grid()->setPen(blend(ground, ink, 0.13F));
    axis->grid()->setZeroLinePen(axis->basePen());
}

void ZoomingPlot::allowZoom(QCPAxis *axis, double leastSize)
{
    const QCPRange whole = axis->range();
    m_wholes.append({axis, whole});
    axisRect()->setRangeDrag(axisRect()->rangeDrag() | axis->orientation());
    connect(axis, qOverload<const QCPRange &, const QCPRange &>(&QCPAxis::rangeChanged), this,
            [this, axis, whole, leastSize](const QCPRange &range, const QCPRange &before) {
                const QSignalBlocker blocker(axis);
                const bool isTooNarrow = range.size() < std::min(leastSize, 0.999 * before.size());
                axis->setRange(isTooNarrow ? before : range.bounded(whole.lower, whole.upper));
                followView();
                redraw();
            });
}

QPointF ZoomingPlot::coordinatesAt(QPointF pixel) const
{
    return {xAxis->pixelToCoord(pixel.x()), yAxis->pixelToCoord(pixel.y())};
}

void ZoomingPlot::redraw()
{
    m_needsDrawing = true;
    update();
}

void ZoomingPlot::changeEvent(QEvent *event)
{
    QCustomPlot::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        applyLook();
        redraw();
    }
}

void ZoomingPlot::resizeEvent(QResizeEvent * /*event*/)
{
    setViewport(rect());
    fitTo(size());
    redraw();
}

void ZoomingPlot::paintEvent(QPaintEvent *event)
{
    // The window may have moved to a screen with another scale.
    if (m_needsDrawing || !qFuzzyCompare(bufferDevicePixelRatio(), devicePixelRatioF())) {
        setBufferDevicePixelRatio(devicePixelRatioF());
        replot(rpQueuedRefresh);
    }
    QCustomPlot::paintEvent(event);
    QPainter painter(this);
    painter.setPen(hasFocus() ? palette().color(QPalette::Highlight) : xAxis->grid()->pen().color());
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void ZoomingPlot::mouseDoubleClickEvent(QMouseEvent * /*event*/)
{
    // The release that follows is no second click.
    mMouseHasMoved = true;
    showAll();
}

} // namespace corehour
