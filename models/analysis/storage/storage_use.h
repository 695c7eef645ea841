#pragma once

#include "models/analysis/replay/period.h"
#include "models/storage/class_work.h"

namespace corehour {

/// What one replay shows of storage, over the scored period. The default stands for no jobs.
struct StorageUse {
    ClassWork work;
    /// By tier, and then for each user or account as its quota has it: the share of what jobs leave there.
    std::vector<std::vector<double>> holderShares;
    /// How many times this work the cluster could do at most.
    double headroom = 1;
    /// Of the jobs that use a tier: the core-hours that storage adds, over those recorded. Negative for a saving.
    double slowing = 0;
};

StorageUse measureStorage(const Scenario &scenario, const Workload &workload, const Schedule &schedule,
                          const Period &period);

} // namespace corehour
