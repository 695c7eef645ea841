#pragma once

#include "models/analysis/money/design_cost.h"
#include "models/analysis/titled_table.h"
#include "models/core/error.h"

namespace corehour {

/// Writes a list of contents, a sheet with live formulas for each cost, and a sheet for each title among the tables.
/// A failure leaves any old file as it was.
Status writeWorkbook(const std::string &path, std::span<const TitledTable> tables, std::string_view currency,
                     std::span<const DesignCost> costs = {});

} // namespace corehour
