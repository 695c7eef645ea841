#pragma once

#include "models/core/schema.h"
#include "models/scenario/plan/plan.h"

#include <QString>

namespace corehour {

/// Where in a list pasted cells go.
struct PasteTarget {
    std::string optionId;
    std::string listPath;
    /// The paths of the items that take rows without names, in order. Further rows add items.
    Names items;
    /// The fields that take a row's cells, unless a row of headings names others.
    std::vector<const Member *> columns;
    /// Where rows begin that are narrower than the table.
    std::size_t firstColumn = 0;
};

/// The plan with a spreadsheet's cells in it, or else the first bad cell and what is wrong with it. A row
/// with a name goes to the item of that name, or adds one, so that no item is left with another's values. Cells are
/// read as if typed, and as a table shows them. An empty one leaves a field that cannot be empty as it is.
Result<Plan> withPastedItems(Plan plan, const PasteTarget &target, const QString &text);

} // namespace corehour
