#pragma once

#include "models/analysis/replay/replay.h"

namespace corehour {

/// Mean numbers of idle cores that jobs like those on the node could not have used.
struct StrandedCores {
    /// The node's free memory would not cover them at the memory per core that the group's jobs hold on average.
    double byMemory = 0;
    /// Every GPU of the node is taken, in a group where no job ever runs without one.
    double byGpus = 0;
};

/// For each node group, over the scored period.
std::vector<StrandedCores> strandedCores(const Replay &replay);

} // namespace corehour
