#pragma once

#include "models/core/table.h"
#include "models/sections/chart.h"

// A chart's values as text, in the current language.

namespace corehour {

/// A place at which a chart is read: a category, a value of x, or one of its Points.
struct ChartStop {
    /// x, or the category's index.
    double key = 0;
    /// For Points.
    int series = 0;
    int index = 0;
};

/// In the order of their keys.
QList<ChartStop> stopsOf(const Chart &chart);

struct ChartReading {
    struct Line {
        QString name;
        QString value;
        /// Of the series, where the line is about one.
        std::optional<int> colour;
    };

    QString heading;
    /// Names the values of series.
    QString unit;
    QList<Line> lines;
};

/// Where a line has no point at the stop, its value is the one that it is drawn through.
ChartReading readingAt(const Chart &chart, const ChartStop &stop);

/// Every value, unrounded. Series that share their keys get a column each; others get a row for each point.
Table dataOf(const Chart &chart);

} // namespace corehour
