#pragma once

#include "models/analysis/comparison.h"
#include "models/formats/xlsx/sheet.h"

namespace corehour {

/// A design's cash, present value and depreciation, as formulas over its prices, counts and rates. What is unknown is
/// #N/A, and so is all that needs it. The sheet's name is its title.
Sheet costSheet(const Outcome &outcome);

} // namespace corehour
