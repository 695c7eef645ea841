#include "models/study/trial.h"

#include "models/analysis/replay/job_tally.h"
#include "models/workload/holds.h"

namespace corehour {

namespace {

constexpr double millisecondsPerSecond = 1e3;
constexpr double million = 1e6;

} // namespace

double TrialResult::wait(WaitMeasure measure) const
{
    const std::array waits{meanWaitMs, percentile95WaitMs, workWeightedWaitMs};
    return static_cast<double>(waits.at(static_cast<std::size_t>(measure))) / millisecondsPerSecond;
}

double TrialResult::unrunnableShare() const
{
    return static_cast<double>(unrunnablePpm) / million;
}

TrialScorer::TrialScorer(const Workload &workload, const Schedule &schedule, const Period &period, Roles roles)
    : m_workload(workload)
    , m_schedule(schedule)
    , m_roles(std::move(roles))
    , m_waits(waitsOf(workload, schedule))
{
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (!period.contains(workload.jobs.submit[job]) || workload.gaveUp(job))
            continue;
        m_jobs.push_back(job);
        if (lacksTheMeans(schedule.fates[job]))
            m_waits[job] = std::max(period.length(), week);
    }
}

TrialScorer TrialScorer::onceFreeToStart(const Inferred &inferred) const
{
    std::vector<Seconds> ends(m_workload.size());
    for (const Attempt &attempt : m_schedule.attempts)
        ends[attempt.job] = attempt.end;
    TrialScorer scorer = *this;
    for (const Delay &delay : m_workload.delays) {
        if (!m_waits[delay.job] || lacksTheMeans(m_schedule.fates[delay.job]))
            continue;
        const Seconds freed = std::max(endOfHold(m_workload, delay.job, inferred),
                                       delay.follows && inferred.usesChains ? ends[*delay.follows] : 0);
        const Seconds wait = *m_waits[delay.job];
        scorer.m_waits[delay.job] = wait - std::clamp<Seconds>(freed - arrivalOf(m_workload, delay.job), 0, wait);
    }
    return scorer;
}

TrialResult TrialScorer::score(std::span<const JobIndex> jobs) const
{
    std::vector<JobIndex> scored;
    JobTally all;
    JobTally unrunnable;
    double coreSeconds = 0;
    for (const JobIndex job : jobs) {
        all.add(m_workload, job);
        coreSeconds += m_roles.isOfHistory[job] ? m_workload.coreSecondsOf(job) : 0;
        if (lacksTheMeans(m_schedule.fates[job]))
            unrunnable.add(m_workload, job);
        if (m_waits[job] && m_roles.counts[job])
            scored.push_back(job);
    }
    TrialResult result{.coreSeconds = std::llround(coreSeconds),
                       .unrunnablePpm = static_cast<std::int64_t>(std::ceil(unrunnable.largerShareOf(all) * million))};
    if (!scored.empty()) {
        const WaitSummary summary = summariseWaits(m_workload, m_waits, scored);
        result.meanWaitMs = std::llround(summary.mean * millisecondsPerSecond);
        result.percentile95WaitMs = std::llround(summary.percentile95 * millisecondsPerSecond);
        result.workWeightedWaitMs = std::llround(summary.workWeighted * millisecondsPerSecond);
    }
    return result;
}

std::optional<TrialResult> TrialStore::find(Hash key) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_records.find(key);
    return found == m_records.end() ? std::nullopt : std::optional(found->second.result);
}

void TrialStore::add(std::span<const TrialRecord> records)
{
    const std::scoped_lock lock(m_mutex);
    for (const TrialRecord &record : records)
        m_records.emplace(record.key, record);
}

std::vector<TrialRecord> TrialStore::recordsOf(Hash workload) const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<TrialRecord> records;
    for (const auto &[key, record] : m_records) {
        if (record.workload == workload)
            records.push_back(record);
    }
    return records;
}

std::size_t TrialStore::size() const
{
    const std::scoped_lock lock(m_mutex);
    return m_records.size();
}

} // namespace corehour
