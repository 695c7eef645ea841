#pragma once

#include "models/scheduler/cluster/cluster.h"

namespace corehour::engine {

/// What an interconnect gives each node of one class.
struct NodeLink {
    /// Of all its rails.
    double gbps = 0;
    double latencyUs = 0;
    std::int64_t rails = 1;
    std::int64_t portsPerBlock = 1;
    /// Node ports for each uplink of a block.
    double blocking = 1;

    /// The time of a job's messages, which is 1 on non-blocking 100 Gb/s InfiniBand. `apart` is the share of its pairs
    /// of nodes that lie in different blocks.
    double messageTime(double apart) const;

    bool operator==(const NodeLink &) const = default;
};

/// Nothing for nodes with no fabric.
std::optional<NodeLink> linkOf(const NodeClass &nodeClass);

/// What the nodes with no fabric are taken to have, where a figure is needed.
NodeLink plainLink();

/// The time of a job on so many nodes, which is 1 on 16 nodes when its messages take the time 1.
double relativeRunTime(double communicationShare, std::int64_t nodes, double messageTime);

/// Tells how a placement falls among the blocks of an interconnect.
class BlockCounter
{
public:
    BlockCounter(const Scenario &scenario, const Cluster &cluster);

    /// The share of the pairs of nodes that would lie in different blocks if the nodes, which have `actual` links,
    /// had the links `supposed`. The placement must have several nodes.
    double shareApart(const Placement &placement, const NodeLink &actual, const NodeLink &supposed);

private:
    const Cluster &m_cluster;
    std::uint32_t m_listedSwitches;
    /// By node: the first that it takes on its fabric.
    std::vector<std::int64_t> m_ports;
    std::vector<std::int64_t> m_blocks;
};

} // namespace corehour::engine
