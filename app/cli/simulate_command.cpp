#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/project_access.h"
#include "models/analysis/metrics.h"
#include "models/formats/schedule_csv.h"
#include "models/formats/site_files.h"
#include "models/project/run.h"
#include "models/scenario/problems.h"
#include "models/scheduler/simulate.h"
#include "models/workload/selection.h"

namespace corehour::cli {
namespace {

struct Inputs {
    Scenario scenario;
    std::shared_ptr<const Workload> workload;
};

Result<Inputs> fromProject(const SimulateArguments &arguments)
{
    const auto project = openProject(arguments.project);
    const auto option =
        project.and_then([&](const Project &opened) { return findOption(opened.plan, arguments.option); });
    if (!option)
        return failureOf(option);
    Design design = resolve(project->plan, *option);
    return checkRunnable({&design, 1})
        .and_then([&] { return currentWorkload(*project); })
        .map([&](const SharedWorkload &workload) {
            return Inputs{design.scenario, selectJobs(workload.jobs, design.scenario.selection)};
        });
}

Result<Inputs> fromFiles(const Names &paths, const HistoryOptions &options)
{
    auto files = readSiteFiles(paths, options);
    if (!files)
        return failureOf(files);
    if (!files->history)
        return fail(userText("None of the files holds job records."));
    if (!files->cluster && !files->history->machine)
        return fail(userText("The job records do not describe their cluster. Give its files with --cluster."));
    return Inputs{std::move(files->cluster ? files->cluster->scenario : *files->history->machine),
                  std::make_shared<const Workload>(std::move(files->history->workload))};
}

Facts summarise(const Workload &workload, const Schedule &schedule)
{
    const JobWaits waits = waitsOf(workload, schedule);
    std::int64_t finished = 0;
    double totalWait = 0;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (schedule.fates[job] == Fate::Finished) {
            ++finished;
            totalWait += static_cast<double>(*waits[job] + workload.jobs.holdTime[job]);
        }
    }
    Facts facts;
    facts.add("jobs", userText("Jobs finished"), finished);
    facts.add("unfinished_jobs", userText("Jobs not finished"), std::ssize(workload) - finished);
    if (finished > 0)
        facts.add("mean_wait_s", userText("Mean wait, s"), totalWait / static_cast<double>(finished));
    return facts;
}

void warnOfUnfinishedJobs(const Workload &workload, const Schedule &schedule)
{
    for (const auto &[fate, tally] : tallyFates(workload, schedule)) {
        if (fate != Fate::Finished)
            printWarning(userText("{}: {} of the jobs.", explain(fate), tally.jobs));
    }
}

} // namespace

Status simulateOne(const SimulateArguments &arguments)
{
    Names paths = arguments.project.empty() ? arguments.jobFiles : Names{arguments.project};
    paths.insert(paths.end(), arguments.clusterFiles.begin(), arguments.clusterFiles.end());
    auto inputs = checkIsNotAnInput(arguments.scheduleFile, paths).and_then([&] {
        return arguments.project.empty() ? fromFiles(paths, arguments.history) : fromProject(arguments);
    });
    if (!inputs)
        return failureOf(inputs);
    auto &[scenario, workload] = *inputs;
    if (!arguments.policy.empty()) {
        if (Status set = apply({ChangeKind::Set, "scheduling.policy", arguments.policy}, scenario); !set)
            return set;
    }

    const auto schedule = simulate(scenario, *workload, terminalProgress());
    if (!schedule)
        return failureOf(schedule);
    if (!arguments.scheduleFile.empty()) {
        if (Status written = writeScheduleCsv(arguments.scheduleFile, scenario, *workload, *schedule); !written)
            return written;
    }
    warnOfUnfinishedJobs(*workload, *schedule);
    summarise(*workload, *schedule).print(arguments.json);
    return {};
}

} // namespace corehour::cli
