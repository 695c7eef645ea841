#pragma once

#include "widgets/charts/drawing.h"
#include "widgets/diagram/picture.h"

#include <QPalette>
#include <QPen>

namespace corehour {

/// As vectors and real text, on whatever ground is there, which should be the palette's Base.
void paintPicture(QPainter &painter, const Picture &picture, PictureSlice slice, QPointF topLeft,
                  const QPalette &palette = printPalette());

/// Rings a spot and traces its links, in the picture's own lengths. The picture is painted over it.
void paintHighlight(QPainter &painter, const Picture &picture, const Picture::Spot &spot, const QPen &pen);

} // namespace corehour
