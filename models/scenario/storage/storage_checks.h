#pragma once

#include "models/scenario/plan/problems.h"

namespace corehour {

void checkStorage(const Scenario &scenario, ProblemLog &log);

} // namespace corehour
