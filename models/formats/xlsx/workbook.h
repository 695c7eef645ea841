#pragma once

#include "models/core/error.h"
#include "models/formats/tables/csv_tables.h"
#include "models/formats/xlsx/sheet.h"

namespace corehour {

/// Writes a list of contents, the sheets of costs, and a sheet for each title among the tables.
/// A failure leaves any old file as it was.
Status writeWorkbook(const std::string &path, std::span<const TitledTable> tables, std::string_view currency,
                     std::vector<Sheet> costs = {});

} // namespace corehour
