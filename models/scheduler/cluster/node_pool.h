#pragma once

#include "models/scheduler/cluster/cluster.h"

namespace corehour::engine {

/// What is free on each node. A job that fills its nodes only flips their bits, however wide it is.
struct NodeStates {
    NodeSet idle;
    /// Nodes that are not idle and have a core free.
    NodeSet open;
    /// Meaningful only for nodes that jobs share.
    std::vector<Resources> free;
    /// Those of the open nodes with at least 2, 4, 8 and so on cores free. Only a NodePool keeps them.
    std::vector<NodeSet> roomy;

    /// With every node idle.
    explicit NodeStates(const Cluster &cluster);

    /// The open nodes, less some or all of those with fewer cores free.
    const NodeSet &openFor(std::int64_t cores) const
    {
        const std::size_t level = std::min(levelOf(cores), roomy.size());
        return level == 0 ? open : roomy[level - 1];
    }

    /// How many of the roomy sets hold a node with so many cores free.
    static std::size_t levelOf(std::int64_t cores) { return std::bit_width(static_cast<std::uint64_t>(cores) / 2); }
};

/// The nodes as they are now.
class NodePool
{
public:
    explicit NodePool(const Cluster &cluster);

    void take(std::span<const NodeShare> shares);
    void giveBack(std::span<const NodeShare> shares);

    const NodeStates &states() const { return m_states; }
    /// What a share keeps from other jobs: all of its nodes, if it leaves them no core.
    const Resources &blockedBy(const NodeShare &share) const;
    const Amounts &freeIn(ClassIndex nodeClass) const { return m_freeByClass[nodeClass]; }

private:
    void classify(NodeIndex node, std::int32_t coresBefore);

    const Cluster &m_cluster;
    NodeStates m_states;
    std::vector<Amounts> m_freeByClass;
};

} // namespace corehour::engine
