#pragma once

#include "models/scenario/plan/problems.h"

namespace corehour {

void checkAllocations(const Scenario &scenario, ProblemLog &log);

} // namespace corehour
