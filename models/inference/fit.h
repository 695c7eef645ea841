#pragma once

#include "models/inference/record.h"

namespace corehour::inference {

/// Two replays of one site differ by this much by chance.
constexpr double chanceMiss = 0.05;

/// A replay of the history, held against the record. Errors are the replay's excess, as shares of what was recorded.
struct Fit {
    /// By job: its start in the replay less its recorded one.
    std::vector<Seconds> lateness;
    /// The sums of the recorded waits, and of each times its job's work.
    double totalWait = 0;
    double totalWorkWait = 0;
    double meanError = 0;
    double workError = 0;

    /// One figure for both errors; the smaller the better.
    double miss() const;
    /// By more than another order of the queue might mend.
    bool fallsShort() const;
    bool isClose() const { return miss() <= chanceMiss; }
};

Result<Fit> fitOf(const Scenario &site, const Workload &jobs, const Progress &progress);

/// Holds the jobs that account for most of what the replay's waits fall short by: each until the last job that came
/// later, and was no smaller, overtook it.
void holdOvertakenJobs(std::vector<Delay> &delays, const Record &record, const Fit &fit);

/// A hold lasts until the job's recorded start, so it can only start late. Lets the smaller jobs, which
/// make up the mean wait, go sooner by as much.
void shortenHolds(std::vector<Delay> &delays, const Workload &jobs, const Fit &fit);

} // namespace corehour::inference
