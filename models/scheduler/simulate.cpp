#include "models/scheduler/simulate.h"

#include "models/scheduler/explain/limit_watch.h"
#include "models/scheduler/policies/scheduler.h"
#include "models/scheduler/queue/job_flow.h"
#include "models/workload/coverage.h"

#include <memory>

namespace corehour {
namespace {

using namespace engine;

constexpr double progressStep = 0.002;

/// The form and the readers refuse these, but a scenario can be built without either.
Status checkPeriods(const Scheduling &scheduling)
{
    const Seconds shortest = std::min({scheduling.mainPass.interval, scheduling.backfill.interval,
                                       scheduling.backfill.resolution, scheduling.priority.refreshPeriod});
    if (shortest < 1)
        return fail(userText("The scheduler's intervals must be at least a second."));
    return {};
}

Status runToEnd(Machine &machine, JobFlow &flow, Scheduler &scheduler, WaitLog *waitLog, const Progress &progress)
{
    double reported = 0;
    for (Seconds now = flow.nextEvent(); now < never;) {
        machine.advance(now);
        scheduler.run(flow.handleEvents());
        flow.noteStarts();
        if (progress.stopRequested())
            return cancelled();
        const Seconds nextEvent = flow.nextEvent();
        now = std::min(nextEvent, scheduler.nextPass(nextEvent == never));
        if (waitLog)
            waitLog->review(now);
        if (flow.shareDone() >= reported + progressStep) {
            reported = flow.shareDone();
            progress.report(reported);
        }
    }
    progress.report(1);
    return {};
}

} // namespace

Circumstances plannedCircumstances(const Scenario &baseline, const Workload &workload)
{
    const Study &study = baseline.study;
    const Seconds early = startOf(study.replayFrom.value_or(study.firstDay()))
                          - (workload.size() > 0 ? coveredStretches(workload).front().begin : 0);
    const Seconds shift = (early > 0 ? divideRoundingUp(early, week) : early / week) * week;
    return {.baseline = &baseline,
            .calendarShift = shift,
            .seed = static_cast<std::uint64_t>(study.seed),
            .downtimeShift = workload.origin.recipeHash ? std::optional<Seconds>(0) : std::nullopt};
}

Result<Schedule> simulate(const Scenario &scenario, const Workload &workload, const Progress &progress,
                          const Circumstances &circumstances)
{
    Scheduling settings = scenario.scheduling;
    settings.backfill.maxJobs =
        std::min(settings.backfill.maxJobs, scenario.inferred.backfillReach.value_or(settings.backfill.maxJobs));
    auto cluster = checkPeriods(settings).and_then([&] { return compileCluster(scenario); });
    if (!cluster)
        return failureOf(cluster);
    const Scenario &baseline = circumstances.baseline ? *circumstances.baseline : scenario;
    const auto baselineCluster = &baseline == &scenario ? cluster : compileCluster(baseline);
    if (!baselineCluster)
        return failureOf(baselineCluster);
    const auto [traits, makeScheduler] = definitionOf(settings.policy);
    const auto preemption = PreemptionRules::compile(scenario, traits);
    if (!preemption)
        return failureOf(preemption);
    if (workload.size() == 0)
        return Schedule();

    const Seconds origin = workload.jobs.submit.front();
    const ReplayClock clock{origin, workload.jobs.submit.back(), circumstances.calendarShift};
    std::vector<Outage> outages = applyServiceDates(*cluster, scenario, clock);
    Downtime downtime(scenario.inferred, *cluster, clock, circumstances.downtimeShift);
    auto failures = Failures::compile(scenario, *cluster, clock, circumstances.seed);
    if (!failures)
        return failureOf(failures);
    const AccountTree accounts(scenario, workload, circumstances.uncappedUsers);
    const JobClasses classes(workload, scenario.jobClasses);
    Admission admission({scenario, *cluster}, {baseline, *baselineCluster}, traits, workload, accounts, classes);
    RunTimeModel runTimes({scenario, *cluster}, {baseline, *baselineCluster}, workload, classes);
    JobStorage storage(scenario, *cluster, {baseline, circumstances.demandScale}, workload, classes);
    Ranking ranking(scenario, traits, *cluster, accounts, *preemption, origin);
    Machine machine(*cluster, workload, *preemption, ranking, runTimes, storage,
                    traits.allowsForKillWait ? settings.preemption.killWait : 0);
    JobQueue queue(workload, ranking, machine);
    const PassContext context{machine, queue, progress.stop};
    AllocationLedger allocations(scenario, *cluster, workload, accounts, clock);
    const auto waitLog = circumstances.explainsWaits ? std::make_unique<WaitLog>(machine, workload.size()) : nullptr;
    JobFlow flow(workload,
                 {admission, *preemption, allocations, *failures, downtime, scenario.inferred,
                  settings.requeuesAfterFailure, waitLog.get()},
                 context);

    const auto scheduler = makeScheduler({context, settings, accounts, ranking, origin});
    if (const Status ran = runToEnd(machine, flow, *scheduler, waitLog.get(), progress); !ran)
        return failureOf(ran);

    Schedule schedule = machine.takeSchedule();
    schedule.fates = flow.takeFates();
    schedule.outages = std::move(outages);
    std::ranges::copy(failures->outages(), std::back_inserter(schedule.outages));
    allocations.writeTo(schedule);
    if (waitLog)
        schedule.waitParts = waitLog->takeParts();
    return schedule;
}

Result<std::vector<Seconds>> timesFreedFromLimits(const Scenario &scenario, const Workload &workload,
                                                  const RecordedOrder &order)
{
    if (scenario.qos.empty() && scenario.associations.empty() && scenario.inferred.caps.empty())
        return workload.jobs.submit;
    return compileCluster(scenario).map([&](const Cluster &cluster) {
        const AccountTree accounts(scenario, workload);
        const JobClasses classes(workload, scenario.jobClasses);
        const PolicyTraits traits = definitionOf(scenario.scheduling.policy).traits;
        Admission admission({scenario, cluster}, {scenario, cluster}, traits, workload, accounts, classes);
        return LimitWatch(cluster, workload, admission).follow(order);
    });
}

} // namespace corehour
