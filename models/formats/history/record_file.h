#pragma once

#include "models/formats/history/attempt_log.h"
#include "models/formats/line_reader.h"

namespace corehour {

/// One file of job records on its way into a log. It counts rows, reports progress and gives errors their place.
class RecordFile
{
public:
    RecordFile(LineReader &lines, std::uint32_t index, AttemptLog &log, bool skipUnreadableRows, Progress progress);

    LineReader &lines() { return m_lines; }
    AttemptLog &log() { return m_log; }
    /// Without its folder.
    std::string name() const;
    RowPlace placeAt(std::int64_t line) const { return {m_index, static_cast<std::uint32_t>(line)}; }
    RowPlace place() const { return placeAt(m_lines.lineNumber()); }

    /// Takes the result of reading one row. A failure means that reading must stop.
    Status finishRow(RowPlace place, const Status &result);

private:
    LineReader &m_lines;
    std::uint32_t m_index;
    AttemptLog &m_log;
    bool m_skipUnreadableRows;
    Progress m_progress;
    std::int64_t m_rows = 0;
};

} // namespace corehour
