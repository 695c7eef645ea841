#pragma once

#include "tests/scheduler/trial.h"

namespace corehour::test {

/// A small, crowded cluster on which any setting and any kind of job may turn up.
Trial randomTrial(Policy policy, std::uint64_t seed);
/// Adds limits on submitted jobs, shared limits on accrual, reservations of cores and unplanned stops.
Trial withRulesBeyondTheReference(Trial trial, std::uint64_t seed);

} // namespace corehour::test
