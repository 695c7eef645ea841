#pragma once

#include <QIcon>

namespace corehour {

/// One of resources/icons/breeze, sharp at any scale, and in the colour that text has when it is drawn.
QIcon icon(const QString &name);

} // namespace corehour
