#pragma once

#include <QWidget>

namespace corehour {

/// The visible widgets inside this one that Tab stops at, in the order of their layouts.
QWidgetList tabStopsOf(QWidget &root);

/// Moves the focus in that order; false if it is at none of the stops. Qt's own order is that in which the widgets were
/// made, which says little where parts are made late or made again.
bool focusNextTabStop(QWidget &root, bool forwards);

void scrollIntoView(QWidget &widget);

} // namespace corehour
