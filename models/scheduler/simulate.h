#pragma once

#include "models/core/progress.h"
#include "models/scenario/scenario.h"
#include "models/scheduler/schedule.h"
#include "models/workload/workload.h"

namespace corehour {

/// Raise this whenever the same input would give another schedule, so that stored results show as stale.
constexpr int engineVersion = 1;

/// Replays the workload on the scenario's cluster. Equal input gives an equal schedule.
/// Fails only on a scenario that cannot be built, or when asked to stop.
Result<Schedule> simulate(const Scenario &scenario, const Workload &workload, const Progress &progress = {});

} // namespace corehour
