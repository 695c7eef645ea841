#include "app/cli/replay_inputs.h"

#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/formats/site/cluster_fit.h"
#include "models/formats/site/site_archive.h"
#include "models/formats/site/site_files.h"
#include "models/project/results.h"
#include "models/scenario/plan/problems.h"
#include "models/workload/held_requests.h"
#include "models/workload/selection.h"

namespace corehour::cli {
namespace {

Result<ReplayInputs> fromProject(const ReplayArguments &arguments)
{
    const auto project = openProject(arguments.project).and_then([](Project opened) {
        return learned(std::move(opened), terminalProgress());
    });
    const auto option =
        project.and_then([&](const Project &opened) { return findOption(opened.plan, arguments.option); });
    if (!option)
        return failureOf(option);
    Design design = resolve(project->plan, *option);
    return checkRunnable({&design, 1})
        .and_then([&] { return currentWorkload(*project); })
        .map([&](const SharedWorkload &workload) {
            return ReplayInputs{design.scenario, selectJobs(workload.jobs, design.scenario.selection),
                                project->plan.baseline};
        });
}

Result<ReplayInputs> fromFiles(const Names &paths, const HistoryOptions &options)
{
    auto files = readSiteFiles(paths, options);
    if (!files)
        return failureOf(files);
    std::ranges::for_each(files->warnings, printWarning);
    if (!files->history)
        return fail(userText("None of the files holds job records."));
    if (!files->cluster && !files->history->machine)
        return fail(userText("The job records do not describe their cluster. Give its files with --cluster."));
    Scenario &site = files->cluster ? files->cluster->scenario : *files->history->machine;
    Workload &recorded = files->history->workload;
    std::ranges::for_each(fitClusterToRecord(site, recorded), printWarning);
    return checkTimeZoneIsSettled(site, recorded).map([&] {
        auto jobs = std::make_shared<const Workload>(withHeldRequests(std::move(recorded), site));
        return ReplayInputs{std::move(site), std::move(jobs)};
    });
}

} // namespace

std::vector<Argument> replayArguments(ReplayArguments &replay, const std::vector<Argument> &own)
{
    std::vector<Argument> arguments{
        {"PROJECT", "", "The project file, or an archive of a site's files", &replay.project, Presence::Alternative},
        optionChoice(replay.option, {"PROJECT"}),
        {"--jobs", "FILE...", "Job history, in place of a project", &replay.jobFiles, Presence::Alternative},
        {.name = "--cluster",
         .value = "FILE...",
         .help = "The scheduler's configuration or listings; an SWF log needs none",
         .target = &replay.clusterFiles,
         .needs = {"--jobs"}},
        {.name = "--policy",
         .help = "The scheduler, in place of the cluster's own",
         .target = &replay.policy,
         .choices = {"fcfs", "easy", "slurm"}},
        jsonFlag(replay.json)};
    arguments.insert(arguments.end(), own.begin(), own.end());
    return withHistoryOptions(std::move(arguments), replay.history);
}

Names filesOf(const ReplayArguments &arguments)
{
    Names paths = arguments.project.empty() ? arguments.jobFiles : Names{arguments.project};
    paths.insert(paths.end(), arguments.clusterFiles.begin(), arguments.clusterFiles.end());
    return paths;
}

Result<ReplayInputs> readReplayInputs(const ReplayArguments &arguments)
{
    const bool isOfFiles = arguments.project.empty() || SiteArchive::isArchive(arguments.project);
    auto inputs = isOfFiles ? fromFiles(filesOf(arguments), arguments.history) : fromProject(arguments);
    if (!inputs || arguments.policy.empty())
        return inputs;
    return apply({ChangeKind::Set, "scheduling.policy", arguments.policy}, inputs->scenario).map([&inputs] {
        return std::move(*inputs);
    });
}

} // namespace corehour::cli
