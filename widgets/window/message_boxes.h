#pragma once

#include <QString>

class QWidget;

namespace corehour {

// Both return at once; the box stays until it is dismissed.
void showError(QWidget *parent, const QString &what, const QString &why);
void showNotice(QWidget *parent, const QString &what, const QString &details);

} // namespace corehour
