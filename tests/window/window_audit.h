#pragma once

#include <QStringList>

class QWidget;

namespace corehour::test {

/// A sentence for each thing in view that a screen reader could not name, that traps the Tab key, that shares its
/// shortcut or that is cut off.
QStringList faultsOf(const QWidget &window);

} // namespace corehour::test
