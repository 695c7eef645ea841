#pragma once

#include "models/scenario/problems.h"

namespace corehour {

void checkStorage(const Scenario &scenario, ProblemLog &log);

} // namespace corehour
