#pragma once

#include "models/workload/workload.h"

namespace corehour {

struct JobTally {
    std::int64_t jobs = 0;
    /// As asked for.
    double coreHours = 0;

    void add(const Workload &workload, JobIndex job)
    {
        ++jobs;
        coreHours += workload.requestOf(job).cores * toHours(workload.jobs.runTime[job]);
    }
};

} // namespace corehour
