#pragma once

#include "models/scenario/plan/scenario.h"

namespace corehour {

/// For each year of the plan, its part of what making the hardware emitted, in kg CO₂e. That is spread evenly over
/// the hardware's life, so nodes known to be older count for nothing. Unknown while a figure that it needs is.
std::vector<std::optional<double>> embodiedKgByYear(const Scenario &scenario);

} // namespace corehour
