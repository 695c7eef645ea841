#include "widgets/forms/text_table_view.h"

#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace corehour {
namespace {

/// Keeps a figure from touching the words in the next column.
class PaddedCells : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant &value, const QLocale &locale) const override
    {
        return QChar(QChar::Nbsp) + QStyledItemDelegate::displayText(value, locale) + QChar(QChar::Nbsp);
    }
};

} // namespace

TextTableView::TextTableView(const TextTable &table, QWidget *parent)
    : QTableWidget(parent)
{
    applyTableLook(*this);
    setSelectionMode(ContiguousSelection);

    setTable(table);
}

void TextTableView::setTable(const TextTable &table)
{
    const auto makeCell = [&table](const std::string &text, int column, bool isBold) {
        auto *cell = new QTableWidgetItem(toQString(text));
        cell->setTextAlignment(Qt::AlignVCenter
                               | (std::cmp_less(column, table.wordColumns) ? Qt::AlignLeft : Qt::AlignRight));
        cell->setToolTip(plainToolTip(cell->text()));
        QFont font;
        font.setBold(isBold);
        cell->setFont(font);
        return cell;
    };
    clear();
    setColumnCount(static_cast<int>(table.headings.size()));
    setRowCount(static_cast<int>(table.rows.size()));
    for (int column = 0; column < columnCount(); ++column)
        setHorizontalHeaderItem(column, makeCell(table.headings[column], column, true));
    for (int row = 0; row < rowCount(); ++row) {
        const auto &[cells, style] = table.rows[row];
        for (int column = 0; column < std::ssize(cells); ++column)
            setItem(row, column, makeCell(cells[column], column, style != TextTable::RowStyle::Plain));
    }
    horizontalHeader()->setStretchLastSection(std::cmp_equal(table.wordColumns, columnCount()));
    resizeColumnsToContents();
    for (int column = 0; column < columnCount(); ++column)
        setColumnWidth(column, std::min(columnWidth(column) + 8, 64 * fontMetrics().averageCharWidth()));
    const bool scrolls = rowCount() > m_mostRowsInView;
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    const int needed =
        horizontalHeader()->length() + 2 * frameWidth() + (scrolls ? verticalScrollBar()->sizeHint().width() : 0);
    setMaximumWidth(horizontalHeader()->stretchLastSection() ? QWIDGETSIZE_MAX : needed);
    fitHeight();
}

void TextTableView::setMostRowsInView(int rows)
{
    m_mostRowsInView = rows;
}

void TextTableView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        QGuiApplication::clipboard()->setText(selectionAsText());
    else
        QTableWidget::keyPressEvent(event);
}

void TextTableView::resizeEvent(QResizeEvent *event)
{
    QTableWidget::resizeEvent(event);
    fitHeight();
}

void TextTableView::fitHeight()
{
    const bool scrolls = horizontalHeader()->length() > viewport()->width();
    setFixedHeight(heightOfRows(*this, std::min(rowCount(), m_mostRowsInView))
                   + (scrolls ? horizontalScrollBar()->sizeHint().height() : 0));
}

QString TextTableView::selectionAsText() const
{
    const auto textOf = [](const QTableWidgetItem *cell) {
        const QString text = cell ? cell->text().simplified() : QString();
        // A spreadsheet would take such text for a formula.
        return !text.isEmpty() && QStringLiteral("=+-@").contains(text.front()) ? '\'' + text : text;
    };
    const QTableWidgetSelectionRange range = selectedRanges().value(0);
    QStringList lines;
    constexpr int headingRow = -1;
    for (int row = range.topRow() == 0 ? headingRow : range.topRow(); row <= range.bottomRow(); ++row) {
        QStringList cells;
        for (int column = range.leftColumn(); column <= range.rightColumn(); ++column)
            cells.append(textOf(row == headingRow ? horizontalHeaderItem(column) : item(row, column)));
        lines.append(cells.join('\t'));
    }
    return lines.join('\n');
}

void applyTableLook(QTableView &table)
{
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setItemDelegate(new PaddedCells(&table));
    table.setAlternatingRowColors(true);
    table.setGridStyle(Qt::DotLine);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 8);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setResizeContentsPrecision(100);
}

void fitColumns(QTableView &table)
{
    table.resizeColumnsToContents();
    for (int column = 0; column < table.horizontalHeader()->count(); ++column)
        table.setColumnWidth(column, std::min(table.columnWidth(column), 44 * table.fontMetrics().averageCharWidth()));
}

int heightOfRows(const QTableView &table, int rows)
{
    return table.horizontalHeader()->sizeHint().height() + rows * table.verticalHeader()->defaultSectionSize()
           + 2 * table.frameWidth();
}

} // namespace corehour
