#include "models/scheduler/policies/timeline.h"

namespace corehour::engine {

Timeline::Timeline(const NodeSet &domain)
{
    std::size_t endBlock = domain.blockCount();
    while (m_firstBlock + 1 < endBlock && domain.block(m_firstBlock).isEmpty())
        ++m_firstBlock;
    while (m_firstBlock + 1 < endBlock && domain.block(endBlock - 1).isEmpty())
        --endBlock;
    m_width = endBlock - m_firstBlock;
    m_intervals.push_back({.begin = -never});
    m_cells.resize(m_width);
    m_fromMiddle.resize(m_width);
}

void Timeline::clear()
{
    m_intervals.resize(1);
    m_slotCount = 0;
    m_earliestStarts.clear();
    m_window = {};
}

void Timeline::promise(const Placement &placement, Seconds start, Seconds end)
{
    const std::size_t first = splitAt(start);
    const std::size_t last = splitAt(end);
    for (const NodeShare &share : placement) {
        NodeSet::forEachBlock(share.firstNode, share.nodeCount, [&](std::size_t block, Block nodes) {
            for (std::size_t interval = first; interval < last; ++interval)
                cellsOf(interval)[block - m_firstBlock].promised |= nodes;
            cellsOf(last)[block - m_firstBlock].returned |= nodes;
        });
    }
    while (!m_earliestStarts.empty() && m_earliestStarts.back().time >= start)
        m_earliestStarts.pop_back();
    m_earliestStarts.push_back({m_slotCount++, start});
    m_window = {};
}

Seconds Timeline::earliestStartAfter(std::uint32_t count) const
{
    Seconds earliest = never;
    for (auto start = m_earliestStarts.rbegin(); start != m_earliestStarts.rend() && start->slot >= count; ++start)
        earliest = start->time;
    return earliest;
}

bool Timeline::isPromised(const Placement &placement, Seconds from, Seconds until) const
{
    const std::size_t first = intervalAt(from);
    Block taken;
    for (const NodeShare &share : placement) {
        NodeSet::forEachBlock(share.firstNode, share.nodeCount, [&](std::size_t block, Block nodes) {
            for (std::size_t interval = first; taken.isEmpty() && beginsBy(interval, until); ++interval)
                taken = cellsOf(interval)[block - m_firstBlock].promised & nodes;
        });
    }
    return !taken.isEmpty();
}

void Timeline::erasePromised(NodeSet &nodes, Seconds from, Seconds until)
{
    if (m_intervals.size() == 1)
        return;
    if (m_window.end > 0 && beginsBy(m_window.first, from) && beginsBy(m_window.end - 1, until))
        slideWindow(beginsBy(m_window.first + 1, from) ? intervalAt(from) : m_window.first, until);
    else
        openWindow(intervalAt(from), until);
    const std::span<const Cell> cells = cellsOf(m_window.first);
    for (std::size_t block = 0; block < cells.size(); ++block)
        nodes.eraseFromBlock(m_firstBlock + block, cells[block].toMiddle | m_fromMiddle[block]);
}

Seconds Timeline::nextChange(const NodeSet &reach, const NodeSet &unpromised, Seconds length, Seconds limit)
{
    for (std::size_t interval = m_window.first + 1; interval < m_intervals.size(); ++interval) {
        const std::span<const Cell> cells = cellsOf(interval);
        Block returned;
        for (std::size_t block = 0; block < cells.size(); ++block)
            returned |= cells[block].returned & reach.block(m_firstBlock + block);
        if (returned.isEmpty())
            continue;
        const Seconds time = m_intervals[interval].begin;
        if (time >= limit)
            return time;
        slideWindow(interval, time + length);
        for (std::size_t block = 0; block < cells.size(); ++block) {
            const Block promised = cells[block].toMiddle | m_fromMiddle[block];
            if ((reach.block(m_firstBlock + block) & ~promised) != unpromised.block(m_firstBlock + block))
                return time;
        }
    }
    return never;
}

inline void Timeline::slideWindow(std::size_t first, Seconds until)
{
    if (first >= m_window.middle) {
        openWindow(first, until);
        return;
    }
    std::size_t end = m_window.end;
    for (; beginsBy(end, until); ++end) {
        const std::span<const Cell> cells = cellsOf(end);
        for (std::size_t block = 0; block < cells.size(); ++block)
            m_fromMiddle[block] |= cells[block].promised;
    }
    m_window.first = first;
    m_window.end = end;
}

void Timeline::openWindow(std::size_t first, Seconds until)
{
    std::size_t end = first + 1;
    while (beginsBy(end, until))
        ++end;
    m_window = {first, end, end};
    for (std::size_t block = 0; block < m_width; ++block) {
        m_fromMiddle[block] = {};
        Block later;
        for (std::size_t interval = end; interval > first; --interval) {
            Cell &cell = cellsOf(interval - 1)[block];
            later |= cell.promised;
            cell.toMiddle = later;
        }
    }
}

std::size_t Timeline::intervalAt(Seconds time) const
{
    // Without a branch to mispredict, which std::upper_bound has.
    std::size_t first = 0;
    for (std::size_t count = m_intervals.size(); count > 1; count -= count / 2)
        first += m_intervals[first + count / 2].begin <= time ? count / 2 : 0;
    return first;
}

/// Returns the interval that then begins at this time.
std::size_t Timeline::splitAt(Seconds time)
{
    const std::size_t earlier = intervalAt(time);
    if (m_intervals[earlier].begin == time)
        return earlier;
    const std::size_t firstCell = m_intervals.size() * m_width;
    m_cells.resize(std::max(m_cells.size(), firstCell + m_width));
    m_intervals.insert(m_intervals.begin() + static_cast<std::ptrdiff_t>(earlier + 1), {time, firstCell});
    std::ranges::transform(cellsOf(earlier), cellsOf(earlier + 1).begin(),
                           [](const Cell &cell) { return Cell{.promised = cell.promised}; });
    return earlier + 1;
}

} // namespace corehour::engine
