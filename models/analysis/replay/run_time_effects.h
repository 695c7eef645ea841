#pragma once

#include "models/scheduler/schedule.h"
#include "models/workload/job_classes.h"

namespace corehour {

/// How much longer than recorded some finished jobs ran. Amounts are core-hours, and negative where jobs gained.
struct RunTimeEffect {
    std::int64_t jobs = 0;
    std::int64_t changedJobs = 0;
    std::int64_t jobsPastMaximum = 0;
    double recorded = 0;
    double recordedOfChanged = 0;
    double byNodeSpeed = 0;
    double byInterconnect = 0;
    double byStorage = 0;

    double change() const { return byNodeSpeed + byInterconnect + byStorage; }
    /// Of the recorded core-hours.
    double shareOf(double coreHours) const { return recorded > 0 ? coreHours / recorded : 0; }
};

struct RunTimeEffects {
    RunTimeEffect all;
    /// In the order of JobClasses::all().
    std::vector<RunTimeEffect> byClass;
};

RunTimeEffects measureRunTimes(const Workload &workload, const Schedule &schedule, const JobClasses &classes);

/// The recorded work that a finished attempt gets done in each second: below 1 where it is slowed.
double paceOf(const Attempt &attempt, const Workload &workload);

} // namespace corehour
