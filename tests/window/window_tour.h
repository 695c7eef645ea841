#pragma once

#include "widgets/window/main_window.h"

#include <functional>

namespace corehour::test {

/// Gets a name that is the same in every language, such as "nodes-bids", and the window or dialog as it then is.
using Visit = std::function<void(const QString &name, QWidget &window)>;

/// Waits until the background work is done and all is laid out.
void settle();

/// Shows each page of the open project and each of its tabs, and again with Advanced unfolded where there is one.
/// Given some pages' names, it keeps to those.
void tourPages(MainWindow &window, const Visit &visit, const QStringList &only = {});

/// Opens each dialog that needs no file, and closes it again.
void tourDialogs(MainWindow &window, const Visit &visit);

} // namespace corehour::test
