#pragma once

#include "models/scenario/plan/scenario.h"

#include <set>

namespace corehour::cluster {

/// Gives each group that has no id an id and a short name: its smallest partition and, where others share that, a
/// feature, its hosts or else a number. Partitions out of sight, given by name, are used only for want of any other.
void nameNewGroups(Scenario &scenario, const std::vector<NodeGroup> &formerGroups,
                   const std::set<std::string> &outOfSight);

} // namespace corehour::cluster
