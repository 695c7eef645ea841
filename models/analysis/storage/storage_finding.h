#pragma once

#include "models/analysis/comparison.h"

namespace corehour {

/// Of the baseline, which tiers fill; of an option, how its storage fares otherwise, and why. May be empty.
std::string storageFinding(const Outcome &outcome, const Comparison &comparison);

} // namespace corehour
