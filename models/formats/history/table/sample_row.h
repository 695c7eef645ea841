#pragma once

#include "models/formats/history/job_row.h"

#include <algorithm>

namespace corehour {

/// The cells of one of a table's first rows, kept to be read in several ways.
class SampleRow
{
public:
    SampleRow(std::span<const std::string_view> cells, const ColumnSources &sources)
    {
        for (const ColumnInfo &info : mappableColumns()) {
            if (const auto &source = sources[info.column])
                m_cells[info.column] = cells[source->index];
        }
    }

    std::string_view text(Column column) const { return m_cells[column]; }

    /// Calls `read` with it as a JobRow. Each source's index must be the number of its column.
    template <typename Read>
    auto readBy(const ColumnSources &sources, CellStyle style, const TimeZone &zone, Read read) const
    {
        std::array<std::string_view, columnCount> views;
        std::ranges::copy(m_cells.values, views.begin());
        JobRow row(views, sources, style, zone);
        return read(row);
    }

private:
    ByColumn<std::string> m_cells;
};

} // namespace corehour
