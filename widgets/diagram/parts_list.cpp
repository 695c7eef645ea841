#include "widgets/diagram/parts_list.h"

#include "models/formats/catalogue/catalogue_text.h"
#include "models/project/qt_text.h"
#include "widgets/diagram/cluster_boxes.h"
#include "widgets/diagram/part_delegate.h"
#include "widgets/document/document.h"
#include "widgets/forms/labels.h"

#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace corehour {
namespace {

constexpr int keyRole = PartDelegate::rowRole + 1;

QByteArray keyOf(const QTreeWidgetItem *row)
{
    return row ? row->data(0, keyRole).toByteArray() : QByteArray();
}

/// What it has and what it costs, as the catalogue's table says them.
PartRow rowOf(const CatalogueEntry *entry)
{
    const QStringList cells = toQStringList(textsOf(catalogueTable({&entry, 1}).rows.front().cells));
    return {.summary = cells.value(2), .price = cells.value(3)};
}

class DraggableRows : public QTreeWidget
{
protected:
    QStringList mimeTypes() const override { return {PartsList::mimeType}; }

    QMimeData *mimeData(const QList<QTreeWidgetItem *> &rows) const override
    {
        auto *dragged = new QMimeData;
        dragged->setData(PartsList::mimeType, keyOf(rows.value(0)));
        return dragged;
    }
};

} // namespace

PartsList::PartsList(const Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_words(new QLineEdit)
    , m_rows(new DraggableRows)
    , m_add(new QPushButton(tr("Add to the cluster")))
{
    m_words->setObjectName("search parts");
    m_words->setPlaceholderText(tr("Search"));
    m_words->setAccessibleName(tr("Search the catalogue"));
    m_words->setClearButtonEnabled(true);
    m_rows->setObjectName("parts");
    m_rows->setAccessibleName(tr("Catalogue"));
    m_rows->setHeaderHidden(true);
    m_rows->setIndentation(0);
    m_rows->setItemsExpandable(false);
    m_rows->setItemDelegate(new PartDelegate(this));
    m_rows->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_rows->setDragDropMode(QAbstractItemView::DragOnly);
    m_add->setObjectName("add part");

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_words);
    layout->addWidget(m_rows, 1);
    layout->addWidget(
        makeLabel(tr("Drag a row onto the box whose partitions and links it should share."), LabelStyle::Hint));
    layout->addWidget(m_add);

    connect(m_words, &QLineEdit::textChanged, this, &PartsList::fill);
    connect(m_words, &QLineEdit::returnPressed, this, &PartsList::chooseCurrent);
    connect(m_rows, &QTreeWidget::itemActivated, this, &PartsList::chooseCurrent);
    connect(m_rows, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem *row) { m_add->setEnabled(!keyOf(row).isEmpty()); });
    connect(m_add, &QPushButton::clicked, this, &PartsList::chooseCurrent);
    connect(&document, &Document::designChanged, this, &PartsList::followDesign);
}

const PartsList::Part *PartsList::partOf(const QByteArray &key) const
{
    const auto part = std::ranges::find(m_parts, key, &Part::key);
    return part == m_parts.end() ? nullptr : &*part;
}

void PartsList::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    // The user may have saved entries of their own meanwhile.
    m_catalogue = loadCatalogue(ownCatalogueFolder());
    fill();
}

void PartsList::followDesign()
{
    if (isVisible() && m_ownTypes != m_document.current().scenario.nodeTypes)
        fill();
}

void PartsList::fill()
{
    const QByteArray current = keyOf(m_rows->currentItem());
    m_ownTypes = m_document.current().scenario.nodeTypes;
    m_parts.clear();
    m_rows->clear();

    const QString words = m_words->text().trimmed();
    const auto found = searchCatalogue(m_catalogue, words.toStdString());
    for (const auto &[kind, heading] :
         {std::pair(EntryKind::Node, tr("Nodes")), std::pair(EntryKind::Interconnect, tr("Interconnects")),
          std::pair(EntryKind::Storage, tr("Storage"))}) {
        for (const CatalogueEntry *entry : found) {
            if (entry->kind == kind)
                addRow(heading, {QByteArray::fromStdString("catalogue " + entry->id), toQString(entry->name), *entry},
                       rowOf(entry));
        }
    }
    for (const NodeType &type : m_ownTypes) {
        const QString name = toQString(nameOf(type));
        const QString summary = toQString(coresAndMemory(type));
        if ((name + ' ' + summary).contains(words, Qt::CaseInsensitive))
            addRow(tr("Node types of this design"),
                   {QByteArray::fromStdString("type " + type.id), name, NodesOfOwnType{type.id}}, {summary});
    }
    if (const QString name = tr("Login or portal node"); name.contains(words, Qt::CaseInsensitive))
        addRow(tr("Service nodes"), {"service", name, NewServiceNode{}}, {tr("Runs no jobs")});

    m_rows->expandAll();
    for (QTreeWidgetItemIterator row(m_rows, QTreeWidgetItemIterator::DragEnabled); *row; ++row) {
        if (!m_rows->currentItem() || keyOf(*row) == current)
            m_rows->setCurrentItem(*row);
    }
    m_add->setEnabled(!m_parts.empty());
}

void PartsList::addRow(const QString &heading, Part part, const PartRow &details)
{
    QTreeWidgetItem *group = m_rows->topLevelItem(m_rows->topLevelItemCount() - 1);
    if (!group || group->text(0) != heading) {
        group = new QTreeWidgetItem(m_rows, {heading});
        group->setFlags(Qt::ItemIsEnabled);
        QFont bold = font();
        bold.setBold(true);
        group->setFont(0, bold);
        group->setSizeHint(0, {0, 2 * fontMetrics().height()});
    }
    auto *row = new QTreeWidgetItem(group, {part.name.simplified()});
    const QString whole = QStringList{row->text(0), details.summary, details.price}.join('\n').trimmed();
    row->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled);
    row->setToolTip(0, plainToolTip(whole));
    row->setData(0, Qt::AccessibleTextRole, whole);
    row->setData(0, PartDelegate::rowRole, QVariant::fromValue(details));
    row->setData(0, keyRole, part.key);
    m_parts.push_back(std::move(part));
}

void PartsList::chooseCurrent()
{
    if (const QByteArray key = keyOf(m_rows->currentItem()); !key.isEmpty())
        emit chosen(key);
}

} // namespace corehour
