#pragma once

#include <QWidget>

namespace corehour {

/// The visible widgets inside this one that Tab stops at, in the order of their layouts.
QWidgetList tabStopsOf(QWidget &root);

/// Makes Tab follow that order. Qt's own is that in which the widgets were made, which says little where parts are made
/// late or made again.
void orderTabsByLayout(QWidget &root);

} // namespace corehour
