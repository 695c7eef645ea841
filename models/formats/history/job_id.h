#pragma once

#include "models/core/error.h"
#include "models/workload/job.h"

#include <vector>

namespace corehour {

/// The highest index that Slurm allows in an array.
constexpr std::int32_t maxArrayIndex = 4'000'000;

struct TaskRange {
    std::int32_t first = 0;
    std::int32_t last = 0;
    std::int32_t step = 1;

    std::int64_t size() const { return (last - first) / step + 1; }
};

/// A job id in any of Slurm's spellings: 17, 17_3, 17_[4-20%2], 17+1 or 17.batch; or as 17[3] or 17.server.
struct JobId {
    /// A component of a heterogeneous job has its raw id: 18 for 17+1. An id of another form has a hash of its text.
    std::int64_t number = 0;
    Maybe<std::int32_t> task;
    /// Of a row that stands for several tasks, none of which started.
    std::vector<TaskRange> tasks;
    std::optional<std::int64_t> maxRunningTasks;
    /// Also of an array as a whole, which PBS records beside its tasks.
    bool isStep = false;
    /// The 3 of 17.3, which is a step to Slurm but a task to Grid Engine.
    Maybe<std::int32_t> numberAfterDot;
    bool isComponent = false;
    /// Its end is missing, so it may be the same for different tasks.
    bool isCut = false;
};

/// Fails on an array index past the limit.
Result<JobId> parseJobId(std::string_view text);

/// The N of an array's "%N".
std::optional<std::int64_t> parseArrayThrottle(std::string_view array);

} // namespace corehour
