#pragma once

#include "models/formats/catalogue/item_copy.h"

// Where new nodes go, so that jobs reach them.

namespace corehour {

/// Alike in having GPUs, then open to all, then nearest in memory per core, then largest. Null if there is no group.
const NodeGroup *mostSimilarGroup(const Scenario &scenario, const NodeType &type);

/// The partitions, networks and weight for a group of this type. New GPUs stand in for those of the similar group, or
/// jobs that name a model could never use them.
SourcedValues placeBeside(const NodeGroup &similar, const NodeType &type, const Scenario &scenario);

} // namespace corehour
