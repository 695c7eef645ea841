#pragma once

#include "models/scenario/plan/scenario.h"

namespace corehour {

/// The user's, or else those that the partitions show. Never none.
///
/// Nodes with GPUs, nodes with at least twice the usual memory for each core, and the rest make a pool each. Partitions
/// that share no nodes make pools of their own, unless they hold under a tenth of the nodes of that kind.
std::vector<Pool> poolsOf(const Scenario &baseline);

/// A pool that was found has only an id, so that results hold no words of any language.
std::string poolName(const Pool &pool);

} // namespace corehour
