#include "models/study/planned_jobs.h"

#include "models/workload/generator.h"

#include <cmath>

namespace corehour {

namespace {

constexpr double plannedRunTimeSpread = 2;

} // namespace

double jobsPerDayOf(const PlannedDemand &demand)
{
    const double meanHours = toHours(demand.medianRunTime) * std::exp(std::pow(std::log(plannedRunTimeSpread), 2) / 2);
    const int units = demand.gpus > 0 ? demand.gpus : demand.cores;
    return demand.hoursPerYear ? *demand.hoursPerYear / toDays(year) / (units * meanHours) : demand.jobsPerDay;
}

Workload plannedJobsOf(const PlannedDemand &demand, Scenario site, int weeks)
{
    site.generator = {.weeks = weeks, .seed = site.study.seed};
    const GeneratedClass jobs{.id = "planned-" + demand.id,
                              .partition = demand.partition,
                              .minCores = demand.cores,
                              .maxCores = demand.cores,
                              .memoryPerCoreMib = demand.memoryPerCoreMib,
                              .gpusPerNode = demand.gpus,
                              .gpuModel = demand.gpuModel,
                              .medianRunTime = demand.medianRunTime,
                              .runTimeSpread = plannedRunTimeSpread,
                              .users = demand.users};
    return generateJobs(
        site, jobs,
        std::min(std::llround(jobsPerDayOf(demand) * toDays(weeks * week)), static_cast<long long>(maxGeneratedJobs)));
}

} // namespace corehour
