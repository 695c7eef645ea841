#pragma once

#include "models/scheduler/accounting/admission.h"
#include "models/scheduler/placement/placer.h"
#include "models/workload/recorded_order.h"

#include <unordered_set>

namespace corehour::engine {

/// Charges the recorded jobs to their limits as they really ran, and notes when those that waited had no room in
/// theirs.
class LimitWatch
{
public:
    LimitWatch(const Cluster &cluster, const Workload &workload, Admission &admission);

    /// See timesFreedFromLimits().
    std::vector<Seconds> follow(const RecordedOrder &order) &&;

private:
    struct Lane {
        const JobKind *kind = nullptr;
        /// As on an empty cluster.
        Placement placement;
        std::int64_t waiting = 0;
        bool isHeld = false;
        Seconds freed = -never;
    };

    Lane *laneOf(JobIndex job);
    void join(JobIndex job);
    void leave(Lane &lane);
    const Placement &onOwnNodes(const Lane &lane, NodeIndex first);
    void review(Lane &lane, Seconds now);
    void reviewAround(const Lane &changed, bool thoseHeld, Seconds now);

    const Workload &m_workload;
    Admission &m_admission;
    Placer m_placer;
    const NodeStates m_empty;
    std::unordered_map<const JobKind *, Lane> m_lanes;
    std::unordered_map<const RunningUsage *, std::unordered_set<Lane *>> m_waitingByUsage;
    NodeIndex m_unusedNode = 0;
    Placement m_placement;
};

} // namespace corehour::engine
