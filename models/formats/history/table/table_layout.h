#pragma once

#include "models/formats/history/column_mapping.h"
#include "models/formats/text/cell_splitter.h"

namespace corehour {

constexpr std::size_t maxColumnCount = 2000;

/// How a table's lines divide into cells, and what those are called.
struct TableLayout {
    /// A table without a header has those of XDMoD's export, if it is one, or else numbers.
    std::vector<std::string> headings;
    /// Empty for a table of fixed width.
    std::string separator;
    std::vector<Span> ruledColumns;
    /// sacct never quotes, so a quote in its output is part of a name.
    bool mayQuote = false;
    /// How many lines stand above the header, and how many it takes.
    std::size_t titleLines = 0;
    std::size_t headerLines = 0;
    std::size_t knownHeadings = 0;
};

/// Looks for the header among the first lines. Nothing if they are not a table.
std::optional<TableLayout> findTableLayout(std::string_view head, const ColumnMapping &choices);

/// Whether a cell could belong to the column, at a glance.
bool couldBelongTo(Column column, std::string_view cell);

} // namespace corehour
