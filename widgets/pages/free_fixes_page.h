#pragma once

#include "widgets/document/document.h"

#include <QWidget>

namespace corehour {

/// Tries changes of policy when it is shown, and turns those that help into options.
QWidget *makeFreeFixesPage(Document &document);

} // namespace corehour
