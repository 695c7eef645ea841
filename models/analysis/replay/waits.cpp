#include "models/analysis/replay/waits.h"

#include <algorithm>

namespace corehour {
namespace {

constexpr Seconds fewestBatches = 4;
constexpr Seconds batchesForSignTest = 6;
constexpr Seconds mostBatches = 12;

/// Queues remember for days, so batches are a week or more, and few, to be nearly independent.
Seconds batchCount(const Period &period)
{
    return std::min(divideRoundingUp(period.length() - day, week), mostBatches);
}

} // namespace

Seconds arrivalOf(const Workload &workload, JobIndex job)
{
    return workload.jobs.submit[job] + workload.jobs.holdTime[job];
}

JobWaits waitsOf(const Workload &workload, const Schedule &schedule)
{
    JobWaits waits(workload.size());
    for (const Attempt &attempt : schedule.attempts) {
        if (!waits[attempt.job])
            waits[attempt.job] = attempt.start - arrivalOf(workload, attempt.job);
    }
    return waits;
}

std::vector<JobIndex> jobsToScore(const Workload &workload, const Period &period, std::span<const JobWaits> options)
{
    std::vector<JobIndex> jobs;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        const auto starts = [job](const JobWaits &waits) { return static_cast<bool>(waits[job]); };
        if (period.contains(workload.jobs.submit[job]) && !workload.gaveUp(job) && std::ranges::all_of(options, starts))
            jobs.push_back(job);
    }
    return jobs;
}

double percentile(std::vector<Seconds> &values, std::int64_t percent)
{
    const auto place = values.begin() + divideRoundingUp<std::int64_t>(percent * std::ssize(values), 100) - 1;
    std::ranges::nth_element(values, place);
    return static_cast<double>(*place);
}

WaitSummary summariseWaits(const Workload &workload, const JobWaits &waits, std::span<const JobIndex> jobs)
{
    const auto count = static_cast<double>(jobs.size());
    WaitSummary summary;
    std::vector<Seconds> values;
    values.reserve(jobs.size());
    double totalWork = 0;
    for (const JobIndex job : jobs) {
        const auto wait = static_cast<double>(values.emplace_back(*waits[job]));
        const double work = workload.coreSecondsOf(job);
        totalWork += work;
        summary.mean += wait;
        summary.workWeighted += wait * work;
        summary.meanFromSubmission += wait + static_cast<double>(workload.jobs.holdTime[job]);
        ++summary.shareInBand[std::ranges::lower_bound(waitBands, values.back()) - waitBands.begin()];
    }
    summary.mean /= count;
    summary.meanFromSubmission /= count;
    summary.workWeighted = totalWork > 0 ? summary.workWeighted / totalWork : summary.mean;
    for (double &share : summary.shareInBand)
        share /= count;
    summary.median = percentile(values, 50);
    summary.percentile95 = percentile(values, 95);
    return summary;
}

WaitChange compareWaits(const Workload &workload, const JobWaits &option, const JobWaits &baseline,
                        std::span<const JobIndex> jobs, const Period &period)
{
    struct Batch {
        double sum = 0;
        double jobs = 0;
    };
    std::vector<Batch> batches(std::max<Seconds>(batchCount(period), 1));
    WaitChange change;
    for (const JobIndex job : jobs) {
        const auto difference = static_cast<double>(*option[job] - *baseline[job]);
        Batch &batch = batches[period.overlapWith(period.begin, workload.jobs.submit[job]) * std::ssize(batches)
                               / period.length()];
        batch.sum += difference;
        ++batch.jobs;
        change.mean += difference;
    }
    const auto jobCount = static_cast<double>(jobs.size());
    change.mean /= jobCount;
    std::erase_if(batches, [](const Batch &batch) { return batch.jobs == 0; });
    if (std::ssize(batches) < fewestBatches)
        return change;

    change.isConsistent =
        std::ssize(batches) >= batchesForSignTest
        && std::ranges::all_of(batches, [&change](const Batch &batch) { return batch.sum * change.mean > 0; });

    // The variance of a ratio estimator, as batches hold unequal numbers of jobs.
    double squares = 0;
    for (const Batch &batch : batches)
        squares += std::pow(batch.sum - change.mean * batch.jobs, 2);
    const auto count = static_cast<double>(batches.size());
    const double standardError = std::sqrt(squares * count / (count - 1)) / jobCount;
    change.margin = studentFactor(batches.size()) * standardError;
    return change;
}

TimeSeries queueLength(const Workload &workload, const Schedule &schedule, const JobWaits &waits, const Period &period)
{
    TimeSeries queue(period);
    for (JobIndex job = 0; job < workload.size(); ++job) {
        const Seconds arrival = arrivalOf(workload, job);
        if (waits[job])
            queue.addLevel(arrival, arrival + *waits[job], 1);
        else if (schedule.fates[job] == Fate::GaveUp)
            queue.addLevel(arrival, workload.jobs.submit[job] + workload.jobs.recordedWait[job].valueOr(0), 1);
    }
    return queue;
}

} // namespace corehour
