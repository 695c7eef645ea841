#include "models/scheduler/cluster/node_runs.h"

#include "models/scheduler/cluster/containers.h"

#include <array>
#include <cstring>

namespace corehour::engine {

void NodeRuns::set(NodeIndex first, NodeIndex end, bool isPresent)
{
    if (first == end)
        return;
    const std::size_t before = first == 0 ? 0 : edgesUpTo(first - 1);
    std::size_t through = before;
    while (through < m_edges.size() && m_edges[through] <= end)
        ++through;
    std::array<NodeIndex, 2> edges{};
    std::size_t count = 0;
    if ((before % 2 == 1) != isPresent)
        edges[count++] = first;
    if ((through % 2 == 1) != isPresent)
        edges[count++] = end;

    const auto at = [this](std::size_t index) { return m_edges.begin() + static_cast<std::ptrdiff_t>(index); };
    if (before + count > through)
        m_edges.insert(at(through), before + count - through, 0);
    else
        m_edges.erase(at(before + count), at(through));
    for (std::size_t index = 0; index < count; ++index)
        m_edges[before + index] = edges[index];
}

std::int64_t NodeRuns::count() const
{
    std::int64_t count = 0;
    for (std::size_t edge = 0; edge < m_edges.size(); edge += 2)
        count += m_edges[edge + 1] - m_edges[edge];
    return count;
}

bool NodeRuns::intersects(const NodeRuns &other) const
{
    std::size_t own = 0;
    std::size_t theirs = 0;
    while (own < m_edges.size() && theirs < other.m_edges.size()) {
        if (m_edges[own + 1] <= other.m_edges[theirs])
            own += 2;
        else if (other.m_edges[theirs + 1] <= m_edges[own])
            theirs += 2;
        else
            return true;
    }
    return false;
}

bool NodeRuns::isWithin(const NodeRuns &other) const
{
    std::size_t theirs = 0;
    for (std::size_t own = 0; own < m_edges.size(); own += 2) {
        while (theirs < other.m_edges.size() && other.m_edges[theirs + 1] < m_edges[own + 1])
            theirs += 2;
        if (theirs == other.m_edges.size() || other.m_edges[theirs] > m_edges[own])
            return false;
    }
    return true;
}

NodeIndex NodeRuns::firstWith(bool isPresent, NodeIndex from, NodeIndex end) const
{
    const std::size_t edges = edgesUpTo(from);
    if ((edges % 2 == 1) == isPresent)
        return std::min(from, end);
    return edges < m_edges.size() ? std::min(m_edges[edges], end) : end;
}

/// Between two edges of the smaller set, those of the larger are either all kept or all dropped.
void NodeRuns::merge(const NodeRuns &larger, const NodeRuns &smaller, std::uint64_t truthTable)
{
    // Either source may be this set.
    thread_local std::vector<NodeIndex> buffer;
    const std::span<const NodeIndex> many = larger.m_edges;
    const std::span<const NodeIndex> few = smaller.m_edges;
    buffer.resize(std::max(buffer.size(), many.size() + few.size() + 1));
    NodeIndex *result = buffer.data();
    std::size_t size = 0;
    std::size_t next = 0;
    for (std::size_t index = 0;; ++index) {
        const NodeIndex edge = index < few.size() ? few[index] : ~NodeIndex{0};
        const std::uint64_t cases = truthTable >> (index % 2 * 2);
        const std::size_t keeps = (cases ^ cases >> 1U) & 1U;
        constexpr std::size_t stride = 4;
        for (; next + stride <= many.size() && many[next + stride - 1] < edge; next += stride, size += stride * keeps)
            std::memcpy(result + size, &many[next], stride * sizeof edge);
        for (; next < many.size() && many[next] < edge; ++next, size += keeps)
            result[size] = many[next];
        if (index == few.size())
            break;
        next += next < many.size() && many[next] == edge ? 1 : 0;
        result[size] = edge;
        size += (truthTable >> ((index + 1) % 2 * 2 + next % 2) ^ size) & 1U;
    }
    m_edges.assign(result, result + size);
}

std::size_t NodeRuns::edgesUpTo(NodeIndex node) const
{
    // Counting a fixed number of edges takes a few vector instructions, and is quicker than halving to the end.
    constexpr std::size_t counted = 16;
    const std::size_t size = m_edges.size();
    if (size < counted)
        return countLeading(m_edges, [node](NodeIndex edge) { return edge <= node; });
    std::size_t first = 0;
    for (std::size_t count = size; count > counted; count -= count / 2)
        first += count / 2 & -static_cast<std::size_t>(m_edges[first + count / 2] <= node);
    first = std::min(first, size - counted);
    std::uint32_t upTo = 0;
    for (std::size_t index = 0; index < counted; ++index)
        upTo += m_edges[first + index] <= node ? 1 : 0;
    return first + upTo;
}

} // namespace corehour::engine
