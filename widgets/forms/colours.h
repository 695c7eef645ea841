#pragma once

#include <QPalette>

// Colours that follow from a palette, so that they suit a light one and a dark one alike.

namespace corehour {

bool isDark(const QPalette &palette);
/// The first colour with this share of the second.
QColor blend(const QColor &first, const QColor &second, float share);

/// For text that matters less, and is still easy to read.
QColor hintColour(const QPalette &palette);
QColor errorColour(const QPalette &palette);

} // namespace corehour
