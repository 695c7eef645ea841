#include "models/analysis/replay/wait_split.h"

#include "models/core/host_list.h"
#include "models/scheduler/simulate.h"
#include "models/workload/job_pools.h"

#include <numeric>

namespace corehour {

namespace {

constexpr std::int64_t ampleFactor = 4;

/// Without what would not grow with it.
Scenario withAmpleNodes(Scenario scenario)
{
    std::int64_t nodes = 1;
    for (const NodeGroup &group : scenario.groups)
        nodes += group.count;
    for (NodeGroup &group : scenario.groups)
        group.count *= static_cast<int>(std::clamp<std::int64_t>(maxNodeCount / nodes, 1, ampleFactor));
    scenario.fabrics.clear();
    scenario.storage.clear();
    scenario.scheduling.topology.clear();
    return scenario;
}

WaitSource sourceOfWait(const WaitPart &part, const Workload &workload)
{
    if (part.cause == WaitCause::Dependency) {
        const Delay *delay = workload.delayOf(part.job);
        return delay && !delay->follows && delay->isStated == 0 ? WaitSource::Unexplained : WaitSource::Chains;
    }
    if (part.cause == WaitCause::Limit || part.cause == WaitCause::Allocation)
        return WaitSource::Caps;
    return part.cause == WaitCause::Maintenance ? WaitSource::Downtime : WaitSource::Hardware;
}

void addWeighted(WaitSums &sums, const WaitSums &job, double weight)
{
    sums.weight += weight;
    sums.recorded += weight * job.recorded;
    sums.replayed += weight * job.replayed;
    for (std::size_t source = 0; source < sums.left.size(); ++source)
        sums.left[source] += weight * job.left[source];
}

} // namespace

double WaitSums::shareOf(WaitSource source) const
{
    std::array parts = left;
    double &hardware = parts[static_cast<std::size_t>(WaitSource::Hardware)];
    hardware = 0;
    const double staying = std::reduce(parts.begin(), parts.end());
    hardware = std::max(replayed - staying, 0.0);
    const double explained = std::max(replayed, staying);
    parts[static_cast<std::size_t>(WaitSource::Unexplained)] += std::max(recorded - explained, 0.0);
    return parts[static_cast<std::size_t>(source)] / std::max({recorded, explained, 1.0});
}

Result<WaitSplit> splitWaits(const Scenario &scenario, const Workload &workload, const JobWaits &waits,
                             const Period &period, const Progress &progress)
{
    return simulate(withAmpleNodes(scenario), workload, progress, {.explainsWaits = true})
        .map([&](const Schedule &ample) {
            const JobPools pools(workload, scenario);
            WaitSplit split{.pools = std::vector<WaitSplitRow>(pools.all().size())};
            split.months.resize(split.pools.size());
            const JobColumns &jobs = workload.jobs;
            for (JobIndex job = 0; job < workload.size(); ++job) {
                if (!workload.hasRecordedStart(job) || !waits[job] || !period.contains(jobs.submit[job]))
                    continue;
                WaitSums own{1, static_cast<double>(*jobs.recordedWait[job]),
                             static_cast<double>(*waits[job] + jobs.holdTime[job])};
                own.left[static_cast<std::size_t>(WaitSource::Chains)] = static_cast<double>(jobs.holdTime[job]);
                for (const WaitPart &part : std::ranges::equal_range(ample.waitParts, job, {}, &WaitPart::job))
                    own.left[static_cast<std::size_t>(sourceOfWait(part, workload))] += static_cast<double>(part.time);
                const Date submitted = dateOf(jobs.submit[job]);
                const std::size_t pool = pools.indexOf(job);
                for (WaitSplitRow *row :
                     {&split.overall, &split.pools[pool], &split.months[pool][{submitted.year, submitted.month, 1}]}) {
                    ++row->jobs;
                    addWeighted(row->byJob, own, 1);
                    addWeighted(row->byWork, own, workload.coreSecondsOf(job));
                }
            }
            return split;
        });
}

} // namespace corehour
