#include "widgets/forms/cell_table_view.h"

#include "models/project/qt_text.h"
#include "widgets/forms/cell_table_model.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>

#include <utility>

namespace corehour {

CellTableView::CellTableView(const Table &table, QWidget *parent)
    : TableView(parent)
    , m_table(new CellTableModel(this))
{
    setSource(m_table);
    connect(this, &TableView::shapeChanged, this, &CellTableView::fitSize);
    setTable(table);
}

void CellTableView::setTable(const Table &table)
{
    if (table.headings != m_table->table().headings) {
        sortByColumn(-1, Qt::AscendingOrder);
        filterField()->clear();
    }
    m_table->setTable(table);
    if (accessibleName() == m_nameFromHeadings) {
        QStringList headings = toQStringList(table.headings);
        headings.removeAll(QString());
        m_nameFromHeadings = tr("Table: %1").arg(headings.join(", "));
        setAccessibleName(m_nameFromHeadings);
    }
    horizontalHeader()->setStretchLastSection(table.wordColumns == table.headings.size());
    fitColumns(table.headings.size() <= 4 ? 100 : 64);
    fitSize();
}

void CellTableView::setMostRowsInView(int rows)
{
    m_mostRowsInView = rows;
    fitSize();
}

int CellTableView::rowCount() const
{
    return m_table->rowCount();
}

void CellTableView::resizeEvent(QResizeEvent *event)
{
    TableView::resizeEvent(event);
    fitSize();
}

/// The filter does not change the height, or the page would jump under the user's typing.
QSize CellTableView::sizeHint() const
{
    const int bar = rowCount() > m_mostRowsInView ? verticalScrollBar()->sizeHint().width() : 0;
    return {horizontalHeader()->length() + 2 * frameWidth() + bar,
            heightOfRows(std::min(rowCount(), m_mostRowsInView))};
}

void CellTableView::fitSize()
{
    setVerticalScrollBarPolicy(rowCount() > m_mostRowsInView ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setMaximumWidth(horizontalHeader()->stretchLastSection() ? QWIDGETSIZE_MAX : sizeHint().width());
    setFixedHeight(sizeHint().height());
}

} // namespace corehour
