#pragma once

#include "models/scenario/plan/scenario.h"
#include "models/workload/workload.h"

namespace corehour {

/// Its own, or as many as make up its hours a year.
double jobsPerDayOf(const PlannedDemand &demand);

Workload plannedJobsOf(const PlannedDemand &demand, Scenario site, int weeks);

} // namespace corehour
