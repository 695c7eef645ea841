#pragma once

#include "models/scenario/equipment.h"
#include "models/scenario/room_limits.h"

// What a picture of the racks says, before anything has a place.

namespace corehour {

/// Some racks that are filled alike, and that all have a place in the room or all have none.
struct RackCard {
    struct Content {
        EquipmentKind kind = EquipmentKind::Nodes;
        std::int64_t count = 0;
        /// Of them all.
        double units = 0;
        std::string text;
    };

    /// Counted from 1.
    std::int64_t first = 1;
    std::int64_t racks = 1;
    bool isBeyondRoom = false;
    /// The rest is of one rack.
    std::vector<Content> contents;
    LimitCheck height;
    LimitCheck power;

    bool breaksLimit() const;
};

struct RackCards {
    /// The day that takes the most racks.
    Date day;
    /// Of the whole room, each on its own worst day.
    std::vector<LimitCheck> limits;
    std::vector<RackCard> cards;
};

/// The scenario may have any problem.
RackCards rackCardsOf(const Scenario &scenario);

} // namespace corehour
