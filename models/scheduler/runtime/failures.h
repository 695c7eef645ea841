#pragma once

#include "models/core/random_stream.h"
#include "models/scheduler/cluster/cluster.h"
#include "models/scheduler/cluster/containers.h"
#include "models/scheduler/cluster/replay_clock.h"
#include "models/scheduler/schedule.h"

namespace corehour::engine {

/// Draws when each node fails and is repaired. The draws depend only on the seed and on the node's name and type, so
/// a node fails at the same times in every option.
class Failures
{
public:
    /// Fails where there would be too many to simulate.
    static Result<Failures> compile(const Scenario &scenario, const Cluster &cluster, const ReplayClock &clock,
                                    std::uint64_t seed);

    Seconds next() const { return std::min(nextTimeIn(m_failures), nextTimeIn(m_repairs)); }
    /// Each takes one node that is due by now, if there is one.
    std::optional<NodeIndex> takeRepaired(Seconds now);
    std::optional<NodeIndex> takeFailed(Seconds now);

    /// Those taken so far.
    const std::vector<Outage> &outages() const { return m_outages; }

private:
    struct FailingNode {
        NodeIndex node = 0;
        const NodeType *type = nullptr;
        TimeSpan service;
        RandomStream random;
    };

    void drawFailure(std::size_t index, Seconds after);

    std::vector<FailingNode> m_nodes;
    /// With indices into m_nodes.
    EarliestFirst<Due<std::size_t>> m_failures;
    EarliestFirst<Due<NodeIndex>> m_repairs;
    std::vector<Outage> m_outages;
};

} // namespace corehour::engine
