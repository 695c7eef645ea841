#include "models/scenario/room/room_needs.h"

#include "models/scenario/hardware/service_life.h"

#include <set>

namespace corehour {
namespace {

/// The plan's first day, and each later one on which its nodes change.
std::set<Date> daysOfChange(const Scenario &scenario)
{
    const Study &study = scenario.study;
    std::set<Date> days{study.firstDay()};
    for (const NodeGroup &group : scenario.groups) {
        const ServiceLife life = serviceLifeOf(group, scenario);
        for (const std::optional<Date> &date : {life.from, life.until}) {
            if (group.count > 0 && date && *date > study.firstDay() && *date < study.endDay())
                days.insert(*date);
        }
    }
    return days;
}

} // namespace

std::vector<RoomNeeds> roomNeedsOf(const Scenario &scenario)
{
    const Facility &facility = scenario.facility;
    std::vector<RoomNeeds> spans;
    for (const Date date : daysOfChange(scenario)) {
        if (!spans.empty())
            spans.back().until = date;
        RoomNeeds needs{.from = date, .until = scenario.study.endDay(), .equipment = equipmentOf(asOf(scenario, date))};
        needs.racks = packRacks(needs.equipment, facility.unitsPerRack, facility.kwPerRack);
        needs.load = peakLoadOf(needs.equipment, facility);
        spans.push_back(std::move(needs));
    }
    return spans;
}

const RoomNeeds &fullestOf(const std::vector<RoomNeeds> &needs)
{
    return *std::ranges::max_element(needs, {}, [](const RoomNeeds &each) { return countRacks(each.racks); });
}

} // namespace corehour
