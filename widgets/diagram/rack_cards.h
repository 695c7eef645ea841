#pragma once

#include "models/scenario/room/room_limits.h"
#include "widgets/diagram/picture.h"

// What a picture of the racks says, before anything has a place.

namespace corehour {

enum class RackPlace { InRoom, Free, BeyondRoom };

/// One rack, or in a large room some that are filled alike.
struct RackCard {
    struct Content {
        Tone tone;
        std::int64_t count = 0;
        /// Of them all.
        double units = 0;
        std::string text;
    };

    RackPlace place = RackPlace::InRoom;
    /// Counted from 1.
    std::int64_t first = 1;
    std::int64_t racks = 1;
    /// Whether it is labelled with how many racks it stands for, and not with its number.
    bool isTally = false;
    /// The rest is of one rack.
    std::vector<Content> contents;
    LimitCheck height;
    LimitCheck power;

    bool isOverloaded() const { return height.verdict() == Verdict::Fail || power.verdict() == Verdict::Fail; }
};

struct RackCards {
    /// The day that takes the most racks.
    Date day;
    /// Of the whole room, each on its own worst day.
    std::vector<LimitCheck> limits;
    /// Those beyond the room come last.
    std::vector<RackCard> cards;
    /// What each colour stands for.
    std::vector<std::pair<Tone, std::string>> key;
};

/// The scenario may have any problem.
RackCards rackCardsOf(const Scenario &scenario);

} // namespace corehour
