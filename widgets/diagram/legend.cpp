#include "widgets/diagram/legend.h"

#include "models/project/qt_text.h"

#include <algorithm>

namespace corehour {

LegendEntry::Sample swatch(Tone fill, Picture::Stroke edge)
{
    return [fill, edge](Sketch &sketch, const QRectF &rect) { sketch.addRect(rect, fill, edge, 2); };
}

double addLegend(Sketch &sketch, const std::vector<LegendEntry> &entries, const QRectF &area)
{
    constexpr QSizeF sampleSize(16, 10);
    constexpr double indent = sampleSize.width() + 5;
    constexpr double gap = 14;
    constexpr double padding = 2;
    const double rowHeight = sketch.lineHeight(Lettering::Small) + 2 * padding;
    QPointF next = area.topLeft();
    double bottom = area.top();
    for (const auto &[sample, words] : entries) {
        const double width = std::min(sketch.widthOf(toQString(words), Lettering::Small), area.width() - indent);
        if (next.x() + indent + width > area.right())
            next = {area.left(), bottom};
        sample(sketch, {next + QPointF(0, (rowHeight - sampleSize.height()) / 2), sampleSize});
        const QRectF place(next.x() + indent, next.y() + padding, width, 0);
        bottom =
            padding
            + sketch.addLines(sketch.wrapped(words, Lettering::Small, width, 3), place, Lettering::Small, mutedTone);
        next.rx() += indent + width + gap;
    }
    return bottom;
}

} // namespace corehour
