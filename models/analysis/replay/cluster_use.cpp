#include "models/analysis/replay/cluster_use.h"

#include "models/analysis/replay/run_time_effects.h"

namespace corehour {

ClusterUse measureUse(const Workload &workload, const Schedule &schedule, const NodeLayout &layout,
                      std::size_t groupCount, const Period &period)
{
    constexpr double hoursPerDay = toHours(day);
    ClusterUse use{.groups = std::vector<GroupUse>(groupCount),
                   .areGpusUnrecorded = workload.recordsNoGpus(),
                   .dailyJobs = TimeSeries(period),
                   .dailyCoreHours = TimeSeries(period)};
    for (const Attempt &attempt : schedule.attempts) {
        const double share =
            static_cast<double>(period.overlapWith(attempt.start, attempt.end)) / static_cast<double>(period.length());
        double cores = 0;
        double gpus = 0;
        for (const NodeRange &range : schedule.rangesOf(attempt)) {
            const double nodes = range.nodeCount;
            GroupUse &group = use.groups[layout.groups[range.firstNode]];
            group.cores += share * nodes * range.cores;
            group.gpus += share * nodes * range.gpus;
            group.memoryMib += share * nodes * static_cast<double>(range.memoryMib);
            cores += nodes * range.cores;
            gpus += nodes * range.gpus;
        }
        if (attempt.how != AttemptEnd::Finished || workload.gaveUp(attempt.job)) {
            use.killedCoreHoursPerDay += share * cores * hoursPerDay;
            continue;
        }
        const double workHoursPerDay = hoursPerDay * paceOf(attempt, workload);
        use.coreHoursPerDay += share * cores * workHoursPerDay;
        use.gpuHoursPerDay += share * gpus * workHoursPerDay;
        use.jobsPerDay += period.contains(attempt.end) ? 1 / toDays(period.length()) : 0;
        use.dailyJobs.addAt(attempt.end, 1 / toDays(use.dailyJobs.step()));
        use.dailyCoreHours.addLevel(attempt.start, attempt.end, cores * workHoursPerDay);
    }
    return use;
}

} // namespace corehour
