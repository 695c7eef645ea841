#pragma once

#include "models/core/error.h"
#include "models/formats/df/df_cells.h"

#include <vector>

namespace corehour::df {

/// The rows of a `df` history that have a date, and what its columns hold.
struct Table {
    struct Row {
        std::int64_t line = 0;
        /// One for each heading.
        std::vector<std::string> cells;
    };

    std::vector<Heading> headings;
    std::vector<Row> rows;
    char separator = ',';

    std::optional<std::size_t> columnOf(Role role) const;
    std::size_t dateColumn() const { return columnOf(Role::Date).value_or(columnOf(Role::Time).value_or(0)); }
};

/// Passes over titles, remarks, totals and repeated headings. With no heading, a row must be a date and df's six
/// columns.
Result<Table> readTable(const std::string &path);

} // namespace corehour::df
