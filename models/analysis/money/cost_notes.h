#pragma once

#include "models/analysis/money/design_cost.h"

namespace corehour {

/// What a reader must know to trust one design's figures: what is unknown, overspent, left out or assumed.
Names costNotes(const DesignCost &costed);

/// The same for several. A note that does not hold for all names its designs.
Names costNotes(std::span<const DesignCost> costs);

/// How amounts are counted and rounded.
std::string costMethod(const Scenario &scenario);

} // namespace corehour
