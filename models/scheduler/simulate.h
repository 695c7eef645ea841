#pragma once

#include "models/core/progress.h"
#include "models/scenario/plan/scenario.h"
#include "models/scheduler/schedule.h"
#include "models/workload/recorded_order.h"
#include "models/workload/workload.h"

#include <set>

namespace corehour {

/// Raise this whenever the same input would give another schedule, so that stored results show as stale.
constexpr int engineVersion = 6;

/// What a replay depends on besides its cluster and its jobs.
struct Circumstances {
    /// The hardware on which the jobs took their recorded time; null for the scenario's own.
    const Scenario *baseline = nullptr;
    /// Added to the workload's clock, it gives the plan's calendar, which service dates and allocation periods follow.
    Seconds calendarShift = 0;
    /// Of node failures.
    std::uint64_t seed = 1;
    /// Whether to note why jobs wait. It changes no start.
    bool explainsWaits = false;
    /// The workload as a multiple of today's. The data that no job accounts for grows with it.
    double demandScale = 1;
    /// For jobs that are not the history itself. The inferred stops then repeat, and come this much earlier than they
    /// did.
    std::optional<Seconds> downtimeShift;
    /// No cap on a single user or account holds their jobs back. Totals that they share with others still do.
    std::set<std::string> uncappedUsers;
};

/// For a replay that stands for the plan: the jobs are moved by whole weeks to the day that the study names.
Circumstances plannedCircumstances(const Scenario &baseline, const Workload &workload);

/// Replays the workload on the scenario's cluster. Equal input gives an equal schedule.
/// Fails only on a scenario that cannot be built, or when asked to stop.
Result<Schedule> simulate(const Scenario &scenario, const Workload &workload, const Progress &progress = {},
                          const Circumstances &circumstances = {});

/// Follows the recorded starts and ends. For each job, the last time at which the scenario's limits on running jobs let
/// go of it; its submission if none held it.
Result<std::vector<Seconds>> timesFreedFromLimits(const Scenario &scenario, const Workload &workload,
                                                  const RecordedOrder &order);

} // namespace corehour
