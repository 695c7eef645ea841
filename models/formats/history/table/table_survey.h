#pragma once

#include "models/formats/history/history_options.h"
#include "models/formats/history/job_row.h"
#include "models/formats/history/table/job_rows.h"

#include <stop_token>

namespace corehour {

/// What a table's first rows show about how all of it is to be read.
class TableSurvey
{
public:
    /// Opens the file again. What cannot be read shows nothing, and is left for the reader to report.
    TableSurvey(const std::string &path, const HistoryOptions &options, const TimeZone &zone,
                const std::stop_token &stop = {});

    const CellStyle &style() const { return m_style; }
    const std::vector<std::string> &notes() const { return m_notes; }
    /// The rows' sources, with what the survey found about the columns that still have the same headings.
    ColumnSources sourcesOf(const JobRows &rows) const;

private:
    CellStyle m_style;
    ColumnSources m_byHeadings;
    ColumnSources m_settled;
    std::vector<std::string> m_notes;
};

} // namespace corehour
