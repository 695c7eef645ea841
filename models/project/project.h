#pragma once

#include "models/analysis/replay/backtest.h"
#include "models/analysis/replay/forecast_check.h"
#include "models/core/memo.h"
#include "models/project/free_fixes.h"
#include "models/scenario/plan/plan.h"
#include "models/scheduler/schedule.h"
#include "models/study/trial.h"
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
    /// Copies share these too, but no file holds them. Each value costs a replay.
    std::shared_ptr<Memo<Backtest>> backtests = std::make_shared<Memo<Backtest>>();
    std::shared_ptr<Memo<FreeFixes>> freeFixes = std::make_shared<Memo<FreeFixes>>();
    std::shared_ptr<Memo<ForecastCheck>> forecastChecks = std::make_shared<Memo<ForecastCheck>>();
};

/// A hash of all that affects a schedule, the engine's version included.
Hash resultKey(const Scenario &scenario, const Scenario &baseline, const SharedWorkload &workload);

/// There is no workload, or a generated one whose recipe has changed since.
bool needsGenerating(const Project &project);

/// It has a history that has not been learned from.
bool needsLearning(const Project &project);

/// With what the history's recorded starts show. Unchanged if it needs no learning, or its baseline cannot be
/// simulated.
Result<Project> learned(Project project, const Progress &progress = {});

/// Whether every design has a schedule that is up to date.
bool isFullySimulated(const Project &project, std::span<const Design> designs);

/// Whether a run of the project made jobs or schedules that it did not have before.
bool holdsNewResults(const Project &ran, const Project &before);

} // namespace corehour
