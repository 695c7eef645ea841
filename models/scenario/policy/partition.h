#pragma once

#include "models/core/schema.h"

namespace corehour {

/// What happens to a preempted job. Inherit takes the cluster's setting.
enum class PreemptMode { Inherit, Off, Requeue, Cancel };
std::vector<Choice> preemptModeChoices();

/// TRESBillingWeights. With none set, a job is billed its cores.
struct BillingWeights {
    std::optional<double> core;
    std::optional<double> memoryGib;
    std::optional<double> gpu;
    std::optional<double> node;

    static const Schema &describe();
    bool operator==(const BillingWeights &) const = default;
};

/// What allocations are charged for nodes of one type, where that differs from the rest of the partition.
struct NodeRate {
    std::string id;
    std::string nodeType;
    BillingWeights weights;

    static const Schema &describe();
    bool operator==(const NodeRate &) const = default;
};

/// Memory for jobs that ask for none, and the cap that raises a job's core count.
struct MemoryRules {
    std::optional<Mebibytes> defaultPerCoreMib;
    std::optional<Mebibytes> defaultPerNodeMib;
    std::optional<Mebibytes> maxPerCoreMib;

    static const Schema &describe();
    bool operator==(const MemoryRules &) const = default;
};

/// Among a partition's former names, stands for the jobs that name none.
constexpr std::string_view noPartition = "(none)";

/// Node groups name the partitions that they join.
struct Partition {
    std::string id;
    std::string name;
    bool isDefault = false;
    std::optional<Seconds> maxTime;
    std::optional<Seconds> defaultTime;
    std::optional<int> maxNodes;
    bool wholeNodes = false;
    bool oneUserPerNode = false;
    MemoryRules memory;
    Names formerNames;
    bool isHidden = false;
    int priorityTier = 1;
    int priorityFactor = 1;
    std::string qos;
    Names allowedQos;
    Names allowedAccounts;
    Names deniedAccounts;
    PreemptMode preemptMode = PreemptMode::Inherit;
    Seconds graceTime = 0;
    BillingWeights billing;
    std::vector<NodeRate> rates;
    std::optional<int> coreStep;
    std::optional<Seconds> promisedStart;
    /// Ids. Their jobs queue here as well, if this partition admits them.
    Names overflowOf;

    static const Schema &describe();
    bool operator==(const Partition &) const = default;
};

} // namespace corehour
