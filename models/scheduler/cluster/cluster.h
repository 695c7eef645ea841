#pragma once

#include "models/scenario/hardware/fabric_wiring.h"
#include "models/scenario/hardware/node_layout.h"
#include "models/scheduler/cluster/reservations.h"

namespace corehour::engine {

using ClassIndex = std::uint32_t;
using NetworkIndex = std::uint32_t;
using PartitionIndex = std::uint32_t;
using RegionIndex = std::uint32_t;

/// The nodes of one of the scenario's groups.
struct NodeClass {
    const NodeGroup *group = nullptr;
    const NodeType *type = nullptr;
    /// Null for nodes on the plain network.
    const Fabric *fabric = nullptr;
    Resources capacity;
    NodeSet nodes;
    std::int64_t nodeCount = 0;
    /// Of its fabric.
    Wiring wiring;
    /// Jobs are given cores in multiples of this: the threads of a core, where they get whole ones.
    std::int32_t coreStep = 1;
    int weight = 0;
    /// Its domain and then its enclave, as far as it has them.
    std::vector<RegionIndex> regions;
};

struct PartitionNodes {
    std::vector<ClassIndex> classes;
    NodeSet nodes;
    std::int64_t cores = 0;
    /// The smallest that holds it.
    RegionIndex region = 0;
};

/// Partitions that share nodes, directly or through others, form a domain. Domains never compete. In the same way the
/// small partitions of a domain form enclaves, which compete only through its large ones. Both are regions.
struct Region {
    NodeSet nodes;
    RegionIndex domain = 0;
};

/// A switch above the leaves.
struct UpperSwitch {
    int level = 0;
    NodeSet nodes;
};

struct NodeFacts {
    ClassIndex nodeClass = 0;
    /// Nodes under no leaf switch share a number of their own.
    std::uint32_t leaf = 0;
    /// The nodes of one job share a network: a fabric, one switch of a fabric of islands, or the want of a fabric.
    NetworkIndex network = 0;
    /// The first later node of another class, leaf or network.
    NodeIndex endOfAlike = 0;
};

/// A scenario's nodes as dense indices and bitmaps. Lists are in the scenario's order, and point into it.
struct Cluster {
    Names names;
    std::vector<NodeFacts> nodes;
    std::vector<NodeClass> classes;
    std::vector<PartitionNodes> partitions;
    Reservations reservations;
    bool hasTopology = false;
    /// Lowest level first.
    std::vector<UpperSwitch> upperSwitches;
    /// The domains come first.
    std::vector<Region> regions;
    RegionIndex domainCount = 0;

    NodeIndex size() const { return static_cast<NodeIndex>(nodes.size()); }
    ClassIndex classOf(const NodeShare &share) const { return nodes[share.firstNode].nodeClass; }
    const Resources &capacityOf(NodeIndex node) const { return classes[nodes[node].nodeClass].capacity; }
    /// Whether it leaves no core for another job.
    bool isWhole(const NodeShare &share) const { return share.each.cores == capacityOf(share.firstNode).cores; }
    std::optional<NodeIndex> findNode(std::string_view name) const;
    Amounts capacity() const;
    Amounts capacityOf(const PartitionNodes &partition) const;

    /// Calls `visit(first, count)` for each range of the set's nodes, from `from` and before `end`, that are alike.
    template <typename Visit>
    void forEachAlike(const NodeSet &set, NodeIndex from, NodeIndex end, Visit visit) const
    {
        set.forEachRun(from, end, [&](NodeIndex first, NodeIndex endOfRun) {
            for (NodeIndex next = 0; first < endOfRun; first = next) {
                next = std::min(endOfRun, nodes[first].endOfAlike);
                visit(first, next - first);
            }
            return true;
        });
    }

    template <typename Visit>
    void forEachAlike(const NodeSet &set, Visit visit) const
    {
        forEachAlike(set, 0, size(), visit);
    }
};

/// A scenario with its nodes compiled.
struct CompiledScenario {
    const Scenario &scenario;
    const Cluster &cluster;
};

Result<Cluster> compileCluster(const Scenario &scenario);

} // namespace corehour::engine
