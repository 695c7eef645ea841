#include "models/project/run.h"

#include "models/analysis/study/assessment.h"
#include "models/core/field_path.h"
#include "models/core/parallel.h"
#include "models/scenario/plan/problems.h"
#include "models/scheduler/simulate.h"
#include "models/workload/generator.h"
#include "models/workload/selection.h"

namespace corehour {
namespace {

/// Gives the run a schedule for each design: the stored one, or else a new one.
Status simulateMissing(const Project &project, std::span<const Design> designs, const Workload &jobs, Run &run,
                       const Progress &progress)
{
    std::vector<std::pair<const Design *, std::shared_ptr<const Schedule> *>> missing;
    for (const Design &design : designs) {
        const Hash key = resultKey(design.scenario, project.plan.baseline, run.workload);
        if (const auto stored = project.schedules.find(key); stored != project.schedules.end())
            run.schedules.insert(*stored);
        else if (const auto [entry, isNew] = run.schedules.try_emplace(key); isNew)
            missing.emplace_back(&design, &entry->second);
    }
    run.madeResults = !missing.empty() || needsGenerating(project);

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

Status addAssessment(const Project &project, std::span<const Design> designs, Effort effort, Run &run,
                     const Progress &progress)
{
    if (project.plan.baseline.demand.replicas == 0)
        return {};
    TrialRunner runner(labSetupFor(withResults(project, run), effort));
    auto assessment = assess(runner, designs, progress);
    if (!assessment)
        return effort == Effort::Replicas ? Status(failureOf(assessment)) : Status();
    run.measurements.assessment = std::make_shared<const Assessment>(std::move(*assessment));
    run.madeResults = run.madeResults || runner.simulations() > 0;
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

Result<Run> runProject(const Project &project, const Progress &progress, Effort effort)
{
    const std::vector<Design> designs = resolveAll(project.plan);
    const auto workload = checkRunnable(designs).and_then([&] { return currentWorkload(project, {progress.stop}); });
    if (!workload)
        return failureOf(workload);
    const auto jobs = selectJobs(workload->jobs, project.plan.baseline.selection);
    if (jobs->size() == 0)
        return fail(userText("There is no job to replay. Check the workload and its filter."));

    Run run{.workload = *workload, .key = measurementsKey(designs, *workload)};
    const double replayShare = effort == Effort::Replay ? 1 : 0.05;
    if (const Status simulated = simulateMissing(project, designs, *jobs, run, partOf(progress, 0, replayShare));
        !simulated)
        return failureOf(simulated);

    std::vector<const Schedule *> schedules;
    schedules.reserve(designs.size());
    for (const Design &design : designs)
        schedules.push_back(run.schedules.at(resultKey(design.scenario, project.plan.baseline, run.workload)).get());
    return measure(*jobs, designs, schedules)
        .and_then([&](Measurements measurements) {
            run.measurements = std::move(measurements);
            return addAssessment(project, designs, effort, run, partOf(progress, replayShare, 1));
        })
        .map([&run] { return std::move(run); });
}

Project withResults(Project project, const Run &run)
{
    project.workload = run.workload;
    project.schedules = run.schedules;
    return project;
}

TrialSetup labSetupFor(const Project &project, Effort effort)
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
            setup.replays[scheduleInputsHash(design.scenario)] = stored->second;
    }
    return setup;
}

Result<Replay> replayOf(const Project &project, const Design &design, Period period)
{
    return layOutNodes(design.scenario).map([&](NodeLayout layout) {
        return Replay{design.scenario, std::move(layout), selectJobs(project.workload.jobs, design.scenario.selection),
                      project.schedules.at(resultKey(design.scenario, project.plan.baseline, project.workload)),
                      period};
    });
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
