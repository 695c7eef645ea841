#include "widgets/diagram/rack_face.h"

#include "models/core/quantity_text.h"
#include "models/core/user_text.h"
#include "models/project/qt_text.h"

#include <algorithm>

namespace corehour {
namespace {

constexpr double gaugeHeight = 3;
constexpr double gap = 3;
/// How far the rack that stands for all the others shows behind the first.
constexpr QPointF behind(3, -3);

Names descriptionOf(const RackCard &card)
{
    const std::string first = formatCount(card.first);
    Names lines{card.racks == 1 ? userText("Rack {}", first)
                                : userText("Each of racks {}–{}", first, formatCount(card.first + card.racks - 1))};
    if (card.place == RackPlace::Free) {
        lines.push_back(userText("Free place"));
        return lines;
    }
    if (card.place == RackPlace::BeyondRoom)
        lines.push_back(userText("No place in the room"));
    for (const RackCard::Content &content : card.contents)
        lines.push_back(content.text);
    lines.push_back(userText("Space: {}", gaugeText(card.height)));
    lines.push_back(userText("Peak power: {}", gaugeText(card.power)));
    return lines;
}

/// From the floor up. Things too thin to tell apart make one block.
void addContents(Sketch &sketch, const RackCard &card, const QRectF &inside)
{
    constexpr double leastSeen = 2;
    const double perUnit = inside.height() / std::max(card.height.needed, *card.height.allowed);
    double floor = inside.bottom();
    for (const RackCard::Content &content : card.contents) {
        const double height = content.units * perUnit;
        const std::int64_t pieces = height >= leastSeen * static_cast<double>(content.count) ? content.count : 1;
        const double pitch = height / static_cast<double>(pieces);
        QPainterPath boxes;
        for (std::int64_t piece = 1; piece <= pieces; ++piece)
            boxes.addRect(inside.left(), floor - static_cast<double>(piece) * pitch, inside.width(),
                          std::max(pitch - 0.4, pitch / 2));
        sketch.addShape({boxes, content.tone, {}});
        floor -= height;
    }
}

} // namespace

std::string gaugeText(const LimitCheck &check)
{
    if (!check.allowed)
        return neededText(check);
    const std::string allowed = amountText(check.limit, *check.allowed);
    return check.verdict() == Verdict::Fail ? userText("{}, over the limit of {}", neededText(check), allowed)
                                            : userText("{}, limit {}", neededText(check), allowed);
}

void addGaugeBar(Sketch &sketch, const LimitCheck &check, const QRectF &rect)
{
    const double most = std::max(check.needed, check.allowed.value_or(0));
    if (!check.allowed || most <= 0)
        return;
    sketch.addRect(rect, check.verdict() == Verdict::Fail ? alertTone : textTone.at(0.14));
    sketch.addRect(
        {rect.topLeft(), QSizeF(rect.width() * std::min(check.needed, *check.allowed) / most, rect.height())},
        nodesTone);
}

Picture::Stroke cabinetEdge(RackPlace place, bool isOverloaded)
{
    if (place == RackPlace::Free)
        return {borderTone, 1, true};
    if (isOverloaded)
        return {alertTone, 2.5};
    return place == RackPlace::BeyondRoom ? Picture::Stroke{alertTone, 1.3, true} : Picture::Stroke{mutedTone, 1.3};
}

void addRack(Sketch &sketch, const RackCard &card, const QRectF &rect)
{
    const double labelHeight = sketch.lineHeight(Lettering::Small);
    const QRectF cabinet = rect.adjusted(0, -behind.y(), -behind.x(), -labelHeight - gaugeHeight - gap - 1);
    const Picture::Stroke edge = cabinetEdge(card.place, card.isOverloaded());
    if (card.racks > 1)
        sketch.addRect(cabinet.translated(behind), paperTone, {borderTone, 1, edge.isDashed}, 2);
    sketch.addRect(cabinet, paperTone, edge, 2);
    addContents(sketch, card, cabinet.adjusted(2.5, 2.5, -2.5, -2));
    if (card.place != RackPlace::Free)
        addGaugeBar(sketch, card.power, {cabinet.left(), cabinet.bottom() + gap, cabinet.width(), gaugeHeight});

    const std::string label = card.isTally ? "×" + formatCount(card.racks) : formatCount(card.first);
    sketch.addText(toQString(label), {rect.left(), rect.bottom() - labelHeight, rect.width(), labelHeight},
                   Lettering::Small, card.isTally ? textTone : mutedTone, Qt::AlignHCenter);
    sketch.addSpot("facility", rect, descriptionOf(card));
}

} // namespace corehour
