#pragma once

#include "widgets/charts/chart_plot.h"
#include "widgets/charts/chart_values.h"

namespace corehour {

/// A chart on screen. It tells its values where the mouse or the arrow keys lead.
class LivePlot : public ChartPlot
{
public:
    explicit LivePlot(Chart chart);

    /// About the place that was read last, or else the middle of the data.
    void zoomBy(int steps);
    /// Is told of a click on one of the chart's Points, and of Enter on it.
    void setPointHandler(std::function<void(int series, int index)> handler) { m_choosePoint = std::move(handler); }

protected:
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    bool hasPoints() const { return chart().kind == Chart::Kind::Points; }
    QPointF coordinatesOf(const ChartStop &stop) const;
    QPointF pixelOf(const ChartStop &stop) const;
    std::optional<qsizetype> stopNear(QPointF pixel) const;
    void stepTo(qsizetype stop);
    void read(std::optional<qsizetype> stop, QPointF pixel = {});
    void choose(std::optional<qsizetype> stop);

    QList<ChartStop> m_stops;
    std::optional<qsizetype> m_current;
    std::function<void(int, int)> m_choosePoint;
};

} // namespace corehour
