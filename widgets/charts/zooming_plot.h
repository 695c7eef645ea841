#pragma once

#include "widgets/charts/axis_ticks.h"

#include <qcustomplot.h>

#include <functional>

// Private to this folder: qcustomplot.h is slow to compile.

namespace corehour {

/// What all plots share: the look of their axes, and a view that is zoomed and dragged within the whole.
class ZoomingPlot : public QCustomPlot
{
public:
    ZoomingPlot();

    /// About this point, in the axes' units. Negative steps zoom out.
    void zoomAbout(QPointF centre, double steps, Qt::Orientations ways = Qt::Horizontal | Qt::Vertical);
    void showAll();
    void showViewOf(const ZoomingPlot &other);
    QPointF middle() const { return {xAxis->range().center(), yAxis->range().center()}; }

    /// As vectors and text.
    void paintWith(QPainter &painter, const QRectF &area);

protected:
    using MakeTicks = std::function<QList<Tick>(const AxisView &)>;

    void setTicks(QCPAxis *axis, MakeTicks make);
    void applyLookTo(QCPAxis *axis);
    /// Takes the axis's range for the whole, and never shows less than `leastSize` of it.
    void allowZoom(QCPAxis *axis, double leastSize);
    QPointF coordinatesAt(QPointF pixel) const;
    /// The plot is drawn again when it is next painted, which one that is out of sight is not.
    void redraw();

    /// Follows the palette and the font.
    virtual void applyLook() = 0;
    virtual void followView() {}
    virtual void fitTo(QSize /*size*/) {}

    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    QList<std::pair<QCPAxis *, QCPRange>> m_wholes;
    bool m_needsDrawing = true;
};

} // namespace corehour
