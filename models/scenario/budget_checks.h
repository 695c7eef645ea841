#pragma once

#include "models/scenario/problems.h"

namespace corehour {

void checkBudgets(const Scenario &scenario, ProblemLog &log);

} // namespace corehour
