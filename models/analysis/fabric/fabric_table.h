#pragma once

#include "models/analysis/text_table.h"
#include "models/scenario/plan/scenario.h"

namespace corehour {

/// What each interconnect is made of, a column for each.
TextTable fabricSizeTable(const Scenario &scenario);

} // namespace corehour
