#include "models/project/run.h"

#include "models/scenario/problems.h"
#include "models/scheduler/simulate.h"
#include "models/workload/generator.h"
#include "models/workload/selection.h"

#include <atomic>
#include <mutex>
#include <numeric>
#include <thread>

namespace corehour {
namespace {

std::vector<Result<Schedule>> simulateAll(std::span<const Design *const> designs, const Workload &workload,
                                          const Circumstances &circumstances, const Progress &progress)
{
    std::vector<Result<Schedule>> results(designs.size());
    std::vector<double> shares(designs.size());
    std::mutex sharesMutex;
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < designs.size(); index = next++) {
            const auto advance = [&](double share) {
                const std::scoped_lock lock(sharesMutex);
                shares[index] = share;
                progress.report(std::reduce(shares.begin(), shares.end()) / static_cast<double>(shares.size()));
            };
            results[index] = simulate(designs[index]->scenario, workload, {progress.stop, advance}, circumstances);
        }
    };
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(designs.size(), std::thread::hardware_concurrency()))
        helpers.emplace_back(work);
    work();
    helpers.clear();
    return results;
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

Result<Run> runProject(const Project &project, const Progress &progress)
{
    const std::vector<Design> designs = resolveAll(project.plan);
    const auto workload = checkRunnable(designs).and_then([&] { return currentWorkload(project, {progress.stop}); });
    if (!workload)
        return failureOf(workload);
    const auto jobs = selectJobs(workload->jobs, project.plan.baseline.selection);
    if (jobs->size() == 0)
        return fail(userText("There is no job to replay. Check the workload and its filter."));

    Run run{.workload = *workload, .key = measurementsKey(designs, *workload)};
    std::vector<const Design *> missing;
    for (const Design &design : designs) {
        const Hash key = resultKey(design.scenario, project.plan.baseline, run.workload);
        if (const auto stored = project.schedules.find(key); stored != project.schedules.end())
            run.schedules.insert(*stored);
        else if (run.schedules.try_emplace(key).second)
            missing.push_back(&design);
    }
    run.madeResults = !missing.empty() || needsGenerating(project);

    Circumstances circumstances = plannedCircumstances(project.plan.baseline, *jobs);
    circumstances.explainsWaits = true;
    auto results = simulateAll(missing, *jobs, circumstances, progress);
    if (progress.stopRequested())
        return cancelled();
    for (std::size_t index = 0; index < missing.size(); ++index) {
        if (!results[index])
            return fail(userText("{}: {}", missing[index]->name, results[index].error().message()));
        run.schedules[resultKey(missing[index]->scenario, project.plan.baseline, run.workload)] =
            std::make_shared<const Schedule>(std::move(*results[index]));
    }

    std::vector<const Schedule *> schedules;
    schedules.reserve(designs.size());
    for (const Design &design : designs)
        schedules.push_back(run.schedules.at(resultKey(design.scenario, project.plan.baseline, run.workload)).get());
    return measure(*jobs, designs, schedules).map([&run](Measurements measurements) {
        run.measurements = std::move(measurements);
        return std::move(run);
    });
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
    return hasher.add(designs.front().scenario.study.warmUp).result();
}

} // namespace corehour
