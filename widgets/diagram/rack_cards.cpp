#include "widgets/diagram/rack_cards.h"

#include "models/core/quantity_text.h"
#include "models/core/user_text.h"
#include "models/scenario/room/room_needs.h"

#include <algorithm>
#include <array>

namespace corehour {
namespace {

/// Beyond this, racks that are filled alike are drawn as one.
constexpr std::int64_t mostDrawnSingly = 48;
constexpr std::array<std::size_t, 6> nodeTopics{0, 5, 4, 2, 1, 9};

struct KindLook {
    EquipmentKind kind;
    Tone tone;
    std::string name;
};

std::array<KindLook, 4> kindLooks()
{
    return {{{EquipmentKind::Nodes, {Ink::Nodes}, userText("Other compute nodes")},
             {EquipmentKind::ServiceNodes, {Ink::Text, 0.35}, userText("Service nodes")},
             {EquipmentKind::Switches, {Ink::Text, 0.75}, userText("Switches")},
             {EquipmentKind::Storage, {.ink = Ink::Topic, .index = 7}, userText("Storage")}}};
}

/// The node types that take the most space, as far as the colours go. They keep the scenario's order, so that a change
/// of count seldom changes a colour.
std::vector<std::size_t> largestNodeTypes(const std::vector<Equipment> &equipment)
{
    std::vector<std::size_t> types;
    for (std::size_t index = 0; index < equipment.size(); ++index) {
        if (equipment[index].kind == EquipmentKind::Nodes)
            types.push_back(index);
    }
    std::ranges::stable_sort(types, std::greater(), [&equipment](std::size_t index) {
        return static_cast<double>(equipment[index].count) * equipment[index].rackUnits.value_or(0);
    });
    types.resize(std::min(types.size(), nodeTopics.size()));
    std::ranges::sort(types);
    return types;
}

class RoomFiller
{
public:
    RoomFiller(const RoomNeeds &needs, const Facility &facility)
        : m_needs(needs)
        , m_facility(facility)
        , m_tones(needs.equipment.size())
    {
    }

    RackCards fill() &&
    {
        chooseColours();
        const std::int64_t used = countRacks(m_needs.racks);
        const std::int64_t places = m_facility.racks ? *m_facility.racks : used;
        for (const RackRun &run : m_needs.racks) {
            const std::int64_t inside = std::clamp<std::int64_t>(places - m_placed, 0, run.racks);
            add(cardOf(run, RackPlace::InRoom), inside, used > mostDrawnSingly);
            add(cardOf(run, RackPlace::BeyondRoom), run.racks - inside, used > mostDrawnSingly);
        }
        if (used > 0)
            add(cardOf({}, RackPlace::Free), places - used, places > mostDrawnSingly);
        return std::move(m_room);
    }

private:
    void chooseColours()
    {
        const std::vector<Equipment> &equipment = m_needs.equipment;
        for (const std::size_t index : largestNodeTypes(equipment)) {
            m_tones[index] = {.ink = Ink::Topic, .index = nodeTopics.at(m_room.key.size())};
            m_room.key.emplace_back(
                m_tones[index],
                userText("{}: {}", equipment[index].name, userPlural("{} node", "{} nodes", equipment[index].count)));
        }
        for (const auto &[kind, tone, name] : kindLooks()) {
            for (std::size_t index = 0; index < equipment.size(); ++index) {
                if (equipment[index].kind == kind && m_tones[index].ink == Ink::None)
                    m_tones[index] = tone;
            }
            if (std::ranges::count(m_tones, tone) > 0)
                m_room.key.emplace_back(tone, name);
        }
    }

    RackCard cardOf(const RackRun &run, RackPlace place) const
    {
        RackCard card{.place = place,
                      .height = {RoomLimit::RackHeight, m_facility.unitsPerRack, run.units},
                      .power = {RoomLimit::RackPower, m_facility.kwPerRack, run.peakKw}};
        // The same order in every rack, so that a colour forms a band along the row.
        std::vector<RackRun::Content> contents = run.contents;
        std::ranges::sort(contents, {}, &RackRun::Content::equipment);
        for (const auto &[index, count] : contents) {
            const Equipment &item = m_needs.equipment[index];
            card.contents.push_back({m_tones[index], count, static_cast<double>(count) * item.rackUnits.value_or(0),
                                     userText("{} × {}", formatCount(count), labelOf(item))});
            card.height.isLowerBound |= !item.rackUnits;
            card.power.isLowerBound |= !item.peakWatts;
        }
        return card;
    }

    void add(RackCard card, std::int64_t racks, bool asOne)
    {
        card.isTally = asOne;
        card.racks = asOne ? racks : 1;
        for (const std::int64_t end = m_placed + racks; m_placed < end; m_placed += card.racks) {
            card.first = m_placed + 1;
            m_room.cards.push_back(card);
        }
    }

    const RoomNeeds &m_needs;
    const Facility &m_facility;
    /// For each equipment.
    std::vector<Tone> m_tones;
    RackCards m_room;
    std::int64_t m_placed = 0;
};

} // namespace

RackCards rackCardsOf(const Scenario &scenario)
{
    const std::vector<RoomNeeds> spans = roomNeedsOf(scenario);
    const RoomNeeds &needs = fullestOf(spans);
    RackCards room = RoomFiller(needs, scenario.facility).fill();
    room.day = needs.from;
    room.limits = checkLimits(scenario);
    std::erase_if(room.limits, [](const LimitCheck &check) { return !check.isWorthShowing(); });
    return room;
}

} // namespace corehour
