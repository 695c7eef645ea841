#pragma once

#include "widgets/document/document.h"

class QWidget;

namespace corehour {

/// Asks for a tier's fullness and growth, or for a `df` history, and sets them in the baseline as one step.
void askToCalibrateStorage(Document &document, QWidget *parent);

} // namespace corehour
