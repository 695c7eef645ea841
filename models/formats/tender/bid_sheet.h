#pragma once

#include "models/formats/text/written_time.h"
#include "models/scenario/plan/plan.h"

namespace corehour {

/// The sheet that vendors fill in, as a workbook or, for a path that ends in .csv, as text. A workbook also lists the
/// requirements, but not the budget.
Status writeBlankBidSheet(const Scenario &baseline, const std::string &path);

/// Reads a filled sheet into an option that is a whole system, in place of any bid of the same name. Returns its id.
/// An error names the cell at fault, and changes nothing.
Result<std::string> takeBid(Plan &plan, const std::string &path, std::optional<DateOrder> dateOrder = {});

} // namespace corehour
