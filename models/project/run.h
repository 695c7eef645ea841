#pragma once

#include "models/analysis/comparison.h"
#include "models/analysis/replay.h"
#include "models/analysis/study/lab.h"
#include "models/core/progress.h"
#include "models/project/project.h"

namespace corehour {

/// How far a run goes beyond replaying the history.
enum class Effort {
    /// The options are assessed only if the project holds all the trials for it.
    Replay,
    Replicas,
};

struct Run {
    SharedWorkload workload;
    Schedules schedules;
    Measurements measurements;
    /// See measurementsKey().
    Hash key = 0;
    /// Whether anything was generated or simulated, so that there is something new to save.
    bool madeResults = false;
};

/// The project's workload, generated first if need be.
Result<SharedWorkload> currentWorkload(const Project &project, const Progress &progress = {});

/// Generates the workload if need be, simulates on all cores whatever is missing or stale, and measures the results.
/// The progress may be reported from several threads, but from one at a time.
Result<Run> runProject(const Project &project, const Progress &progress = {}, Effort effort = Effort::Replay);

/// The project with the run's workload and schedules.
Project withResults(Project project, const Run &run);

/// For the project's studies. Its baseline must have a schedule that is up to date.
TrialSetup labSetupFor(const Project &project, Effort effort);

/// The design must have a schedule that is up to date.
Result<Replay> replayOf(const Project &project, const Design &design, Period period);

/// Measurements hold for any designs that have the same key.
Hash measurementsKey(std::span<const Design> designs, const SharedWorkload &workload);

} // namespace corehour
