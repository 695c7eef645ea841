#pragma once

#include "widgets/charts/chart.h"

class QLayout;

namespace corehour {

/// The charts side by side, in rows of so many.
QLayout *makeChartGrid(const QList<Chart> &charts, int columns);

} // namespace corehour
