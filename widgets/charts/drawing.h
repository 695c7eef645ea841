#pragma once

#include "models/core/error.h"

#include <QImage>
#include <QPalette>

#include <functional>

namespace corehour {

/// A chart or a diagram as it leaves the program: under its title, in dark on white, whatever the window's palette.
struct Drawing {
    QString title;
    /// Of the part below the title, in pixels at 96 to the inch.
    QSize size;
    /// Paints that part, with its top left corner at the origin.
    std::function<void(QPainter &)> paint;
};

/// Dark on white.
QPalette printPalette();

/// Fine enough for a slide or for print.
QImage imageOf(const Drawing &drawing);

/// As SVG or PDF, with vectors and real text, if the path ends so; else as PNG. A failure leaves any old file as it
/// was.
Status saveDrawing(const Drawing &drawing, const QString &path);

} // namespace corehour
