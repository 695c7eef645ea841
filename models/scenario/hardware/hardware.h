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

/// How fast a node type runs one class of jobs.
struct Benchmark {
    std::string id;
    std::string jobClass;
    double speed = 1;

    static const Schema &describe();
    bool operator==(const Benchmark &) const = default;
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
    /// From the order until the nodes run jobs.
    Seconds leadTime = 0;
    int packSize = 1;
    Money feePerNode;
    int warrantyYears = 5;
    std::optional<double> cloudPricePerHour;
    double rackUnits = 1;
    std::optional<double> embodiedKg;
    double localScratchGb = 0;
    /// Per core, or per GPU for jobs that use one, for the classes that have no benchmark.
    double speed = 1;
    std::vector<Benchmark> benchmarks;
    double failuresPer1000Days = 0;
    Seconds repairTime = day;

    int schedulableCores() const { return cores - reservedCores; }
    Mebibytes schedulableMemoryMib() const { return memoryMib - reservedMemoryMib; }
    int gpuCount() const;

    static const Schema &describe();
    bool operator==(const NodeType &) const = default;
};

/// The state in which the site's files gave some nodes. Whether they are capacity is settled from the history.
enum class ListedState { Up, Down, Cloud, Future };

/// Some nodes of one type that the scheduler treats alike.
struct NodeGroup {
    std::string id;
    std::string name;
    std::string type;
    int count = 1;
    Names partitions;
    /// The one that carries its jobs' messages.
    std::string fabric;
    int rails = 1;
    /// One link to each, as to a storage network.
    Names otherFabrics;
    bool owned = false;
    std::optional<Date> inServiceFrom;
    std::optional<Date> retiresOn;
    std::optional<int> yearsAfterWarranty;
    bool isRefreshed = false;
    std::string fundingSource;
    /// The account that bought them, where one did.
    std::string owner;
    /// A Slurm host list. Nodes beyond it are named after the group's id.
    std::string hosts;
    int weight = 1;
    Names features;
    Names standsInForGpus;
    ListedState listedAs = ListedState::Up;
    /// The id of the group that these nodes belonged to, whose stops they still share.
    std::string splitFrom;

    static const Schema &describe();
    bool operator==(const NodeGroup &) const = default;
};

} // namespace corehour
