#pragma once

#include "models/sections/chart.h"

class QLayout;
class QVBoxLayout;
class QWidget;

namespace corehour {

/// The column in which a tab of results sets out its parts.
QVBoxLayout *makeTabLayout(QWidget *tab);

/// The charts side by side, in rows of so many.
QLayout *makeChartGrid(const std::vector<Chart> &charts, int columns);

/// Tables with something else to their right, or below them where they are too wide for that.
QWidget *makeTablesBeside(const QList<QWidget *> &tables, QLayout *other);

} // namespace corehour
