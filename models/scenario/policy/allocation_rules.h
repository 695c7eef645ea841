#pragma once

#include "models/scenario/hardware/service_life.h"

namespace corehour {

/// Units that a holder is granted for each period, for as long as these dates last.
struct Allowance {
    ServiceLife life;
    double units = 0;
};

/// A twelfth of 365 days, 365 days, or the sliding window.
Seconds nominalPeriodOf(const Allocation &allocation);

/// One for a fixed amount, or for each node group that earns the holder units. An unlimited one is infinite.
/// `holder` is the name of an account or a user; it does not matter for an allocation that is held together.
std::vector<Allowance> allowancesOf(const Allocation &allocation, const Scenario &scenario, std::string_view holder);

} // namespace corehour
