#pragma once

#include "models/core/progress.h"
#include "models/formats/slurm/sbatch_script.h"
#include "models/project/sweep.h"

#include <QString>

namespace corehour {

// A study as a Slurm job array. Its folder holds a copy of the project, the script, and a result file for each task.

struct BatchOrder {
    /// Its `tasks` is the most that are made.
    ArrayJob job;
    /// These come on top of the options, and of the report's sweeps.
    bool includesSearch = false;
    std::vector<SweepOrder> sweeps;
};

struct WrittenBatch {
    std::string script;
    int tasks = 0;
};

/// The project must be fully simulated. The folder is made for its owner only, and must be empty if it exists.
Result<WrittenBatch> writeBatch(const Project &project, BatchOrder order);

/// Tasks count from 1. A task uses one core, and may be run again.
Status runBatchTask(const QString &folder, int task, const Progress &progress = {});

struct MergedBatch {
    int tasks = 0;
    /// Those with no result file, or one that cannot be read or belongs to another study.
    std::vector<int> missing;
    std::int64_t newTrials = 0;
};

/// Adds the results that are there to the project's trials. Fails if the batch was made for other jobs.
Result<MergedBatch> mergeBatch(const Project &project, const QString &folder);

/// What was merged, and the command that runs the missing tasks again.
std::string mergeText(const MergedBatch &merged);

} // namespace corehour
