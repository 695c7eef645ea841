#pragma once

#include "models/core/field.h"

namespace corehour {

/// A table ready to read, so that the window, the report and the command line print the same figures.
struct TextTable {
    enum class RowStyle {
        Plain,
        /// One cell that heads the rows below it.
        Section,
        Total,
    };

    struct Row {
        Names cells;
        RowStyle style = RowStyle::Plain;
    };

    Names headings;
    /// So many columns from the left hold words; the rest hold figures.
    std::size_t wordColumns = 1;
    std::vector<Row> rows;

    void add(Names cells, RowStyle style = RowStyle::Plain) { rows.push_back({std::move(cells), style}); }
    void addSection(std::string title) { add({std::move(title)}, RowStyle::Section); }
};

} // namespace corehour
