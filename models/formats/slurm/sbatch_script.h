#pragma once

#include "models/core/error.h"
#include "models/core/units.h"

#include <span>

namespace corehour {

/// The most tasks of an array under Slurm's default MaxArraySize.
constexpr int mostArrayTasks = 1000;

struct ArrayJob {
    /// Absolute. Where a node has no such folder, the tasks work in the one from which they were submitted.
    std::string folder;
    /// corehour-cli, as the nodes find it.
    std::string program = "corehour-cli";
    int tasks = 50;
    Seconds timeLimit = 4 * hour;
    Mebibytes memoryMib = 2 * gibibyte;
    /// Empty for the cluster's defaults.
    std::string partition;
    std::string account;
};

/// Fails on a partition or account whose name sbatch would not read as one word.
Result<std::string> sbatchScript(const ArrayJob &job);

/// As sbatch's --array takes them: "3,7-9". The numbers must rise.
std::string arrayIndices(std::span<const int> tasks);

} // namespace corehour
