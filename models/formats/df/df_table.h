#pragma once

#include "models/core/error.h"
#include "models/formats/df/df_heading.h"
#include "models/formats/text/cell_grid.h"

namespace corehour::df {

/// The rows of a `df` history that have a date, and what its columns hold.
struct Table {
    using Row = CellGrid::Row;

    std::vector<Heading> headings;
    /// Each has a cell for every heading.
    std::vector<Row> rows;
    std::string separator;

    std::optional<std::size_t> columnOf(Role role) const;
    std::size_t dateColumn() const { return columnOf(Role::Date).value_or(columnOf(Role::Time).value_or(0)); }
};

/// Passes over titles, remarks, totals and repeated headings. With no heading, a row must be df's six columns,
/// with a date before or above it.
Result<Table> readTable(const std::string &path);

} // namespace corehour::df
