#include "models/scheduler/projection.h"

namespace corehour::engine {

Projection::Projection(const Cluster &cluster, const NodePool &pool)
    : m_cluster(cluster)
    , m_pool(pool)
    , m_states(cluster)
    , m_copied(cluster.size())
    , m_tasksByNode(cluster.size())
    , m_placer(cluster)
{
}

void Projection::reset(const Shape &shape, const NodeSet &nodes)
{
    m_shape = &shape;
    m_nodes = &nodes;
    m_usableNodes = 0;
    m_usableTasks = 0;
    m_states.idle.clear();
    m_states.open.clear();
    m_copied.clear();

    const NodeStates &now = m_pool.states();
    m_scratch.assignBoth(now.idle, nodes);
    m_scratch.forEachRange(0, m_cluster.size(), [this](NodeIndex first, std::uint32_t count) { addIdle(first, count); });
    m_scratch.assignBoth(now.open, nodes);
    m_scratch.forEach([&](NodeIndex node) {
        if (const std::int64_t tasks = tasksOn(node, now.free[node]); tasks > 0) {
            freeOn(node);
            setTasks(node, tasks);
        }
    });
}

void Projection::release(const Share &share)
{
    if (m_cluster.isWhole(share)) {
        m_nodes->forEachRange(share.firstNode, share.endNode(),
                              [this](NodeIndex first, std::uint32_t count) { addIdle(first, count); });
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
void Projection::occupy(const Share &share)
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

void Projection::addIdle(NodeIndex first, std::uint32_t count)
{
    for (const NodeIndex end = first + count; first < end;) {
        const std::uint32_t alike = std::min(end, m_cluster.nodes[first].endOfAlike) - first;
        if (const std::int64_t tasks = tasksOn(first, m_cluster.capacityOf(first)); tasks > 0) {
            m_states.idle.insert(first, alike);
            m_usableNodes += alike;
            m_usableTasks += tasks * alike;
        }
        first += alike;
    }
}

Resources &Projection::freeOn(NodeIndex node)
{
    if (!m_copied.contains(node)) {
        m_copied.insert(node);
        m_states.free[node] = m_pool.states().free[node];
    }
    return m_states.free[node];
}

void Projection::setTasks(NodeIndex node, std::int64_t tasks)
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

std::int64_t Projection::tasksOn(NodeIndex node, const Resources &free) const
{
    const ClassIndex nodeClass = m_cluster.nodes[node].nodeClass;
    return m_shape->tasksOn(free, m_cluster.classes[nodeClass].capacity, nodeClass);
}

} // namespace corehour::engine
