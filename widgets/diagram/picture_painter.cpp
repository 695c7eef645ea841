#include "widgets/diagram/picture_painter.h"

#include "widgets/charts/chart_colours.h"
#include "widgets/diagram/shading.h"
#include "widgets/diagram/sketch.h"
#include "widgets/forms/colours.h"

#include <QPainter>

namespace corehour {
namespace {

QColor fullColourOf(Tone tone, const QPalette &palette)
{
    const QColor paper = palette.color(QPalette::Base);
    const QColor text = palette.color(QPalette::Text);
    const bool onDark = isDark(paper);
    const auto index = static_cast<int>(tone.index);
    const auto heat = [&] { return heatColour(index / (shadeSteps - 1.0), paper); };
    switch (tone.ink) {
    case Ink::None:
    case Ink::Paper:
        return paper;
    case Ink::Text:
        return text;
    case Ink::Muted:
        return blend(paper, text, 0.7F);
    case Ink::Nodes:
        return onDark ? 0x74899F : 0x566B82;
    case Ink::Added:
        return onDark ? 0x4CD9A8 : 0x00875F;
    case Ink::Changed:
        return onDark ? 0xFFC14D : 0xB87700;
    case Ink::Alert:
        return errorColour(palette);
    case Ink::Topic:
        return topicColour(index);
    case Ink::TopicLine:
        return inkOf(topicColour(index), paper);
    case Ink::TopicGround:
        return blend(paper, topicColour(index), onDark ? 0.28F : 0.55F);
    case Ink::Heat:
        return heat();
    case Ink::OnHeat:
        break;
    }
    return textColourOn(heat());
}

/// Mixed, and not made transparent, which printers would turn into pixels.
QColor colourOf(Tone tone, const QPalette &palette)
{
    return blend(palette.color(QPalette::Base), fullColourOf(tone, palette), static_cast<float>(tone.strength));
}

QPen penOf(const Picture::Stroke &stroke, const QPalette &palette)
{
    if (stroke.tone.ink == Ink::None)
        return Qt::NoPen;
    return {colourOf(stroke.tone, palette), stroke.width, stroke.isDashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
            Qt::RoundJoin};
}

} // namespace

void paintPicture(QPainter &painter, const Picture &picture, PictureSlice slice, QPointF topLeft,
                  const QPalette &palette)
{
    const auto reaches = [slice](const QRectF &rect, double reach) {
        return rect.bottom() + reach > slice.top && rect.top() - reach < slice.bottom;
    };
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(topLeft - QPointF(0, slice.top));
    painter.setClipRect(QRectF(0, slice.top, picture.size.width(), slice.height()), Qt::IntersectClip);
    for (const auto &[outline, fill, edge] : picture.shapes) {
        if (!reaches(outline.controlPointRect(), edge.width))
            continue;
        painter.setPen(penOf(edge, palette));
        painter.setBrush(fill.ink == Ink::None ? QBrush() : QBrush(colourOf(fill, palette)));
        painter.drawPath(outline);
    }
    for (const Lettering lettering : letterings) {
        const QFont font = fontOf(lettering);
        const double ascent = QFontMetricsF(font).ascent();
        painter.setFont(font);
        for (const Picture::Text &text : picture.texts) {
            if (text.lettering != lettering || !reaches(text.rect, 0))
                continue;
            painter.setPen(colourOf(text.tone, palette));
            painter.drawText(text.rect.topLeft() + QPointF(0, ascent), text.text);
        }
    }
    painter.restore();
}

void paintHighlight(QPainter &painter, const Picture &picture, const Picture::Spot &spot, const QPen &pen)
{
    QPainterPath routes;
    for (const Picture::Link &link : picture.links) {
        if (link.from == spot.path || link.to == spot.path)
            routes.addPolygon(link.route);
    }
    QColor glow = pen.color();
    glow.setAlphaF(glow.alphaF() * 0.4F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(routes, QPen(glow, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    QPainterPath ring;
    ring.addRoundedRect(spot.rect.adjusted(-2, -2, 2, 2), 6, 6);
    painter.strokePath(ring, pen);
}

} // namespace corehour
