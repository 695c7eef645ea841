#pragma once

#include "models/sections/chart.h"
#include "widgets/charts/drawing_pane.h"

namespace corehour {

class LivePlot;

/// A chart under its title. Its data can be copied and saved too.
class ChartView : public DrawingPane
{
    Q_OBJECT

public:
    explicit ChartView(const Chart &chart, QWidget *parent = nullptr);

    const Chart &chart() const { return m_chart; }
    /// As far as it is zoomed.
    Drawing drawing() const override;

signals:
    void pointClicked(int series, int index);

protected:
    void zoomBy(int steps) override;
    void showAll() override;

private:
    ChartView(const Chart &chart, LivePlot *plot, QWidget *parent);

    Chart m_chart;
    /// Null for a chart without series, whose commands are off.
    LivePlot *m_plot;
};

/// Draws the chart, without its title, as vectors and text, in dark on white. It must have series.
void drawChart(const Chart &chart, QPainter &painter, const QRectF &area);

} // namespace corehour
