#pragma once

#include "models/scenario/plan/scenario.h"
#include "models/workload/job_classes.h"

#include <map>

namespace corehour {

/// Core-hours a day, by job class and account, of the classes that use a tier.
using ClassWork = std::map<std::pair<JobClassIndex, std::string>, double>;

/// A design, with the work that its jobs do.
struct DesignWork {
    const Scenario &scenario;
    const ClassWork &work;
};

bool usesStorage(const Scenario &scenario);
std::int64_t schedulableCoresOf(const Scenario &scenario);

/// Sums core-hours job by job.
class ClassWorkTally
{
public:
    ClassWorkTally(const Workload &workload, const JobClasses &classes);

    void add(JobIndex job, double coreHours);
    ClassWork over(double days) const;

private:
    const Workload &m_workload;
    const JobClasses &m_classes;
    std::map<std::pair<JobClassIndex, StringId>, double> m_coreHours;
};

/// What the jobs ask for, spread over the time in which they arrive, or in which so many cores could do it.
ClassWork offeredWork(const Workload &workload, const JobClasses &classes, double cores);

} // namespace corehour
