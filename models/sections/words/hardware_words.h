#pragma once

#include "models/analysis/comparison.h"

namespace corehour {

/// As "one server with eight H200 GPUs", or "16 servers with 192 cores and 768 GiB of memory each".
std::string serversInWords(std::int64_t count, const NodeType &type);

/// A sentence with its name, its hours a year and its start.
std::string plannedDemandInWords(const PlannedDemand &demand, const Study &study);

/// Up to ten, and in digits beyond.
std::string countInWords(std::int64_t count);

/// As "a, b and c".
std::string listInWords(Names items);

/// Some nodes that come or go on one day. It points into its design.
struct NodeChange {
    Date date;
    const NodeGroup *group = nullptr;
    const NodeType *type = nullptr;
    /// Below zero for nodes that go.
    std::int64_t nodes = 0;
};

/// The design's purchases and retirements within the horizon, by date. Replacements of the same nodes are none.
std::vector<NodeChange> nodeChangesOf(const Outcome &outcome);

/// Without those that the baseline has too.
std::vector<NodeChange> nodeChangesBeyond(const Outcome &outcome, const Outcome &baseline);

} // namespace corehour
