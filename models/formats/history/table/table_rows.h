#pragma once

#include "models/formats/history/table/cell_joiner.h"
#include "models/formats/text/line_reader.h"

namespace corehour {

/// Goes through the rows of a table, past empty rows and repeated headers.
class TableRows
{
public:
    /// The file must not have been read from. Fails if it is no table, or lacks a chosen column.
    static Result<TableRows> open(LineReader &lines, const ColumnMapping &choices);

    enum class Kind : std::uint8_t {
        Cells,
        /// A title, a total, a warning or the rest of some text that had a line break in it.
        Remark,
        /// It has too few cells or too many.
        Misshapen,
    };

    /// Nothing at the end of the file and after an error, so check status() then.
    std::optional<Kind> next();
    Status status() const { return m_status ? m_lines->status() : m_status; }

    /// Trimmed, and valid until the next row.
    std::span<const std::string_view> cells() const { return m_cells; }
    /// The line on which the row begins.
    std::int64_t line() const { return m_line; }

    /// These change where exports with different columns were joined.
    const TableLayout &layout() const { return m_layout; }
    const ColumnSources &sources() const { return m_sources; }

private:
    TableRows(LineReader &lines, const ColumnMapping &choices)
        : m_lines(&lines)
        , m_choices(&choices)
    {
    }

    void adopt(TableLayout layout);
    bool takeHeader(std::string_view line);
    bool split(std::string_view record);
    bool endsInsideCell(bool quotesAreSound) const;
    void readOnToEndOfRow(std::string_view line, bool quotesAreSound);
    bool isRemark() const;
    Kind settleCells();

    LineReader *m_lines;
    const ColumnMapping *m_choices;
    TableLayout m_layout;
    ColumnSources m_sources;
    CellJoiner m_joiner;
    std::string m_headerLine;
    std::string m_record;
    std::vector<std::string> m_unquoted;
    std::vector<std::string_view> m_cells;
    std::int64_t m_line = 0;
    Status m_status;
};

} // namespace corehour
