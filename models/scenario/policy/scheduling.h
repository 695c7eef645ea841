#pragma once

#include "models/scenario/policy/partition.h"

// The scheduler's settings. Defaults are those of Slurm 22.05, except that nodes are shared by cores and memory.

namespace corehour {

enum class Policy { Fcfs, Easy, Slurm, PriorityEasy };
enum class FairShareAlgorithm { FairTree, Classic };
enum class BillingMode { Sum, Max, MaxPlusGpus };
enum class PreemptBy { Nothing, Partition, Qos };

struct MainPass {
    Seconds interval = 60;
    Seconds submitDelay = 3;
    int depth = 100;

    static const Schema &describe();
    bool operator==(const MainPass &) const = default;
};

struct Backfill {
    bool enabled = true;
    Seconds interval = 30;
    Seconds window = day;
    Seconds resolution = 60;
    int maxJobs = 500;
    std::optional<int> maxJobsPerUser;
    int maxArraySlots = 20;

    static const Schema &describe();
    bool operator==(const Backfill &) const = default;
};

/// With every weight zero, jobs stand in the order of submission.
struct Priority {
    std::int64_t ageWeight = 0;
    std::int64_t fairShareWeight = 0;
    std::int64_t sizeWeight = 0;
    std::int64_t partitionWeight = 0;
    std::int64_t qosWeight = 0;
    std::int64_t coreWeight = 0;
    std::int64_t memoryWeight = 0;
    std::int64_t gpuWeight = 0;
    std::int64_t nodeWeight = 0;
    bool favorSmall = false;
    Seconds maxAge = week;
    /// Zero for usage that never decays.
    Seconds halfLife = week;
    Seconds refreshPeriod = 5 * minute;
    FairShareAlgorithm fairShare = FairShareAlgorithm::FairTree;
    BillingMode billingMode = BillingMode::Sum;

    static const Schema &describe();
    bool operator==(const Priority &) const = default;
};

struct Preemption {
    PreemptBy by = PreemptBy::Nothing;
    /// For partitions and QOS that inherit; otherwise victims are cancelled.
    bool requeue = true;
    Seconds killWait = 30;
    Seconds messageTimeout = 10;

    static const Schema &describe();
    bool operator==(const Preemption &) const = default;
};

/// A leaf switch of topology.conf, or one that joins other switches.
struct TopologySwitch {
    std::string id;
    std::string name;
    std::string hosts;
    Names switches;

    static const Schema &describe();
    bool operator==(const TopologySwitch &) const = default;
};

struct Scheduling {
    Policy policy = Policy::Easy;
    bool wholeNodes = false;
    bool wholeCores = true;
    bool countMemory = true;
    MemoryRules memory;
    bool enforceLimits = true;
    /// Whether an association's list of QOS binds along with the limits.
    bool enforceQos = true;
    int requeuesAfterFailure = 5;
    Priority priority;
    Preemption preemption;
    MainPass mainPass;
    Backfill backfill;
    /// Empty unless placement follows a tree topology.
    std::vector<TopologySwitch> topology;
    /// The names of imported settings that affect scheduling and that the simulation leaves out.
    Names notModelled;

    static const Schema &describe();
    bool operator==(const Scheduling &) const = default;
};

/// The partition's own, as far as it has any, and else the cluster's.
MemoryRules memoryRulesOf(const Partition &partition, const Scheduling &scheduling);

} // namespace corehour
