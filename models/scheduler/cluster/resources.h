#pragma once

#include "models/core/units.h"
#include "models/scheduler/cluster/node_set.h"

#include <cmath>
#include <limits>
#include <span>

namespace corehour::engine {

/// Later than any event, with room left to add a duration.
constexpr Seconds never = std::numeric_limits<Seconds>::max() / 4;
/// Longer run times, limits and holds are cut to this, so that sums of them cannot overflow.
constexpr Seconds longestDuration = 1000 * year;

/// A bit for each GPU of one node, which tells the models apart.
using GpuMask = std::uint64_t;
constexpr int maxGpusPerNode = std::numeric_limits<GpuMask>::digits;

/// The lowest `count` of these GPUs.
inline GpuMask firstOf(GpuMask gpus, std::int64_t count)
{
    GpuMask rest = gpus;
    for (; count > 0; --count)
        rest &= rest - 1;
    return gpus ^ rest;
}

/// Rounded to the megabyte. More than two petabytes count as that.
inline std::int32_t toScratchMb(double gigabytes)
{
    constexpr double most = std::numeric_limits<std::int32_t>::max();
    return static_cast<std::int32_t>(std::llround(std::clamp(gigabytes * 1000, 0.0, most)));
}

/// Some or all of one node.
struct Resources {
    Mebibytes memoryMib = 0;
    GpuMask gpus = 0;
    std::int32_t cores = 0;
    /// On the node's own disk.
    std::int32_t scratchMb = 0;
    /// Set where the jobs on the node share it with their own user alone. It means nothing once they have all gone.
    std::uint32_t tenant = 0;

    void add(const Resources &other)
    {
        memoryMib += other.memoryMib;
        gpus |= other.gpus;
        cores += other.cores;
        scratchMb += other.scratchMb;
    }

    void remove(const Resources &other)
    {
        memoryMib -= other.memoryMib;
        gpus &= ~other.gpus;
        cores -= other.cores;
        scratchMb -= other.scratchMb;
        tenant = other.tenant;
    }

    bool operator==(const Resources &) const = default;
};

/// The same resources on each of some consecutive nodes of one class.
struct NodeShare {
    NodeIndex firstNode = 0;
    std::uint32_t nodeCount = 0;
    Resources each;

    NodeIndex endNode() const { return firstNode + nodeCount; }
    bool touches(const NodeSet &nodes) const { return nodes.containsAny(firstNode, nodeCount); }
};

/// Where a job runs, in the order of the nodes.
using Placement = std::vector<NodeShare>;

inline bool anyTouches(std::span<const NodeShare> shares, const NodeSet &nodes)
{
    return std::ranges::any_of(shares, [&nodes](const NodeShare &share) { return share.touches(nodes); });
}

/// A total over nodes.
struct Amounts {
    std::int64_t cores = 0;
    Mebibytes memoryMib = 0;
    std::int64_t gpus = 0;
    std::int64_t nodes = 0;

    /// A negative count subtracts.
    void add(const Resources &each, std::int64_t nodeCount)
    {
        cores += each.cores * nodeCount;
        memoryMib += each.memoryMib * nodeCount;
        gpus += countOf(each.gpus) * nodeCount;
        nodes += nodeCount;
    }
};

inline Amounts totalOf(std::span<const NodeShare> shares)
{
    Amounts total;
    for (const NodeShare &share : shares)
        total.add(share.each, share.nodeCount);
    return total;
}

} // namespace corehour::engine
