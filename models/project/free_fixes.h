#pragma once

#include "models/core/progress.h"
#include "models/study/policy_changes.h"

namespace corehour {

struct Project;

/// The nodes of every kind that would shorten the wait as much.
struct EqualPurchase {
    std::int64_t nodes = 0;
    std::optional<Money> price;
    /// Even so many, which double the cluster, do less.
    bool fallsShort = false;
};

/// A change of policy that clearly shortens the wait.
struct FreeFix {
    PolicyChange change;
    /// Of its replay, against the baseline's.
    Outcome outcome;
    /// Where it helps one pool clearly and not all jobs together. The waits are then that pool's.
    std::optional<Pool> pool;
    /// In seconds, by the measure of the wait target.
    double waitBefore = 0;
    double wait = 0;
    /// As a share of the wait before.
    Estimate waitChange;
    EqualPurchase worth;
};

struct FreeFixes {
    /// The one that helps most first.
    std::vector<FreeFix> helpful;
    /// Those that were tried and did not clearly help.
    std::vector<PolicyChange> others;
    double waitToday = 0;
    /// In some pool, once its jobs are free to start.
    bool missesTarget = false;
};

/// Tries each change by itself on the baseline, at today's demand.
Result<FreeFixes> findFreeFixes(const Project &project, const Progress &progress = {});

} // namespace corehour
