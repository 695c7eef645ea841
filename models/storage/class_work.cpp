#include "models/storage/class_work.h"

#include "models/scenario/hardware/totals.h"
#include "models/workload/coverage.h"

namespace corehour {

bool usesStorage(const Scenario &scenario)
{
    return std::ranges::any_of(scenario.jobClasses, [&scenario](const JobClass &jobClass) {
        return findById(scenario.storage, jobClass.data.tier) != nullptr;
    });
}

std::int64_t schedulableCoresOf(const Scenario &scenario)
{
    std::int64_t cores = 0;
    for (const NodeType &type : scenario.nodeTypes)
        cores += nodesOfType(scenario, type.id) * type.schedulableCores();
    return cores;
}

ClassWorkTally::ClassWorkTally(const Workload &workload, const JobClasses &classes)
    : m_workload(workload)
    , m_classes(classes)
{
}

void ClassWorkTally::add(JobIndex job, double coreHours)
{
    if (!m_classes.of(job).data.tier.empty())
        m_coreHours[{m_classes.indexOf(job), m_workload.jobs.account[job]}] += coreHours;
}

ClassWork ClassWorkTally::over(double days) const
{
    ClassWork work;
    for (const auto &[key, coreHours] : m_coreHours)
        work[{key.first, m_workload.strings[key.second]}] = coreHours / days;
    return work;
}

ClassWork offeredWork(const Workload &workload, const JobClasses &classes, double cores)
{
    ClassWorkTally tally(workload, classes);
    double coreDays = 0;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        const double coreHours = workload.requestOf(job).cores * toHours(workload.jobs.runTime[job]);
        tally.add(job, coreHours);
        coreDays += coreHours / 24;
    }
    double arrivalDays = 0;
    for (const Stretch &stretch : coveredStretches(workload))
        arrivalDays += toDays(stretch.end - 1 - stretch.begin);
    return tally.over(std::max({1.0, arrivalDays, coreDays / std::max(1.0, cores)}));
}

} // namespace corehour
