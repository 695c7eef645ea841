#pragma once

#include "widgets/diagram/picture.h"
#include "widgets/diagram/rack_cards.h"

namespace corehour {

constexpr double leastRacksWidth = 220;

/// The room's limits, and under them one rack for each way in which racks are filled. Empty if there is no rack.
Picture rackPicture(const RackCards &room, double width);

inline Picture rackPicture(const Scenario &scenario, double width)
{
    return rackPicture(rackCardsOf(scenario), width);
}

} // namespace corehour
