#pragma once

#include "models/core/error.h"
#include "models/formats/text/cell_grid.h"

namespace corehour::df {

/// Whether some line is the heading that df or `lfs df` prints, perhaps after a date.
bool hasOwnHeading(std::string_view text);

/// Makes a table with a column of dates out of what df or `lfs df` printed time after time. A date may stand at the
/// start of a line, or on a line above. Wrapped rows are joined. Tables of inodes, and df's complaints, are passed
/// over.
Result<CellGrid> gridOfOutput(std::string_view text, const std::string &path);

} // namespace corehour::df
