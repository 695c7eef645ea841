#pragma once

#include "models/analysis/replay/cluster_use.h"
#include "models/core/memo.h"
#include "models/core/progress.h"
#include "models/scenario/plan/scenario.h"
#include "models/study/trial.h"
#include "models/workload/resampling.h"

#include <atomic>
#include <memory>

namespace corehour {

/// The demand that a design meets, and the nodes that it has, at some point of the plan.
struct Situation {
    Date date;
    /// The history's demand is multiplied by this.
    double load = 1;
    /// Whether the demand planned up to the date comes on top.
    bool hasPlannedDemand = true;
};

std::vector<PlannedDemand> plannedDemandIn(const Situation &situation, const Scenario &baseline);

/// One resampled workload. Every design is given the same, so that their differences are not chance.
struct Replica {
    int number = 0;
    /// Scored, after the warm-up.
    int weeks = 4;
};

/// What replicas are drawn from.
struct ReplicaSource {
    ResamplingUnit unit = ResamplingUnit::UserWeeks;
    /// Rounded up.
    int historyWeeks = 0;
};

struct TrialSetup {
    Scenario baseline;
    std::shared_ptr<const Workload> history;
    /// Of the whole workload, before the filter.
    Hash workloadHash = 0;
    /// Replays of the history, by scheduleInputsHash(). The baseline's must be there.
    std::map<Hash, std::shared_ptr<const Schedule>> replays;
    std::shared_ptr<TrialStore> store;
    /// Of the history on designs that are no option.
    std::shared_ptr<Memo<ClusterUse>> uses = std::make_shared<Memo<ClusterUse>>();
    /// Otherwise a trial that is not in the store fails.
    bool maySimulate = true;
    /// Zero for all cores.
    unsigned threads = 0;
};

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
    bool isResampled() const { return m_resampler.unit() != ResamplingUnit::Nothing; }
    ReplicaSource source() const;
    /// Those that the baseline asks for: one where the history is too short to resample, and never none.
    std::vector<Replica> replicas() const;
    /// What the history itself stands for.
    Situation today() const;

    Result<TrialResult> run(const Scenario &design, const Situation &situation, Replica replica, std::stop_token stop);
    /// On the history itself.
    Result<TrialResult> runHistory(const Scenario &design, const std::stop_token &stop);
    /// What the design's costs rest on, were it an option. This replays the history even where no trial may be run.
    Result<ClusterUse> useOnHistory(const Scenario &design, const std::stop_token &stop) const;

    /// Fetched trials do not count.
    std::int64_t simulations() const { return m_simulations; }
    std::int64_t simulatedJobs() const { return m_simulatedJobs; }

private:
    Result<std::shared_ptr<const Schedule>> replay(const Scenario &design, const Progress &progress) const;
    Result<TrialResult> fetchOrRun(Hash key, const std::function<Result<TrialResult>()> &simulate);
    Result<TrialResult> simulateSample(const Scenario &cluster, const Situation &situation, Replica replica,
                                       std::stop_token stop) const;
    bool runsOnBaseline(JobIndex job) const { return !isUnrunnable(m_baselineReplay->fates[job]); }

    TrialSetup m_setup;
    std::shared_ptr<const Schedule> m_baselineReplay;
    Period m_period;
    Resampler m_resampler;
    /// Of all that the trials have in common.
    Hasher m_context;
    std::atomic<std::int64_t> m_simulations = 0;
    std::atomic<std::int64_t> m_simulatedJobs = 0;
};

} // namespace corehour
