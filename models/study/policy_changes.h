#pragma once

#include "models/analysis/comparison.h"
#include "models/scheduler/schedule.h"

namespace corehour {

/// A change that costs no money.
struct PolicyChange {
    enum class Kind {
        RaiseCap,
        RaiseQosLimits,
        RaiseAccountLimits,
        PoolPartitions,
        OpenOwnersNodes,
        OpenGpuNodes,
        DefaultMemory,
        Backfill,
        TimeLimit
    };

    Kind kind = Kind::RaiseCap;
    /// The id of the cap, QOS or partition, and for pooling that of the other partition.
    std::string subject;
    std::string other;
    std::vector<Change> changes;
    /// The share of the wait that it might remove, by which the changes to try are chosen.
    double promise = 0;
};

/// The longest job that may borrow owners' or GPU nodes.
constexpr Seconds shortJobLimit = 4 * hour;

/// Those that aim at where the baseline's wait comes from, the most promising first. The schedule is the baseline's,
/// with its waits explained.
std::vector<PolicyChange> policyChangesFor(const Outcome &baseline, const Workload &jobs, const Schedule &schedule);

} // namespace corehour
