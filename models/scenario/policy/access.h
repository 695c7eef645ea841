#pragma once

#include "models/scenario/policy/partition.h"

// Who may use how much: what sacctmgr and scontrol hold.

namespace corehour {

/// The most that one job may ask for.
struct JobLimit {
    std::optional<Seconds> wallTime;
    std::optional<std::int64_t> cores;
    std::optional<Mebibytes> memoryMib;
    std::optional<std::int64_t> gpus;
    std::optional<std::int64_t> nodes;

    static const Schema &describe();
    bool operator==(const JobLimit &) const = default;
};

/// The most that a set of jobs may hold at once.
struct UsageLimit {
    std::optional<std::int64_t> runningJobs;
    std::optional<std::int64_t> cores;
    std::optional<Mebibytes> memoryMib;
    std::optional<std::int64_t> gpus;
    std::optional<std::int64_t> nodes;
    /// What is left of the running jobs' time limits, times their cores or GPUs.
    std::optional<std::int64_t> runningCoreMinutes;
    std::optional<std::int64_t> runningGpuMinutes;
    /// Waiting and running together.
    std::optional<std::int64_t> submittedJobs;
    /// Waiting jobs whose age counts towards their priority.
    std::optional<std::int64_t> accruingJobs;

    static const Schema &describe();
    bool operator==(const UsageLimit &) const = default;
};

struct Qos {
    std::string id;
    std::string name;
    std::int64_t priority = 0;
    double usageFactor = 1;
    JobLimit perJob;
    UsageLimit perUser;
    UsageLimit perAccount;
    UsageLimit total;
    Names preempts;
    PreemptMode preemptMode = PreemptMode::Inherit;
    Seconds graceTime = 0;
    bool overridesPartitionQos = false;
    bool liftsPartitionTime = false;
    bool liftsPartitionNodes = false;
    bool hasRelativeLimits = false;
    bool getsNoSlots = false;

    static const Schema &describe();
    bool operator==(const Qos &) const = default;
};

/// An account, or a user within an account.
struct Association {
    std::string id;
    /// Of the account or the user.
    std::string name;
    bool isUser = false;
    /// The id of an account; empty for one directly under root.
    std::string parent;
    /// For a user only: the id of the one partition in which it holds. Empty for all the others.
    std::string partition;
    /// Empty for Slurm's "parent".
    std::optional<std::int64_t> shares = 1;
    /// This, the default QOS and the limits up to `total` are inherited from the parent where empty.
    Names allowedQos;
    std::string defaultQos;
    JobLimit perJob;
    std::optional<std::int64_t> runningJobsPerUser;
    std::optional<std::int64_t> submittedJobsPerUser;
    std::optional<std::int64_t> accruingJobsPerUser;
    UsageLimit total;

    static const Schema &describe();
    bool operator==(const Association &) const = default;
};

struct Reservation {
    std::string id;
    std::string name;
    Seconds start = 0;
    Seconds duration = hour;
    /// A Slurm host list; empty for every node.
    std::string hosts;
    /// Empty for whole nodes.
    std::optional<int> coresPerNode;

    static const Schema &describe();
    bool operator==(const Reservation &) const = default;
};

} // namespace corehour
