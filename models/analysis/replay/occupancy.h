#pragma once

#include "models/analysis/replay/replay.h"
#include "models/core/progress.h"

namespace corehour {

/// A stretch of time and of nodes, cut into cells.
struct OccupancyView {
    Period time;
    std::uint32_t firstNode = 0;
    std::uint32_t nodeCount = 1;
    int columns = 1;
    /// At most one for each node.
    int rows = 1;
};

/// The mean share of their cores that each cell's nodes have in use, row by row.
/// The work grows with the jobs and the cells, and not with how long or wide a job is on screen.
Result<std::vector<double>> occupancyOf(const Replay &replay, const OccupancyView &view, const Progress &progress = {});

} // namespace corehour
