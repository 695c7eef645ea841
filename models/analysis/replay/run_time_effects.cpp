#include "models/analysis/replay/run_time_effects.h"

#include "models/analysis/replay/wait_causes.h"

namespace corehour {
namespace {

void add(RunTimeEffect &effect, double cores, Seconds recorded, const RunTimeChange &change)
{
    ++effect.jobs;
    effect.recorded += cores * toHours(recorded);
    if (change.isNone())
        return;
    ++effect.changedJobs;
    effect.jobsPastMaximum += change.isPastMaximum != 0 ? 1 : 0;
    effect.recordedOfChanged += cores * toHours(recorded);
    effect.byNodeSpeed += cores * toHours(change.byNodeSpeed);
    effect.byInterconnect += cores * toHours(change.byInterconnect);
    effect.byStorage += cores * toHours(change.byStorage);
}

} // namespace

RunTimeEffects measureRunTimes(const Workload &workload, const Schedule &schedule, const JobClasses &classes)
{
    RunTimeEffects effects{.byClass = std::vector<RunTimeEffect>(classes.all().size())};
    auto next = schedule.runTimeChanges.begin();
    for (std::size_t index = 0; index < schedule.attempts.size(); ++index) {
        const Attempt &attempt = schedule.attempts[index];
        const bool isChanged = next != schedule.runTimeChanges.end() && next->attempt == index;
        const RunTimeChange change = isChanged ? *next++ : RunTimeChange();
        if (attempt.how != AttemptEnd::Finished || workload.gaveUp(attempt.job))
            continue;
        const double cores = coresOf(schedule, attempt);
        for (RunTimeEffect *effect : {&effects.all, &effects.byClass[classes.indexOf(attempt.job)]})
            add(*effect, cores, workload.jobs.runTime[attempt.job], change);
    }
    return effects;
}

double paceOf(const Attempt &attempt, const Workload &workload)
{
    const Seconds taken = attempt.end - attempt.start;
    return taken > 0 ? static_cast<double>(workload.jobs.runTime[attempt.job]) / static_cast<double>(taken) : 1;
}

} // namespace corehour
