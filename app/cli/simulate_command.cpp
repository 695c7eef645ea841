#include "app/cli/commands.h"
#include "app/cli/replay_inputs.h"
#include "app/terminal/output.h"
#include "models/analysis/replay/metrics.h"
#include "models/formats/schedule/schedule_csv.h"
#include "models/scheduler/simulate.h"

namespace corehour::cli {
namespace {

struct SimulateArguments : ReplayArguments {
    std::string scheduleFile;
};

Facts summarise(const Workload &workload, const Schedule &schedule)
{
    const JobWaits waits = waitsOf(workload, schedule);
    std::int64_t finished = 0;
    double totalWait = 0;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (schedule.fates[job] == Fate::Finished && !workload.gaveUp(job)) {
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

Status simulateOne(const SimulateArguments &arguments)
{
    const auto inputs = checkIsNotAnInput(arguments.scheduleFile, filesOf(arguments)).and_then([&] {
        return readReplayInputs(arguments);
    });
    if (!inputs)
        return failureOf(inputs);
    const auto &[scenario, workload, baseline] = *inputs;
    const auto schedule = simulate(scenario, *workload, terminalProgress(),
                                   baseline ? plannedCircumstances(*baseline, *workload) : Circumstances());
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

} // namespace

Command simulateCommand()
{
    const auto given = std::make_shared<SimulateArguments>();
    return {.name = "simulate",
            .summary = "Replay jobs on one cluster",
            .examples = {"--cluster slurm.conf --jobs sacct.txt --policy easy"},
            .arguments = replayArguments(
                *given, {{"--schedule", "FILE", "Write each job's start, end and nodes as CSV", &given->scheduleFile}}),
            .run = [given] { return simulateOne(*given); }};
}

} // namespace corehour::cli
