#pragma once

#include "models/analysis/cluster_use.h"
#include "models/scenario/purchases.h"

namespace corehour {

/// Each figure is unknown while a price or a power that it needs is.
struct Cost {
    std::vector<Purchase> purchases;
    std::optional<Money> purchase;
    /// At the meter, so with cooling.
    std::optional<double> kwhPerYear;
    std::optional<Money> energyPerYear;
    /// From the study's first year on. The purchase falls in the first.
    std::vector<std::optional<Money>> byYear;
    std::optional<Money> total;
    /// The total over the core-hours of finished jobs, not over capacity.
    std::optional<double> perCoreHour;
};

/// Every year of the horizon is taken to be used as the replay was.
Cost costOf(const Scenario &scenario, const Scenario &baseline, const ClusterUse &use);

} // namespace corehour
