#pragma once

#include "models/analysis/text_table.h"
#include "models/scenario/plan/plan.h"

namespace corehour {

/// The bill of materials, with a section for each day if it has phases; no rows for a design that buys nothing.
TextTable billOfMaterials(const Plan &plan, const Design &design);

} // namespace corehour
