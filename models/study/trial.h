#pragma once

#include "models/analysis/replay/waits.h"
#include "models/core/hasher.h"
#include "models/scenario/demand/demand.h"
#include "models/scenario/policy/inferred.h"

#include <functional>
#include <map>
#include <mutex>

namespace corehour {

/// What is kept of some jobs of one simulation in a study. It is stored as its bytes, so it has no padding.
struct TrialResult {
    /// Of those that are the history's or its copies.
    std::int64_t coreSeconds = 0;
    std::int64_t meanWaitMs = 0;
    std::int64_t percentile95WaitMs = 0;
    std::int64_t workWeightedWaitMs = 0;
    /// Of the jobs or of their core-hours, whichever share is larger, in millionths.
    std::int64_t unrunnablePpm = 0;

    /// In seconds.
    double wait(WaitMeasure measure) const;
    double unrunnableShare() const;

    bool operator==(const TrialResult &) const = default;
};

/// Buying hardware does not give an account more service units.
inline bool lacksTheMeans(Fate fate)
{
    return isUnrunnable(fate) && fate != Fate::OutOfFunds;
}

/// Scores sets of the jobs that were submitted in the period. Waits cover those for which `counts` holds, so the same
/// ones on every design. One of them that cannot run waits for the whole period, or a week if that is longer: dropping
/// a job never pays.
class TrialScorer
{
public:
    /// By job.
    struct Roles {
        std::vector<bool> counts;
        std::vector<bool> isOfHistory;
    };

    /// The workload and the schedule must outlive it.
    TrialScorer(const Workload &workload, const Schedule &schedule, const Period &period, Roles roles);

    /// Leaves out the time for which the record shows a job held, or waiting for another: no purchase removes it.
    TrialScorer onceFreeToStart(const Inferred &inferred) const;

    const std::vector<JobIndex> &jobs() const { return m_jobs; }
    TrialResult score(std::span<const JobIndex> jobs) const;

private:
    const Workload &m_workload;
    const Schedule &m_schedule;
    Roles m_roles;
    JobWaits m_waits;
    std::vector<JobIndex> m_jobs;
};

/// A result under the hash of all that led to it.
struct TrialRecord {
    Hash key = 0;
    /// Of the history, so that results can be dropped with it.
    Hash workload = 0;
    TrialResult result;

    bool operator==(const TrialRecord &) const = default;
};

/// The results of a project's trials. Threads may share it.
class TrialStore
{
public:
    std::optional<TrialResult> find(Hash key) const;
    void add(std::span<const TrialRecord> records);
    /// In the order of their keys.
    std::vector<TrialRecord> recordsOf(Hash workload) const;
    std::size_t size() const;

private:
    mutable std::mutex m_mutex;
    std::map<Hash, TrialRecord> m_records;
};

} // namespace corehour
