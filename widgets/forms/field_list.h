#pragma once

#include "widgets/document/document.h"

#include <QWidget>

namespace corehour {

/// A form of some fields from anywhere in the current design. Every design must have them.
QWidget *makeFieldList(Document &document, const Names &paths);

} // namespace corehour
