#pragma once

#include "models/analysis/replay/promises.h"

namespace corehour {

struct ResourceHours {
    double cores = 0;
    double gpus = 0;
};

/// What an account that owns nodes got for them in the scored period, and what others did.
struct OwnerFigures {
    std::string account;
    /// All the hours of its nodes while they were in service.
    ResourceHours bought;
    /// Work of its own that finished, on any node.
    ResourceHours received;
    /// Work of others that finished on its nodes.
    ResourceHours scavenged;
    /// Work of others that was preempted there.
    ResourceHours preempted;
    PromiseTally promise;
};

/// In the order in which the groups name them.
std::vector<OwnerFigures> measureOwners(const ReplayView &replay, std::span<const FirstStart> starts);

} // namespace corehour
