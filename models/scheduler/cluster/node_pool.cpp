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
    for (const NodeClass &nodeClass : cluster.classes)
        m_freeByClass.emplace_back().add(nodeClass.capacity, nodeClass.nodeCount);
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
            classify(node);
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
            classify(node);
        }
    }
}

const Resources &NodePool::blockedBy(const NodeShare &share) const
{
    return m_cluster.isWhole(share) ? m_cluster.capacityOf(share.firstNode) : share.each;
}

void NodePool::classify(NodeIndex node)
{
    const std::int32_t cores = m_states.free[node].cores;
    m_states.open.erase(node);
    if (cores == m_cluster.capacityOf(node).cores)
        m_states.idle.insert(node);
    else if (cores > 0)
        m_states.open.insert(node);
}

} // namespace corehour::engine
