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
    const double rowHeight = sketch.lineHeight(Lettering::Small) + 4;
    QPointF next = area.topLeft();
    for (const auto &[sample, words] : entries) {
        const QString text = toQString(words);
        const double width = std::min(sketch.widthOf(text, Lettering::Small), area.width() - indent);
        if (next.x() + indent + width > area.right())
            next = {area.left(), next.y() + rowHeight};
        sample(sketch, {next + QPointF(0, (rowHeight - sampleSize.height()) / 2), sampleSize});
        sketch.addText(text, {next.x() + indent, next.y(), width, rowHeight}, Lettering::Small, mutedTone);
        next.rx() += indent + width + gap;
    }
    return entries.empty() ? area.top() : next.y() + rowHeight;
}

} // namespace corehour
