#pragma once

#include "widgets/document/document.h"

#include <QWidget>

namespace corehour {

/// Sets the budget, from ten thousand to a hundred million, and shows it.
QWidget *makeBudgetSlider(Document &document);

} // namespace corehour
