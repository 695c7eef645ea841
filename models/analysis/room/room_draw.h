#pragma once

#include "models/analysis/replay/cluster_use.h"
#include "models/scenario/plan/scenario.h"

#include <span>

namespace corehour {

/// What some hardware takes at a steady load. Power is at the meter, so with the cooling plant, and unknown while a
/// figure that it needs is.
struct RoomDraw {
    std::int64_t racks = 0;
    /// In the order of the scenario's groups.
    std::vector<std::optional<double>> groupKw;
    std::optional<double> storageKw = 0.0;
    /// Of switches and service nodes.
    std::optional<double> otherKw = 0.0;
};

/// With so many nodes in each group, whatever its dates, and so much of each group in use. A node's power rises in a
/// straight line from idle to busy with the share of its cores in use, and each GPU in use adds its own. All else
/// draws the same at any load.
RoomDraw roomDrawOf(const Scenario &scenario, std::span<const int> nodes, std::span<const GroupUse> use);

} // namespace corehour
