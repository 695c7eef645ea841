#pragma once

#include "models/formats/history/record_file.h"
#include "models/formats/history/row_reader.h"

namespace corehour {

/// A record of another format, put into the words of sacct.
using NamedCells = ByColumn<std::string>;

/// Reads such records by the same rules as the rows of a table. A date with slashes has its month first.
class NamedCellReader
{
public:
    /// The columns are those that the format has. The unit is that of a time limit that is a bare number.
    NamedCellReader(RecordFile &file, std::initializer_list<Column> columns, std::string_view limitUnit = "minutes");

    Status read(const NamedCells &cells, RowPlace place);

private:
    const TimeZone &m_zone;
    ColumnSources m_sources;
    RowReader m_reader;
};

} // namespace corehour
