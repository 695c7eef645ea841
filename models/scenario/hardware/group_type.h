#pragma once

#include "models/scenario/plan/scenario.h"

namespace corehour {

/// The type must exist, as it does in a scenario that has no blocking problem.
inline const NodeType &typeOf(const NodeGroup &group, const Scenario &scenario)
{
    return *findById(scenario.nodeTypes, group.type);
}

inline const NodeType &typeOfGroup(const Scenario &scenario, std::size_t groupIndex)
{
    return typeOf(scenario.groups[groupIndex], scenario);
}

} // namespace corehour
