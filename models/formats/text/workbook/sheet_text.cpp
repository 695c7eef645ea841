#include "models/formats/text/workbook/sheet_text.h"

#include "models/core/calendar.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace corehour {
namespace {

// As large as LibreOffice's largest sheets.
constexpr std::int64_t sheetColumns = 16'384;
constexpr std::int64_t sheetRows = 16'777'216;

std::string csvCell(std::string_view text)
{
    const bool needsQuotes = text.find_first_of(",\"") != std::string_view::npos;
    std::string cell(needsQuotes ? 1 : 0, '"');
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c == '\n' || c == '\r' ? ' ' : c);
    return needsQuotes ? cell + '"' : cell;
}

tl::unexpected<Error> misplacedCells()
{
    return fail(userText("The workbook is damaged: cells are out of order, or outside their sheet."));
}

} // namespace

std::string workbookTooLarge()
{
    return userText("The workbook unpacks to more than the limit of {} GiB. Save the sheet as CSV.",
                    maxWorkbookBytes >> 30U);
}

Status CsvBuilder::addCells(std::int64_t column, std::string_view text, std::int64_t count)
{
    if (text.empty())
        return {};
    if (column < m_row.cells || count < 1 || column + count > sheetColumns)
        return misplacedCells();
    const std::string cell = csvCell(text);
    if (std::ssize(m_row.text) + std::ssize(cell) * count > m_room)
        return fail(workbookTooLarge());
    for (std::int64_t next = column; next < column + count; ++next) {
        m_row.text.append(next - std::max<std::int64_t>(m_row.cells - 1, 0), ',').append(cell);
        m_row.cells = next + 1;
    }
    return {};
}

Status CsvBuilder::endRows(std::int64_t row, std::int64_t count)
{
    if (m_row.cells == 0)
        return {};
    if (row < (m_rows.empty() ? 0 : m_rows.back().index + m_rows.back().count) || count < 1 || row + count > sheetRows)
        return misplacedCells();
    m_room -= std::ssize(m_row.text) * count;
    m_row.index = row;
    m_row.count = count;
    m_rows.push_back(std::exchange(m_row, {}));
    return m_room < 0 ? fail(workbookTooLarge()) : Status();
}

Result<std::string> CsvBuilder::takeSheet()
{
    const std::vector<Row> rows = std::exchange(m_rows, {});
    std::string csv;
    if (rows.empty())
        return csv;
    const std::int64_t width = std::ranges::max_element(rows, {}, &Row::cells)->cells;
    m_room -= rows.back().index + rows.back().count;
    for (const Row &row : rows)
        m_room -= (width - row.cells) * row.count;
    if (m_room < 0)
        return fail(workbookTooLarge());
    std::int64_t line = 0;
    for (const Row &row : rows) {
        csv.append(row.index - line, '\n');
        for (line = row.index; line < row.index + row.count; ++line)
            csv.append(row.text).append(width - row.cells, ',').append("\n");
    }
    return csv;
}

std::string numberText(double number)
{
    // A spreadsheet is good for 15 digits: the rest of 0.1 + 0.2 is noise.
    std::string text = std::abs(number) < 1e15 ? fmt::format("{:.15g}", number) : fmt::format("{:.0f}", number);
    // 1.125 might be taken for thousands.
    if (text.size() > 4 && text[text.size() - 4] == '.')
        text += '0';
    return text;
}

std::string dayNumberText(double days)
{
    constexpr double dayOfYear10000 = 2'958'466;
    if (std::isnan(days) || days < 0 || days >= dayOfYear10000)
        return numberText(days);
    const Seconds instant = startOf({1899, 12, 30}) + std::llround(days * day);
    const std::string text = formatInstant(instant);
    return instant % day == 0 ? text.substr(0, text.find(' ')) : text;
}

std::string clockText(double seconds)
{
    if (!(std::abs(seconds) < 1e15))
        return numberText(seconds);
    const Seconds whole = std::llround(std::abs(seconds));
    return fmt::format("{}{:02}:{:02}:{:02}", seconds < 0 ? "-" : "", whole / hour, whole % hour / minute,
                       whole % minute);
}

} // namespace corehour
