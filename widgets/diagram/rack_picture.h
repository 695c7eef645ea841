#pragma once

#include "widgets/diagram/picture.h"
#include "widgets/diagram/rack_cards.h"

namespace corehour {

constexpr double leastRacksWidth = 180;

/// The room's limits, and under them the racks from the front. Empty if there is no rack.
Picture rackPicture(const RackCards &room, double width);

inline Picture rackPicture(const Scenario &scenario, double width)
{
    return rackPicture(rackCardsOf(scenario), width);
}

} // namespace corehour
