#pragma once

#include "models/scenario/room/rack_packing.h"

namespace corehour {

/// What the cluster needs of its room during some days in which no node enters or leaves service.
struct RoomNeeds {
    Date from;
    /// The first day after them.
    Date until;
    std::vector<Equipment> equipment;
    std::vector<RackRun> racks;
    PeakLoad load;
};

/// From the plan's first day to its last, in order.
std::vector<RoomNeeds> roomNeedsOf(const Scenario &scenario);

/// The first of those that take the most racks.
const RoomNeeds &fullestOf(const std::vector<RoomNeeds> &needs);

} // namespace corehour
