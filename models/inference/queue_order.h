#pragma once

#include "models/inference/fit.h"
#include "models/inference/holes.h"

namespace corehour::inference {

/// When a job starts while another of its size and no longer limit waits, it stood ahead of that one.
struct Overtakings {
    std::int64_t pairs = 0;
    /// Those in which it had been submitted later.
    std::int64_t outOfOrder = 0;

    bool refuteOrderOfSubmission() const;
};

Overtakings overtakingsIn(const Record &record, std::span<const Delay> delays);

/// Replays the jobs under a few sets of priority weights, and gives the site that which fits best, unless its own order
/// does, whose fit is given.
Result<Fit> fitQueueOrder(Scenario &site, const Workload &jobs, Fit fit, const Progress &progress);

/// Slurm's backfill gives up after bf_max_time. If jobs let long holes go by only while the queue was longer than some
/// length, that is about how far it reached.
std::optional<int> queueLengthAtHoles(const Record &record, std::span<const Holes> holes);

} // namespace corehour::inference
