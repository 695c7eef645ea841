#pragma once

#include "models/workload/workload.h"

namespace corehour {

/// The jobs of both. One that is in both, by its id and submission, is as the later history has it. What was learned
/// of either is left out.
Workload joinedHistory(const Workload &earlier, const Workload &later);

} // namespace corehour
