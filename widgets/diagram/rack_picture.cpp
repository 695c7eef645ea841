#include "widgets/diagram/rack_picture.h"

#include "models/core/quantity_text.h"
#include "models/core/user_text.h"
#include "models/project/qt_text.h"
#include "widgets/diagram/legend.h"
#include "widgets/diagram/rack_face.h"

#include <algorithm>
#include <functional>

namespace corehour {
namespace {

constexpr double roomMargin = 4;
constexpr double rackGap = 9;

/// Its name, its figures and a bar. Returns where it ends.
double addLimit(Sketch &sketch, const LimitCheck &check, QRectF rect)
{
    constexpr double barHeight = 4;
    const bool fails = check.verdict() == Verdict::Fail;
    const std::string name = limitName(check.limit);
    double y = sketch.addLines({toQString(name)}, rect, Lettering::Body, textTone);
    y = sketch.addLines(sketch.wrapped(gaugeText(check), Lettering::Small, rect.width(), 2),
                        {rect.left(), y, rect.width(), 0}, Lettering::Small, fails ? alertTone : mutedTone);
    addGaugeBar(sketch, check, {rect.left(), y + 1, rect.width(), barHeight});
    rect.setBottom(check.allowed ? y + 1 + barHeight : y);
    sketch.addSpot(limitPath(check.limit), rect, Names{name, fails ? limitText(check) : gaugeText(check)});
    return rect.bottom();
}

double addLimits(Sketch &sketch, std::span<const LimitCheck> limits, const QRectF &area)
{
    // There are mostly four, and they should fill their rows.
    constexpr double leastWidth = 135;
    const double toARow = area.width() > 4 * (leastWidth + 2 * rackGap) ? 4 : 2;
    const Columns columns(area.left(), area.right(), std::max(leastWidth, area.width() / toARow - 2 * rackGap),
                          2 * rackGap);
    double top = area.top();
    double bottom = top;
    for (std::size_t index = 0; index < limits.size(); ++index) {
        top = index % columns.count == 0 ? bottom : top;
        const QRectF rect(columns.leftOf(index % columns.count), top, columns.width, 0);
        bottom = std::max(bottom, addLimit(sketch, limits[index], rect) + roomMargin);
    }
    return bottom;
}

double addRacks(Sketch &sketch, std::span<const RackCard> cards, const QRectF &area)
{
    const double leastWidth = std::clamp(area.width() / 16, 31.0, 46.0);
    const double height = 2.9 * leastWidth;
    const Columns columns(area.left(), area.right(), leastWidth, roomMargin);
    double top = area.top() - height - roomMargin;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        const std::size_t column = index % columns.count;
        top += column == 0 ? height + roomMargin : 0;
        if (column == 0 && index > 0)
            sketch.allowCut(top - roomMargin / 2);
        addRack(sketch, cards[index], {columns.leftOf(column), top, columns.width, height});
    }
    return top + height;
}

/// Only for what the picture has.
std::vector<LegendEntry> legendOf(const RackCards &room)
{
    std::vector<LegendEntry> entries;
    entries.reserve(room.key.size());
    for (const auto &[tone, name] : room.key)
        entries.push_back({swatch(tone), name});
    const auto any = [&room](const auto &holds) { return std::ranges::any_of(room.cards, holds); };
    if (room.cards.front().power.allowed) {
        const auto bar = [](Sketch &sketch, const QRectF &rect) {
            addGaugeBar(sketch, {.allowed = 3, .needed = 2}, rect.adjusted(0, 3.5, 0, -3.5));
        };
        entries.push_back({bar, userText("Share of the rack’s power")});
    }
    if (any([](const RackCard &card) { return card.place == RackPlace::Free; }))
        entries.push_back({swatch(paperTone, cabinetEdge(RackPlace::Free)), userText("Free place")});
    if (any(std::mem_fn(&RackCard::isOverloaded)))
        entries.push_back({swatch(paperTone, cabinetEdge(RackPlace::InRoom, true)), userText("Over a rack’s limit")});
    if (any(std::mem_fn(&RackCard::isTally))) {
        const auto sign = [](Sketch &sketch, const QRectF &rect) {
            sketch.addText("×", rect, Lettering::Small, textTone, Qt::AlignHCenter);
        };
        entries.push_back({sign, userText("So many racks alike")});
    }
    return entries;
}

} // namespace

Picture rackPicture(const RackCards &room, double width)
{
    Sketch sketch(std::max(width, leastRacksWidth));
    if (room.cards.empty())
        return std::move(sketch).finish(0);

    const auto below = [&sketch](double y) { return QRectF(roomMargin, y, sketch.width() - 2 * roomMargin, 0); };
    const auto addHeading = [&](const std::string &text, double y, Tone tone) {
        const QStringList lines = sketch.wrapped(text, Lettering::Title, below(y).width(), 3);
        return sketch.addLines(lines, below(y), Lettering::Title, tone) + roomMargin;
    };
    const auto beyond = std::ranges::find(room.cards, RackPlace::BeyondRoom, &RackCard::place);
    double y = addHeading(userText("The room, at peak power"), roomMargin, mutedTone);
    y = addLimits(sketch, room.limits, below(y));
    if (beyond != room.cards.begin()) {
        y = addHeading(userText("One way to fill the racks on {}", formatDay(room.day)), y + roomMargin, mutedTone);
        y = addRacks(sketch, {room.cards.begin(), beyond}, below(y));
    }
    if (beyond != room.cards.end()) {
        sketch.allowCut(y + roomMargin);
        y = addHeading(userText("No place in the room"), y + rackGap, alertTone);
        y = addRacks(sketch, {beyond, room.cards.end()}, below(y));
    }
    y = addLegend(sketch, legendOf(room), below(y + rackGap));
    return std::move(sketch).finish(y + roomMargin);
}

} // namespace corehour
