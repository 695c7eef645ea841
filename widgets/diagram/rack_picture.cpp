#include "widgets/diagram/rack_picture.h"

#include "models/core/quantity_text.h"
#include "models/core/user_text.h"
#include "models/project/qt_text.h"
#include "widgets/diagram/legend.h"
#include "widgets/diagram/rack_face.h"

#include <algorithm>

namespace corehour {
namespace {

constexpr double margin = 4;
constexpr double gap = 9;
constexpr double leastCardWidth = 190;

double addLimits(Sketch &sketch, std::span<const LimitCheck> limits, const QRectF &area)
{
    // There are mostly four, and they should fill their rows.
    constexpr double leastWidth = 150;
    const double toARow = area.width() > 5 * leastWidth ? 4 : 2;
    const Columns columns(area.left(), area.right(), std::max(leastWidth, area.width() / toARow - 2 * gap), 2 * gap);
    double top = area.top();
    double bottom = top;
    for (std::size_t index = 0; index < limits.size(); ++index) {
        const LimitCheck &check = limits[index];
        top = index % columns.count == 0 ? bottom : top;
        QRectF rect(columns.leftOf(index % columns.count), top, columns.width, 0);
        const std::string name = limitName(check.limit);
        const double nameBottom = sketch.addLines({toQString(name)}, rect, Lettering::Body, textTone);
        rect.setBottom(addGauge(sketch, check, rect.translated(0, nameBottom - top)));
        sketch.addSpot(limitPath(check.limit), rect,
                       Names{name, check.verdict() == Verdict::Fail ? limitText(check) : gaugeText(check)});
        bottom = rect.bottom() + margin;
    }
    return bottom;
}

double addCards(Sketch &sketch, std::span<const RackCard> cards, const QRectF &area)
{
    const Columns columns(area.left(), area.right(), leastCardWidth, gap);
    double top = area.top();
    for (std::size_t first = 0; first < cards.size(); first += columns.count) {
        const auto row = cards.subspan(first, std::min(columns.count, cards.size() - first));
        if (first > 0)
            sketch.allowCut(top - gap / 2);
        double height = 0;
        for (const RackCard &card : row)
            height = std::max(height, rackHeight(sketch, card, columns.width));
        for (std::size_t column = 0; column < row.size(); ++column)
            addRack(sketch, row[column], {columns.leftOf(column), top, columns.width, height});
        top += height + gap;
    }
    return top - gap;
}

std::vector<LegendEntry> legendOf(std::span<const RackCard> cards)
{
    std::vector<LegendEntry> entries;
    for (const auto &[kind, name] : {std::pair(EquipmentKind::Nodes, userText("Compute nodes")),
                                     std::pair(EquipmentKind::ServiceNodes, userText("Service nodes")),
                                     std::pair(EquipmentKind::Switches, userText("Switches")),
                                     std::pair(EquipmentKind::Storage, userText("Storage"))}) {
        const auto holdsIt = [wanted = kind](const RackCard &card) {
            return std::ranges::count(card.contents, wanted, &RackCard::Content::kind) > 0;
        };
        if (std::ranges::any_of(cards, holdsIt))
            entries.push_back({swatch(equipmentTone(kind)), name});
    }
    return entries;
}

} // namespace

Picture rackPicture(const RackCards &room, double width)
{
    Sketch sketch(std::max(width, leastRacksWidth));
    if (room.cards.empty())
        return std::move(sketch).finish(0);

    const auto below = [&sketch](double y) { return QRectF(margin, y, sketch.width() - 2 * margin, 0); };
    const auto addHeading = [&](const std::string &text, double y) {
        return sketch.addLines(sketch.wrapped(text, Lettering::Title, below(y).width(), 3), below(y), Lettering::Title,
                               mutedTone)
               + margin;
    };
    double y = addHeading(userText("The room, at peak power"), margin);
    y = addLimits(sketch, room.limits, below(y));
    y = addHeading(userText("One way to fill the racks on {}", formatDay(room.day)), y + margin);
    y = addCards(sketch, room.cards, below(y));
    y = addLegend(sketch, legendOf(room.cards), below(y + gap));
    return std::move(sketch).finish(y + margin);
}

} // namespace corehour
