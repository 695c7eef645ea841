#pragma once

#include "models/analysis/cluster_use.h"
#include "models/scenario/scenario.h"

namespace corehour {

/// The shares of some nodes' cores and GPUs that are in use.
struct Busy {
    double cores = 0;
    double gpus = 0;
};

/// Power rises in a straight line from idle to busy with the share of cores in use; each GPU in use adds its own.
std::optional<double> meanWatts(const NodeType &type, Busy busy);

/// The room in one year of the plan, of 8,760 hours. A figure is unknown while one that it needs is.
struct RoomYear {
    double meanRacks = 0;
    /// What the racks draw, without the cooling plant.
    std::optional<double> meanKw;
    /// At the meter, so with the cooling plant.
    std::optional<double> meterKwh = 0.0;
    /// The parts of meterKwh: each of the scenario's node groups, its storage, and its switches and service nodes.
    std::vector<std::optional<double>> groupKwh;
    std::optional<double> storageKwh = 0.0;
    std::optional<double> otherKwh = 0.0;
    std::optional<double> operationalKg;
    /// The year's part of what making the hardware emitted.
    std::optional<double> embodiedKg = 0.0;
};

/// One for each year of the plan. While it is in service, each group is as busy as it was in the replay; one that the
/// replay did not have is as busy as the others were together.
std::vector<RoomYear> roomYears(const Scenario &scenario, const ClusterUse &use);
/// Without a replay: every node is this busy.
std::vector<RoomYear> roomYearsAt(const Scenario &scenario, Busy busy);

} // namespace corehour
