#pragma once

#include "models/analysis/replay/wait_split.h"

namespace corehour {

/// What some jobs did, in the record or in the replay. Waits are in seconds, from submission.
struct BacktestSide {
    double meanWait = 0;
    double medianWait = 0;
    double percentile95Wait = 0;
    double workWeightedWait = 0;
    /// The cores that jobs held, over the cores there are. Absent where those are unknown. Where the record lacks what
    /// a job was given, both sides count what it asked for.
    std::optional<double> utilisation;

    double waitBy(WaitMeasure measure) const
    {
        return std::array{meanWait, percentile95Wait, workWeightedWait}.at(static_cast<std::size_t>(measure));
    }
};

struct BacktestRow {
    /// Those submitted here that start both in the record and in the replay. With none, the waits mean nothing.
    std::int64_t jobs = 0;
    BacktestSide recorded;
    BacktestSide replayed;
};

/// A replay of the history on the cluster that ran it, held against what was recorded.
struct Backtest {
    Period period;
    /// Jobs that really ran in the period and that the replay never starts.
    std::int64_t unstartedJobs = 0;
    BacktestRow overall;
    /// By when each begins. They are days where the history is under two weeks.
    std::vector<std::pair<Seconds, BacktestRow>> weeks;
    Seconds step = week;
    /// By the name that jobs give, the busiest first.
    std::vector<std::pair<std::string, BacktestRow>> partitions;

    /// As recorded: the cores that jobs held, and those that waiting jobs asked for.
    TimeSeries coresInUse;
    TimeSeries coresWaiting;
    WaitSplit split;

    /// The replay's mean wait over the recorded one, less 1. Absent where nothing waited.
    std::optional<double> meanWaitError() const;
    /// The weeks' errors in total wait, without their signs, over the total recorded wait.
    std::optional<double> weeklyWaitError() const;
};

/// Starts from the jobs that were running and queued when the history becomes complete.
/// Fails on a workload with no recorded starts.
Result<Backtest> backtest(const Scenario &scenario, const Workload &workload, const Progress &progress = {});

/// With its weeks joined by the month in which they begin. Their rows keep only jobs, means and use.
Backtest byMonth(Backtest backtest);

} // namespace corehour
