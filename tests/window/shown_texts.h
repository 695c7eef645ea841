#pragma once

#include <QStringList>

class QWidget;

namespace corehour::test {

/// All that the window's visible widgets and its menus say or would have read aloud, but for the edited values and what
/// is only painted.
QStringList textsShownIn(const QWidget &window);

} // namespace corehour::test
