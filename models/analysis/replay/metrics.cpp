#include "models/analysis/replay/metrics.h"

namespace corehour {

JobTally Metrics::unrunnable() const
{
    JobTally total;
    for (const auto &[fate, tally] : fates) {
        if (isUnrunnable(fate))
            total += tally;
    }
    return total;
}

std::map<Fate, JobTally> tallyFates(const Workload &workload, const Schedule &schedule)
{
    std::map<Fate, JobTally> fates;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        // One that gave up has no work to finish, even if its turn came in time.
        const Fate fate = schedule.fates[job];
        fates[fate == Fate::Finished && workload.gaveUp(job) ? Fate::GaveUp : fate].add(workload, job);
    }
    return fates;
}

Result<Measurements> measure(const Workload &workload, std::span<const Design> designs,
                             std::span<const Schedule *const> schedules)
{
    const Period period = scoredPeriod(workload, designs.front().scenario.study.warmUp, schedules);
    Measurements measurements{.period = period, .jobs = std::ssize(workload)};
    std::vector<JobWaits> waits;
    std::vector<NodeLayout> layouts;
    for (std::size_t index = 0; index < designs.size(); ++index) {
        const Scenario &scenario = designs[index].scenario;
        const Schedule &schedule = *schedules[index];
        const auto layout = layOutNodes(scenario);
        if (!layout)
            return failureOf(layout);
        if (!ReplayView{scenario, *layout, workload, schedule, period}.isConsistent())
            return fail(userText("The stored result of “{}” does not belong to its design.", designs[index].name));
        layouts.push_back(*layout);
        waits.push_back(waitsOf(workload, schedule));
        measurements.options.push_back(
            {.fates = tallyFates(workload, schedule),
             .use = measureUse(workload, schedule, *layout, scenario.groups.size(), period),
             .queue = queueLength(workload, schedule, waits.back(), period),
             .runTimes = measureRunTimes(workload, schedule, JobClasses(workload, scenario.jobClasses)),
             .storage = measureStorage(scenario, workload, schedule, period)});
    }

    const std::vector<JobIndex> scored = jobsToScore(workload, period, waits);
    measurements.scoredJobs = std::ssize(scored);
    std::vector<Gainers> gainers = measureGainers(workload, designs.front().scenario.jobClasses, waits, scored, period);
    for (std::size_t index = 0; index < designs.size(); ++index) {
        Metrics &metrics = measurements.options[index];
        const ReplayView replay{designs[index].scenario, layouts[index], workload, *schedules[index], period};
        metrics.queueing = measureQueue(replay, waits[index], scored);
        metrics.nodesInService = meanNodesInService(replay, period);
        if (scored.empty())
            continue;
        metrics.gainers = std::move(gainers[index]);
        metrics.waits = summariseWaits(workload, waits[index], scored);
        if (index > 0)
            metrics.waitChange = compareWaits(workload, waits[index], waits.front(), scored, period);
    }
    return measurements;
}

} // namespace corehour
