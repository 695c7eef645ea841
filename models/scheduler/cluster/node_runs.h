#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace corehour::engine {

using NodeIndex = std::uint32_t;

/// A NodeSet as its unbroken runs. It costs as much as they are many, however long they are.
class NodeRuns
{
public:
    bool contains(NodeIndex node) const { return edgesUpTo(node) % 2 == 1; }
    void set(NodeIndex first, NodeIndex end, bool isPresent);
    void clear() { m_edges.clear(); }
    std::int64_t count() const;
    bool intersects(const NodeRuns &other) const;
    bool isWithin(const NodeRuns &other) const;
    NodeIndex firstWith(bool isPresent, NodeIndex from, NodeIndex end) const;

    /// `combine` works bit by bit, and makes nothing of two absences.
    template <typename Combine>
    void assign(const NodeRuns &a, const NodeRuns &b, Combine combine)
    {
        // In these masks a bit stands for each case: in neither set, in the first, in the second, in both.
        if (a.m_edges.size() >= b.m_edges.size())
            merge(a, b, combine(0b1010U, 0b1100U));
        else
            merge(b, a, combine(0b1100U, 0b1010U));
    }

    template <typename Visit>
    bool forEachRun(NodeIndex from, NodeIndex end, Visit wantsMore) const
    {
        for (std::size_t edge = from == 0 ? 0 : edgesUpTo(from) / 2 * 2; edge < m_edges.size() && m_edges[edge] < end;
             edge += 2) {
            if (!wantsMore(std::max(from, m_edges[edge]), std::min(end, m_edges[edge + 1])))
                return false;
        }
        return true;
    }

    bool operator==(const NodeRuns &) const = default;

private:
    void merge(const NodeRuns &larger, const NodeRuns &smaller, std::uint64_t truthTable);
    std::size_t edgesUpTo(NodeIndex node) const;

    /// Ascending: the first node of each run, and the one after its last.
    std::vector<NodeIndex> m_edges;
};

} // namespace corehour::engine
