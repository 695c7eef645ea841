#pragma once

#include "models/scenario/service_life.h"

namespace corehour {

/// Units that a holder is granted for each period, for as long as these dates last.
struct Allowance {
    ServiceLife life;
    double units = 0;
};

/// A twelfth of 365 days, 365 days, or the sliding window.
Seconds nominalPeriodOf(const Budget &budget);

/// One for a fixed amount, or for each node group that earns the holder units. An unlimited one is infinite.
/// `holder` is the name of an account or a user; it does not matter for a budget that is held together.
std::vector<Allowance> allowancesOf(const Budget &budget, const Scenario &scenario, std::string_view holder);

} // namespace corehour
