#include "models/formats/quotes/quote_sheet.h"

#include "models/formats/text/cell_grid.h"
#include "models/formats/text/whole_file.h"
#include "models/formats/text/word_list.h"
#include "models/formats/text/workbook/sheet_paths.h"

#include <algorithm>
#include <set>

namespace corehour {
namespace {

using Row = QuoteSheet::Row;
using Grid = std::vector<Row>;

constexpr std::size_t maxTitleRows = 20;
/// Of rows, and of the cells in one.
constexpr std::size_t maxExtent = 2 * maxQuotes;

tl::unexpected<Error> tooLarge()
{
    return fail(userText("This is too large for quotes, of which there may be {} at a time.", maxQuotes));
}

/// Without empty cells at the end of a row. Stops once there are too many.
Grid rowsOf(const CellGrid &cells)
{
    Grid grid;
    for (const CellGrid::Row &source : std::span(cells.rows).first(std::min(cells.rows.size(), maxExtent + 1))) {
        Row &row = grid.emplace_back();
        for (const std::string &cell : source.cells)
            row.push_back({cell, source.line});
        while (row.back().text.empty())
            row.pop_back();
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

/// One way to read the cells: with the quotes in rows or in columns, and with some row as the header.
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

Reading bestReading(const CellGrid &cells, std::span<const JobClass> classes)
{
    Reading best;
    const Grid grid = rowsOf(cells);
    keepIfBetter(grid, classes, best);
    if (!isTooLarge(grid))
        keepIfBetter(transposed(grid), classes, best);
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
    return isTotalLabel(first) || isComment(first)
           || std::ranges::equal(row, header, {}, &QuoteSheet::Cell::text, &QuoteSheet::Cell::text);
}

void findConventions(QuoteSheet &sheet)
{
    Consensus<DecimalMark> marks;
    Consensus<DateOrder> orders;
    for (const Row &row : sheet.rows) {
        for (std::size_t index = 0; index < row.size(); ++index) {
            const QuoteColumn column = sheet.headings[index].column;
            const bool isResult = column == QuoteColumn::Time || column == QuoteColumn::Speed;
            if (isResult || column == QuoteColumn::Price || column == QuoteColumn::PackPrice
                || column == QuoteColumn::Fee)
                marks.add(parseWrittenNumber(splitAmount(row[index].text).digits, isResult).shown());
            else if (column == QuoteColumn::Date)
                orders.add(parseRoughTime(row[index].text).shown());
        }
    }
    sheet.decimalMark = marks.value();
    sheet.dateOrder = orders.value();
}

} // namespace

std::optional<std::size_t> QuoteSheet::indexOf(QuoteColumn column) const
{
    const auto found = std::ranges::find(headings, column, &QuoteHeading::column);
    return found == headings.end() ? std::nullopt : std::optional<std::size_t>(found - headings.begin());
}

Result<QuoteSheet> readQuoteSheet(std::string_view text, std::span<const JobClass> classes)
{
    if (text.size() > maxQuoteMebibytes << 20U)
        return tooLarge();
    const auto cells =
        findGrid(text, [classes](const CellGrid &grid) { return bestReading(grid, classes).knownHeadings; });
    const Reading reading = cells ? bestReading(*cells, classes) : Reading();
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
    findConventions(sheet);
    return sheet;
}

Result<std::string> readQuoteFile(const std::string &path)
{
    const auto textWithQuotes = [](const std::string &sheet) {
        return readWholeText(sheet, maxQuoteMebibytes).and_then([](const std::string &text) {
            return readQuoteSheet(text, {}).map([&text](const QuoteSheet &) { return text; });
        });
    };
    // What is wrong with the text is said when it is read in earnest.
    auto text = readFirstFittingSheet(path, textWithQuotes);
    return text ? text : readWholeText(path, maxQuoteMebibytes);
}

} // namespace corehour
