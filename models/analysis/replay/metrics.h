#pragma once

#include "models/analysis/replay/cluster_use.h"
#include "models/analysis/replay/gainers.h"
#include "models/analysis/replay/job_tally.h"
#include "models/analysis/replay/queue_figures.h"
#include "models/analysis/replay/run_time_effects.h"
#include "models/analysis/replay/waits.h"
#include "models/analysis/storage/storage_use.h"
#include "models/scenario/plan/plan.h"

#include <map>
#include <memory>

namespace corehour {

/// What one option's replay shows. No price or watt figure affects it.
struct Metrics {
    /// Of all jobs, in and out of the scored period.
    std::map<Fate, JobTally> fates;
    ClusterUse use;
    /// For each group, as a mean over the period.
    std::vector<double> nodesInService;
    TimeSeries queue;
    RunTimeEffects runTimes;
    QueueFigures queueing;
    StorageUse storage;
    /// Both are absent when no job is scored; the baseline has no change.
    std::optional<WaitSummary> waits;
    std::optional<WaitChange> waitChange;

    Gainers gainers;

    JobTally unrunnable() const;
};

/// The replays of one workload on all options, scored alike.
struct Measurements {
    Period period;
    std::int64_t jobs = 0;
    std::int64_t scoredJobs = 0;
    /// The baseline first.
    std::vector<Metrics> options;
};

std::map<Fate, JobTally> tallyFates(const Workload &workload, const Schedule &schedule);

/// Takes a schedule for each design. Fails if one does not belong to this workload and design.
Result<Measurements> measure(const Workload &workload, std::span<const Design> designs,
                             std::span<const Schedule *const> schedules);

} // namespace corehour
