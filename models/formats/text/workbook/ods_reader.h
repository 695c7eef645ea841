#pragma once

#include "models/formats/text/workbook/sheet_text.h"
#include "models/formats/text/workbook/workbook_parts.h"

namespace corehour {

/// The sheets that are not hidden, in their order. A formula gives the value that was saved with it.
Result<std::vector<SheetText>> readOds(const WorkbookParts &parts);

} // namespace corehour
