#pragma once

#include "models/scheduler/resources.h"

namespace corehour::engine {

/// Which whole nodes of an island are promised during each stretch of time. Periods include both of their ends.
class Timeline
{
public:
    explicit Timeline(const NodeSet &island);

    void clear();
    void promise(const Placement &placement, Seconds start, Seconds end);
    std::uint32_t promises() const { return m_promises; }
    /// Of the promises after the first `count`; never if there are none.
    Seconds earliestStartAfter(std::uint32_t count) const;
    bool isPromised(const Placement &placement, Seconds from, Seconds until) const;

    /// Takes out the nodes that are promised at any time from `from` to `until`.
    /// A series of calls in which neither time goes back reads each stretch only twice.
    void erasePromised(NodeSet &nodes, Seconds from, Seconds until);
    /// Follows erasePromised(), which left `unpromised` of `reach`. Moves its period on to each time at which a promise
    /// in reach ends, and returns the first that leaves other nodes, or is no earlier than `limit`.
    Seconds nextChange(const NodeSet &reach, const NodeSet &unpromised, Seconds length, Seconds limit);

private:
    using Block = NodeSet::Block;

    /// Of one block of nodes in one stretch.
    struct Cell {
        Block promised;
        /// The nodes of the promises that end where this stretch begins.
        Block returned;
        /// All that is promised from here to the window's middle.
        Block toMiddle;
    };

    struct Stretch {
        Seconds begin = 0;
        std::size_t firstCell = 0;
    };

    struct Start {
        std::uint32_t promise = 0;
        Seconds time = 0;
    };

    /// The stretches from `first` and before `end` that were last asked about.
    struct Window {
        std::size_t first = 0;
        std::size_t middle = 0;
        std::size_t end = 0;
    };

    std::span<Cell> cellsOf(std::size_t stretch) { return {&m_cells[m_stretches[stretch].firstCell], m_width}; }
    std::span<const Cell> cellsOf(std::size_t stretch) const
    {
        return {&m_cells[m_stretches[stretch].firstCell], m_width};
    }
    bool beginsBy(std::size_t stretch, Seconds time) const
    {
        return stretch < m_stretches.size() && m_stretches[stretch].begin <= time;
    }

    std::size_t stretchAt(Seconds time) const;
    std::size_t splitAt(Seconds time);
    void slideWindow(std::size_t first, Seconds until);
    void openWindow(std::size_t first, Seconds until);

    /// Only the blocks that hold the island's nodes are kept.
    std::size_t m_firstBlock = 0;
    std::size_t m_width = 0;
    std::vector<Stretch> m_stretches;
    /// In the order in which the stretches were made, so that a new one moves none.
    std::vector<Cell> m_cells;
    std::uint32_t m_promises = 0;
    /// Of each promise that starts before all later ones.
    std::vector<Start> m_earliestStarts;
    Window m_window;
    /// All that is promised from the window's middle to its end.
    std::vector<Block> m_fromMiddle;
};

} // namespace corehour::engine
