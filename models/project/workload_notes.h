#pragma once

#include "models/scenario/plan/scenario.h"
#include "models/workload/workload.h"

namespace corehour {

/// Sentences on where the jobs came from. Those on a history were worded when it was imported. A generated workload
/// is described now, and held against the baseline as it is.
Names notesOn(const Workload &workload, const Scenario &baseline);

} // namespace corehour
