#pragma once

#include "models/core/progress.h"
#include "models/scenario/scenario.h"
#include "models/workload/workload.h"

namespace corehour {

constexpr std::int64_t maxGeneratedJobs = 10'000'000;

/// Makes the jobs of the scenario's recipe, sized on its cores. The same scenario always gives the same jobs.
Result<Workload> generateWorkload(const Scenario &scenario, const Progress &progress = {});

/// What a generated workload's origin holds, to tell whether the recipe has changed since.
Hash recipeHash(const WorkloadRecipe &recipe);

} // namespace corehour
