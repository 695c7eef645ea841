#pragma once

#include "widgets/document/document.h"

class QWidget;

namespace corehour {

/// Asks for a name and how many more nodes, then adds the option and makes it current.
void askToAddOption(Document &document, QWidget *parent);

} // namespace corehour
