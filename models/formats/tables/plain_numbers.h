#pragma once

#include "models/core/table.h"

namespace corehour {

/// The table as a spreadsheet needs it: each cell holds only text, or only one figure with no unit and no margin.
///
/// A figure's unit moves into the heading of its column, as "Mean wait (h)", and a margin or a cell's further figure
/// gets a column beside it. Where a column would then mix units, all this is done to the rows instead.
Table withPlainNumbers(const Table &table);

/// So many show the figure as people expect it: money with its cents, and all else to three digits or as a whole
/// number.
int decimalsOf(const Figure &figure);

} // namespace corehour
