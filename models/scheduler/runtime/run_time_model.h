#pragma once

#include "models/scheduler/accounting/job_kind.h"
#include "models/scheduler/runtime/node_link.h"
#include "models/scheduler/runtime/recorded_nodes.h"
#include "models/scheduler/schedule.h"
#include "models/workload/job_classes.h"

namespace corehour::engine {

/// How long one attempt takes.
struct Timing {
    Seconds runTime = 0;
    /// Stretched as much as the job is slowed.
    Seconds limit = 0;
    /// Without its attempt.
    RunTimeChange change;
};

/// Scales each job's recorded time by how its nodes and their interconnect compare with the baseline's.
class RunTimeModel
{
public:
    /// The classes are the scenario's.
    RunTimeModel(CompiledScenario simulated, CompiledScenario baseline, const Workload &workload,
                 const JobClasses &classes);

    /// Storage multiplies the run time by a factor of its own.
    Timing timingOf(JobIndex job, const JobKind &kind, const Placement &placement, double storageFactor = 1);

private:
    /// How one class of the simulated nodes is connected.
    struct Connection {
        NodeLink link;
        /// Whether the baseline has nodes in this group.
        bool isInBaseline = false;
        /// What they have there; nothing if they have no fabric, which says nothing of their speed.
        std::optional<NodeLink> recorded;

        bool isUnchanged() const { return isInBaseline && recorded.value_or(link) == link; }
    };

    double nodeFactor(JobIndex job, const Shape &shape, const Placement &placement);
    double interconnectFactor(JobIndex job, const Shape &shape, const Placement &placement);
    template <typename LinkOf>
    NodeLink slowestLink(const Placement &placement, LinkOf linkOf) const;

    const Cluster &m_cluster;
    const Cluster &m_baseline;
    const Workload &m_workload;
    const JobClasses &m_classes;
    RecordedNodes m_recordedNodes;
    BlockCounter m_blocks;
    /// By class of nodes.
    std::vector<Connection> m_connections;
    bool m_speedsDiffer;
};

} // namespace corehour::engine
