#pragma once

#include "models/analysis/text_table.h"

namespace corehour {

/// A table that can stand alone, as in a file of its own.
struct TitledTable {
    std::string title;
    TextTable table;
    /// Tells it from others of the same title, as the name of its design does. They share a sheet of a workbook.
    std::string subtitle;
};

} // namespace corehour
