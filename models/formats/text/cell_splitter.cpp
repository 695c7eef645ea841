#include "models/formats/text/cell_splitter.h"

#include "models/formats/text/text_taking.h"

#include <optional>

namespace corehour {
namespace {

bool endsCell(std::string_view rest, std::string_view separator)
{
    return rest.empty() || rest.starts_with(separator) || rest.front() == '\n' || rest.front() == '\r';
}

std::string_view pastPadding(std::string_view text, std::string_view separator)
{
    takeWhile(text, [separator](char c) { return (c == ' ' || c == '\t') && c != separator.front(); });
    return text;
}

/// Takes nothing unless the whole cell stands in quotes.
std::optional<std::string> takeQuotedCell(std::string_view &text, std::string_view separator)
{
    std::string_view rest = pastPadding(text, separator);
    std::string cell;
    // Each stretch keeps the quote that closes it, which makes one of a doubled quote.
    while (rest.starts_with('"')) {
        const std::size_t close = rest.find('"', 1);
        if (close == std::string_view::npos)
            return std::nullopt;
        cell += rest.substr(1, close);
        rest.remove_prefix(close + 1);
    }
    rest = pastPadding(rest, separator);
    if (cell.empty() || !endsCell(rest, separator))
        return std::nullopt;
    text = rest;
    cell.pop_back();
    return cell;
}

} // namespace

void splitAtSeparators(std::string_view line, std::string_view separator, std::vector<std::string_view> &cells)
{
    cells.clear();
    for (std::size_t end = line.find(separator); end != std::string_view::npos; end = line.find(separator)) {
        cells.push_back(line.substr(0, end));
        line.remove_prefix(end + separator.size());
    }
    cells.push_back(line);
}

SplitRow takeRow(std::string_view &text, std::string_view separator, std::size_t mostCells)
{
    SplitRow row;
    do {
        if (auto quoted = takeQuotedCell(text, separator)) {
            row.cells.push_back(std::move(*quoted));
            continue;
        }
        row.hasOpenQuote = row.hasOpenQuote || pastPadding(text, separator).starts_with('"');
        std::size_t length = 0;
        while (!endsCell(text.substr(length), separator))
            ++length;
        row.cells.emplace_back(text.substr(0, length));
        text.remove_prefix(length);
    } while (takePrefix(text, separator) && row.cells.size() < mostCells);
    takePrefix(text, "\r");
    takePrefix(text, "\n");
    return row;
}

std::vector<Span> wordSpansOf(std::string_view line)
{
    constexpr std::string_view blanks = " \r";
    std::vector<Span> words;
    for (std::size_t start = line.find_first_not_of(blanks); start != std::string_view::npos;) {
        words.push_back({start, std::min(line.find_first_of(blanks, start), line.size())});
        start = line.find_first_not_of(blanks, words.back().end);
    }
    return words;
}

std::vector<Span> ruledColumnsOf(std::string_view line)
{
    return line.find_first_not_of("- \r") == std::string_view::npos ? wordSpansOf(line) : std::vector<Span>();
}

void splitAtColumns(std::string_view line, const std::vector<Span> &columns, std::vector<std::string_view> &cells)
{
    cells.clear();
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const std::size_t end = i + 1 < columns.size() ? columns[i + 1].start : std::string_view::npos;
        cells.push_back(Span{columns[i].start, end}.of(line));
    }
}

} // namespace corehour
