#include "models/formats/history/record_file.h"

#include "models/formats/text/text_taking.h"

#include <filesystem>

namespace corehour {

RecordFile::RecordFile(LineReader &lines, AttemptLog &log, const HistoryOptions &options, Progress progress)
    : m_lines(lines)
    , m_log(log)
    , m_options(options)
    , m_progress(std::move(progress))
    , m_index(log.addFile(name()))
{
}

std::string RecordFile::name() const
{
    return std::filesystem::path(m_lines.path()).filename().string();
}

Status RecordFile::finishRow(RowPlace place, const Status &result)
{
    m_log.countRow();
    if (!result) {
        if (!m_options.skipUnreadableRows || !m_log.checkRoomFor(1))
            return fail(result.error().cause, m_lines.path(), place.line);
        m_log.leaveOut(Omission::Unreadable, place);
    }
    constexpr std::int64_t rowsBetweenReports = 8192;
    if (m_rows++ % rowsBetweenReports != 0)
        return {};
    m_progress.report(m_lines.shareRead());
    return m_progress.stopRequested() ? Status(cancelled()) : Status();
}

std::string_view firstRecordIn(std::string_view head)
{
    while (!head.empty()) {
        const std::string_view line = trimmed(takeUntil(head, '\n'));
        if (!line.empty() && !line.starts_with('#'))
            return line;
    }
    return {};
}

} // namespace corehour
