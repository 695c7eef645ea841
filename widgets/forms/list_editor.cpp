#include "widgets/forms/list_editor.h"

#include "models/project/qt_text.h"
#include "widgets/forms/item_table_view.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/record_form.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

namespace corehour {

ListEditor::ListEditor(Document &document, const Member &list, Shape shape, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_shape(shape)
    , m_table(new ItemTableView(document, list))
    , m_model(m_table->items())
    , m_add(new QPushButton(tr("Add")))
    , m_remove(new QPushButton(tr("Remove")))
    , m_tableColumn(new QVBoxLayout)
    , m_form(new RecordForm(document, *list.schema))
    , m_formSide(m_form)
{
    setUpTable();
    arrange();
    restoreSelection();
    connect(m_add, &QPushButton::clicked, this, &ListEditor::addItem);
    connect(m_remove, &QPushButton::clicked, this, [this] { m_table->removeSelected(); });
    connect(m_form, &RecordForm::followed, this, &ListEditor::followed);
}

void ListEditor::setPath(const std::string &path)
{
    m_table->setObjectName(toQString(path));
    m_add->setObjectName(toQString("add " + path));
    m_remove->setObjectName(toQString("remove " + path));
    m_model.setListPath(path);
    restoreSelection();
}

void ListEditor::reveal(std::string_view path)
{
    // A problem with the list as a whole is most often mended in the item at hand.
    if (const auto row = m_model.rowOf(path))
        select(*row);
    if (m_model.rowCount() > 0)
        m_form->reveal(path);
    else
        m_add->setFocus();
}

void ListEditor::addBelowTable(QWidget *widget)
{
    m_tableColumn->addWidget(widget);
}

void ListEditor::setUpTable()
{
    connect(m_table->model(), &QAbstractItemModel::modelReset, this, &ListEditor::restoreSelection);
    connect(&m_model, &QAbstractItemModel::dataChanged, this, [this] { m_table->fitColumns(); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) {
                if (current.isValid()) {
                    m_selectedPath = m_table->pathAt(current);
                    m_form->setPath(m_selectedPath);
                }
            });
    connect(m_table, &TableView::shapeChanged, this, &ListEditor::fitTable);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_remove->setEnabled(m_table->selectionModel()->hasSelection()); });
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex &cell) {
        m_form->reveal(joinPath(m_selectedPath, m_model.keyOf(cell.column())));
    });
}

void ListEditor::arrange()
{
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_add);
    buttons->addWidget(m_remove);
    buttons->addStretch();
    m_tableColumn->setContentsMargins({});
    m_tableColumn->addWidget(m_table, 1);
    m_tableColumn->addLayout(buttons);
    if (m_shape == Shape::InForm) {
        setLayout(m_tableColumn);
        m_tableColumn->addWidget(m_form);
        return;
    }

    auto *tableSide = new QWidget;
    tableSide->setLayout(m_tableColumn);
    m_form->setContentsMargins(10, 0, 8, 0);
    m_formSide = makeScrolling(m_form);
    m_formSide->setMinimumWidth(58 * fontMetrics().averageCharWidth());
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(tableSide);
    splitter->addWidget(m_formSide);
    splitter->setSizes({6400, 3600});
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
}

void ListEditor::select(int row)
{
    if (!m_table->shownIndex(row).isValid())
        m_table->filterField()->clear();
    m_table->setCurrentIndex(m_table->shownIndex(row));
    m_selectedPath = m_model.itemPath(row);
    m_form->setPath(m_selectedPath);
}

void ListEditor::restoreSelection()
{
    const bool hasItems = m_model.rowCount() > 0;
    m_formSide->setVisible(hasItems);
    m_remove->setEnabled(hasItems);
    if (hasItems)
        select(m_model.rowOf(m_selectedPath).value_or(0));
    m_table->fitColumns();
    fitTable();
}

void ListEditor::fitTable()
{
    if (m_shape == Shape::InForm) {
        m_table->setVisible(m_model.rowCount() > 0);
        m_table->setFixedHeight(m_table->heightOfRows(std::min(m_model.rowCount(), 8)));
    }
}

void ListEditor::addItem()
{
    if (const auto path = m_document.addItem(m_model.listPath(), tr("New").toStdString()))
        reveal(*path);
}

} // namespace corehour
