#pragma once

#include "models/scenario/plan/problems.h"

namespace corehour {

/// Prices that the design needs and lacks, and purchases that their dates make pointless.
void checkFinance(const Scenario &scenario, const Scenario &baseline, ProblemLog &log);

} // namespace corehour
