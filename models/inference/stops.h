#pragma once

#include "models/inference/holes.h"

namespace corehour::inference {

struct FoundStops {
    /// In order of time.
    std::vector<Stop> stops;
    std::vector<Absence> absences;
};

/// Where several users let the same idle nodes go by, for no reason of their own, the nodes were not really there.
FoundStops findStops(const Record &record, std::vector<std::vector<IdleStep>> idle);

} // namespace corehour::inference
