#pragma once

#include "models/analysis/study/trial.h"
#include "models/scenario/plan/plan.h"
#include "models/scheduler/schedule.h"
#include "models/workload/workload.h"

#include <map>
#include <memory>

namespace corehour {

/// A workload with its hash, cheap to copy.
struct SharedWorkload {
    SharedWorkload() = default;
    explicit SharedWorkload(Workload workload);

    std::shared_ptr<const Workload> jobs;
    Hash hash = 0;
};

/// By resultKey().
using Schedules = std::map<Hash, std::shared_ptr<const Schedule>>;

/// All that a project file holds. Copies share the workload and the schedules.
struct Project {
    Plan plan;
    SharedWorkload workload;
    /// Those of the last run. One whose key matches no design is stale.
    Schedules schedules;
    /// Copies add to the same store, so a study that is cancelled keeps what it has run.
    std::shared_ptr<TrialStore> trials = std::make_shared<TrialStore>();
};

/// A hash of all that affects a schedule, the engine's version included.
Hash resultKey(const Scenario &scenario, const Scenario &baseline, const SharedWorkload &workload);

/// There is no workload, or a generated one whose recipe has changed since.
bool needsGenerating(const Project &project);

/// Whether every design has a schedule that is up to date.
bool isFullySimulated(const Project &project, std::span<const Design> designs);

} // namespace corehour
