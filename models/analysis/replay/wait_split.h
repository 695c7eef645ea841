#pragma once

#include "models/analysis/replay/waits.h"
#include "models/core/progress.h"
#include "models/scenario/plan/scenario.h"

#include <map>

namespace corehour {

enum class WaitSource { Hardware, Caps, Chains, Downtime, Unexplained };

constexpr std::array waitSources{WaitSource::Hardware, WaitSource::Caps, WaitSource::Chains, WaitSource::Downtime,
                                 WaitSource::Unexplained};

/// The waits of some jobs, from submission, each times its job's weight.
struct WaitSums {
    double weight = 0;
    double recorded = 0;
    double replayed = 0;
    /// What would be left on a much larger machine, by WaitSource. A hold counts as unexplained.
    std::array<double, waitSources.size()> left{};

    /// Of the recorded wait. Hardware is what the larger machine removes. What the replay misses is unexplained, and
    /// where it waits too long, all shares shrink alike.
    double shareOf(WaitSource source) const;
};

/// Some jobs, counted alike and by their core-hours.
struct WaitSplitRow {
    std::int64_t jobs = 0;
    WaitSums byJob;
    WaitSums byWork;

    const WaitSums &by(WaitMeasure measure) const { return measure == WaitMeasure::WorkWeighted ? byWork : byJob; }
};

/// How much of the recorded wait money can remove.
struct WaitSplit {
    WaitSplitRow overall;
    /// These are by the place of the pool, and then by the first day of the month of submission.
    std::vector<WaitSplitRow> pools;
    std::vector<std::map<Date, WaitSplitRow>> months;
};

/// Replays the jobs on four times the nodes. `waits` are those of the replay on the scenario itself.
Result<WaitSplit> splitWaits(const Scenario &scenario, const Workload &workload, const JobWaits &waits,
                             const Period &period, const Progress &progress);

} // namespace corehour
