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
        coreHours += workload.coreSecondsOf(job) / hour;
    }

    JobTally &operator+=(const JobTally &other)
    {
        jobs += other.jobs;
        coreHours += other.coreHours;
        return *this;
    }

    /// Of the whole's jobs or of its core-hours.
    double largerShareOf(const JobTally &whole) const
    {
        return std::max(jobs > 0 ? static_cast<double>(jobs) / static_cast<double>(whole.jobs) : 0,
                        coreHours > 0 ? coreHours / whole.coreHours : 0);
    }
};

} // namespace corehour
