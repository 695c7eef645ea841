#pragma once

#include "models/analysis/replay/waits.h"
#include "models/scenario/demand/job_class.h"

namespace corehour {

/// The waits of some of the scored jobs under one option.
struct GroupWaits {
    std::string name;
    std::int64_t jobs = 0;
    double coreHours = 0;
    WaitSummary waits;
    /// Against the baseline.
    WaitChange change;
};

/// Who gains and who loses. Every option has the same groups in the same order, the most core-hours first.
struct Gainers {
    /// By the baseline's classes. The jobs that match none have an empty name.
    std::vector<GroupWaits> classes;
    /// Empty where the jobs name no account.
    std::vector<GroupWaits> accounts;
};

/// One for each option's waits, of which the first are the baseline's.
std::vector<Gainers> measureGainers(const Workload &workload, const std::vector<JobClass> &classes,
                                    std::span<const JobWaits> options, std::span<const JobIndex> scored,
                                    const Period &period);

} // namespace corehour
