#pragma once

#include "widgets/charts/chart.h"

#include <QWidget>

class QPainter;

namespace corehour {

/// A chart under its title.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    explicit ChartView(Chart chart, QWidget *parent = nullptr);

    const Chart &chart() const { return m_chart; }

signals:
    void pointClicked(int series, int index);

private:
    Chart m_chart;
};

/// Draws the chart, without its title, as vectors and text, in dark on white.
void drawChart(const Chart &chart, QPainter &painter, const QRectF &area);

} // namespace corehour
