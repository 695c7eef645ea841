#pragma once

#include "models/scenario/plan/study.h"
#include "models/workload/workload.h"

#include <memory>

namespace corehour {

/// The jobs that pass the filter: the workload itself where the filter is empty.
std::shared_ptr<const Workload> selectJobs(std::shared_ptr<const Workload> workload, const JobSelection &selection);

} // namespace corehour
