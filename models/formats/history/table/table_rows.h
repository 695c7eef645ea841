#pragma once

#include "models/formats/history/table/cell_joiner.h"
#include "models/formats/history/table/job_rows.h"

namespace corehour {

/// Goes through the rows of a table, past empty rows and repeated headers.
class TableRows final : public JobRows
{
public:
    static Result<std::unique_ptr<JobRows>> open(LineReader &lines, const ColumnMapping &choices);

    TableRows(LineReader &lines, const ColumnMapping &choices, TableLayout layout);

    std::optional<Kind> next() override;
    Status status() const override { return m_status ? m_lines->status() : m_status; }
    std::string flaw() const override;
    std::span<const std::string_view> cells() const override { return m_cells; }
    std::int64_t line() const override { return m_line; }
    const std::vector<std::string> &headings() const override { return m_layout.headings; }
    const ColumnSources &sources() const override { return m_sources; }
    std::int64_t columnChanges() const override { return m_columnChanges; }
    std::int64_t furtherHeaders() const override { return m_furtherHeaders; }
    bool mayHaveDecimalComma() const override;

private:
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
    std::int64_t m_columnChanges = 0;
    std::int64_t m_furtherHeaders = 0;
    Status m_status;
};

} // namespace corehour
