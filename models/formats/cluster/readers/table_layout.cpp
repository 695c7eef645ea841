#include "models/formats/cluster/readers/table_layout.h"

#include "models/core/strings.h"
#include "models/formats/text/cell_grid.h"
#include "models/formats/text/word_list.h"

#include <algorithm>

namespace corehour::cluster {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

Cell cellOf(std::string_view text)
{
    return {std::string(trimmed(text)), std::min(text.find_first_not_of(' '), text.size())};
}

std::vector<Cell> separatedCells(std::string_view line, std::string_view separator)
{
    const std::vector<std::string> texts = takeRow(line, separator).cells;
    std::vector<Cell> cells(texts.size());
    std::ranges::transform(texts, cells.begin(), cellOf);
    return cells;
}

} // namespace

TableLayout::TableLayout(std::string_view header)
    : m_header(header)
{
    if (const auto grid = findGrid(header, [](const CellGrid &each) { return each.rows.front().cells.size() - 1; })) {
        m_separator = grid->separator;
        nameColumns(separatedCells(header, m_separator));
    } else {
        m_spans = wordSpansOf(header);
        nameColumns(ruledCells(header));
    }
}

std::optional<std::size_t> TableLayout::find(std::string_view column) const
{
    const auto found =
        std::ranges::find_if(m_columns, [column](const std::string &name) { return equalsIgnoringCase(name, column); });
    return found == m_columns.end() ? std::nullopt : std::optional<std::size_t>(found - m_columns.begin());
}

bool TableLayout::hasMostly(std::string_view columns) const
{
    const auto isKnown = [columns](const std::string &name) { return isOneOf(name, columns); };
    return 2 * std::ranges::count_if(m_columns, isKnown) > std::ssize(m_columns);
}

bool TableLayout::takeRule(std::string_view line)
{
    std::vector<Span> columns = ruledColumnsOf(line);
    if (!m_separator.empty() || columns.empty())
        return false;
    m_isRuled = true;
    m_spans = std::move(columns);
    nameColumns(ruledCells(m_header));
    return true;
}

std::optional<std::vector<Cell>> TableLayout::cellsOf(std::string_view line) const
{
    if (m_isRuled) {
        const bool keepsToColumns = std::ranges::all_of(
            m_spans, [line](const Span &span) { return trimmed(Span{span.end, span.end + 1}.of(line)).empty(); });
        return keepsToColumns ? std::optional(ruledCells(line)) : std::nullopt;
    }
    if (m_separator.empty())
        return spacedCells(line);
    std::vector<Cell> cells = separatedCells(line, m_separator);
    while (cells.size() > m_columns.size() && cells.back().text.empty())
        cells.pop_back();
    return cells.size() == m_columns.size() ? std::optional(std::move(cells)) : std::nullopt;
}

bool TableLayout::isBlank(std::string_view line) const
{
    return line.find_first_not_of(" \t\"" + m_separator) == nowhere;
}

void TableLayout::nameColumns(const std::vector<Cell> &cells)
{
    m_columns.clear();
    for (const Cell &cell : cells)
        std::erase(m_columns.emplace_back(cell.text), ' ');
    while (!m_separator.empty() && !m_columns.empty() && m_columns.back().empty())
        m_columns.pop_back();
}

std::vector<Cell> TableLayout::ruledCells(std::string_view line) const
{
    std::vector<Cell> cells;
    for (const Span &span : m_spans) {
        Cell &cell = cells.emplace_back(cellOf(span.of(line)));
        cell.fillsColumn = cell.text.size() == span.end - span.start;
    }
    return cells;
}

std::optional<std::vector<Cell>> TableLayout::spacedCells(std::string_view line) const
{
    std::vector<Span> words = wordSpansOf(line);
    const auto startsColumn = [this](const Span &word) {
        return std::ranges::binary_search(m_spans, word.start, {}, &Span::start);
    };
    const auto reason = find("REASON");
    if (words.size() < m_spans.size() && std::ranges::all_of(words, startsColumn)) {
        // sinfo --Format leaves no gap after a value that fills its column.
        words = m_spans;
        for (std::size_t column = 0; column < words.size(); ++column) {
            const std::size_t end = column + 1 < words.size() ? endOfColumn(column) : nowhere;
            words[column].end = words[column].start + trimmed(Span{words[column].start, end}.of(line)).size();
        }
    } else if (words.size() > m_spans.size() && reason) {
        const auto first = std::next(words.begin(), static_cast<std::ptrdiff_t>(*reason) + 1);
        words.erase(first, first + std::ssize(words) - std::ssize(m_spans));
    }
    // sinfo leaves these blank where there is no reservation, and for a partition with no nodes.
    for (const std::string_view name : {"RESERVATION", "NODELIST"}) {
        if (const auto column = find(name);
            column && words.size() < m_spans.size() && *column <= words.size() && *column + 2 >= m_spans.size())
            words.emplace(std::next(words.begin(), static_cast<std::ptrdiff_t>(*column)));
    }
    if (words.size() != m_spans.size())
        return std::nullopt;

    std::vector<Cell> cells;
    cells.reserve(words.size());
    for (const Span &word : words)
        cells.push_back(spacedCell(line, word, cells.size()));
    return cells;
}

Cell TableLayout::spacedCell(std::string_view line, Span word, std::size_t column) const
{
    Cell cell = cellOf(word.of(line));
    // A header with no padding, or a last column with none, sets no width.
    const bool hasWidth = m_header.find("  ") != nowhere && m_spans[column].end < m_header.size();
    if (hasWidth && word.start == m_spans[column].start) {
        cell.touchesNext = word.end == endOfColumn(column);
        cell.fillsColumn = cell.touchesNext || word.end + 1 == endOfColumn(column);
    }
    return cell;
}

std::size_t TableLayout::endOfColumn(std::size_t column) const
{
    return column + 1 < m_spans.size() ? m_spans[column + 1].start : m_header.size();
}

} // namespace corehour::cluster
