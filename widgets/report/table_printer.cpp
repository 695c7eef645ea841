#include "widgets/report/table_printer.h"

#include "models/project/qt_text.h"

#include <numeric>

namespace corehour {
namespace {

using Row = TextTable::Row;
using RowStyle = TextTable::RowStyle;

constexpr double sidePadding = 5;
constexpr double linePadding = 3.5;
constexpr double tableGap = 12;

/// Narrow columns get what they need, and the wide ones share the rest equally.
std::vector<double> columnWidths(const TextTable &table, double available)
{
    std::vector<double> widths(table.headings.size());
    const auto widen = [&](const Names &cells, TextStyle style) {
        for (std::size_t column = 0; column < cells.size(); ++column)
            widths[column] = std::max(widths[column], TextBlock(toQString(cells[column]), style, 4 * available).width()
                                                          + 2 * sidePadding + 1);
    };
    widen(table.headings, TextStyle::BoldCell);
    for (const Row &row : table.rows)
        widen(row.cells, row.style == RowStyle::Plain ? TextStyle::Cell : TextStyle::BoldCell);

    std::vector<double *> narrowestFirst;
    narrowestFirst.reserve(widths.size());
    for (double &width : widths)
        narrowestFirst.push_back(&width);
    std::ranges::sort(narrowestFirst, {}, [](const double *width) { return *width; });
    auto columnsLeft = static_cast<double>(widths.size());
    for (double *width : narrowestFirst) {
        *width = std::min(*width, available / columnsLeft--);
        available -= *width;
    }
    for (double &width : widths)
        width += available / static_cast<double>(widths.size());
    return widths;
}

class RowBlock
{
public:
    RowBlock(const Names &cells, TextStyle style, const std::vector<double> &widths, std::size_t wordColumns)
    {
        // Keeps any row well under a page.
        constexpr qsizetype longestCell = 1500;
        double left = 0;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const QString text = toQString(cells[column]);
            m_cells.emplace_back(
                TextBlock(text.size() > longestCell ? text.left(longestCell) + QStringLiteral("…") : text, style,
                          widths[column] - 2 * sidePadding, column < wordColumns ? Qt::AlignLeft : Qt::AlignRight),
                left + sidePadding);
            m_height = std::max(m_height, m_cells.back().first.height() + 2 * linePadding);
            left += widths[column];
        }
    }

    double height() const { return m_height; }

    void draw(PageFlow &flow, const QColor &fill) const
    {
        const double top = flow.take(m_height);
        QPainter &painter = flow.painter();
        if (fill.isValid())
            painter.fillRect(QRectF(0, top, flow.width(), m_height), fill);
        for (const auto &[cell, left] : m_cells)
            cell.draw(painter, {left, top + linePadding});
        painter.setPen(QPen(QColor(0xD0, 0xD5, 0xDA), 0.5));
        painter.drawLine(QLineF(0, top + m_height, flow.width(), top + m_height));
    }

private:
    std::vector<std::pair<TextBlock, double>> m_cells;
    double m_height = 0;
};

void addWholeTable(PageFlow &flow, const TextTable &table)
{
    const QColor headingFill(0xDF, 0xE9, 0xF1);
    const QColor sectionFill(0xF3, 0xF5, 0xF7);
    const std::vector<double> widths = columnWidths(table, flow.width());
    const RowBlock headings(table.headings, TextStyle::BoldCell, widths, table.wordColumns);
    std::vector<RowBlock> rows;
    double height = headings.height();
    for (const Row &row : table.rows) {
        const TextStyle style = row.style == RowStyle::Plain ? TextStyle::Cell : TextStyle::BoldCell;
        height += rows.emplace_back(row.cells, style, widths, table.wordColumns).height();
    }

    const bool staysWhole = height < flow.pageHeight() / 3;
    flow.makeRoom(staysWhole ? height : headings.height() + 2 * rows.front().height());
    headings.draw(flow, headingFill);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const bool isSection = table.rows[index].style == RowStyle::Section;
        if (flow.makeRoom(rows[index].height() * (isSection ? 2 : 1)))
            headings.draw(flow, headingFill);
        rows[index].draw(flow, isSection ? sectionFill : QColor());
    }
    flow.take(tableGap);
}

/// The columns of words, and those of figures from `first` up to `last`.
Names partOf(Names cells, std::size_t wordColumns, std::size_t first, std::size_t last)
{
    if (cells.size() > wordColumns) {
        cells.resize(std::min(last, cells.size()));
        cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(wordColumns),
                    cells.begin() + static_cast<std::ptrdiff_t>(first));
    }
    return cells;
}

} // namespace

void addTable(PageFlow &flow, const TextTable &table)
{
    constexpr std::size_t mostFigureColumns = 6;
    constexpr std::size_t figureColumnsInAPart = 4;
    if (table.rows.empty())
        return;
    if (table.headings.size() <= table.wordColumns + mostFigureColumns) {
        addWholeTable(flow, table);
        return;
    }
    for (std::size_t first = table.wordColumns; first < table.headings.size(); first += figureColumnsInAPart) {
        TextTable part = table;
        part.headings = partOf(table.headings, table.wordColumns, first, first + figureColumnsInAPart);
        for (Row &row : part.rows)
            row.cells = partOf(row.cells, table.wordColumns, first, first + figureColumnsInAPart);
        addWholeTable(flow, part);
    }
}

} // namespace corehour
