#pragma once

#include "models/analysis/estimate.h"
#include "models/scenario/plan/plan.h"
#include "models/workload/workload.h"

namespace corehour {

struct GrowthFit {
    /// Of the submitted core-hours, in per cent a year.
    Estimate percent;
    int months = 0;
    /// The mean of the cores that the jobs of the last quarter of those months keep busy.
    double lateBusyCores = 0;
};

/// A straight line through the logarithms of the whole months. Nothing for fewer than twelve.
std::optional<GrowthFit> fitGrowth(const Workload &history);

/// Sets the three cases of growth from the fit, unless the user has entered them. A fit that is too loose, or that a
/// full machine has flattened, changes no figure. Either way the fields' source says what was found.
void takeGrowthFrom(const Workload &history, Plan &plan);

} // namespace corehour
