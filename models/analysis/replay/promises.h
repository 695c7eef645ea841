#pragma once

#include "models/analysis/replay/wait_causes.h"

namespace corehour {

/// Scored jobs that started in a partition which promises a start.
struct PromiseTally {
    std::int64_t jobs = 0;
    /// Leaving out the time that a job waited for its own dependencies, limits and funds.
    std::int64_t kept = 0;
    /// Counting all of its wait.
    std::int64_t keptOutright = 0;

    /// Does nothing for a job that was promised nothing.
    void add(const ReplayView &replay, const FirstStart &start);
};

/// In the order of the scenario's partitions.
std::vector<PromiseTally> measurePromises(const ReplayView &replay, std::span<const FirstStart> starts);

} // namespace corehour
