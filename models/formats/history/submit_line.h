#pragma once

#include "models/workload/job.h"

namespace corehour {

/// The options of an sbatch, salloc or srun command, as typed. Each is empty where it was not given.
struct SubmitLine {
    std::string_view nodes;
    std::string_view tasks;
    std::string_view cpusPerTask;
    std::string_view tasksPerNode;
    std::string_view memoryPerNode;
    std::string_view memoryPerCpu;
    std::string_view memoryPerGpu;
    std::string_view gres;
    std::string_view gpus;
    std::string_view gpusPerNode;
    std::string_view gpusPerTask;
    std::string_view hosts;
    std::string_view constraint;
    std::string_view partitions;
    std::string_view time;
    std::string_view dependency;
    std::string_view array;
    std::string_view begin;
    Sharing sharing = Sharing::Anyone;
    bool held = false;
    /// No script can have added options, so what is not here was not asked for.
    bool isComplete = false;
};

/// The value of --exclusive, or of a column of that name. OverSubscribe's NO is that of any ordinary job.
Sharing parseExclusive(std::string_view value);

bool isSubmitCommand(std::string_view line);

/// Reads up to the script, the command or --wrap. Nothing for a line of any other kind.
std::optional<SubmitLine> parseSubmitLine(std::string_view line);

/// Nothing for a list that is more than "all of these jobs have started or ended", as with singleton or a "?".
std::optional<std::vector<Dependency>> parseDependencies(std::string_view list);

} // namespace corehour
