#pragma once

#include "models/scenario/plan/scenario.h"
#include "models/workload/workload.h"

namespace corehour {

Workload plannedJobsOf(const PlannedDemand &demand, Scenario site, int weeks);

} // namespace corehour
