#pragma once

#include "models/scenario/hardware/equipment.h"

namespace corehour {

/// Some racks that are filled alike. The figures are for one of them.
struct RackRun {
    struct Content {
        /// An index into the equipment that was packed.
        std::size_t equipment = 0;
        std::int64_t count = 0;
    };

    std::int64_t racks = 0;
    std::vector<Content> contents;
    double units = 0;
    double peakKw = 0;
};

/// Places everything so that no rack exceeds its height or its power, in as few racks as a quick search finds.
/// A thing that exceeds one by itself stands alone. Unknown height or power counts as none.
/// The time taken depends on the kinds of equipment, not on their counts.
std::vector<RackRun> packRacks(const std::vector<Equipment> &equipment, int unitsPerRack,
                               std::optional<double> kwPerRack);

std::int64_t countRacks(const std::vector<RackRun> &runs);

} // namespace corehour
