#include "models/study/planned_jobs.h"

#include "models/workload/generator.h"

#include <cmath>

namespace corehour {

Workload plannedJobsOf(const PlannedDemand &demand, Scenario site, int weeks)
{
    site.generator = {.weeks = weeks, .seed = site.study.seed};
    GeneratedClass jobs{.id = "planned-" + demand.id,
                        .partition = demand.partition,
                        .minCores = demand.cores,
                        .maxCores = demand.cores,
                        .memoryPerCoreMib = demand.memoryPerCoreMib,
                        .gpusPerNode = demand.gpus,
                        .gpuModel = demand.gpuModel,
                        .medianRunTime = demand.medianRunTime,
                        .runTimeSpread = PlannedDemand::runTimeSpread,
                        .users = demand.users};
    // Whoever plans for the work will also let it in.
    if (const Partition *partition = findById(site.partitions, demand.partition)) {
        jobs.qos = partition->allowedQos.empty() ? "" : partition->allowedQos.front();
        jobs.accounts = partition->allowedAccounts;
    }
    return generateJobs(
        site, jobs,
        std::min(std::llround(demand.dailyJobs() * toDays(weeks * week)), static_cast<long long>(maxGeneratedJobs)));
}

} // namespace corehour
