#pragma once

#include "models/formats/cluster/findings.h"
#include "models/formats/cluster/node_table.h"
#include "models/formats/cluster/records.h"
#include "models/scenario/plan/scenario.h"

namespace corehour::cluster {

/// With the table's nodes in place of each feature{name}.
std::string withFeaturesSpeltOut(const std::string &hostList, const NodeTable &table);

/// Fills an empty table with the nodes that the files list, or else with the baseline's.
/// What the files do not say of a node is taken from the baseline's node of the same name.
void importNodes(const Scenario &baseline, const Records &records, std::span<const Entry> partitions, NodeTable &table,
                 Findings &findings);

} // namespace corehour::cluster
