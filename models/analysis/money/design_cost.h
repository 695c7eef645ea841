#pragma once

#include "models/analysis/comparison.h"

namespace corehour {

struct DesignCost {
    Design design;
    Cost cost;

    const Scenario &scenario() const { return design.scenario; }
    const Study &study() const { return design.scenario.study; }
};

/// From the replays.
std::vector<DesignCost> designCosts(const Comparison &comparison);

/// At the expected use. The baseline comes first, and no design may have a blocking problem.
std::vector<DesignCost> designCosts(std::span<const Design> designs);

} // namespace corehour
