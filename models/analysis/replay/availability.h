#pragma once

#include "models/analysis/replay/replay.h"

namespace corehour {

/// For each group, the mean number of nodes that had arrived and not retired. Those under repair count.
std::vector<double> meanNodesInService(const ReplayView &replay, const Period &period);

/// What was lost in the scored period.
struct Losses {
    struct Killed {
        std::int64_t attempts = 0;
        double coreHours = 0;
    };

    std::int64_t nodeFailures = 0;
    double nodeHoursDown = 0;
    Killed byFailures;
    Killed byPreemption;
};

Losses measureLosses(const ReplayView &replay);

} // namespace corehour
