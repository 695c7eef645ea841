#pragma once

#include "models/analysis/comparison.h"

namespace corehour {

/// A short paragraph in plain words on each option, the baseline first.
Names findingsOf(const Comparison &comparison);

/// Which jobs and which dates the figures cover, and what the ranges mean.
std::string scopeOf(const Comparison &comparison);

} // namespace corehour
