#pragma once

#include "models/analysis/replay/queue_figures.h"
#include "models/analysis/replay/stranded_cores.h"

namespace corehour {

/// One replay, taken apart. Its figures are of the jobs that were submitted in the scored period and started.
struct ReplayDetails {
    std::shared_ptr<const Replay> replay;
    JobWaits waits;
    /// For each job, an index into the schedule's attempts.
    std::vector<Maybe<std::int32_t>> lastAttempts;
    /// With every account.
    QueueFigures figures;
    std::vector<HolderUse> holders;
    /// In the order of the scenario's node types.
    std::vector<StrandedCores> strandedByNodeType;
};

ReplayDetails detailsOf(std::shared_ptr<const Replay> replay);

} // namespace corehour
