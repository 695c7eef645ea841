#pragma once

#include "models/scenario/problems.h"

namespace corehour {

void checkFabrics(const Scenario &scenario, ProblemLog &log);

} // namespace corehour
