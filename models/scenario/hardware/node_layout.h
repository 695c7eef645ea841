#pragma once

#include "models/core/error.h"
#include "models/scenario/plan/scenario.h"

namespace corehour {

/// Every node of a scenario, in Slurm's order of names. A schedule refers to nodes by their place here.
struct NodeLayout {
    Names names;
    /// For each node, an index into the scenario's groups.
    std::vector<std::uint32_t> groups;
};

/// Fails on a bad host list, a name used twice, or more nodes than maxNodeCount.
Result<NodeLayout> layOutNodes(const Scenario &scenario);

} // namespace corehour
