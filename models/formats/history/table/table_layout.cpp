#include "models/formats/history/table/table_layout.h"

#include "models/core/strings.h"
#include "models/formats/history/job_row.h"
#include "models/formats/history/job_state.h"
#include "models/formats/history/submit_line.h"
#include "models/formats/text/cell_grid.h"

#include <algorithm>

namespace corehour {
namespace {

constexpr std::size_t linesSearched = 40;
constexpr std::size_t fewestColumns = 3;

bool hasUsualWidth(std::size_t columns)
{
    return columns >= fewestColumns && columns <= maxColumnCount;
}

/// sacct's --delimiter may be anything, so it may be the first run of punctuation in the line.
std::string_view ownDelimiterIn(std::string_view line)
{
    constexpr std::string_view punctuation = "|,;\t!#$%&*+:<=>?@^~\x1e\x1f";
    const std::string_view rest = line.substr(std::min(line.find_first_of(punctuation), line.size()));
    const std::string_view run = rest.substr(0, rest.find_first_not_of(punctuation));
    const bool isEmptyCells = run.find_first_of(",;\t") == 0 && run.find_first_not_of(run[0]) == std::string_view::npos;
    return isEmptyCells ? std::string_view() : run;
}

TableLayout delimitedLayout(CellGrid grid, std::string_view line)
{
    const std::string &separator = grid.separator;
    const bool hasQuotes = line.find('"') != std::string_view::npos;
    return {.headings = std::move(grid.rows.front().cells),
            .separator = separator,
            .mayQuote = separator == "," || separator == ";" || separator == "\t" || (separator == "|" && hasQuotes),
            .headerLines = 1};
}

/// sacct cuts a heading to its column's width.
void completeHeading(std::string &heading)
{
    const std::string start = lowerCased(heading);
    std::vector<std::string_view> fits;
    for (const ColumnInfo &info : mappableColumns()) {
        const auto name = std::ranges::find_if(info.sacctHeadings,
                                               [&start](std::string_view known) { return known.starts_with(start); });
        if (name != info.sacctHeadings.end())
            fits.push_back(*name);
    }
    if (fits.size() == 1 && countKnownHeadings({&heading, 1}, {}) == 0)
        heading = fits.front();
}

TableLayout fixedLayout(std::string_view line, std::vector<Span> columns)
{
    std::vector<std::string_view> cells;
    splitAtColumns(line, columns, cells);
    TableLayout layout{.ruledColumns = std::move(columns), .headerLines = 2};
    for (const std::string_view cell : cells) {
        if (layout.headings.emplace_back(trimmed(cell)).size() + 1 >= cell.size())
            completeHeading(layout.headings.back());
    }
    return layout;
}

/// The ways in which this line could be a header.
std::vector<TableLayout> layoutsOf(std::string_view line, std::string_view nextLine, const ColumnMapping &choices)
{
    std::vector<TableLayout> layouts;
    if (auto columns = ruledColumnsOf(nextLine); hasUsualWidth(columns.size()))
        layouts.push_back(fixedLayout(line, std::move(columns)));
    const auto known = [&choices](const CellGrid &grid) {
        const std::vector<std::string> &cells = grid.rows.front().cells;
        return hasUsualWidth(cells.size()) ? countKnownHeadings(cells, choices) : 0;
    };
    if (auto grid = findGrid(line, known, ownDelimiterIn(line)))
        layouts.push_back(delimitedLayout(std::move(*grid), line));
    return layouts;
}

struct XdmodFit {
    /// How many of the lines could be rows of it, and whether any of those has requested resources.
    std::size_t rows = 0;
    bool hasRequests = false;

    auto operator<=>(const XdmodFit &) const = default;
};

XdmodFit fitOf(std::span<const std::string> headings, std::span<const std::string_view> lines)
{
    const ColumnSources sources = findColumns(headings, {}).value();
    XdmodFit fit;
    for (const std::string_view line : lines) {
        const std::vector<std::string_view> cells = split(trimmed(line), '|');
        const auto fits = [&](const ColumnInfo &info) {
            const auto &source = sources[info.column];
            return !source || couldBelongTo(info.column, cells[source->index]);
        };
        const auto isFilled = [&](Column column) { return !sources[column] || !cells[sources[column]->index].empty(); };
        if (cells.size() >= headings.size() && std::ranges::all_of(mappableColumns(), fits) && isFilled(Column::State)
            && isFilled(Column::Limit)) {
            ++fit.rows;
            fit.hasRequests = fit.hasRequests || isFilled(Column::RequestedTres);
        }
        if (fit.rows == 0)
            break;
    }
    return fit;
}

/// What Open XDMoD's documentation has told sites to export, newest first. Empty cells can make one row fit several.
std::optional<TableLayout> xdmodLayout(std::span<const std::string_view> lines)
{
    constexpr std::ptrdiff_t fewestSeparators = 20;
    if (lines.empty() || std::ranges::count(lines.front(), '|') < fewestSeparators)
        return std::nullopt;
    std::optional<TableLayout> best;
    XdmodFit bestFit;
    for (const auto &[qos, resources] : {std::pair{"QOS", "ReqTRES,AllocTRES"},
                                         {"", "ReqTRES,AllocTRES"},
                                         {"", "ReqGRES,ReqTRES,AllocTRES"},
                                         {"", "ReqGRES,ReqTRES"},
                                         {"", ""}}) {
        const std::vector<std::string> headings = splitList(
            fmt::format("JobID,JobIDRaw,Cluster,Partition,{},Account,Group,GID,User,UID,Submit,Eligible,Start,"
                        "End,Elapsed,ExitCode,State,NNodes,NCPUS,ReqCPUS,ReqMem,{},Timelimit,NodeList,JobName",
                        qos, resources));
        if (const XdmodFit fit = fitOf(headings, lines); fit > bestFit) {
            bestFit = fit;
            best = {.headings = headings, .separator = "|", .knownHeadings = headings.size()};
        }
    }
    return best;
}

/// With no heading to go by, the header is the first line that has as many cells as the two after it.
std::optional<TableLayout> unknownLayout(std::span<const std::string_view> lines)
{
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        const auto following = lines.subspan(index + 1, std::min<std::size_t>(2, lines.size() - index - 1));
        auto grid = findGrid(lines[index], [following](const CellGrid &each) {
            const std::size_t width = each.rows.front().cells.size();
            const auto isAlike = [&](std::string_view line) {
                return line.empty() || takeRow(line, each.separator).cells.size() == width;
            };
            return hasUsualWidth(width) && !following.front().empty() && std::ranges::all_of(following, isAlike);
        });
        if (!grid)
            continue;
        TableLayout layout = delimitedLayout(std::move(*grid), lines[index]);
        layout.titleLines = index;
        if (std::ranges::any_of(layout.headings, [](const std::string &cell) { return bool(parseCellNumber(cell)); })) {
            layout.headerLines = 0;
            for (std::size_t column = 0; column < layout.headings.size(); ++column)
                layout.headings[column] = std::to_string(column + 1);
        }
        return layout;
    }
    return std::nullopt;
}

} // namespace

std::optional<TableLayout> findTableLayout(std::string_view head, const ColumnMapping &choices)
{
    std::vector<std::string_view> lines = split(head, '\n');
    lines.resize(std::min(lines.size(), linesSearched));
    const auto first = std::ranges::find_if(lines, [](std::string_view line) { return !trimmed(line).empty(); });
    if (auto xdmod = xdmodLayout({first, lines.end()}))
        return xdmod;

    std::optional<TableLayout> best;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        // Once rows have begun, a later header belongs to another export.
        if (best && best->knownHeadings >= fewestColumns && index > best->titleLines + 1)
            break;
        for (TableLayout &layout : layoutsOf(lines[index], index + 1 < lines.size() ? lines[index + 1] : "", choices)) {
            layout.titleLines = index;
            layout.knownHeadings = countKnownHeadings(layout.headings, choices);
            if (layout.knownHeadings > (best ? best->knownHeadings : 1))
                best = std::move(layout);
        }
    }
    return best ? best : unknownLayout(lines);
}

bool couldBelongTo(Column column, std::string_view cell)
{
    cell = trimmed(cell);
    if (isBlankCell(cell))
        return true;
    switch (infoOf(column).kind) {
    case CellKind::Id:
    case CellKind::Memory:
        return isDigit(cell.front());
    case CellKind::State:
        return parseJobState(cell).has_value();
    case CellKind::Instant:
        return parseCellNumber(cell).settled() >= 1e8 || parseWrittenTime(cell);
    case CellKind::Duration:
        return parseSlurmDuration(cell) || isSlurmUnlimited(cell) || cell == "Partition_Limit" || cell == "INVALID";
    case CellKind::Count:
        return parseSlurmCount(cell).has_value();
    case CellKind::Tres:
        return cell.find('=') != std::string_view::npos;
    default:
        return column != Column::SubmitLine || isSubmitCommand(cell);
    }
}

} // namespace corehour
