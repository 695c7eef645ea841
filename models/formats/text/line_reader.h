#pragma once

#include "models/formats/text/byte_source.h"
#include "models/formats/text/text_decoder.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace corehour {

/// The longest line that any text file may have.
constexpr std::size_t maxLineBytes = std::size_t{1} << 20U;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Reads a text file or a pipe, plain or compressed, a line at a time and in little memory. The one place where bytes
/// become text, which is then UTF-8. A workbook's sheet is read as CSV.
class LineReader
{
public:
    /// Fails on a file that is missing, unreadable or empty, or that is not text.
    static Result<LineReader> open(const std::string &path);

    /// The next line without its ending, valid until the next call.
    /// Nothing at the end of the file and after an error, so check status() then.
    std::optional<std::string_view> next();

    /// For a file that need not have lines: the next stretch of it, valid until the next call. Empty at the end.
    std::string_view nextBlock();

    Status status() const { return m_status; }

    /// The start of what next() has not yet returned: enough to tell the kind of a file that was just opened.
    std::string_view peek() const { return std::string_view(m_buffer).substr(m_position); }

    const std::string &path() const { return m_path; }
    /// Of the line last returned, counting from 1.
    std::int64_t lineNumber() const { return m_lineNumber; }
    double shareRead() const;

    /// An error at the line last returned.
    tl::unexpected<Error> failHere(std::string cause) const { return fail(std::move(cause), m_path, m_lineNumber); }

private:
    LineReader(ByteSource source, std::string path);

    bool fill();
    bool appendBlock();
    void convertLineEndings();

    ByteSource m_source;
    ArchiveReader m_archive = makeArchiveReader();
    TextDecoder m_decoder;
    std::string m_path;
    std::string m_buffer;
    std::size_t m_position = 0;
    std::int64_t m_lineNumber = 0;
    bool m_linesEndInReturns = false;
    Status m_status;
};

} // namespace corehour
