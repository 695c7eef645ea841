#include "models/project/project.h"

#include "models/study/trial_runner.h"
#include "models/workload/generator.h"

namespace corehour {

SharedWorkload::SharedWorkload(Workload workload)
    : jobs(std::make_shared<const Workload>(std::move(workload)))
    , hash(contentHash(*jobs))
{
}

Hash resultKey(const Scenario &scenario, const Scenario &baseline, const SharedWorkload &workload)
{
    return Hasher().add(workload.hash).add(scheduleInputsHash(scenario)).add(circumstancesHash(baseline)).result();
}

bool needsGenerating(const Project &project)
{
    if (!project.workload.jobs)
        return true;
    const std::optional<Hash> &madeFrom = project.workload.jobs->origin.recipeHash;
    return madeFrom && *madeFrom != recipeHash(project.plan.baseline.generator);
}

bool isFullySimulated(const Project &project, std::span<const Design> designs)
{
    return !needsGenerating(project) && std::ranges::all_of(designs, [&project](const Design &design) {
        return project.schedules.contains(resultKey(design.scenario, project.plan.baseline, project.workload));
    });
}

bool holdsNewResults(const Project &ran, const Project &before)
{
    const auto isNew = [&before](const auto &entry) { return !before.schedules.contains(entry.first); };
    return ran.workload.jobs != before.workload.jobs || std::ranges::any_of(ran.schedules, isNew);
}

} // namespace corehour
