#include "models/formats/text/line_reader.h"

#include <archive.h>

#include <algorithm>
#include <filesystem>

namespace corehour {
namespace {

constexpr std::size_t blockBytes = std::size_t{1} << 17U;

} // namespace

Result<LineReader> LineReader::open(const std::string &path)
{
    LineReader reader;
    reader.m_path = path;
    std::error_code error;
    reader.m_fileBytes = std::filesystem::file_size(path, error);
    if (error)
        return fail(userText("It cannot be read: {}.", error.message()), path);
    if (reader.m_fileBytes == 0)
        return fail(userText("The file is empty."), path);

    reader.m_archive = {archive_read_new(), archive_read_free};
    archive *source = reader.m_archive.get();
    archive_read_support_filter_gzip(source);
    archive_read_support_filter_bzip2(source);
    archive_read_support_filter_xz(source);
    archive_read_support_filter_zstd(source);
    archive_read_support_format_raw(source);
    archive_read_support_format_empty(source);
    archive_entry *entry = nullptr;
    if (archive_read_open_filename(source, path.c_str(), blockBytes) != ARCHIVE_OK)
        return reader.damage();
    const int header = archive_read_next_header(source, &entry);
    if (header != ARCHIVE_OK && header != ARCHIVE_EOF)
        return reader.damage();
    if (header == ARCHIVE_EOF || !reader.fill())
        return reader.m_status ? fail(userText("The file is empty."), path) : failureOf(reader.m_status);

    if (reader.peek().find('\0') != std::string_view::npos)
        return fail(userText("This is not a text file in UTF-8 or ASCII. From a spreadsheet, save it as CSV in UTF-8."),
                    path);
    // As spreadsheets on a Mac may save them.
    reader.m_linesEndInReturns = reader.peek().find('\n') == std::string_view::npos;
    reader.convertLineEndings();
    if (reader.peek().starts_with(byteOrderMark))
        reader.m_position = byteOrderMark.size();
    return reader;
}

std::optional<std::string_view> LineReader::next()
{
    std::size_t length = peek().find('\n');
    while (length == std::string_view::npos && peek().size() <= maxLineBytes && fill())
        length = peek().find('\n');
    if (!m_status || peek().empty())
        return std::nullopt;

    std::string_view line = peek().substr(0, length);
    ++m_lineNumber;
    if (line.size() > maxLineBytes) {
        m_status = failHere(userText("The line is longer than the limit of 1 MiB."));
        return std::nullopt;
    }
    m_position = std::min(m_position + line.size() + 1, m_buffer.size());
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    return line;
}

std::string_view LineReader::nextBlock()
{
    if (peek().empty())
        fill();
    const std::string_view block = peek();
    m_position = m_buffer.size();
    return block;
}

double LineReader::shareRead() const
{
    constexpr int outermostFilter = -1;
    return static_cast<double>(archive_filter_bytes(m_archive.get(), outermostFilter))
           / static_cast<double>(m_fileBytes);
}

bool LineReader::fill()
{
    if (!m_status)
        return false;
    m_buffer.erase(0, std::exchange(m_position, 0));
    const std::size_t kept = m_buffer.size();
    m_buffer.resize(kept + blockBytes);
    const la_ssize_t count = archive_read_data(m_archive.get(), m_buffer.data() + kept, blockBytes);
    m_buffer.resize(kept + std::max<la_ssize_t>(count, 0));
    if (count < 0)
        m_status = damage();
    convertLineEndings();
    return count > 0;
}

void LineReader::convertLineEndings()
{
    if (m_linesEndInReturns)
        std::ranges::replace(m_buffer, '\r', '\n');
}

tl::unexpected<Error> LineReader::damage() const
{
    const char *detail = archive_error_string(m_archive.get());
    return fail(detail ? userText("It is cut short, damaged or unreadable ({}).", detail)
                       : userText("It is cut short, damaged or unreadable."),
                m_path);
}

} // namespace corehour
