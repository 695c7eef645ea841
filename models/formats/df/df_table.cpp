#include "models/formats/df/df_table.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/formats/df/df_output.h"
#include "models/formats/text/whole_file.h"
#include "models/formats/text/word_list.h"
#include "models/formats/text/written_time.h"

#include <algorithm>

namespace corehour::df {
namespace {

constexpr std::size_t mostMebibytes = 256;
constexpr std::size_t mostColumns = 1000;
constexpr std::size_t longestCell = 1000;
constexpr std::int64_t longestTitle = 100;

bool hasFullness(const Table &table)
{
    return table.columnOf(Role::Used) || table.columnOf(Role::UsedShare)
           || (table.columnOf(Role::Size) && table.columnOf(Role::Free));
}

bool namesReadings(const Table &table, const std::vector<std::string> &cells)
{
    const auto isFigure = [](const std::string &cell) {
        return !cell.empty() && std::ranges::all_of(cell.substr(0, 4), isDigit);
    };
    // Other words with spaces between them are more likely a title.
    if (table.separator == " " && table.columnOf(Role::Unknown))
        return false;
    const bool mayNameFileSystems =
        table.dateColumn() == 0 && table.columnOf(Role::Unknown) && std::ranges::none_of(cells, isFigure);
    return (table.columnOf(Role::Date) || table.columnOf(Role::Time)) && (hasFullness(table) || mayNameFileSystems);
}

/// A table with no rows, if the cells are headings or a row of df's own.
std::optional<Table> tableAt(std::vector<std::string> cells, const std::string &separator)
{
    if (cells.size() < 2 || cells.size() > mostColumns)
        return std::nullopt;
    if (cells.size() == 7 && cells[5].ends_with('%') && parseRoughTime(cells[0]))
        cells = splitList("Date,Filesystem,Size,Used,Avail,Use%,Mounted");
    if (separator == " ")
        std::erase_if(cells, [](const std::string &cell) { return cell == "on" || cell == "auf"; });
    Table table{.separator = separator};
    for (const std::string &cell : cells)
        table.headings.push_back(cell.empty() ? Heading{Role::Ignored} : parseHeading(cell));
    // With a column for each file system, “project” is the name of one.
    for (Heading &heading : table.headings) {
        if (heading.role == Role::Part && !hasFullness(table))
            heading.role = Role::Unknown;
    }
    return namesReadings(table, cells) ? std::optional(table) : std::nullopt;
}

std::string tooManyCells()
{
    return userText("A history may have at most {} cells.", formatCount(maxGridCells));
}

/// What was taken for the headings may have been a title.
Status takeRemark(Table &table, const Table::Row &row)
{
    auto other = tableAt(row.cells, table.separator);
    if (other && table.rows.empty())
        table = std::move(*other);
    else if (other && other->headings != table.headings)
        return fail(userText("The headings change here. Keep each part in a file of its own."));
    return {};
}

Status addRow(Table &table, Table::Row row)
{
    std::vector<std::string> &cells = row.cells;
    if (isComment(cells.front()))
        return {};
    const std::size_t dateColumn = table.dateColumn();
    const auto filled = std::ssize(cells) - std::ranges::count(cells, "");
    if (filled < 2 || dateColumn >= cells.size() || std::ranges::none_of(cells[dateColumn], isDigit))
        return takeRemark(table, row);
    while (cells.size() > table.headings.size() && cells.back().empty())
        cells.pop_back();
    if (cells.size() > table.headings.size())
        return fail(userText("The row has {} cells, but there are {} headings.", cells.size(), table.headings.size()));
    if (table.rows.size() * table.headings.size() >= maxGridCells)
        return fail(tooManyCells());
    cells.resize(table.headings.size());
    table.rows.push_back(std::move(row));
    return {};
}

/// The table has no headings if none are found, and keeps the rows above an error.
Status fill(Table &table, CellGrid grid, const std::string &path)
{
    for (Table::Row &row : grid.rows) {
        const std::int64_t line = row.line;
        for (std::string &cell : row.cells)
            cell.resize(std::min(cell.size(), longestCell));
        if (table.headings.empty() && line <= longestTitle)
            table = tableAt(row.cells, grid.separator).value_or(Table());
        if (const Status added = table.headings.empty() ? Status() : addRow(table, std::move(row)); !added)
            return fail(added.error().cause, path, line);
    }
    if (table.headings.empty())
        return fail(userText("No line has headings for a date and for the space in use, such as “Date,Used”."), path);
    return grid.isCut ? fail(tooManyCells(), path) : Status();
}

/// A title may pass for headings, but then no dates stand under it.
std::size_t datedRowsAndHeader(const CellGrid &grid)
{
    Table table;
    std::ignore = fill(table, grid, {});
    const auto isDated = [&table](const Table::Row &row) {
        return bool(parseRoughTime(row.cells[table.dateColumn()]));
    };
    return table.headings.empty() ? 0 : 1 + std::ranges::count_if(table.rows, isDated);
}

Result<Table> tableOf(CellGrid grid, const std::string &path)
{
    Table table;
    return fill(table, std::move(grid), path).map([&table] { return std::move(table); });
}

Result<Table> tableIn(const std::string &text, const std::string &path)
{
    const auto asOutput = [&] {
        return gridOfOutput(text, path).and_then([&path](CellGrid grid) { return tableOf(std::move(grid), path); });
    };
    if (hasOwnHeading(text))
        return asOutput();
    auto table = tableOf(findGrid(text, datedRowsAndHeader, " ").value_or(CellGrid()), path);
    if (table && !table->rows.empty())
        return table;
    // A script may have dropped df's heading.
    auto output = asOutput();
    return output ? output : table;
}

} // namespace

std::optional<std::size_t> Table::columnOf(Role role) const
{
    const auto heading = std::ranges::find(headings, role, &Heading::role);
    return heading == headings.end() ? std::nullopt : std::optional<std::size_t>(heading - headings.begin());
}

Result<Table> readTable(const std::string &path)
{
    return readWholeText(path, mostMebibytes).and_then([&path](const std::string &text) {
        return tableIn(text, path);
    });
}

} // namespace corehour::df
