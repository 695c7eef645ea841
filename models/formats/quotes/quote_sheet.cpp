#include "models/formats/quotes/quote_sheet.h"

#include "models/core/strings.h"
#include "models/formats/text/cell_splitter.h"
#include "models/formats/text/line_reader.h"
#include "models/formats/text/word_list.h"
#include "models/formats/text/written_number.h"

#include <algorithm>
#include <set>

namespace corehour {
namespace {

using Row = QuoteSheet::Row;
using Grid = std::vector<Row>;

constexpr std::size_t maxLinesInRow = 20;
constexpr std::size_t maxTitleRows = 20;
/// Of rows, and of the cells in one.
constexpr std::size_t maxExtent = 2 * maxQuotes;

tl::unexpected<Error> tooLarge()
{
    return fail(userText("This is too large for quotes, of which there may be {} at a time.", maxQuotes));
}

/// The cells of the row that begins at `next`, which moves past it. A quote mark that CSV does not allow is plain text.
Names takeCells(std::span<const std::string_view> lines, std::size_t &next, char separator)
{
    const std::string_view first = lines[next++];
    std::string record(first);
    for (std::size_t more = 0; more < maxLinesInRow; ++more) {
        if (auto cells = splitQuoted(record, separator)) {
            next += more;
            return std::move(*cells);
        }
        if (next + more == lines.size())
            break;
        record.append("\n").append(lines[next + more]);
    }
    const auto cells = split(first, separator);
    return {cells.begin(), cells.end()};
}

/// A no-break space, as text from a web page has, would make a name another.
std::string tidied(std::string cell)
{
    constexpr std::string_view noBreakSpace = "\u00a0";
    for (std::size_t at = cell.find(noBreakSpace); at != std::string::npos; at = cell.find(noBreakSpace, at))
        cell.replace(at, noBreakSpace.size(), noBreakSpace.size(), ' ');
    return joined(splitList(cell, ' '), " ");
}

/// Without empty rows, nor empty cells at the end of a row. Stops once it is too long.
Grid gridOf(std::string_view text, char separator)
{
    const auto lines = split(text, text.find('\n') == std::string_view::npos ? '\r' : '\n');
    Grid grid;
    for (std::size_t next = 0; next < lines.size() && grid.size() <= maxExtent;) {
        const auto line = static_cast<std::int64_t>(next + 1);
        Row row;
        for (const std::string &cell : takeCells(lines, next, separator))
            row.push_back({tidied(cell), line});
        while (!row.empty() && row.back().text.empty())
            row.pop_back();
        if (!row.empty())
            grid.push_back(std::move(row));
    }
    return grid;
}

bool isTooLarge(const Grid &grid)
{
    return grid.size() > maxExtent || std::ranges::any_of(grid, [](const Row &row) { return row.size() > maxExtent; });
}

/// Rows of one cell are titles, and are left out.
Grid transposed(const Grid &grid)
{
    const std::size_t width = std::ranges::max(grid, {}, &Row::size).size();
    Grid turned(width);
    for (const Row &row : grid) {
        for (std::size_t index = 0; index < width && row.size() > 1; ++index)
            turned[index].push_back(index < row.size() ? row[index] : QuoteSheet::Cell{.line = row.front().line});
    }
    return turned;
}

/// One way to read the text.
struct Reading {
    Grid grid;
    std::size_t header = 0;
    std::size_t knownHeadings = 0;
};

void keepIfBetter(const Grid &grid, std::span<const JobClass> classes, Reading &best)
{
    for (std::size_t index = 0; index < std::min(grid.size(), maxTitleRows); ++index) {
        std::set<std::pair<QuoteColumn, std::string>> known;
        for (const QuoteSheet::Cell &cell : std::span(grid[index]).first(std::min(grid[index].size(), maxExtent))) {
            if (const QuoteHeading heading = readQuoteHeading(cell.text, classes);
                heading.column != QuoteColumn::Unknown)
                known.emplace(heading.column, heading.jobClass);
        }
        if (known.size() > best.knownHeadings)
            best = {grid, index, known.size()};
    }
}

Reading bestReading(std::string_view text, std::span<const JobClass> classes)
{
    Reading best;
    for (const char separator : {'\t', ';', ',', '|'}) {
        const Grid grid = gridOf(text, separator);
        keepIfBetter(grid, classes, best);
        if (!grid.empty() && !isTooLarge(grid))
            keepIfBetter(transposed(grid), classes, best);
    }
    return best;
}

Status checkHeadings(const QuoteSheet &sheet, std::int64_t line)
{
    for (auto heading = sheet.headings.begin(); heading != sheet.headings.end(); ++heading) {
        const auto same = std::find_if(sheet.headings.begin(), heading, [heading](const QuoteHeading &earlier) {
            return heading->jobClass.empty() ? earlier.column == heading->column
                                             : earlier.jobClass == heading->jobClass;
        });
        if (same != heading && heading->column != QuoteColumn::Unknown)
            return fail(userText("“{}” and “{}” say the same thing. Rename one of them.", same->text, heading->text),
                        {}, line);
    }
    if (!sheet.indexOf(QuoteColumn::Name) && !sheet.indexOf(QuoteColumn::Vendor))
        return fail(userText("No heading says which node type a quote is for. Call one “Name”."), {}, line);
    return {};
}

bool isRemark(const Row &row, const Row &header)
{
    const auto isFilled = [](const QuoteSheet::Cell &cell) { return !cell.text.empty(); };
    if (std::ranges::count_if(row, isFilled) < 2)
        return true;
    const std::string &first = std::ranges::find_if(row, isFilled)->text;
    return isTotalLabel(first) || first.starts_with('#')
           || std::ranges::equal(row, header, {}, &QuoteSheet::Cell::text, &QuoteSheet::Cell::text);
}

std::optional<char> decimalMarkIn(const QuoteSheet &sheet)
{
    std::set<char> marks;
    for (const Row &row : sheet.rows) {
        for (std::size_t index = 0; index < row.size(); ++index) {
            const QuoteColumn column = sheet.headings[index].column;
            const bool isResult = column == QuoteColumn::Time || column == QuoteColumn::Speed;
            const bool isPrice =
                column == QuoteColumn::Price || column == QuoteColumn::PackPrice || column == QuoteColumn::Fee;
            const auto amount = isResult || isPrice ? splitAmount(row[index].text) : std::nullopt;
            if (const auto mark = amount ? decimalMarkOf(amount->digits, isResult) : std::nullopt)
                marks.insert(*mark);
        }
    }
    return marks.size() == 1 ? std::optional(*marks.begin()) : std::nullopt;
}

} // namespace

std::optional<std::size_t> QuoteSheet::indexOf(QuoteColumn column) const
{
    const auto found = std::ranges::find(headings, column, &QuoteHeading::column);
    return found == headings.end() ? std::nullopt : std::optional<std::size_t>(found - headings.begin());
}

Result<QuoteSheet> readQuoteSheet(std::string_view text, std::span<const JobClass> classes)
{
    if (text.size() > maxQuoteBytes)
        return tooLarge();
    const Reading reading = bestReading(text, classes);
    if (reading.knownHeadings < 2)
        return fail(userText("There are no headings of quotes here, such as “Name” and “Price”."));
    if (isTooLarge(reading.grid))
        return tooLarge();

    QuoteSheet sheet;
    const Row &header = reading.grid[reading.header];
    for (const QuoteSheet::Cell &cell : header)
        sheet.headings.push_back(readQuoteHeading(cell.text, classes));
    if (const Status sound = checkHeadings(sheet, header.front().line); !sound)
        return failureOf(sound);
    for (Row row : std::span(reading.grid).subspan(reading.header + 1)) {
        if (isRemark(row, header))
            continue;
        const std::int64_t line = row.front().line;
        if (row.size() > header.size())
            return fail(userText("It has more cells than there are headings. A number with a comma needs quote marks."),
                        {}, line);
        row.resize(header.size(), {.line = line});
        sheet.rows.push_back(std::move(row));
    }
    if (sheet.rows.size() > maxQuotes)
        return tooLarge();
    if (sheet.rows.empty())
        return fail(userText("There are headings, but no quotes."));
    sheet.decimalMark = decimalMarkIn(sheet);
    return sheet;
}

Result<std::string> readQuoteFile(const std::string &path)
{
    auto lines = LineReader::open(path);
    if (!lines)
        return failureOf(lines);
    std::string text;
    while (const auto line = text.size() <= maxQuoteBytes ? lines->next() : std::nullopt)
        text.append(*line).append("\n");
    return lines->status().map([&text] { return std::move(text); });
}

} // namespace corehour
