#include "widgets/report/table_printer.h"

#include "models/project/qt_text.h"
#include "models/sections/words/wording.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace corehour {
namespace {

using Row = Table::Row;
using RowStyle = Table::RowStyle;

constexpr double sidePadding = 5;
constexpr double linePadding = 3;
constexpr double tableGap = 12;
// These two keep a row and its headings well under a page.
constexpr qsizetype longestColumnHeading = 120;
constexpr qsizetype longestCell = 900;

/// One size of type.
struct Type {
    TextStyle plain;
    TextStyle bold;

    TextStyle of(const Row &row) const { return row.style == RowStyle::Plain ? plain : bold; }
};

constexpr Type usualType{TextStyle::Cell, TextStyle::BoldCell};
constexpr Type smallType{TextStyle::SmallCell, TextStyle::SmallBoldCell};

struct Column {
    /// Its place in the table.
    std::size_t index = 0;
    /// At which it is still easy to read.
    double least = 0;
    /// At which only the heading wraps, to two lines.
    double fair = 0;
    /// At which nothing wraps.
    double most = 0;
};

Column measure(const Table &table, std::size_t index, Type type)
{
    constexpr double widestWord = 130;
    constexpr double linesOfWords = 4;
    Column column{index};
    const auto include = [&](const QString &text, TextStyle style, double mostLines) {
        const double whole = TextBlock(text, style, 1e5).width();
        const double wrapped = mostLines > 1 ? std::max(narrowestWidth(text, style), whole / mostLines) : whole;
        column.least = std::max(column.least, std::min(widestWord, wrapped));
        column.most = std::max(column.most, whole);
    };
    include(toQString(cutTo(longestColumnHeading, table.headings[index])), type.bold, linesOfWords);
    const double wholeHeading = column.most;
    column.most = std::max(column.least, 0.6 * wholeHeading);
    for (const Row &row : table.rows) {
        if (row.style != RowStyle::Section && index < row.cells.size())
            include(toQString(cutTo(longestCell, row.cells[index].text)), type.of(row),
                    index < table.wordColumns ? linesOfWords : 1);
    }
    if (index < table.wordColumns)
        column.least = std::max(column.least, std::min(column.most, 90.0));
    column.fair = std::exchange(column.most, std::max(column.most, wholeHeading));
    for (double *width : {&column.least, &column.fair, &column.most})
        *width += 2 * sidePadding + 1;
    return column;
}

double leastWidthOf(const std::vector<Column> &columns)
{
    return std::transform_reduce(columns.begin(), columns.end(), 0.0, std::plus(), std::mem_fn(&Column::least));
}

/// The fewest parts, of about equally many columns, in which every column has its least width.
std::vector<std::vector<Column>> partsOf(const Table &table, Type type, double available)
{
    std::vector<Column> words;
    std::vector<Column> figures;
    for (std::size_t index = 0; index < table.headings.size(); ++index)
        (index < table.wordColumns ? words : figures).push_back(measure(table, index, type));
    for (std::size_t count = 1;; ++count) {
        std::vector parts(count, words);
        for (std::size_t figure = 0; figure < figures.size(); ++figure)
            parts[figure * count / figures.size()].push_back(figures[figure]);
        const auto fits = [available](const auto &part) { return leastWidthOf(part) <= available; };
        if (count >= figures.size() || std::ranges::all_of(parts, fits))
            return parts;
    }
}

/// Widens each column towards what it wants, first those that need little more. Returns what is still spare.
double widen(std::vector<double> &widths, const std::vector<Column> &columns, double Column::*wanted, double spare)
{
    const auto need = [&](std::size_t at) { return columns[at].*wanted - widths[at]; };
    std::vector<std::size_t> order(columns.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, need);
    auto columnsLeft = static_cast<double>(columns.size());
    for (const std::size_t at : order) {
        const double more = std::min(need(at), spare / columnsLeft--);
        widths[at] += more;
        spare -= more;
    }
    return spare;
}

std::vector<double> widthsOf(const std::vector<Column> &columns, double available)
{
    std::vector<double> widths(columns.size());
    double spare = available;
    for (const auto wanted : {&Column::least, &Column::fair, &Column::most})
        spare = widen(widths, columns, wanted, spare);
    for (double &width : widths)
        width += spare / static_cast<double>(widths.size());
    return widths;
}

struct RowBlock {
    /// Each with its left edge.
    std::vector<std::pair<TextBlock, double>> cells;
    QColor fill;

    double height() const
    {
        double tallest = 0;
        for (const auto &[cell, left] : cells)
            tallest = std::max(tallest, cell.height());
        return tallest + 2 * linePadding;
    }

    void addTo(PageFlow &flow) const
    {
        const QRectF area(0, flow.take(height()), flow.width(), height());
        if (fill.isValid())
            flow.put(PrintedPage::Fill{area, fill});
        for (const auto &[cell, left] : cells)
            flow.put(cell, {left, area.top() + linePadding});
        flow.put(PrintedPage::Fill{{0, area.bottom() - 0.5, area.width(), 0.5}, ruleColour});
    }
};

/// Some columns of a table, across the whole page.
class TablePart
{
public:
    TablePart(const Table &table, Type type, std::vector<Column> columns, double width)
        : m_table(table)
        , m_type(type)
        , m_columns(std::move(columns))
        , m_widths(widthsOf(m_columns, width))
        , m_width(width)
    {
    }

    void addTo(PageFlow &flow) const
    {
        const RowBlock headings{cellsOf(m_table.headings, m_type.bold, longestColumnHeading), QColor(0xDFE9F1)};
        std::vector<RowBlock> rows;
        double height = headings.height();
        for (const Row &row : m_table.rows)
            height += rows.emplace_back(blockOf(row)).height();

        flow.makeRoom(height < flow.pageHeight() / 3 ? height : headings.height() + heightToKeep(rows, 0));
        headings.addTo(flow);
        const RowBlock *section = nullptr;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            if (isSection(index))
                section = &rows[index];
            if (index > 0 && flow.makeRoom(heightToKeep(rows, index))) {
                headings.addTo(flow);
                if (section && !isSection(index))
                    section->addTo(flow);
            }
            rows[index].addTo(flow);
        }
        flow.take(tableGap);
    }

private:
    bool isSection(std::size_t index) const { return m_table.rows[index].style == RowStyle::Section; }

    /// No row is left by itself at the top or the foot of a page, and a short section is not parted.
    double heightToKeep(const std::vector<RowBlock> &rows, std::size_t index) const
    {
        constexpr double shortSection = 120;
        double height = rows[index].height();
        if (isSection(index)) {
            for (std::size_t next = index + 1; next < rows.size() && !isSection(next) && height < shortSection; ++next)
                height += rows[next].height();
        } else if (index + 1 < rows.size() && (index == 0 || index + 2 == rows.size())) {
            height += rows[index + 1].height();
        }
        return height;
    }

    RowBlock blockOf(const Row &row) const
    {
        if (row.style != RowStyle::Section)
            return {cellsOf(textsOf(row.cells), m_type.of(row), longestCell)};
        const TextBlock title(toQString(cutTo(longestCell, row.cells.front().text)), m_type.of(row),
                              m_width - 2 * sidePadding);
        return {{{title, sidePadding}}, QColor(0xF3F5F7)};
    }

    std::vector<std::pair<TextBlock, double>> cellsOf(const Names &texts, TextStyle style, qsizetype longest) const
    {
        std::vector<std::pair<TextBlock, double>> cells;
        double left = 0;
        for (std::size_t at = 0; at < m_columns.size() && m_columns[at].index < texts.size(); ++at) {
            const std::size_t index = m_columns[at].index;
            const double room = m_widths[at] - 2 * sidePadding;
            // At some five pixels a letter, a narrow column holds less before it is thirty lines high.
            const qsizetype fitting = std::min<qsizetype>(longest, qRound(5 * room));
            cells.emplace_back(TextBlock(toQString(cutTo(fitting, texts[index])), style, room,
                                         index < m_table.wordColumns ? Qt::AlignLeft : Qt::AlignRight),
                               left + sidePadding);
            left += m_widths[at];
        }
        return cells;
    }

    const Table &m_table;
    Type m_type;
    std::vector<Column> m_columns;
    std::vector<double> m_widths;
    double m_width;
};

/// With its rows as columns. Nothing for a table that would then not make sense.
std::optional<Table> turned(const Table &table)
{
    const auto isWhole = [&table](const Row &row) { return row.cells.size() == table.headings.size(); };
    if (table.wordColumns != 1 || !std::ranges::all_of(table.rows, isWhole))
        return std::nullopt;
    const auto columnAt = [&table](std::size_t index) {
        Cells cells{table.headings[index]};
        for (const Row &row : table.rows)
            cells.push_back(row.cells[index]);
        return cells;
    };
    Table result{.headings = textsOf(columnAt(0))};
    for (std::size_t index = 1; index < table.headings.size(); ++index)
        result.add(columnAt(index));
    return result;
}

void addParts(PageFlow &flow, const Table &table, Type type)
{
    for (std::vector<Column> &columns : partsOf(table, type, flow.width()))
        TablePart(table, type, std::move(columns), flow.width()).addTo(flow);
}

} // namespace

void addTable(PageFlow &flow, const Table &table)
{
    if (table.rows.empty())
        return;
    const auto parts = [&flow](const Table &tried, Type type) { return partsOf(tried, type, flow.width()).size(); };
    const std::size_t usualParts = parts(table, usualType);
    if (usualParts > 1 && parts(table, smallType) == 1)
        addParts(flow, table, smallType);
    else if (const auto other = usualParts > 1 ? turned(table) : std::nullopt;
             other && parts(*other, usualType) < usualParts)
        addParts(flow, *other, usualType);
    else
        addParts(flow, table, usualType);
}

} // namespace corehour
