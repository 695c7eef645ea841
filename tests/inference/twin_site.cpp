#include "tests/inference/twin_site.h"

#include "models/scenario/hardware/node_layout.h"
#include "models/scheduler/simulate.h"
#include "models/workload/generator.h"
#include "tests/support/sample_plans.h"

#include <cmath>

namespace corehour::test {

TwinSite::TwinSite(int nodes, int coresPerNode, double loadPercent, int seed)
    : stated(smallPlan().baseline)
{
    stated.nodeTypes[0].cores = coresPerNode;
    stated.groups[0].count = nodes;
    stated.scheduling.policy = Policy::Slurm;
    stated.scheduling.priority = {.ageWeight = 1000, .fairShareWeight = 3000};
    stated.scheduling.backfill = {.window = 3 * day, .resolution = 5 * minute};
    stated.partitions[0].maxTime = day;
    stated.generator = {.loadPercent = loadPercent,
                        .seed = seed,
                        .classes = {{.id = "work",
                                     .maxCores = nodes * coresPerNode / 4,
                                     .medianRunTime = 90 * minute,
                                     .runTimeSpread = 3,
                                     .users = 16,
                                     .arrayPercent = 8,
                                     .arrayTasks = 8}}};
    jobs = generateWorkload(stated).value();
}

void TwinSite::addChains(Seconds within)
{
    std::map<StringId, JobIndex> last;
    for (JobIndex job = 0; job < jobs.size(); ++job) {
        const StringId user = jobs.jobs.user[job];
        if (user % 2 == 0 && last.contains(user) && jobs.jobs.submit[job] - jobs.jobs.submit[last[user]] <= within)
            jobs.delays.push_back({job, static_cast<std::int32_t>(last[user])});
        last[user] = job;
    }
}

Scenario TwinSite::truth(double nodeFactor) const
{
    Scenario site = withNodesTimes(stated, nodeFactor);
    site.inferred = hidden;
    return site;
}

Project TwinSite::exported(bool namesNodes) const
{
    const Schedule schedule = simulate(truth(), jobs).value();
    const NodeLayout layout = layOutNodes(stated).value();
    Workload record = jobs;
    record.delays.clear();
    record.origin = {.files = {"sacct.txt"}};
    for (const Attempt &attempt : schedule.attempts) {
        record.jobs.recordedWait[attempt.job] = attempt.start - jobs.jobs.submit[attempt.job];
        if (!namesNodes)
            continue;
        const std::int32_t cores = jobs.requestOf(attempt.job).cores;
        record.jobs.holding[attempt.job] = static_cast<HoldingIndex>(record.holdings.size());
        record.holdings.push_back(
            {.memoryMib = cores * gibibyte, .cores = cores, .asked = jobs.jobs.request[attempt.job]});
        record.jobs.hosts[attempt.job] = static_cast<StringId>(record.hostLists.size());
        record.hostLists.push_back(hostListOf(schedule.rangesOf(attempt), layout));
    }
    return {{.baseline = stated}, SharedWorkload(std::move(record))};
}

Scenario withNodesTimes(Scenario scenario, double factor)
{
    scenario.groups[0].count = static_cast<int>(std::lround(scenario.groups[0].count * factor));
    return scenario;
}

MeanWaits meanWaitsOn(const Scenario &scenario, const Workload &jobs)
{
    const Schedule schedule = simulate(scenario, jobs).value();
    MeanWaits sums;
    double work = 0;
    for (const Attempt &attempt : schedule.attempts) {
        const auto wait = static_cast<double>(attempt.start - jobs.jobs.submit[attempt.job]);
        sums.byJob += wait;
        sums.byWork += wait * jobs.coreSecondsOf(attempt.job);
        work += jobs.coreSecondsOf(attempt.job);
    }
    return {sums.byJob / static_cast<double>(schedule.attempts.size()), sums.byWork / work};
}

} // namespace corehour::test
