#pragma once

#include "models/scheduler/runtime/machine.h"

namespace corehour::engine {

/// How many nodes of a reach stay full, as the running jobs reach their limits. No slot can begin on a node before it
/// opens, so a job that ends by then finds it unpromised, however the plan turns out.
class ClosedNodes
{
public:
    /// Counts the nodes that no reservation holds from now on. It holds for a whole pass, as starts close only others.
    void find(const Machine &machine, const Shape &shape, Seconds horizon);
    /// Those that have no core free at this time, nor before it.
    std::int64_t at(Seconds time) const;

private:
    struct Count {
        Seconds from = 0;
        std::int64_t nodes = 0;
    };

    /// Earliest first, and none after the horizon.
    std::vector<Count> m_counts;
    NodeSet m_nodes;
};

} // namespace corehour::engine
