#pragma once

#include "models/core/schema.h"
#include "models/core/units.h"

#include <vector>

// Rules that no file states, and that the recorded starts show.

namespace corehour {

enum class CapHolder { User, Account, Everyone };
enum class CapResource { Jobs, Cores, Gpus };

/// The most that some jobs may hold at once. It delays jobs and refuses none: one that is over it alone is exempt.
struct InferredCap {
    std::string id;
    bool isOn = true;
    CapHolder holder = CapHolder::User;
    CapResource resource = CapResource::Cores;
    std::int64_t amount = 1;
    /// These two are names as jobs give them. Empty for all jobs.
    std::string qos;
    std::string partition;
    /// Names of users or accounts. Empty for all.
    Names only;
    Names except;
    std::string evidence;

    static const Schema &describe();
    bool operator==(const InferredCap &) const = default;
};

/// A time in which nodes ran nothing although jobs were waiting for them. Where stops overlap, the largest counts.
struct Stop {
    std::string id;
    Seconds start = 0;
    Seconds duration = hour;
    /// Empty for every group, bought later or not.
    std::string group;
    double percentOfNodes = 100;
    /// Whether the scheduler drained the nodes for it.
    bool isPlanned = false;
    std::string evidence;

    /// A longer one is no downtime that goes on: the nodes had yet to come, or had gone.
    bool comesAgain() const { return duration <= 30 * day; }

    static const Schema &describe();
    bool operator==(const Stop &) const = default;
};

struct Inferred {
    bool isLearned = false;
    /// Sentences on what was found.
    std::string findings;
    std::vector<InferredCap> caps;
    std::vector<Stop> stops;
    double downtimeFactor = 1;
    /// The length of the history, after which the stops come again.
    std::optional<Seconds> stopsRepeatAfter;
    /// How many jobs a backfill pass gets through, where that is fewer than the configuration allows.
    std::optional<int> backfillReach;
    /// These two are about Workload::delays.
    bool usesChains = true;
    bool usesHolds = true;

    static const Schema &describe();
    bool operator==(const Inferred &) const = default;
};

} // namespace corehour
