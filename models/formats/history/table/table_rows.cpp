#include "models/formats/history/table/table_rows.h"

#include "models/core/strings.h"
#include "models/formats/text/cell_splitter.h"
#include "models/formats/text/word_list.h"

#include <algorithm>

namespace corehour {
namespace {

constexpr int maxLinesInRow = 200;

bool isEmptyCell(std::string_view cell)
{
    return trimmed(cell).empty();
}

} // namespace

Result<std::unique_ptr<JobRows>> TableRows::open(LineReader &lines, const ColumnMapping &choices)
{
    auto layout = findTableLayout(lines.peek(), choices);
    if (!layout)
        return fail(userText("This is not a job history of a known kind, nor a table."), lines.path());
    std::unique_ptr<JobRows> rows = std::make_unique<TableRows>(lines, choices, std::move(*layout));
    if (const Status status = rows->status(); !status)
        return failureOf(status);
    return rows;
}

TableRows::TableRows(LineReader &lines, const ColumnMapping &choices, TableLayout layout)
    : m_lines(&lines)
    , m_choices(&choices)
    , m_line(static_cast<std::int64_t>(layout.titleLines) + 1)
{
    adopt(std::move(layout));
}

std::string TableRows::flaw() const
{
    return userText("The table has {} columns, but this row has {}.", m_layout.headings.size(), m_cells.size());
}

bool TableRows::mayHaveDecimalComma() const
{
    return isOneOf(m_layout.separator, "; \t");
}

std::optional<TableRows::Kind> TableRows::next()
{
    while (const auto line = m_status ? m_lines->next() : std::nullopt) {
        m_line = m_lines->lineNumber();
        const auto linesAbove = static_cast<std::size_t>(m_line - 1);
        if (linesAbove == m_layout.titleLines && m_layout.headerLines > 0)
            m_headerLine = *line;
        if (linesAbove < m_layout.titleLines && line->find_first_not_of(" \t,;|\"") != std::string_view::npos)
            return Kind::Remark;
        if (linesAbove < m_layout.titleLines + m_layout.headerLines)
            continue;
        if (takeHeader(*line)) {
            ++m_furtherHeaders;
            continue;
        }
        const bool quotesAreSound = split(*line);
        if (std::ranges::all_of(m_cells, isEmptyCell))
            continue;
        if (isRemark())
            return Kind::Remark;
        readOnToEndOfRow(*line, quotesAreSound);
        return settleCells();
    }
    return std::nullopt;
}

void TableRows::adopt(TableLayout layout)
{
    auto sources = findColumns(layout.headings, *m_choices);
    if (!sources) {
        m_status = fail(sources.error().cause, m_lines->path(), m_line);
        return;
    }
    m_layout = std::move(layout);
    m_sources = std::move(*sources);
    m_joiner = CellJoiner(m_layout, m_sources);
    ++m_columnChanges;
}

/// Takes the header of a further export, or the dashes under it.
bool TableRows::takeHeader(std::string_view line)
{
    if (line == m_headerLine)
        return true;
    if (std::ranges::any_of(line, isDigit))
        return false;
    const bool isRuler = !ruledColumnsOf(line).empty();
    auto layout = findTableLayout(isRuler ? fmt::format("{}\n{}", m_headerLine, line) : line, *m_choices);
    const bool isHeader = layout && layout->knownHeadings >= 3;
    // Only the dashes that follow it say where the columns of a header of fixed width are.
    const bool awaitsRuler = !isRuler && !isHeader && m_layout.separator.empty()
                             && countKnownHeadings(splitList(line, ' '), *m_choices) >= 3;
    if (!isRuler && (isHeader || awaitsRuler))
        m_headerLine = line;
    if (isHeader) {
        layout->headerLines = 0;
        adopt(std::move(*layout));
    }
    return isRuler || isHeader || awaitsRuler;
}

/// Returns false if the record leaves a quote open; its quotes are then taken as plain text.
bool TableRows::split(std::string_view record)
{
    if (m_layout.separator.empty()) {
        splitAtColumns(record, m_layout.ruledColumns, m_cells);
        return true;
    }
    SplitRow quoted;
    if (m_layout.mayQuote && record.find('"') != std::string_view::npos) {
        std::string_view rest = record;
        quoted = takeRow(rest, m_layout.separator);
        if (!quoted.hasOpenQuote && rest.empty() && quoted.cells.size() <= m_layout.headings.size()) {
            m_unquoted = std::move(quoted.cells);
            m_cells.assign(m_unquoted.begin(), m_unquoted.end());
            return true;
        }
    }
    splitAtSeparators(record, m_layout.separator, m_cells);
    return !quoted.hasOpenQuote;
}

bool TableRows::endsInsideCell(bool quotesAreSound) const
{
    const std::size_t columns = m_layout.headings.size();
    if (!quotesAreSound) {
        // A name in sacct's own output may open a quote and never close it, but then the row is whole.
        const bool opensQuote =
            std::ranges::any_of(m_cells, [](std::string_view cell) { return cell.starts_with('"'); });
        return m_cells.size() < columns || (m_cells.size() > columns && opensQuote);
    }
    return m_cells.size() < columns && m_joiner.isFreeText(m_cells.size() - 1);
}

void TableRows::readOnToEndOfRow(std::string_view line, bool quotesAreSound)
{
    if (!endsInsideCell(quotesAreSound))
        return;
    const std::size_t cellsOnFirstLine = m_cells.size();
    m_record = line;
    for (int lines = 1; lines < maxLinesInRow && m_record.size() < maxLineBytes; ++lines) {
        const auto more = m_lines->next();
        if (more)
            m_record.append("\n").append(*more);
        const bool isUnfinished = endsInsideCell(split(m_record));
        // A row that was cut off must not be completed with the whole of the next.
        const bool tookWholeRow =
            cellsOnFirstLine > 1 && m_cells.size() >= m_layout.headings.size() + cellsOnFirstLine - 1;
        if (!more || (!isUnfinished && tookWholeRow))
            break;
        if (!isUnfinished)
            return;
    }
    m_cells.resize(cellsOnFirstLine);
}

bool TableRows::isRemark() const
{
    const std::string_view first = trimmed(*std::ranges::find_if_not(m_cells, isEmptyCell));
    if (m_cells.size() >= m_layout.headings.size() && isDigit(first.front()))
        return false;
    const std::string word = lowerCased(first);
    const auto &submit = m_sources[Column::Submit];
    const bool hasSubmit =
        submit && submit->index < m_cells.size() && m_joiner.isTellingCell(submit->index, m_cells[submit->index]);
    // A job may be named "total", but has no such id.
    const bool isIdFirst = m_sources[Column::Id] && m_sources[Column::Id]->index == 0;
    if ((isTotalLabel(word) || isComment(word) || word.starts_with("sacct:")) && (isIdFirst || !hasSubmit))
        return true;
    // With sacct -p, an empty column follows the last.
    const std::size_t last = m_layout.headings.size() - (m_layout.headings.back().empty() ? 2 : 1);
    const bool beginsRow = m_cells.size() > 1 && (m_joiner.isTellingCell(0, m_cells.front()) || hasSubmit);
    return m_cells.size() <= last && m_joiner.isFreeText(last) && !beginsRow;
}

TableRows::Kind TableRows::settleCells()
{
    const std::size_t columns = m_layout.headings.size();
    // Spreadsheets and editors may drop the separator before an empty last cell.
    const auto &reservation = m_sources[Column::Reservation];
    const bool mayEndEmpty =
        m_layout.headings.back().empty() || (m_layout.mayQuote && reservation && reservation->index + 1 == columns);
    if (m_cells.size() + 1 == columns && mayEndEmpty)
        m_cells.emplace_back();
    if (m_cells.size() > columns)
        m_joiner.join(m_cells);
    while (m_cells.size() > columns && isEmptyCell(m_cells.back()))
        m_cells.pop_back();
    for (std::string_view &cell : m_cells)
        cell = trimmed(cell);
    return m_cells.size() == columns ? Kind::Cells : Kind::Misshapen;
}

} // namespace corehour
