#pragma once

#include "models/scenario/hardware/service_life.h"

namespace corehour {

/// Some nodes of one group that came together and go together. It points into its scenario.
struct NodeBatch {
    const NodeGroup *group = nullptr;
    const NodeType *type = nullptr;
    int count = 0;
    /// Otherwise the baseline owns them.
    bool isBought = false;
    /// The plan's first day for owned nodes that have no date.
    Date from;
    /// The first day without them, whether or not they are replaced.
    std::optional<Date> until;

    /// Nothing shows that owned nodes without a date are still under warranty, so they count as past it.
    Date warrantyEnd() const { return isBought || group->inServiceFrom ? yearsAfter(from, type->warrantyYears) : from; }
    bool servesOn(Date date) const { return ServiceLife{from, until}.covers(date); }
};

/// All nodes that serve within the horizon, by group and then by age.
///
/// Owned nodes may move to another group that is there at the plan's start, but a node type whose hardware differs
/// from the baseline's is bought anew. Nodes added to an old group, and overdue replacements, are bought at the start.
std::vector<NodeBatch> nodeBatchesOf(const Scenario &scenario, const Scenario &baseline);

/// Whether the baseline's nodes of this type can serve as the scenario's.
bool keepsHardware(const Scenario &scenario, const Scenario &baseline, std::string_view typeId);

} // namespace corehour
