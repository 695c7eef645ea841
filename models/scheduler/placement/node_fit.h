#pragma once

#include "models/scheduler/cluster/node_pool.h"
#include "models/scheduler/placement/shape.h"

namespace corehour::engine {

/// What each of some consecutive, alike nodes could give one job.
struct NodeFit {
    NodeIndex firstNode = 0;
    std::uint32_t nodeCount = 0;
    std::int64_t tasks = 0;
    GpuMask gpus = 0;
    std::int32_t gpuCount = 0;
    int weight = 0;

    NodeFit part(NodeIndex first, std::uint32_t count) const { return {first, count, tasks, gpus, gpuCount, weight}; }
    NodeIndex endNode() const { return firstNode + nodeCount; }
};

/// What a job still lacks, or what some nodes could give it.
struct Tally {
    std::int64_t tasks = 0;
    std::int64_t gpus = 0;
    std::int64_t nodes = 0;

    /// A negative count subtracts.
    void add(const NodeFit &fit, std::int64_t nodeCount)
    {
        tasks += fit.tasks * nodeCount;
        gpus += fit.gpuCount * nodeCount;
        nodes += nodeCount;
    }

    /// One test of the signs, as each of three would be hard to predict.
    bool covers(const Tally &need) const
    {
        return ((tasks - need.tasks) | (gpus - need.gpus) | (nodes - need.nodes)) >= 0;
    }
    bool isMet() const { return Tally().covers(*this); }
};

inline Tally needOf(const Shape &shape)
{
    return {shape.tasks, shape.totalGpus, shape.minNodes};
}

inline Tally tallyOf(std::span<const NodeFit> fits)
{
    Tally total;
    for (const NodeFit &fit : fits)
        total.add(fit, fit.nodeCount);
    return total;
}

/// Lists the nodes that are of use to a job.
class NodeFitFinder
{
public:
    explicit NodeFitFinder(const Cluster &cluster);

    /// In the order of the nodes. Valid until the next call.
    std::vector<NodeFit> &find(const Shape &shape, const NodeStates &states, const NodeSet &nodes);

    /// The same, in a part for each network that has enough in all. Valid until the next call.
    std::vector<std::span<NodeFit>> &findByNetwork(const Shape &shape, const NodeStates &states, const NodeSet &nodes);

    /// False only if the job cannot be placed on these nodes, nor on any part of them.
    bool mayFit(const Shape &shape, const NodeStates &states, const NodeSet &nodes);
    /// After mayFit() has said yes: whether the answer may rest on any of these nodes.
    bool mayRestOn(const Placement &placement) const;

private:
    template <typename Visit>
    void collect(const Shape &shape, const NodeStates &states, const NodeSet &nodes, Visit wantsMore);
    void splitByNetwork(const Shape &shape);
    bool mayFitInOneNetwork(const Shape &shape, const NodeStates &states, const NodeSet &nodes);
    NetworkIndex networkOf(const NodeFit &fit) const { return m_cluster.nodes[fit.firstNode].network; }

    const Cluster &m_cluster;
    NodeSet m_idle;
    NodeSet m_open;
    std::vector<NodeFit> m_fits;
    std::vector<std::span<NodeFit>> m_networks;
};

} // namespace corehour::engine
