#pragma once

#include "models/analysis/replay/cluster_use.h"
#include "models/scenario/plan/scenario.h"

namespace corehour {

/// One node group in one year of 8,760 hours.
struct GroupYear {
    /// Means over the year: in service, and held by jobs.
    double nodes = 0;
    double busyCores = 0;
    double busyGpus = 0;
    /// Of work that finishes.
    double coreHours = 0;
    double gpuHours = 0;
    /// At the meter, as all energy here.
    std::optional<double> kwh = 0.0;
};

struct ForecastYear {
    /// In the order of the scenario's groups.
    std::vector<GroupYear> groups;
    double racks = 0;
    std::optional<double> storageKwh = 0.0;
    /// Of switches and service nodes.
    std::optional<double> otherKwh = 0.0;
    /// Whether, for part of the year, there is more work than the nodes in service can hold.
    bool isCapped = false;

    std::optional<double> kwh() const;
};

/// How much the cluster is used in each year of the plan.
struct UseForecast {
    std::vector<ForecastYear> years;
    bool isFromReplay = false;
    /// Whether some nodes are taken to be used as the finance settings expect: all of them without a replay, and with
    /// one the nodes with GPUs, or those without, if it had none of their kind.
    bool usesExpectation = false;
};

/// The replay's use grows at the middle rate, from the year that the replay stands for, and planned demand comes on
/// top. Work that a group cannot hold, as when it is full or has retired, goes to the other groups with GPUs, or
/// without, as long as they have room. `replay` may be null.
UseForecast forecastUse(const Scenario &scenario, const ClusterUse *replay);

} // namespace corehour
