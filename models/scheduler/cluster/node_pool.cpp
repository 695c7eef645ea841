#include "models/scheduler/cluster/node_pool.h"

namespace corehour::engine {

NodeStates::NodeStates(const Cluster &cluster)
    : idle(cluster.size())
    , open(cluster.size())
{
    idle.insert(0, cluster.size());
    free.reserve(cluster.size());
    for (NodeIndex node = 0; node < cluster.size(); ++node)
        free.push_back(cluster.capacityOf(node));
}

NodePool::NodePool(const Cluster &cluster)
    : m_cluster(cluster)
    , m_states(cluster)
{
    for (const NodeClass &nodeClass : cluster.classes) {
        m_freeByClass.emplace_back().add(nodeClass.capacity, nodeClass.nodeCount);
        while (m_states.roomy.size() < NodeStates::levelOf(nodeClass.capacity.cores))
            m_states.roomy.emplace_back(cluster.size());
    }
}

void NodePool::take(std::span<const NodeShare> shares)
{
    for (const NodeShare &share : shares) {
        m_freeByClass[m_cluster.classOf(share)].add(blockedBy(share), -std::int64_t{share.nodeCount});
        m_states.idle.erase(share.firstNode, share.nodeCount);
        if (m_cluster.isWhole(share))
            continue;
        for (NodeIndex node = share.firstNode; node < share.endNode(); ++node) {
            m_states.free[node].remove(share.each);
            classify(node, m_states.free[node].cores + share.each.cores);
        }
    }
}

void NodePool::giveBack(std::span<const NodeShare> shares)
{
    for (const NodeShare &share : shares) {
        m_freeByClass[m_cluster.classOf(share)].add(blockedBy(share), share.nodeCount);
        if (m_cluster.isWhole(share)) {
            m_states.idle.insert(share.firstNode, share.nodeCount);
            continue;
        }
        for (NodeIndex node = share.firstNode; node < share.endNode(); ++node) {
            m_states.free[node].add(share.each);
            classify(node, m_states.free[node].cores - share.each.cores);
        }
    }
}

const Resources &NodePool::blockedBy(const NodeShare &share) const
{
    return m_cluster.isWhole(share) ? m_cluster.capacityOf(share.firstNode) : share.each;
}

void NodePool::classify(NodeIndex node, std::int32_t coresBefore)
{
    const std::int32_t cores = m_states.free[node].cores;
    const std::int32_t capacity = m_cluster.capacityOf(node).cores;
    m_states.open.erase(node);
    if (cores == capacity)
        m_states.idle.insert(node);
    else if (cores > 0)
        m_states.open.insert(node);
    const std::size_t before = NodeStates::levelOf(coresBefore == capacity ? 0 : coresBefore);
    const std::size_t after = NodeStates::levelOf(cores == capacity ? 0 : cores);
    for (std::size_t level = before; level < after; ++level)
        m_states.roomy[level].insert(node);
    for (std::size_t level = after; level < before; ++level)
        m_states.roomy[level].erase(node);
}

} // namespace corehour::engine
