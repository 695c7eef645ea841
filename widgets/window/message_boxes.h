#pragma once

#include <QString>

class QWidget;

namespace corehour {

/// Returns at once; the box stays until it is dismissed.
void showError(QWidget *parent, const QString &what, const QString &why);

} // namespace corehour
