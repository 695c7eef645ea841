#pragma once

#include "models/formats/cluster/node_table.h"
#include "models/scenario/plan/scenario.h"

namespace corehour::cluster {

/// With the nodes that the site listed but that were found to be no capacity, which their groups name and do not count.
Scenario withAllListedNodes(Scenario scenario);

/// What each of the scenario's groups says of its nodes.
std::vector<NodeFacts> factsOfGroups(const Scenario &scenario);

/// Whether the group stays although the files of the same cluster list none of its nodes: they are yet to be bought,
/// or have a day on which they retire. A baseline that owns nothing is a sketch, and no purchase.
bool outlastsItsNodes(const NodeGroup &group, const Scenario &baseline);

/// Folds the nodes into as few types and groups as their facts allow. Types and groups of the baseline that match
/// keep all that the files do not give. The scenario's partitions must be the new ones already.
/// Groups that are new are left without a name and an id.
void foldNodes(NodeTable &table, const Scenario &baseline, Scenario &scenario);

} // namespace corehour::cluster
