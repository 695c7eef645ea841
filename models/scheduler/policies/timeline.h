#pragma once

#include "models/scheduler/cluster/resources.h"

namespace corehour::engine {

/// Which whole nodes of a domain are promised during each interval. Periods include both of their ends.
class Timeline
{
public:
    explicit Timeline(const NodeSet &domain);

    void clear();
    void promise(const Placement &placement, Seconds start, Seconds end);
    std::uint32_t slotCount() const { return m_slotCount; }
    /// Of the slots after the first `count`; never if there are none.
    Seconds earliestStartAfter(std::uint32_t count) const;
    bool isPromised(const Placement &placement, Seconds from, Seconds until) const;

    /// Takes out the nodes that are promised at any time from `from` to `until`.
    /// A series of calls in which neither time goes back reads each interval only twice.
    void erasePromised(NodeSet &nodes, Seconds from, Seconds until);
    /// Follows erasePromised(), which left `unpromised` of `reach`. Moves its period on to each time at which a slot
    /// in reach ends, and returns the first that leaves other nodes, or is no earlier than `limit`.
    Seconds nextChange(const NodeSet &reach, const NodeSet &unpromised, Seconds length, Seconds limit);

private:
    using Block = NodeSet::Block;

    /// Of one block of nodes in one interval.
    struct Cell {
        Block promised;
        /// The nodes of the slots that end where this interval begins.
        Block returned;
        /// All that is promised from here to the window's middle.
        Block toMiddle;
    };

    struct Interval {
        Seconds begin = 0;
        std::size_t firstCell = 0;
    };

    struct Start {
        std::uint32_t slot = 0;
        Seconds time = 0;
    };

    /// The intervals from `first` and before `end` that were last asked about.
    struct Window {
        std::size_t first = 0;
        std::size_t middle = 0;
        std::size_t end = 0;
    };

    std::span<Cell> cellsOf(std::size_t interval) { return {&m_cells[m_intervals[interval].firstCell], m_width}; }
    std::span<const Cell> cellsOf(std::size_t interval) const
    {
        return {&m_cells[m_intervals[interval].firstCell], m_width};
    }
    bool beginsBy(std::size_t interval, Seconds time) const
    {
        return interval < m_intervals.size() && m_intervals[interval].begin <= time;
    }

    std::size_t intervalAt(Seconds time) const;
    std::size_t splitAt(Seconds time);
    void slideWindow(std::size_t first, Seconds until);
    void openWindow(std::size_t first, Seconds until);

    /// Only the blocks that hold the domain's nodes are kept.
    std::size_t m_firstBlock = 0;
    std::size_t m_width = 0;
    std::vector<Interval> m_intervals;
    /// In the order in which the intervals were made, so that a new one moves none.
    std::vector<Cell> m_cells;
    std::uint32_t m_slotCount = 0;
    /// Of each slot that starts before all later ones.
    std::vector<Start> m_earliestStarts;
    Window m_window;
    /// All that is promised from the window's middle to its end.
    std::vector<Block> m_fromMiddle;
};

} // namespace corehour::engine
