#pragma once

#include "models/scheduler/cluster/node_bits.h"

#include <functional>

namespace corehour::engine {

/// Some of a cluster's nodes. Sets that are combined must be of one cluster.
class NodeSet
{
public:
    using Bits = NodeBits<std::vector<std::uint64_t>>;

    /// Beyond this a bitmap is slow, and jobs take nodes in long runs, as where each core counts as a node.
    static constexpr std::size_t mostBits = 32'768;

    NodeSet() = default;
    explicit NodeSet(std::size_t nodeCount)
        : m_bits(nodeCount <= mostBits ? Bits(nodeCount) : Bits())
    {
    }

    bool contains(NodeIndex node) const { return isBitmap() ? m_bits.contains(node) : m_runs.contains(node); }
    void insert(NodeIndex first, std::uint32_t count = 1) { set(first, count, true); }
    void erase(NodeIndex first, std::uint32_t count = 1) { set(first, count, false); }
    void clear() { isBitmap() ? m_bits.clear() : m_runs.clear(); }

    bool containsAny(NodeIndex first, std::uint32_t count) const
    {
        return count == 1 ? contains(first) : firstPresent(first, first + count) < first + count;
    }

    std::int64_t count() const { return isBitmap() ? m_bits.count() : m_runs.count(); }
    bool hasAtLeast(std::int64_t nodes) const { return nodes == 1 ? intersects(*this) : count() >= nodes; }

    bool intersects(const NodeSet &other) const
    {
        return isBitmap() ? m_bits.intersects(other.m_bits) : m_runs.intersects(other.m_runs);
    }

    bool isWithin(const NodeSet &other) const
    {
        return isBitmap() ? m_bits.isWithin(other.m_bits) : m_runs.isWithin(other.m_runs);
    }

    void assignBoth(const NodeSet &a, const NodeSet &b) { assign(a, b, std::bit_and()); }
    void assignEither(const NodeSet &a, const NodeSet &b) { assign(a, b, std::bit_or()); }
    void assignDifference(const NodeSet &a, const NodeSet &b) { assign(a, b, butNot); }

    void operator&=(const NodeSet &other) { assignBoth(*this, other); }
    void operator|=(const NodeSet &other) { assignEither(*this, other); }
    void operator-=(const NodeSet &other) { assignDifference(*this, other); }

    /// The first member from `from` and before `end`, or else `end`.
    NodeIndex firstPresent(NodeIndex from, NodeIndex end) const { return firstWith(true, from, end); }
    NodeIndex firstAbsent(NodeIndex from, NodeIndex end) const { return firstWith(false, from, end); }

    /// The node that is visited may be erased.
    template <typename Visit>
    void forEach(const Visit &visit) const
    {
        m_bits.forEach(visit);
        constexpr NodeIndex end = ~NodeIndex{0};
        for (NodeIndex node = isBitmap() ? end : firstPresent(0, end); node < end; node = firstPresent(node + 1, end))
            visit(node);
    }

    /// Calls `wantsMore(first, end)` for each unbroken run between these nodes, until it returns false. Returns whether
    /// it never did.
    template <typename Visit>
    bool forEachRun(NodeIndex from, NodeIndex end, Visit wantsMore) const
    {
        return isBitmap() ? m_bits.forEachRun(from, end, wantsMore) : m_runs.forEachRun(from, end, wantsMore);
    }

    bool operator==(const NodeSet &other) const { return isBitmap() ? m_bits == other.m_bits : m_runs == other.m_runs; }

    bool isBitmap() const { return !m_bits.words().empty(); }

private:
    template <std::size_t>
    friend class NodeSlice;

    void set(NodeIndex first, std::uint32_t count, bool isPresent)
    {
        if (!isBitmap())
            m_runs.set(first, first + count, isPresent);
        else if (count == 1)
            m_bits.set(first, isPresent);
        else
            m_bits.set(first, first + count, isPresent);
    }

    template <typename Combine>
    void assign(const NodeSet &a, const NodeSet &b, Combine combine)
    {
        a.isBitmap() ? m_bits.assign(a.m_bits, b.m_bits, combine) : m_runs.assign(a.m_runs, b.m_runs, combine);
    }

    NodeIndex firstWith(bool isPresent, NodeIndex from, NodeIndex end) const
    {
        return isBitmap() ? m_bits.firstWith(isPresent, from, end) : m_runs.firstWith(isPresent, from, end);
    }

    /// Only one of these is used.
    Bits m_bits;
    NodeRuns m_runs;
};

} // namespace corehour::engine
