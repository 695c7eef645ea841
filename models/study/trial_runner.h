#pragma once

#include "models/analysis/replay/cluster_use.h"
#include "models/core/progress.h"
#include "models/scheduler/simulate.h"
#include "models/study/pool_capacity.h"
#include "models/study/replicas.h"
#include "models/study/trial.h"
#include "models/workload/job_pools.h"
#include "models/workload/resampling.h"

#include <atomic>
#include <map>
#include <memory>
#include <mutex>

namespace corehour {

/// The demand that a design meets, and the nodes that it has, at some point of the plan.
struct Situation {
    /// The demand that is planned up to then comes on top.
    Date date;
    /// For each pool, as a multiple of the history's demand.
    std::vector<double> loads;
};

std::vector<PlannedDemand> plannedDemandOn(Date date, const Scenario &baseline);

/// How some jobs fared in one trial.
struct Reading {
    /// Their work, as a multiple of the history's in the same time.
    double load = 1;
    /// In seconds, by the measure of the wait target.
    double wait = 0;
    double unrunnableShare = 0;
};

/// Of the whole period, and then without each replica in turn.
using Readings = std::vector<Reading>;

struct TrialReadings {
    /// Their waits are held against the targets, so they count from when a job is free to start.
    std::vector<Readings> pools;
    Readings all;
    /// For each of plannedDemandOn().
    std::vector<Reading> planned;
};

struct TrialSetup {
    Scenario baseline;
    std::shared_ptr<const Workload> history;
    /// Of the whole workload, before the filter.
    Hash workloadHash = 0;
    /// Replays of the history, by replayKey(). The baseline's must be there.
    std::map<Hash, std::shared_ptr<const Schedule>> replays;
    std::shared_ptr<TrialStore> store;
    /// Otherwise a trial that is not in the store fails.
    bool maySimulate = true;
    /// Zero for all cores.
    unsigned threads = 0;

    // Several programs can share one study. Each runs all of it, but takes the others' trials where they come in time.
    /// Each begins every round of work at another piece.
    std::size_t firstPiece = 0;
    /// Called before a trial is simulated. It may add to the store.
    std::function<void()> exchangeTrials;
};

/// Designs with one key replay the history alike. Dates that the replay does not reach do not count.
Hash replayKey(const Scenario &design, const Workload &history);

/// A hash of what the baseline adds to every simulation: the reference hardware, the calendar and the seed. It covers
/// the engine's version too.
Hash circumstancesHash(const Scenario &baseline);

/// Runs the trials of a study, or fetches them from the store. Threads may share it.
class TrialRunner
{
public:
    explicit TrialRunner(TrialSetup setup);

    const Scenario &baseline() const { return m_setup.baseline; }
    const Workload &history() const { return *m_setup.history; }
    unsigned threads() const { return m_setup.threads; }
    std::size_t firstPiece() const { return m_setup.firstPiece; }
    const std::vector<Pool> &pools() const { return m_pools.all(); }
    const Replicas &replicas() const { return m_replicas; }
    const PoolCapacity &capacity() const { return m_capacity; }

    /// In a trial at the history's own demand.
    double jobsInTrial() const;

    /// The history's own demand, with the nodes and the planned demand of that day.
    Situation asItIsOn(Date date) const { return {date, std::vector<double>(pools().size(), 1)}; }
    /// In the baseline's replay, from when a job is free to start.
    double waitTodayOf(std::size_t pool) const;
    /// What comes before that.
    double heldWaitOf(std::size_t pool) const { return m_heldWaits[pool]; }

    Result<TrialReadings> run(const Scenario &design, const Situation &situation, const std::stop_token &stop);
    /// All of the history itself.
    Result<TrialResult> runHistory(const Scenario &design, const std::stop_token &stop);
    /// What the design's costs rest on, were it an option, with no series. This replays the history even where no trial
    /// may be run.
    Result<ClusterUse> useOnHistory(const Scenario &design, const std::stop_token &stop);

    /// Fetched trials do not count.
    std::int64_t simulations() const { return m_simulations; }
    std::int64_t simulatedJobs() const { return m_simulatedJobs; }

private:
    /// Each variant of each pool and of all jobs, and then each planned demand.
    using Scores = std::vector<TrialResult>;

    std::size_t variants() const { return 1 + m_replicas.count(); }
    std::optional<Scores> fetch(Hash key, std::size_t count) const;
    Result<Scores> fetchOrRun(Hash key, std::size_t count, const std::function<Result<Scores>()> &run);
    Result<Schedule> simulateCounting(const Scenario &design, const Workload &jobs, const Circumstances &circumstances,
                                      const std::stop_token &stop);
    Result<Scores> runSample(const Scenario &cluster, const Situation &situation, const std::stop_token &stop);
    Result<std::shared_ptr<const Schedule>> replay(const Scenario &design, const std::stop_token &stop);
    TrialScorer scorerOfReplay(const Schedule &schedule, const Period &period) const;
    Scores scoresOf(const TrialScorer &scorer, const Workload &jobs, const JobPools &pools) const;
    void store(Hash key, const Scores &scores) const;
    ClusterUse useIn(const Schedule &replay, const Scenario &design) const;
    ClusterUse keep(const Schedule &replay, const Scenario &design) const;
    Hash keyOfReplay(const Scenario &design, std::string_view part) const;

    TrialSetup m_setup;
    std::shared_ptr<const Schedule> m_baselineReplay;
    Period m_period;
    Replicas m_replicas;
    JobPools m_pools;
    Resampler m_resampler;
    PoolCapacity m_capacity;
    Circumstances m_circumstances;
    /// Of all that the trials have in common.
    Hasher m_context;
    /// The baseline's replay in the replicas' period, in the order of Scores.
    Scores m_todaysScores;

    /// For each pool and all jobs: the baseline's wait on all of the history, over that in the replicas' period.
    std::vector<double> m_scales;
    std::vector<double> m_heldWaits;

    std::mutex m_mutex;
    /// So that a trial which two threads want is run by one.
    std::map<Hash, std::mutex> m_running;
    std::atomic<std::int64_t> m_simulations = 0;
    std::atomic<std::int64_t> m_simulatedJobs = 0;
};

} // namespace corehour
