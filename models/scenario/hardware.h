#pragma once

#include "models/core/schema.h"

namespace corehour {

struct Gpu {
    std::string id;
    /// The type by which jobs ask for it, as in gpu:a100:2. May be empty.
    std::string name;
    int count = 1;
    std::optional<double> fp64Tflops;
    std::optional<double> watts;

    static const Schema &describe();
    bool operator==(const Gpu &) const = default;
};

/// One hardware configuration and its price.
struct NodeType {
    std::string id;
    std::string name;
    std::string cpu;
    /// As the scheduler counts them: hardware threads where Slurm schedules those.
    int cores = 64;
    int threadsPerCore = 1;
    int reservedCores = 0;
    std::optional<double> ghz;
    std::optional<double> flopsPerCycle;
    Mebibytes memoryMib = 256 * gibibyte;
    Mebibytes reservedMemoryMib = 0;
    std::vector<Gpu> gpus;
    std::optional<double> idleWatts;
    std::optional<double> busyWatts;
    std::optional<Money> price;
    std::optional<Date> priceDate;

    int schedulableCores() const { return cores - reservedCores; }
    Mebibytes schedulableMemoryMib() const { return memoryMib - reservedMemoryMib; }
    int gpuCount() const;

    static const Schema &describe();
    bool operator==(const NodeType &) const = default;
};

/// Some nodes of one type that the scheduler treats alike.
struct NodeGroup {
    std::string id;
    std::string name;
    std::string type;
    int count = 1;
    Names partitions;
    std::string fabric;
    bool owned = false;
    /// A Slurm host list. Nodes beyond it are named after the group's id.
    std::string hosts;
    int weight = 1;
    Names features;
    Names standsInForGpus;

    static const Schema &describe();
    bool operator==(const NodeGroup &) const = default;
};

} // namespace corehour
