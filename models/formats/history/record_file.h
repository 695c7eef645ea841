#pragma once

#include "models/core/progress.h"
#include "models/core/strings.h"
#include "models/formats/history/attempt_log.h"
#include "models/formats/history/history_options.h"
#include "models/formats/text/line_reader.h"

namespace corehour {

/// One file of job records on its way into a log. It counts rows, reports progress and gives errors their place.
class RecordFile
{
public:
    RecordFile(LineReader &lines, AttemptLog &log, const HistoryOptions &options, Progress progress);

    LineReader &lines() { return m_lines; }
    AttemptLog &log() { return m_log; }
    const HistoryOptions &options() const { return m_options; }
    const TimeZone &zone() const { return m_log.zone(); }
    const std::stop_token &stopToken() const { return m_progress.stop; }

    const std::string &path() const { return m_lines.path(); }
    /// Without its folder.
    std::string name() const;
    RowPlace placeAt(std::int64_t line) const { return {m_index, static_cast<std::uint32_t>(line)}; }
    RowPlace place() const { return placeAt(m_lines.lineNumber()); }

    /// Takes the result of reading one row. A failure means that reading must stop.
    Status finishRow(RowPlace place, const Status &result);

    /// Gives each line that is neither empty nor a comment after a # to `read`, as one row.
    template <typename Read>
    Status readLines(Read read)
    {
        while (const auto whole = m_lines.next()) {
            const std::string_view line = trimmed(*whole);
            if (line.empty() || line.starts_with('#'))
                continue;
            if (Status status = finishRow(place(), read(line)); !status)
                return status;
        }
        return m_lines.status();
    }

private:
    LineReader &m_lines;
    AttemptLog &m_log;
    const HistoryOptions &m_options;
    Progress m_progress;
    std::uint32_t m_index;
    std::int64_t m_rows = 0;
};

/// The first line of a file that RecordFile::readLines() would give.
std::string_view firstRecordIn(std::string_view head);

} // namespace corehour
