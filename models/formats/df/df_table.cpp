#include "models/formats/df/df_table.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/formats/text/cell_splitter.h"
#include "models/formats/text/line_reader.h"

#include <algorithm>

namespace corehour::df {
namespace {

constexpr std::size_t mostCells = 5'000'000;
constexpr std::size_t mostColumns = 1000;
constexpr std::size_t longestCell = 1000;

std::optional<std::vector<std::string>> cellsOf(std::string_view line, char separator)
{
    auto cells = separator == ' ' ? splitList(line, ' ') : splitQuoted(line, separator);
    for (std::size_t index = 0; cells && index < cells->size(); ++index)
        (*cells)[index] = std::string(trimmed((*cells)[index]).substr(0, longestCell));
    return cells;
}

bool isBareDfRow(const std::vector<std::string> &cells)
{
    return cells.size() == 7 && cells[5].ends_with('%')
           && (parseReadingTime(cells[0], DateOrder::DayFirst) || parseReadingTime(cells[0], DateOrder::MonthFirst));
}

bool namesReadings(const Table &table, const std::vector<std::string> &cells)
{
    const auto isFigure = [](const std::string &cell) {
        return !cell.empty() && std::ranges::all_of(cell.substr(0, 4), isDigit);
    };
    const bool hasFullness = table.columnOf(Role::Used) || table.columnOf(Role::UsedShare)
                             || (table.columnOf(Role::Size) && table.columnOf(Role::Free));
    // Other words with spaces between them are more likely a title.
    if (table.separator == ' ' && table.columnOf(Role::Unknown))
        return false;
    const bool mayNameFileSystems =
        table.dateColumn() == 0 && table.columnOf(Role::Unknown) && std::ranges::none_of(cells, isFigure);
    return (table.columnOf(Role::Date) || table.columnOf(Role::Time)) && (hasFullness || mayNameFileSystems);
}

/// A table with no rows, if the line holds headings or, with `mayBeBare`, is a row of df's own.
std::optional<Table> tableAt(std::string_view line, bool mayBeBare)
{
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        auto cells = cellsOf(line, separator);
        if (!cells || cells->size() < 2 || cells->size() > mostColumns)
            continue;
        if (mayBeBare && isBareDfRow(*cells))
            cells = splitList("Date,Filesystem,Size,Used,Avail,Use%,Mounted");
        if (separator == ' ')
            std::erase_if(*cells, [](const std::string &cell) { return cell == "on" || cell == "auf"; });
        Table table{.separator = separator};
        for (const std::string &cell : *cells)
            table.headings.push_back(cell.empty() ? Heading{Role::Ignored} : parseHeading(cell));
        if (namesReadings(table, *cells))
            return table;
    }
    return std::nullopt;
}

/// What was taken for the headings may have been a title.
Status takeRemark(Table &table, std::string_view line, const LineReader &lines)
{
    auto other = tableAt(line, false);
    if (other && table.rows.empty())
        table = std::move(*other);
    else if (other && other->separator == table.separator && other->headings != table.headings)
        return lines.failHere(userText("The headings change here. Keep each part in a file of its own."));
    return {};
}

Status addRow(Table &table, std::string_view line, const LineReader &lines)
{
    if (trimmed(line).starts_with('#'))
        return {};
    auto cells = cellsOf(line, table.separator);
    if (!cells)
        return lines.failHere(userText("A quote is misplaced or left open."));
    const std::size_t dateColumn = table.dateColumn();
    const auto filled = std::ranges::count_if(*cells, [](const std::string &cell) { return !cell.empty(); });
    if (filled < 2 || dateColumn >= cells->size() || std::ranges::none_of((*cells)[dateColumn], isDigit))
        return takeRemark(table, line, lines);
    while (cells->size() > table.headings.size() && cells->back().empty())
        cells->pop_back();
    if (cells->size() > table.headings.size())
        return lines.failHere(
            userText("The row has {} cells, but there are {} headings.", cells->size(), table.headings.size()));
    if (table.rows.size() * table.headings.size() >= mostCells)
        return lines.failHere(userText("A history may have at most {} cells.", formatCount(mostCells)));
    cells->resize(table.headings.size());
    table.rows.push_back({lines.lineNumber(), std::move(*cells)});
    return {};
}

} // namespace

std::optional<std::size_t> Table::columnOf(Role role) const
{
    const auto heading = std::ranges::find(headings, role, &Heading::role);
    return heading == headings.end() ? std::nullopt : std::optional<std::size_t>(heading - headings.begin());
}

Result<Table> readTable(const std::string &path)
{
    constexpr std::int64_t longestTitle = 100;
    auto lines = LineReader::open(path);
    if (!lines)
        return failureOf(lines);
    std::optional<Table> table;
    for (auto line = lines->next(); line && (table || lines->lineNumber() <= longestTitle); line = lines->next()) {
        if (!table)
            table = tableAt(*line, true);
        if (const Status added = table ? addRow(*table, *line, *lines) : Status(); !added)
            return failureOf(added);
    }
    if (const Status read = lines->status(); !read)
        return failureOf(read);
    if (!table)
        return fail(userText("No line has headings for a date and for the space in use, such as “Date,Used”."), path);
    return std::move(*table);
}

} // namespace corehour::df
