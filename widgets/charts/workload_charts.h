#pragma once

#include "models/analysis/workload_profile.h"
#include "widgets/charts/chart.h"

namespace corehour {

QList<Chart> workloadCharts(const WorkloadProfile &profile);

} // namespace corehour
