#pragma once

#include "widgets/charts/chart.h"

class QLayout;
class QVBoxLayout;
class QWidget;

namespace corehour {

/// The column in which a tab of results sets out its parts.
QVBoxLayout *makeTabLayout(QWidget *tab);

/// The charts side by side, in rows of so many.
QLayout *makeChartGrid(const QList<Chart> &charts, int columns);

} // namespace corehour
