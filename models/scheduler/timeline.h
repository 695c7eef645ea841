#pragma once

#include "models/scheduler/resources.h"

#include <memory>

namespace corehour::engine {

/// Which whole nodes of an island are promised during each stretch of time.
class Timeline
{
public:
    explicit Timeline(const NodeSet &island);

    void clear();
    void promise(const Placement &placement, Seconds start, Seconds end);

    /// Takes out the nodes that are promised at any time from `from` to `until`, both included.
    /// A series of calls in which neither time goes back reads each stretch only twice.
    void erasePromised(NodeSet &nodes, Seconds from, Seconds until);
    /// When a promise of one of these nodes next ends.
    Seconds nextReturn(const NodeSet &nodes, Seconds after) const;

private:
    struct Stretch {
        NodeSet promised;
        /// The nodes of the promises that end where this stretch begins.
        NodeSet returned;
        /// All that is promised from here to the window's middle.
        NodeSet toMiddle;
    };

    /// The stretches from `first` and before `end` that were last asked about.
    struct Window {
        std::size_t first = 0;
        std::size_t middle = 0;
        std::size_t end = 0;
    };

    std::size_t stretchAt(Seconds time) const;
    std::size_t splitAt(Seconds time);

    NodeSet::Extent m_extent;
    std::vector<Seconds> m_begins;
    /// Those beyond m_begins are kept for their memory.
    std::vector<std::unique_ptr<Stretch>> m_stretches;
    Window m_window;
    /// All that is promised from the window's middle to its end.
    NodeSet m_fromMiddle;
};

} // namespace corehour::engine
