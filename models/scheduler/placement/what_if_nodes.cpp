#include "models/scheduler/placement/what_if_nodes.h"

namespace corehour::engine {

WhatIfNodes::WhatIfNodes(const Cluster &cluster, const NodePool &pool)
    : m_cluster(cluster)
    , m_pool(pool)
    , m_states(cluster)
    , m_copied(cluster.size())
    , m_tasksByNode(cluster.size())
    , m_placer(cluster)
{
    m_states.idle.clear();
}

void WhatIfNodes::clear(const Shape &shape, const NodeSet &nodes)
{
    m_shape = &shape;
    m_nodes = &nodes;
    m_usableTasks = 0;
    if (std::exchange(m_usableNodes, 0) > 0) {
        m_states.idle.clear();
        m_states.open.clear();
    }
}

void WhatIfNodes::reset(const Shape &shape, const NodeSet &nodes)
{
    clear(shape, nodes);
    m_copied.clear();
    const NodeStates &now = m_pool.states();
    m_scratch.assignBoth(now.idle, nodes);
    m_cluster.forEachAlike(m_scratch, [this](NodeIndex first, std::uint32_t count) { addAlike(first, count); });
    m_scratch.assignBoth(now.openFor(shape.leastCoresPerNode), nodes);
    m_scratch.forEach([&](NodeIndex node) {
        if (const std::int64_t tasks = tasksOn(node, now.free[node]); tasks > 0) {
            freeOn(node);
            setTasks(node, tasks);
        }
    });
}

void WhatIfNodes::assume(const NodeShare &free)
{
    if (free.nodeCount > 1) {
        addIdle(free);
    } else if (m_nodes->contains(free.firstNode)) {
        m_states.free[free.firstNode] = free.each;
        setTasks(free.firstNode, tasksOn(free.firstNode, free.each));
    }
}

void WhatIfNodes::release(const NodeShare &share)
{
    if (m_cluster.isWhole(share)) {
        addIdle(share);
        return;
    }
    for (NodeIndex node = share.firstNode; node < share.endNode(); ++node) {
        if (!m_nodes->contains(node))
            continue;
        Resources &free = freeOn(node);
        free.add(share.each);
        if (const std::int64_t tasks = tasksOn(node, free); tasks > 0)
            setTasks(node, tasks);
    }
}

/// The share must be free in the pool.
void WhatIfNodes::occupy(const NodeShare &share)
{
    for (NodeIndex node = share.firstNode; node < share.endNode(); ++node) {
        if (!m_nodes->contains(node))
            continue;
        Resources &free = freeOn(node);
        if (m_states.idle.contains(node)) {
            m_states.idle.erase(node);
            m_states.open.insert(node);
            m_tasksByNode[node] = tasksOn(node, free);
        }
        free.remove(share.each);
        setTasks(node, tasksOn(node, free));
    }
}

void WhatIfNodes::addIdle(const NodeShare &share)
{
    m_cluster.forEachAlike(*m_nodes, share.firstNode, share.endNode(),
                           [this](NodeIndex first, std::uint32_t count) { addAlike(first, count); });
}

void WhatIfNodes::addAlike(NodeIndex first, std::uint32_t count)
{
    if (const std::int64_t tasks = tasksOn(first, m_cluster.capacityOf(first)); tasks > 0) {
        m_states.idle.insert(first, count);
        m_usableNodes += count;
        m_usableTasks += tasks * count;
    }
}

Resources &WhatIfNodes::freeOn(NodeIndex node)
{
    if (!m_copied.contains(node)) {
        m_copied.insert(node);
        m_states.free[node] = m_pool.states().free[node];
    }
    return m_states.free[node];
}

void WhatIfNodes::setTasks(NodeIndex node, std::int64_t tasks)
{
    if (m_states.open.contains(node)) {
        m_states.open.erase(node);
        m_usableTasks -= m_tasksByNode[node];
        --m_usableNodes;
    }
    if (tasks == 0)
        return;
    m_states.open.insert(node);
    m_tasksByNode[node] = tasks;
    m_usableTasks += tasks;
    ++m_usableNodes;
}

} // namespace corehour::engine
