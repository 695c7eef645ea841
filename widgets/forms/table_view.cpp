#include "widgets/forms/table_view.h"

#include "models/core/quantity_text.h"
#include "models/project/qt_text.h"
#include "widgets/forms/arranged_rows.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/message_boxes.h"
#include "widgets/forms/table_clipboard.h"
#include "widgets/forms/table_header.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <set>

namespace corehour {
namespace {

/// More would hold up the window.
constexpr int mostCopiedRows = 5000;
constexpr int filterMargin = 3;

/// Keeps a figure from touching the words in the next column, and shows a cell that is cut short in a tip.
class PaddedCells : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant &value, const QLocale &locale) const override
    {
        return QChar(QChar::Nbsp) + QStyledItemDelegate::displayText(value, locale) + QChar(QChar::Nbsp);
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override
    {
        if (event->type() != QEvent::ToolTip || !index.isValid()
            || sizeHint(option, index).width() <= option.rect.width())
            return QStyledItemDelegate::helpEvent(event, view, option, index);
        QToolTip::showText(event->globalPos(), plainToolTip(index.data().toString()), view);
        return true;
    }
};

} // namespace

TableView::TableView(QWidget *parent)
    : QTableView(parent)
    , m_header(new TableHeader(this))
    , m_filter(new QLineEdit(this))
{
    setUpFilter();
    setHorizontalHeader(m_header);
    m_filter->raise();
    setUpLook();
    setSortingEnabled(true);
    m_header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_header, &QWidget::customContextMenuRequested, this, [this](QPoint place) {
        showMenu(m_header->logicalIndexAt(place), m_header->viewport()->mapToGlobal(place));
    });
    connect(m_header, &QHeaderView::sortIndicatorChanged, this, [this](int column) {
        if (column >= 0)
            setColumnWidth(column, std::max(columnWidth(column), m_header->sectionSizeHint(column)));
    });
    connect(m_header, &QHeaderView::sectionResized, this, &TableView::shapeChanged);
}

void TableView::setSource(QAbstractItemModel *source)
{
    m_arranged = new ArrangedRows(this);
    m_arranged->setSourceModel(source);
    connect(this, &TableView::filterChanged, m_arranged, &ArrangedRows::setFilter);
    setModel(m_arranged);
}

void TableView::setModel(QAbstractItemModel *model)
{
    QTableView::setModel(model);
    // A header that knows the selection asks every row whether its column is selected, whenever it is painted.
    m_header->setSelectionModel(new QItemSelectionModel(model, m_header));
    connect(model, &QAbstractItemModel::modelReset, this, [this] { updateFilterField(); });
    updateFilterField();
}

int TableView::sourceRow(const QModelIndex &shown) const
{
    return m_arranged->mapToSource(shown).row();
}

QModelIndex TableView::shownIndex(int sourceRow) const
{
    return m_arranged->mapFromSource(m_arranged->sourceModel()->index(sourceRow, 0));
}

void TableView::showFilterFrom(int rows)
{
    m_filterFromRows = rows;
    updateFilterField();
}

void TableView::fitColumns(int mostCharacters)
{
    for (int column = 0; column < m_header->count(); ++column) {
        const int needed = std::max(sizeHintForColumn(column), m_header->sectionSizeHint(column));
        setColumnWidth(column, std::min(needed + 2, mostCharacters * fontMetrics().averageCharWidth()));
    }
}

void TableView::widenColumnsAsNeeded()
{
    const auto widen = [this] {
        for (int column = 0; column + 1 < m_header->count(); ++column)
            setColumnWidth(column, std::max(columnWidth(column), sizeHintForColumn(column) + 2));
    };
    m_header->setResizeContentsPrecision(0);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, widen);
    connect(model(), &QAbstractItemModel::modelReset, this, widen);
}

int TableView::heightOfRows(int rows) const
{
    const bool scrolls = m_header->length() > viewport()->width();
    return m_header->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() + 2 * frameWidth()
           + (scrolls ? horizontalScrollBar()->sizeHint().height() : 0);
}

void TableView::copy()
{
    copyCells(selectionModel()->selection());
}

void TableView::find()
{
    updateFilterField(true);
    m_filter->setFocus(Qt::ShortcutFocusReason);
    m_filter->selectAll();
}

void TableView::addEntry(QMenu &menu, const QString &text, QKeySequence::StandardKey key,
                         const std::function<void()> &act)
{
    // The key is only named: the table or the window's Edit menu answers it.
    menu.addAction(text + '\t' + QKeySequence(key).toString(QKeySequence::NativeText), &menu, act);
}

void TableView::contextMenuEvent(QContextMenuEvent *event)
{
    if (event->reason() == QContextMenuEvent::Mouse)
        showMenu(columnAt(event->x()), event->globalPos());
    else
        showMenu(currentIndex().column(), viewport()->mapToGlobal(visualRect(currentIndex()).bottomLeft()));
}

void TableView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::Find))
        find();
    else if (event->key() == Qt::Key_Escape && !m_filter->text().isEmpty())
        m_filter->clear();
    else
        QTableView::keyPressEvent(event);
}

void TableView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (!model() || model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_filter->text().isEmpty() ? m_emptyText : tr("No row matches the filter."));
}

bool TableView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_filter || event->type() != QEvent::KeyPress)
        return QTableView::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Down)
        return false;
    setFocus(Qt::TabFocusReason);
    if (key == Qt::Key_Escape)
        m_filter->clear();
    updateFilterField();
    return true;
}

void TableView::updateGeometries()
{
    QTableView::updateGeometries();
    const QRect strip(m_header->pos(), QSize(m_header->width(), m_filter->sizeHint().height() + 2 * filterMargin));
    m_filter->setGeometry(strip.adjusted(filterMargin, filterMargin, -filterMargin, -filterMargin));
}

void TableView::setUpLook()
{
    setEditTriggers(NoEditTriggers);
    setSelectionMode(ContiguousSelection);
    setItemDelegate(new PaddedCells(this));
    setAlternatingRowColors(true);
    setGridStyle(Qt::DotLine);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
}

void TableView::setUpFilter()
{
    m_filter->hide();
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the rows"));
    m_filter->setClearButtonEnabled(true);
    m_filter->installEventFilter(this);
    connect(m_filter, &QLineEdit::textChanged, this, &TableView::filterChanged);
}

void TableView::updateFilterField(bool isAskedFor)
{
    const bool isLong = model() && model()->rowCount() >= m_filterFromRows;
    const bool isShown = isAskedFor || isLong || m_filter->hasFocus() || !m_filter->text().isEmpty();
    if (isShown != m_filter->isHidden())
        return;
    m_filter->setVisible(isShown);
    m_header->setRoomAbove(isShown ? m_filter->sizeHint().height() + 2 * filterMargin : 0);
    updateGeometries();
    emit shapeChanged();
}

void TableView::showMenu(int column, QPoint globalPlace)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addEntry(*menu, tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    menu->addAction(tr("Copy the Whole &Table"), this, [this] { copyCells({}); });
    addEditingTo(*menu);
    if (selectionMode() != SingleSelection)
        addEntry(*menu, tr("Select &All"), QKeySequence::SelectAll, [this] { selectAll(); });
    menu->addSeparator();
    if (column >= 0) {
        menu->addAction(tr("Sort A&scending"), this, [this, column] { sortByColumn(column, Qt::AscendingOrder); });
        menu->addAction(tr("Sort &Descending"), this, [this, column] { sortByColumn(column, Qt::DescendingOrder); });
    }
    menu->addAction(tr("&Original Order"), this, [this] { sortByColumn(-1, Qt::AscendingOrder); })
        ->setEnabled(m_header->sortIndicatorSection() >= 0);
    addEntry(*menu, tr("&Filter"), QKeySequence::Find, [this] { find(); });
    menu->popup(globalPlace);
}

void TableView::copyCells(const QItemSelection &cells)
{
    const QAbstractItemModel &shown = *model();
    const QItemSelection all(shown.index(0, 0), shown.index(shown.rowCount() - 1, shown.columnCount() - 1));
    // Sorting and filtering break a selection into pieces.
    std::set<int> rows;
    std::set<int> columns;
    for (const QItemSelectionRange &range : cells.isEmpty() ? all : cells) {
        for (int row = range.top(); row <= range.bottom() && rows.size() <= mostCopiedRows; ++row)
            rows.insert(row);
        for (int column = range.left(); column <= range.right(); ++column)
            columns.insert(column);
    }
    if (rows.size() > mostCopiedRows) {
        showNotice(window(), tr("Nothing was copied."),
                   tr("At most %1 rows can be copied at a time. Select fewer, or filter the table.")
                       .arg(toQString(formatCount(mostCopiedRows))));
        return;
    }
    Table table;
    if (std::ssize(rows) == shown.rowCount() && (rows.size() > 1 || std::ssize(columns) == shown.columnCount())) {
        for (const int column : columns)
            table.headings.push_back(shown.headerData(column, Qt::Horizontal).toString().toStdString());
    }
    for (const int row : rows) {
        Cells &texts = table.rows.emplace_back().cells;
        for (const int column : columns)
            texts.emplace_back(shown.index(row, column).data().toString().toStdString());
    }
    copyTable(table);
}

} // namespace corehour
