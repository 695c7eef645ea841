#include "models/inference/fit.h"

#include "models/scheduler/simulate.h"

#include <cmath>

namespace corehour::inference {

namespace {

/// The work-weighted wait rests on few jobs, and varies more.
constexpr double weightOfWorkError = 2.0 / 3;

/// Starts that are searched for an overtaking job.
constexpr std::ptrdiff_t longestSearch = 20'000;

std::optional<Seconds> lastOvertaken(const Record &record, JobIndex job)
{
    const auto &byStart = record.order().byStart();
    const auto startOf = [&record](JobIndex other) { return record.startOf(other); };
    const auto end = std::ranges::lower_bound(byStart, startOf(job), {}, startOf);
    const auto first = std::max(std::ranges::upper_bound(byStart, record.readyAt(job), {}, startOf),
                                end - std::min(end - byStart.begin(), longestSearch));
    for (auto other = end; other > first;) {
        --other;
        if (*other > job && record.coresOf(*other) >= record.coresOf(job)
            && record.jobs().jobs.partitions[*other] == record.jobs().jobs.partitions[job])
            return startOf(*other);
    }
    return std::nullopt;
}

} // namespace

bool Fit::fallsShort() const
{
    return std::min(meanError, weightOfWorkError * workError) < -2 * chanceMiss;
}

double Fit::miss() const
{
    return std::hypot(meanError, weightOfWorkError * workError);
}

Result<Fit> fitOf(const Scenario &site, const Workload &jobs, const Progress &progress)
{
    return simulate(site, jobs, progress).map([&jobs](const Schedule &schedule) {
        Fit fit{.lateness = std::vector<Seconds>(jobs.size())};
        std::vector<bool> hasStarted(jobs.size());
        for (const Attempt &attempt : schedule.attempts) {
            const JobIndex job = attempt.job;
            if (hasStarted[job] || !jobs.hasRecordedStart(job))
                continue;
            hasStarted[job] = true;
            fit.lateness[job] = attempt.start - jobs.jobs.submit[job] - *jobs.jobs.recordedWait[job];
            const auto wait = static_cast<double>(*jobs.jobs.recordedWait[job]);
            fit.totalWait += wait;
            fit.totalWorkWait += wait * jobs.coreSecondsOf(job);
            fit.meanError += static_cast<double>(fit.lateness[job]);
            fit.workError += static_cast<double>(fit.lateness[job]) * jobs.coreSecondsOf(job);
        }
        fit.meanError /= std::max(fit.totalWait, 1.0);
        fit.workError /= std::max(fit.totalWorkWait, 1.0);
        return fit;
    });
}

void holdOvertakenJobs(std::vector<Delay> &delays, const Record &record, const Fit &fit)
{
    const bool byWork = weightOfWorkError * fit.workError < fit.meanError;

    const auto weightOf = [&](JobIndex job) { return byWork ? record.jobs().coreSecondsOf(job) : 1; };
    std::vector<JobIndex> early;
    std::ranges::copy_if(record.order().byStart(), std::back_inserter(early),
                         [&fit](JobIndex job) { return fit.lateness[job] < -shortestHole; });
    std::ranges::stable_sort(early, {}, [&](JobIndex job) { return fit.lateness[job]; });

    std::map<JobIndex, Delay> byJob;
    for (const Delay &delay : delays)
        byJob.emplace_hint(byJob.end(), delay.job, delay);
    // No more than chance leaves over: a job that is held waits again afterwards.
    double missing = byWork ? (-fit.workError - chanceMiss / weightOfWorkError) * fit.totalWorkWait
                            : (-fit.meanError - chanceMiss) * fit.totalWait;
    for (auto job = early.begin(); job != early.end() && missing > 0; ++job) {
        const Seconds replayed = record.startOf(*job) + fit.lateness[*job];
        const Seconds until = lastOvertaken(record, *job).value_or(replayed);
        if (until <= replayed || (byJob.contains(*job) && byJob.at(*job).isStated != 0))
            continue;
        byJob[*job] = {*job, {}, record.sinceSubmission(*job, until)};
        missing -= static_cast<double>(until - replayed) * weightOf(*job);
    }
    delays.clear();
    for (const auto &[job, delay] : byJob)
        delays.push_back(delay);
}

void shortenHolds(std::vector<Delay> &delays, const Workload &jobs, const Fit &fit)
{
    const double usualWork = fit.totalWorkWait / std::max(fit.totalWait, 1.0);
    for (Delay &delay : delays) {
        if (!delay.follows && jobs.coreSecondsOf(delay.job) < usualWork)
            delay.hold -= static_cast<std::int32_t>(std::clamp<Seconds>(fit.lateness[delay.job], 0, delay.hold));
    }
    std::erase_if(delays, [](const Delay &delay) { return !delay.follows && delay.hold == 0; });
}

} // namespace corehour::inference
