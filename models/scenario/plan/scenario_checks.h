#pragma once

#include "models/scenario/plan/problems.h"

namespace corehour {

/// What is wrong with one scenario. The baseline says which hardware must be bought, and so needs a price.
std::vector<Problem> checkScenario(const Scenario &scenario, const Scenario &baseline);

} // namespace corehour
