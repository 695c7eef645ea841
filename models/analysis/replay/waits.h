#pragma once

#include "models/analysis/estimate.h"
#include "models/analysis/replay/period.h"
#include "models/scenario/demand/demand.h"

#include <array>
#include <cmath>

namespace corehour {

/// For each job, from when it could first start until it did; nothing for one that never started.
using JobWaits = std::vector<Maybe<Seconds>>;
/// A job's wait counts from here.
Seconds arrivalOf(const Workload &workload, JobIndex job);

JobWaits waitsOf(const Workload &workload, const Schedule &schedule);

/// The jobs submitted in the period that start in every option, so that no option gains by dropping hard jobs.
/// Jobs that gave up are never among them, as they start only where waits are short.
std::vector<JobIndex> jobsToScore(const Workload &workload, const Period &period, std::span<const JobWaits> options);

/// By nearest rank. Reorders the values, of which there must be some.
double percentile(std::vector<Seconds> &values, std::int64_t percent);

/// The upper ends of the bands into which waits are sorted. A last band takes the rest.
constexpr std::array<Seconds, 6> waitBands{minute, 10 * minute, hour, 4 * hour, 12 * hour, day};

/// All in seconds.
struct WaitSummary {
    double mean = 0;
    double median = 0;
    double percentile95 = 0;
    /// Weighted by each job's core-hours.
    double workWeighted = 0;
    /// Includes the time that jobs were held.
    double meanFromSubmission = 0;
    std::array<double, waitBands.size() + 1> shareInBand{};

    double by(WaitMeasure measure) const
    {
        return std::array{mean, percentile95, workWeighted}.at(static_cast<std::size_t>(measure));
    }
};

/// There must be at least one job.
WaitSummary summariseWaits(const Workload &workload, const JobWaits &waits, std::span<const JobIndex> jobs);

/// An option's mean wait less the baseline's, in seconds. It has no margin when the period is too short.
struct WaitChange : Estimate {
    /// The change has one sign in each of six batches or more, which chance does under one time in twenty.
    bool isConsistent = false;
};

/// Pairs the jobs. The interval comes from how the difference varies between stretches of the period.
WaitChange compareWaits(const Workload &workload, const JobWaits &option, const JobWaits &baseline,
                        std::span<const JobIndex> jobs, const Period &period);

/// The mean number of jobs that could start but have not.
TimeSeries queueLength(const Workload &workload, const Schedule &schedule, const JobWaits &waits, const Period &period);

} // namespace corehour
