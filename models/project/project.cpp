#include "models/project/project.h"

#include "models/inference/learn.h"
#include "models/scenario/plan/problems.h"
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

bool needsLearning(const Project &project)
{
    const auto &jobs = project.workload.jobs;
    return jobs && jobs->size() > 0 && !jobs->origin.recipeHash && !project.plan.baseline.inferred.isLearned;
}

Result<Project> learned(Project project, const Progress &progress)
{
    if (!needsLearning(project) || !checkRunnable(std::vector{resolve(project.plan, baselineId)}))
        return project;
    Workload jobs = *project.workload.jobs;
    return learnFromRecord(project.plan, jobs, progress).map([&] {
        if (jobs.delays != project.workload.jobs->delays)
            project.workload = SharedWorkload(std::move(jobs));
        return std::move(project);
    });
}

bool isFullySimulated(const Project &project, std::span<const Design> designs)
{
    return !needsGenerating(project) && !needsLearning(project)
           && std::ranges::all_of(designs, [&project](const Design &design) {
                  return project.schedules.contains(
                      resultKey(design.scenario, project.plan.baseline, project.workload));
              });
}

bool holdsNewResults(const Project &ran, const Project &before)
{
    const auto isNew = [&before](const auto &entry) { return !before.schedules.contains(entry.first); };
    return ran.workload.jobs != before.workload.jobs || std::ranges::any_of(ran.schedules, isNew);
}

} // namespace corehour
