#pragma once

#include "models/core/error.h"
#include "models/core/table.h"

#include <span>

namespace corehour {

/// A table that can stand alone, as in a file of its own.
struct TitledTable {
    std::string title;
    Table table;
    /// Tells it from others of the same title, as the name of its design does. They share a sheet of a workbook.
    std::string subtitle;
};

/// Quoted, with a leading apostrophe where a spreadsheet would run the text as a formula or turn it into another
/// value, as it turns 007 into 7.
std::string csvTextCell(std::string_view text);

/// See withPlainNumbers(). The file is written whole or not at all.
Status writeCsvTable(const std::string &path, const Table &table);

/// Writes a file for each table, named after its titles, into the folder, which is made if need be. The first failure
/// stops the rest.
Status writeCsvTables(const std::string &folder, std::span<const TitledTable> tables);

} // namespace corehour
