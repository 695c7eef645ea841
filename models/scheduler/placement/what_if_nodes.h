#pragma once

#include "models/scheduler/placement/placer.h"

namespace corehour::engine {

/// What some nodes could give one job if certain running jobs were gone. It costs only as much as the nodes that
/// change, and leaves the pool alone.
class WhatIfNodes
{
public:
    WhatIfNodes(const Cluster &cluster, const NodePool &pool);

    /// Starts again from the nodes as they are. Both arguments must outlive their use here.
    void reset(const Shape &shape, const NodeSet &nodes);
    /// The same, but with nothing free until assume() says so.
    void clear(const Shape &shape, const NodeSet &nodes);
    /// Sets what is free on one node, or on several that become idle.
    void assume(const NodeShare &free);
    void release(const NodeShare &share);
    void occupy(const NodeShare &share);

    /// Of a node that the job can use.
    const Resources &freeOnUsable(NodeIndex node) const
    {
        return m_states.idle.contains(node) ? m_cluster.capacityOf(node) : m_states.free[node];
    }

    /// A quick test that every fit passes.
    bool hasEnough() const { return m_usableNodes >= m_shape->fewestNodes && m_usableTasks >= m_shape->tasks; }
    bool hasNodesToSpare() const { return m_usableNodes > m_shape->fewestNodes; }
    bool place(Placement &placement) { return hasEnough() && m_placer.place(*m_shape, m_states, *m_nodes, placement); }

private:
    void addIdle(const NodeShare &share);
    void addAlike(NodeIndex first, std::uint32_t count);
    Resources &freeOn(NodeIndex node);
    void setTasks(NodeIndex node, std::int64_t tasks);
    std::int64_t tasksOn(NodeIndex node, const Resources &free) const
    {
        return m_shape->tasksOn(free, m_cluster, node);
    }

    const Cluster &m_cluster;
    const NodePool &m_pool;
    const Shape *m_shape = nullptr;
    const NodeSet *m_nodes = nullptr;
    /// Holds only nodes that the job can use.
    NodeStates m_states;
    /// The nodes whose free resources have been copied from the pool.
    NodeSet m_copied;
    NodeSet m_scratch;
    std::vector<std::int64_t> m_tasksByNode;
    std::int64_t m_usableNodes = 0;
    std::int64_t m_usableTasks = 0;
    Placer m_placer;
};

} // namespace corehour::engine
