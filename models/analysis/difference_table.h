#pragma once

#include "models/analysis/text_table.h"
#include "models/scenario/plan/plan.h"

#include <span>

namespace corehour {

/// The fields in which the designs differ, with a column for each. An item that only some have takes one row.
/// Users are left out, as the table goes into reports.
TextTable differenceTable(std::span<const Design> designs);

} // namespace corehour
