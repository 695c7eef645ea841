#pragma once

#include "models/scheduler/cluster/cluster.h"

namespace corehour::engine {

/// The nodes that could serve a job if they were empty. Many shapes share one.
struct Reach {
    std::vector<ClassIndex> classes;
    NodeSet nodes;
    bool spansNetworks = false;
};

/// A request as one partition reads it, with defaults and memory rules applied.
struct Shape {
    /// Dense, for tables by shape.
    std::uint32_t index = 0;
    /// Dense, and the same for shapes that differ only in memoryMib(). Where one does not fit, none with more does.
    std::uint32_t family = 0;
    /// Dense, and the same for shapes to which the same free resources of a node are of use, memory aside.
    std::uint32_t nodeNeed = 0;
    PartitionIndex partition = 0;
    RegionIndex region = 0;
    RegionIndex domain = 0;
    std::optional<ReservationIndex> reservation;
    const Reach *reach = nullptr;
    Mebibytes memoryPerCoreMib = 0;
    Mebibytes memoryPerNodeMib = 0;
    /// By class, where the job asks for no memory: whether it is then given no more than its share of a node.
    const std::vector<bool> *sharesMemoryOf = nullptr;
    /// By class: the GPUs of the model asked for.
    std::span<const GpuMask> usableGpus;
    /// Ascending.
    std::vector<NodeIndex> requiredNodes;
    /// Where it names more nodes than it takes: it runs on no others.
    std::vector<NodeIndex> onlyNodes;

    std::int64_t tasks = 1;
    std::int64_t coresPerTask = 1;
    std::int64_t minNodes = 1;
    std::int64_t maxNodes = 1;
    /// What it needs even of the largest nodes in reach.
    std::int64_t fewestNodes = 1;
    /// A node that cannot give this many is of no use.
    std::int64_t leastCoresPerNode = 1;
    /// It is given at least this many, however few tasks the node gets.
    std::int64_t coresForMemory = 0;
    std::int64_t mostTasksPerNode = std::numeric_limits<std::int32_t>::max();
    std::int64_t scratchPerCoreMb = 0;
    std::int64_t gpusPerNode = 0;
    /// Set where the GPUs may be spread unevenly; gpusPerNode is then the least.
    std::int64_t totalGpus = 0;
    /// See Resources::tenant.
    std::uint32_t tenant = 0;
    bool allMemory = false;
    bool exclusive = false;
    /// It may take several nodes, and its reach spans networks.
    bool choosesNetwork = false;
    /// Its reach is all of one class of one-core nodes in one network, and it names none.
    bool anyFreeCoresWillDo = false;

    /// What it is given on an empty cluster, which limits are judged by before it has nodes.
    Amounts nominal;

    /// For each core or for each node: a shape has only one of the two.
    Mebibytes memoryMib() const { return memoryPerCoreMib + memoryPerNodeMib; }
    /// What it takes at least of any node.
    Mebibytes leastMemoryMib() const { return sharesMemoryOf ? 0 : memoryMib(); }
    bool sharesMemoryIn(ClassIndex nodeClass) const { return sharesMemoryOf && (*sharesMemoryOf)[nodeClass]; }

    Mebibytes memoryPerCoreIn(ClassIndex nodeClass, const Resources &capacity) const
    {
        return memoryPerCoreMib > 0 && sharesMemoryIn(nodeClass)
                   ? std::clamp<Mebibytes>(capacity.memoryMib / capacity.cores, 1, memoryPerCoreMib)
                   : memoryPerCoreMib;
    }

    bool namesAllItsNodes() const { return std::ssize(requiredNodes) == maxNodes; }

    /// How many tasks a node with these free resources can take; none if it cannot hold the job's least share.
    std::int64_t tasksOn(const Resources &free, const Cluster &cluster, NodeIndex node) const
    {
        return tasksOn(free, cluster.capacityOf(node), cluster.nodes[node].nodeClass);
    }

    [[gnu::always_inline]] std::int64_t tasksOn(const Resources &free, const Resources &capacity,
                                                ClassIndex nodeClass) const
    {
        if (free.cores < leastCoresPerNode)
            return 0;
        if (free.memoryMib < memoryPerNodeMib && (!sharesMemoryIn(nodeClass) || free.memoryMib < capacity.memoryMib))
            return 0;
        if (((exclusive || free.tenant != tenant) && free.cores < capacity.cores)
            || (allMemory && free.memoryMib < capacity.memoryMib))
            return 0;
        if (gpusPerNode > 0 && countOf(free.gpus & usableGpus[nodeClass]) < gpusPerNode)
            return 0;
        std::int64_t cores = free.cores;
        if (cores * memoryPerCoreMib > free.memoryMib)
            cores = std::min(cores, free.memoryMib / memoryPerCoreIn(nodeClass, capacity));
        if (cores * scratchPerCoreMb > free.scratchMb)
            cores = free.scratchMb / scratchPerCoreMb;
        if (cores < leastCoresPerNode)
            return 0;
        return std::min(coresPerTask == 1 ? cores : cores / coresPerTask, mostTasksPerNode);
    }
};

} // namespace corehour::engine
