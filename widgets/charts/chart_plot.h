#pragma once

#include "models/sections/chart.h"
#include "widgets/charts/zooming_plot.h"

namespace corehour {

/// A Chart that has series, as QCustomPlot draws it. Points zoom both ways. All else zooms along its keys, and its
/// values then fill their axis, still from zero.
class ChartPlot : public ZoomingPlot
{
public:
    explicit ChartPlot(Chart chart);

    const Chart &chart() const { return m_chart; }

protected:
    QCPAxis *keyAxis() const { return m_chart.liesDown() ? yAxis : xAxis; }
    QCPAxis *valueAxis() const { return m_chart.liesDown() ? xAxis : yAxis; }

    void applyLook() final;
    void followView() final;
    void fitTo(QSize size) final;

private:
    void setUpKeyAxis();
    void fitValueAxis();
    void placeLegendBelow();
    void addLines();
    void addBars();
    void addPoints();
    QCPGraph *addGraphOf(const Chart::Series &series);
    void addMark(const Chart::Mark &mark, QCPAxis *axis);
    void labelPoints();
    QColor inkFor(const Chart::Series &series) const;

    Chart m_chart;
    /// One for each series.
    QList<QCPAbstractPlottable *> m_drawn;
    QList<QCPAbstractItem *> m_marks;
};

} // namespace corehour
