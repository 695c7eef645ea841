#pragma once

#include "models/project/project.h"

namespace corehour {

/// The kinds of job that a new cluster may be planned for, in the order of their names.
Names workloadMixNames();

/// As a plan, whose study gives its title and its source.
Result<Plan> workloadMix(std::string_view name);

/// Replaces the generator's kinds of job and the job classes. Fails if a design then has a blocking problem.
Status takeWorkloadMix(Plan &plan, std::string_view name);

struct ReferenceDesign {
    Plan plan;
    /// The demand needs more than the budget buys, so the nodes were cut down to it.
    bool isCutToBudget = false;
};

/// For a project that has no cluster today. Gives the baseline about the fewest nodes that hold every wait target to
/// the plan's end under middle growth, and scratch for the stated data.
Result<ReferenceDesign> sizeReferenceDesign(Project project, const Progress &progress = {});

} // namespace corehour
