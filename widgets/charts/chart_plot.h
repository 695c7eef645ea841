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

protected:
    void resizeEvent(QResizeEvent *event) override;
    /// Leaves the wheel to the page, which scrolls.
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

private:
    void addTimeline(const Chart &chart);
    void addBars(const Chart &chart, QCPAxis *keyAxis, QCPAxis *valueAxis);
    void addPoints(const Chart &chart);
    void applyLook(const QPalette &colours);
    void placeLegendBelow();
    QString shortened(const QString &text) const;
};

} // namespace corehour
