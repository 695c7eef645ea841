#include "widgets/diagram/rack_cards.h"

#include "models/core/quantity_text.h"
#include "models/core/user_text.h"
#include "models/scenario/room_needs.h"

#include <algorithm>

namespace corehour {
namespace {

RackCard cardOf(const RackRun &run, const std::vector<Equipment> &equipment, const Facility &facility)
{
    RackCard card{.height = {RoomLimit::RackHeight, facility.unitsPerRack, run.units},
                  .power = {RoomLimit::RackPower, facility.kwPerRack, run.peakKw}};
    for (const auto &[index, count] : run.contents) {
        const Equipment &item = equipment[index];
        card.contents.push_back({item.kind, count, static_cast<double>(count) * item.rackUnits.value_or(0),
                                 userText("{} × {}", formatCount(count), item.name)});
        card.height.isLowerBound |= !item.rackUnits;
        card.power.isLowerBound |= !item.peakWatts;
    }
    return card;
}

} // namespace

bool RackCard::breaksLimit() const
{
    return isBeyondRoom || height.verdict() == Verdict::Fail || power.verdict() == Verdict::Fail;
}

RackCards rackCardsOf(const Scenario &scenario)
{
    const std::vector<RoomNeeds> spans = roomNeedsOf(scenario);
    const RoomNeeds &needs = fullestOf(spans);
    RackCards room{.day = needs.from, .limits = checkLimits(scenario)};
    std::erase_if(room.limits, [](const LimitCheck &check) { return !check.isWorthShowing(); });

    const std::optional<int> places = scenario.facility.racks;
    std::int64_t placed = 0;
    for (const RackRun &run : needs.racks) {
        const std::int64_t inside = places ? std::clamp<std::int64_t>(*places - placed, 0, run.racks) : run.racks;
        for (const auto &[racks, isBeyondRoom] : {std::pair(inside, false), std::pair(run.racks - inside, true)}) {
            if (racks == 0)
                continue;
            RackCard &card = room.cards.emplace_back(cardOf(run, needs.equipment, scenario.facility));
            card.first = placed + 1;
            card.racks = racks;
            card.isBeyondRoom = isBeyondRoom;
            placed += racks;
        }
    }
    return room;
}

} // namespace corehour
