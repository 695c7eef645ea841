#pragma once

#include "models/analysis/workload_profile.h"
#include "models/sections/chart.h"
#include "models/sections/design/design_tables.h"

namespace corehour {

// What is said of a workload by itself.

/// Sentences on where the jobs came from. Those on a history were worded when it was imported. A generated workload
/// is described now, and held against the baseline as it is.
Names notesOn(const Workload &workload, const Scenario &baseline);

/// On the holes in a history, and the jobs that hold more than they asked for. They are among notesOn().
Names notesOnRecord(const Workload &workload);
/// Empty unless the cluster has GPUs and its history shows none in use.
std::string gpuWarning(const Workload &workload, const Scenario &baseline);

std::vector<LabelledFigure> workloadFigures(const WorkloadProfile &profile);
std::vector<Chart> workloadCharts(const WorkloadProfile &profile);

/// A row for each of the first jobs.
Table jobTable(const Workload &workload, std::size_t mostRows);

} // namespace corehour
