#pragma once

#include "models/core/progress.h"
#include "models/scenario/plan/scenario.h"
#include "models/workload/workload.h"

namespace corehour {

constexpr std::int64_t maxGeneratedJobs = 10'000'000;

/// Makes the jobs of the design's recipe, sized on the cores in service when the plan starts. The same design always
/// gives the same jobs.
Result<Workload> generateWorkload(const Scenario &design, const Progress &progress = {});

/// So many submissions of one class, at most maxGeneratedJobs, with the weeks, cycles and seed of the scenario's
/// recipe.
Workload generateJobs(const Scenario &scenario, const GeneratedClass &jobs, std::int64_t count);

/// What a generated workload's origin holds, to tell whether the recipe has changed since.
Hash recipeHash(const WorkloadRecipe &recipe);

} // namespace corehour
