#pragma once

#include "models/core/schema.h"
#include "models/scenario/storage/storage.h"

namespace corehour {

enum class GpuUse { Either, With, Without };

/// A rule that sorts jobs, and how the jobs that it takes behave. The first class that matches wins.
struct JobClass {
    std::string id;
    std::string name;
    /// This and the accounts are names as the jobs give them, where * stands for any text.
    Names partitions;
    Names accounts;
    std::optional<int> minCores;
    std::optional<int> maxCores;
    GpuUse gpus = GpuUse::Either;
    bool isInteractive = false;
    double communicationPercent = 10;
    JobData data;

    static const Schema &describe();
    bool operator==(const JobClass &) const = default;
};

} // namespace corehour
