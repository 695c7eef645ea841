#pragma once

#include "models/scenario/plan/scenario.h"

namespace corehour {

/// The tier that a bid replaces: the first of scratch or flash. Null if there is none.
const StorageTier *scratchOf(const Scenario &scenario);

/// What a bid starts from: the baseline's policy, room and running costs, and none of its hardware. Its scratch tier
/// keeps its rules, and has no space.
Scenario emptySystemFor(Scenario baseline);

} // namespace corehour
