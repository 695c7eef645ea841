#include "models/project/results.h"

#include "models/core/field_path.h"
#include "models/core/parallel.h"
#include "models/scenario/plan/problems.h"
#include "models/scheduler/simulate.h"
#include "models/study/plan_evaluation.h"
#include "models/workload/generator.h"
#include "models/workload/selection.h"

namespace corehour {
namespace {

/// Leaves the project a schedule for each design, and no other: the stored one, or else a new one.
Status simulateMissing(Project &project, std::span<const Design> designs, const Workload &jobs,
                       const Progress &progress)
{
    const Schedules stored = std::exchange(project.schedules, {});
    std::vector<std::pair<const Design *, std::shared_ptr<const Schedule> *>> missing;
    for (const Design &design : designs) {
        const Hash key = resultKey(design.scenario, project.plan.baseline, project.workload);
        if (stored.contains(key))
            project.schedules[key] = stored.at(key);
        else if (const auto [entry, isNew] = project.schedules.try_emplace(key); isNew)
            missing.emplace_back(&design, &entry->second);
    }

    Circumstances circumstances = plannedCircumstances(project.plan.baseline, jobs);
    circumstances.explainsWaits = true;
    const auto simulateOne = [&](std::size_t index, const Progress &own) -> Status {
        const auto [design, place] = missing[index];
        auto schedule = simulate(design->scenario, jobs, own, circumstances);
        if (!schedule)
            return fail(userText("{}: {}", design->name, schedule.error().message()));
        *place = std::make_shared<const Schedule>(std::move(*schedule));
        return {};
    };
    return forEachInParallel(missing.size(), simulateOne, progress);
}

Status addEvaluation(Results &results, std::span<const Design> designs, Effort effort, const Progress &progress)
{
    if (results.project.plan.baseline.demand.replicas == 0)
        return {};
    TrialRunner runner(trialSetupFor(results.project, effort));
    auto evaluation = evaluatePlan(runner, designs, progress);
    if (!evaluation)
        return effort == Effort::Replicas ? Status(failureOf(evaluation)) : Status();
    results.evaluation = std::move(*evaluation);
    return {};
}

} // namespace

Result<SharedWorkload> currentWorkload(const Project &project, const Progress &progress)
{
    if (!needsGenerating(project))
        return project.workload;
    return checkRunnable(std::vector{resolve(project.plan, baselineId)})
        .and_then([&] { return generateWorkload(project.plan.baseline, progress); })
        .map([](Workload made) { return SharedWorkload(std::move(made)); });
}

Result<Results> runProject(Project project, const Progress &progress, Effort effort)
{
    const std::vector<Design> designs = resolveAll(project.plan);
    if (needsLearning(project) && checkRunnable(designs)) {
        return learned(std::move(project), partOf(progress, 0, 0.5)).and_then([&](Project wiser) {
            return runProject(std::move(wiser), partOf(progress, 0.5, 1), effort);
        });
    }
    const auto workload = checkRunnable(designs).and_then([&] { return currentWorkload(project, {progress.stop}); });
    if (!workload)
        return failureOf(workload);
    project.workload = *workload;
    const auto jobs = selectJobs(workload->jobs, project.plan.baseline.selection);
    if (jobs->size() == 0)
        return fail(userText("There is no job to replay. Check the workload and its filter."));

    const double replayShare = effort == Effort::Replay ? 1 : 0.05;
    if (const Status done = simulateMissing(project, designs, *jobs, partOf(progress, 0, replayShare)); !done)
        return failureOf(done);
    std::vector<const Schedule *> schedules(designs.size());
    std::ranges::transform(designs, schedules.begin(), [&project](const Design &design) {
        return project.schedules.at(resultKey(design.scenario, project.plan.baseline, project.workload)).get();
    });
    const auto measurements = measure(*jobs, designs, schedules);
    if (!measurements)
        return failureOf(measurements);

    Results results{.project = std::move(project),
                    .comparison = compare(designs, *measurements),
                    .key = measurementsKey(designs, *workload)};
    return addEvaluation(results, designs, effort, partOf(progress, replayShare, 1)).map([&results] {
        results.recommendation = recommend(results.comparison, results.evaluation);
        return std::move(results);
    });
}

Result<Results> estimateProject(const Project &project, std::span<const Design> designs)
{
    return checkRunnable(designs).map(
        [&] { return Results{project, compareWithoutReplay(designs, project.plan.baseline)}; });
}

Results narrowedTo(const Results &results, std::string_view optionId)
{
    const Comparison &all = results.comparison;
    return {results.project, {all.period, all.jobs, all.scoredJobs, {all.outcomeOf(optionId)}}};
}

Results afterEdit(Results results, const Project &project, std::span<const Design> designs)
{
    Results now{project, repriced(std::move(results.comparison), designs), std::move(results.evaluation)};
    now.recommendation = recommend(now.comparison, now.evaluation);
    now.key = results.key;
    return now;
}

TrialSetup trialSetupFor(const Project &project, Effort effort)
{
    const Scenario &baseline = project.plan.baseline;
    TrialSetup setup{.baseline = baseline,
                     .history = selectJobs(project.workload.jobs, baseline.selection),
                     .workloadHash = project.workload.hash,
                     .store = project.trials,
                     .maySimulate = effort == Effort::Replicas};
    for (const Design &design : resolveAll(project.plan)) {
        if (const auto stored = project.schedules.find(resultKey(design.scenario, baseline, project.workload));
            stored != project.schedules.end())
            setup.replays[replayKey(design.scenario, *setup.history)] = stored->second;
    }
    return setup;
}

Hash measurementsKey(std::span<const Design> designs, const SharedWorkload &workload)
{
    Hasher hasher;
    for (const Design &design : designs)
        hasher.add(resultKey(design.scenario, designs.front().scenario, workload));
    const Scenario &baseline = designs.front().scenario;
    hasher.add(hashOf(baseline.demand, [](const Member &) { return true; }));
    return hasher.add(baseline.study.warmUp).add(baseline.study.years).result();
}

} // namespace corehour
