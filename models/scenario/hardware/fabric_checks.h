#pragma once

#include "models/scenario/plan/problems.h"

namespace corehour {

void checkFabrics(const Scenario &scenario, ProblemLog &log);

} // namespace corehour
