#pragma once

#include "widgets/charts/chart.h"

#include <qcustomplot.h>

// Private to this folder: qcustomplot.h is slow to compile.

namespace corehour {

QColor seriesColour(int index);
void applyAxisLook(QCPAxis &axis, const QPalette &colours, const QFont &font);
/// For the ticks of an axis that spans these instants.
QString dateFormatFor(const QCPRange &instants);

/// A Chart as QCustomPlot draws it.
class ChartPlot : public QCustomPlot
{
public:
    ChartPlot(const Chart &chart, const QPalette &colours, const QFont &font);

    /// Wraps the legend into as many rows as it needs.
    void fitLegendTo(int width);
    /// The series, and the place in it, of the point under this pixel.
    std::optional<std::pair<int, int>> pointAt(const Chart &chart, QPointF pixel) const;

protected:
    void resizeEvent(QResizeEvent *event) override;
    /// Leaves the wheel to the page, which scrolls.
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

private:
    void addLines(const Chart &chart);
    void showDates();
    void addBars(const Chart &chart, QCPAxis *keyAxis, QCPAxis *valueAxis);
    void addPoints(const Chart &chart);
    QCPGraph *addSeries(const Chart::Series &series);
    void addMark(const Chart::Mark &mark, QCPAxis *axis, const QPalette &colours);
    void applyLook(const QPalette &colours);
    void placeLegendBelow();
    QString shortened(const QString &text) const;
};

} // namespace corehour
