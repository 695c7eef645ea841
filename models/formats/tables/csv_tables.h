#pragma once

#include "models/analysis/titled_table.h"
#include "models/core/error.h"

#include <span>

namespace corehour {

/// Quoted, with a leading apostrophe where a spreadsheet would run the text as a formula or turn it into another
/// value, as it turns 007 into 7.
std::string csvTextCell(std::string_view text);

/// Figures lose their grouping and currency. The file is written whole or not at all.
Status writeCsvTable(const std::string &path, const TextTable &table, std::string_view currency = {});

/// Writes a file for each table, named after its titles, into the folder, which is made if need be. The first failure
/// stops the rest.
Status writeCsvTables(const std::string &folder, std::span<const TitledTable> tables, std::string_view currency);

} // namespace corehour
