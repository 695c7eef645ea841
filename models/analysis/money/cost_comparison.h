#pragma once

#include "models/analysis/money/design_cost.h"
#include "models/analysis/option_columns.h"

// The money of several designs side by side, with a column for each. The baseline comes first.

namespace corehour {

/// Cash over the horizon by kind, then present value and income.
TextTable wholeLifeTable(std::span<const DesignCost> costs);

TextTable cashByYearTable(std::span<const DesignCost> costs);

/// The cost of what is delivered, the first year's break-even rates, and the cloud.
TextTable unitCostTable(std::span<const DesignCost> costs);

/// The few rows that a summary has room for.
void addCostSummary(OptionColumns &table, const Study &study);

} // namespace corehour
