#include "models/formats/text/line_reader.h"

#include "models/formats/text/workbook/sheet_paths.h"

#include <archive.h>

#include <algorithm>
#include <utility>

namespace corehour {
namespace {

constexpr std::size_t blockBytes = std::size_t{1} << 17U;

} // namespace

LineReader::LineReader(ByteSource source, std::string path)
    : m_source(std::move(source))
    , m_path(std::move(path))
{
}

Result<LineReader> LineReader::open(const std::string &path)
{
    auto bytes = openFileOrSheet(path);
    if (!bytes)
        return failureOf(bytes);
    LineReader reader(std::move(*bytes), path);
    archive *source = reader.m_archive.get();
    supportCompression(source);
    archive_read_support_format_raw(source);
    archive_read_support_format_empty(source);
    archive_entry *entry = nullptr;
    if (!reader.m_source.attachTo(source))
        return damageIn(source, path);
    const int header = archive_read_next_header(source, &entry);
    if (header != ARCHIVE_OK && header != ARCHIVE_EOF)
        return damageIn(source, path);
    if (header == ARCHIVE_EOF || !reader.fill())
        return reader.m_status ? fail(userText("The file is empty."), path) : failureOf(reader.m_status);

    if (reader.peek().find('\0') != std::string_view::npos)
        return fail(userText("This is not a text file or a workbook. From a spreadsheet, save it as .xlsx, .ods or "
                             "CSV, with no password."),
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
           / static_cast<double>(m_source.size());
}

bool LineReader::fill()
{
    if (!m_status)
        return false;
    m_buffer.erase(0, std::exchange(m_position, 0));
    const std::size_t kept = m_buffer.size();
    const bool hasMore = appendBlock();
    if (m_decoder.wouldSettle(std::string_view(m_buffer).substr(kept))) {
        // The telling byte may be the block's last.
        appendBlock();
        m_decoder.settle(std::string_view(m_buffer).substr(kept));
    }
    m_decoder.convert(m_buffer, kept);
    convertLineEndings();
    return hasMore && m_status;
}

bool LineReader::appendBlock()
{
    const std::size_t kept = m_buffer.size();
    m_buffer.resize(kept + blockBytes);
    const la_ssize_t count = archive_read_data(m_archive.get(), m_buffer.data() + kept, blockBytes);
    m_buffer.resize(kept + std::max<la_ssize_t>(count, 0));
    if (count < 0)
        m_status = damageIn(m_archive.get(), m_path);
    return count > 0;
}

void LineReader::convertLineEndings()
{
    if (m_linesEndInReturns)
        std::ranges::replace(m_buffer, '\r', '\n');
}

} // namespace corehour
