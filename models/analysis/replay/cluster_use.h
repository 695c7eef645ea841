#pragma once

#include "models/analysis/replay/period.h"
#include "models/scenario/hardware/node_layout.h"

namespace corehour {

/// The mean amounts that jobs held on one node group.
struct GroupUse {
    double cores = 0;
    double gpus = 0;
    double memoryMib = 0;
};

/// What a cluster did in the scored period. Work that was killed occupies nodes but is not throughput.
/// Finished work counts at its recorded length, so that slower hardware does not seem to deliver more.
struct ClusterUse {
    /// In the order of the scenario's groups.
    std::vector<GroupUse> groups;
    double jobsPerDay = 0;
    double coreHoursPerDay = 0;
    double gpuHoursPerDay = 0;
    double killedCoreHoursPerDay = 0;
    /// The amounts of GPUs then say nothing: see Workload::recordsNoGpus().
    bool areGpusUnrecorded = false;
    TimeSeries dailyJobs;
    TimeSeries dailyCoreHours;
};

ClusterUse measureUse(const Workload &workload, const Schedule &schedule, const NodeLayout &layout,
                      std::size_t groupCount, const Period &period);

} // namespace corehour
