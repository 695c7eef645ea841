#pragma once

#include "widgets/diagram/sketch.h"

#include <functional>

namespace corehour {

struct LegendEntry {
    /// Draws into a small rectangle.
    using Sample = std::function<void(Sketch &, const QRectF &)>;

    Sample sample;
    std::string text;
};

LegendEntry::Sample swatch(Tone fill, Picture::Stroke edge = {});

/// Sets the entries side by side, in as many rows as they need. Returns where they end.
double addLegend(Sketch &sketch, const std::vector<LegendEntry> &entries, const QRectF &area);

} // namespace corehour
