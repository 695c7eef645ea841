#pragma once

#include "models/scenario/plan/plan.h"

namespace corehour::test {

/// 20 node types, 60 groups, 100 partitions and hundreds of racks, with some very long names, and one option that adds,
/// grows and removes groups.
Plan largeSite(std::uint32_t seed);

} // namespace corehour::test
