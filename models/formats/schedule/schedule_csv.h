#pragma once

#include "models/scenario/plan/scenario.h"
#include "models/scheduler/schedule.h"
#include "models/workload/workload.h"

namespace corehour {

/// A row for each attempt in the order they start, then one for each job that never ran.
/// docs/command-line.md describes the columns.
Status writeScheduleCsv(const std::string &path, const Scenario &scenario, const Workload &workload,
                        const Schedule &schedule);

} // namespace corehour
