#include "widgets/diagram/rack_face.h"

#include "models/core/quantity_text.h"
#include "models/core/user_text.h"
#include "models/project/qt_text.h"

#include <algorithm>

namespace corehour {
namespace {

constexpr double padding = 7;
constexpr QSizeF cabinetSize(40, 105);
/// From the left of the cabinet, past those behind it and the leader lines.
constexpr double labelIndent = cabinetSize.width() + 20;
constexpr double barHeight = 4;
constexpr double gaugeGap = 4;
constexpr std::size_t mostLabels = 12;
constexpr Tone alertTone{Ink::Alert};

std::string titleOf(const RackCard &card)
{
    const std::string first = formatCount(card.first);
    return card.racks == 1 ? userText("Rack {}", first)
                           : userText("Racks {}–{}", first, formatCount(card.first + card.racks - 1));
}

Names notesOf(const RackCard &card)
{
    Names notes;
    if (card.racks > 1)
        notes.push_back(userText("{} alike, each with:", formatCount(card.racks)));
    if (card.isBeyondRoom)
        notes.insert(notes.begin(), userText("No place in the room"));
    return notes;
}

/// For each of the first contents, and then one for all the others.
std::vector<QStringList> labelsOf(const Sketch &sketch, const RackCard &card, double width)
{
    const std::size_t named = card.contents.size() > mostLabels ? mostLabels - 1 : card.contents.size();
    std::vector<QStringList> labels;
    labels.reserve(named + 1);
    for (std::size_t index = 0; index < named; ++index)
        labels.push_back(sketch.wrapped(card.contents[index].text, Lettering::Small, width - labelIndent, 2));
    if (const auto others = static_cast<std::int64_t>(card.contents.size() - named); others > 0)
        labels.push_back({toQString(userPlural("and {} other kind", "and {} other kinds", others))});
    return labels;
}

double heightOf(const Sketch &sketch, std::span<const QStringList> labels)
{
    double height = 0;
    for (const QStringList &lines : labels)
        height += static_cast<double>(lines.size()) * sketch.lineHeight(Lettering::Small) + 2;
    return height;
}

double gaugeHeight(const Sketch &sketch)
{
    return sketch.lineHeight(Lettering::Small) + barHeight + gaugeGap;
}

/// Fills the cabinet from the floor up, and returns the middle of each content.
std::vector<double> addCabinet(Sketch &sketch, const RackCard &card, const QRectF &cabinet)
{
    constexpr double leastSeen = 2;
    for (std::int64_t behind = std::min<std::int64_t>(card.racks - 1, 2); behind > 0; --behind)
        sketch.addRect(cabinet.translated(QPointF(3, -2) * static_cast<double>(behind)), paperTone, {borderTone}, 2);
    sketch.addRect(cabinet, paperTone, {mutedTone, 1.3}, 2);

    const QRectF inside = cabinet.adjusted(3, 3, -3, -3);
    const double perUnit = inside.height() / std::max(card.height.needed, *card.height.allowed);
    std::vector<double> middles;
    double floor = inside.bottom();
    for (const RackCard::Content &content : card.contents) {
        const double height = content.units * perUnit;
        const bool showsEach = height >= leastSeen * static_cast<double>(content.count);
        const std::int64_t pieces = showsEach ? content.count : 1;
        const double pitch = height / static_cast<double>(pieces);
        QPainterPath boxes;
        for (std::int64_t piece = 1; piece <= pieces; ++piece)
            boxes.addRect(inside.left(), floor - static_cast<double>(piece) * pitch, inside.width(),
                          std::max(pitch - 0.6, pitch / 2));
        sketch.addShape({boxes, equipmentTone(content.kind), {}});
        middles.push_back(floor - height / 2);
        floor -= height;
    }
    return middles;
}

/// Each label stands as near to its content as those below and above it allow.
void addLabels(Sketch &sketch, std::span<const QStringList> labels, std::span<const double> middles, const QRectF &area)
{
    double floor = area.bottom();
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const double height = heightOf(sketch, labels.subspan(index, 1));
        const double highest = area.top() + heightOf(sketch, labels.subspan(index + 1));
        const double top = std::min(std::max(middles[index] - height / 2, highest), floor - height);
        const QRectF label(area.left() + labelIndent, top + 1, area.width() - labelIndent, 0);
        sketch.addLines(labels[index], label, Lettering::Small, textTone);
        sketch.addLine({{area.left() + cabinetSize.width() - 3, middles[index]},
                        {area.left() + cabinetSize.width() + 7, middles[index]},
                        {label.left() - 2, top + height / 2}},
                       {mutedTone, 0.6});
        floor = top;
    }
}

} // namespace

Tone equipmentTone(EquipmentKind kind)
{
    switch (kind) {
    case EquipmentKind::ServiceNodes:
        return {.ink = Ink::Topic, .index = 5};
    case EquipmentKind::Switches:
        return {.ink = Ink::Topic, .index = 4};
    case EquipmentKind::Storage:
        return {.ink = Ink::Topic, .index = 7};
    case EquipmentKind::Nodes:
        break;
    }
    return nodesTone;
}

std::string gaugeText(const LimitCheck &check)
{
    if (!check.allowed)
        return neededText(check);
    const std::string allowed = amountText(check.limit, *check.allowed);
    return check.verdict() == Verdict::Fail ? userText("{}: over the limit of {}", neededText(check), allowed)
                                            : userText("{}, limit {}", neededText(check), allowed);
}

double addGauge(Sketch &sketch, const LimitCheck &check, const QRectF &area)
{
    const bool fails = check.verdict() == Verdict::Fail;
    const double top =
        sketch.addLines({toQString(gaugeText(check))}, area, Lettering::Small, fails ? alertTone : textTone);
    if (const double most = std::max(check.needed, check.allowed.value_or(0)); check.allowed && most > 0) {
        const auto bar = [&](double amount) {
            return QRectF(area.left(), top, area.width() * amount / most, barHeight);
        };
        sketch.addRect(bar(most), fails ? alertTone : textTone.at(0.14));
        sketch.addRect(bar(std::min(check.needed, *check.allowed)), nodesTone);
    }
    return area.top() + gaugeHeight(sketch);
}

double rackHeight(const Sketch &sketch, const RackCard &card, double width)
{
    return 4 * padding + sketch.lineHeight(Lettering::Title)
           + static_cast<double>(notesOf(card).size()) * sketch.lineHeight(Lettering::Small)
           + std::max(cabinetSize.height(), heightOf(sketch, labelsOf(sketch, card, width - 2 * padding)))
           + 2 * gaugeHeight(sketch) - gaugeGap;
}

void addRack(Sketch &sketch, const RackCard &card, const QRectF &rect)
{
    const bool fails = card.breaksLimit();
    sketch.addRect(rect, fails ? alertTone.at(0.06) : panelTone,
                   fails ? Picture::Stroke{alertTone, 1.5, card.isBeyondRoom} : Picture::Stroke{borderTone}, 5);
    QRectF rest = rect.adjusted(padding, padding, -padding, -padding);
    Names description = notesOf(card);
    rest.setTop(sketch.addLines({toQString(titleOf(card))}, rest, Lettering::Title, textTone));
    rest.setTop(sketch.addLines(toQStringList(description), rest, Lettering::Small, fails ? alertTone : mutedTone)
                + padding);

    QRectF gauges = rest;
    gauges.setTop(rest.bottom() - 2 * gaugeHeight(sketch) + gaugeGap);
    rest.setBottom(gauges.top() - padding);
    const QRectF cabinet(QPointF(rest.left(), rest.bottom() - cabinetSize.height()), cabinetSize);
    addLabels(sketch, labelsOf(sketch, card, rest.width()), addCabinet(sketch, card, cabinet), rest);

    description.insert(description.begin(), titleOf(card));
    for (const RackCard::Content &content : card.contents)
        description.push_back(content.text);
    for (const LimitCheck *check : {&card.height, &card.power}) {
        gauges.setTop(addGauge(sketch, *check, gauges));
        description.push_back(gaugeText(*check));
    }
    sketch.addSpot("facility", rect, description);
}

} // namespace corehour
