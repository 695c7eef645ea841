#include "widgets/diagram/partition_chooser.h"

#include "models/core/user_text.h"
#include "models/project/qt_text.h"
#include "widgets/document/document.h"
#include "widgets/forms/labels.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>
#include <map>

namespace corehour {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int nameRole = Qt::UserRole + 1;

} // namespace

PartitionChooser::PartitionChooser(const Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_words(new QLineEdit)
    , m_rows(new QListWidget)
    , m_clear(new QPushButton(tr("Clear the ticks")))
{
    m_words->setObjectName("filter partitions");
    m_words->setPlaceholderText(tr("Search"));
    m_words->setAccessibleName(tr("Search the partitions"));
    m_words->setClearButtonEnabled(true);
    m_rows->setObjectName("chosen partitions");
    m_rows->setAccessibleName(tr("Partitions to mark"));
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rows->setTextElideMode(Qt::ElideMiddle);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_words);
    layout->addWidget(m_rows, 1);
    layout->addWidget(makeLabel(tr("Tick a partition to outline its node groups."), LabelStyle::Hint));
    layout->addWidget(m_clear);

    connect(m_words, &QLineEdit::textChanged, this, &PartitionChooser::filter);
    connect(m_rows, &QListWidget::itemChanged, this, [this](const QListWidgetItem *row) {
        const std::string id = row->data(idRole).toString().toStdString();
        std::erase(m_chosen, id);
        if (row->checkState() == Qt::Checked)
            m_chosen.push_back(id);
        m_clear->setEnabled(!m_chosen.empty());
        emit chosenChanged();
        if (row->checkState() == Qt::Checked)
            emit ticked(id);
    });
    connect(m_clear, &QPushButton::clicked, this, [this] {
        m_chosen.clear();
        fill();
        emit chosenChanged();
    });
    connect(&document, &Document::designChanged, this, &PartitionChooser::fill);
}

Names PartitionChooser::chosen() const
{
    Names ids = m_chosen;
    std::erase_if(ids,
                  [this](const std::string &id) { return !findById(m_document.current().scenario.partitions, id); });
    return ids;
}

void PartitionChooser::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    fill();
}

void PartitionChooser::fill()
{
    if (!isVisible())
        return;
    const Scenario &scenario = m_document.current().scenario;
    std::map<std::string, int> nodes;
    for (const NodeGroup &group : scenario.groups) {
        for (const std::string &id : group.partitions)
            nodes[id] += group.count;
    }
    const int current = m_rows->currentRow();
    m_rows->clear();
    for (const Partition &partition : scenario.partitions) {
        const QString name = toQString(nameOf(partition)).simplified();
        auto *row = new QListWidgetItem(
            tr("%1: %2").arg(name, toQString(userPlural("{} node", "{} nodes", nodes[partition.id]))));
        row->setToolTip(plainToolTip(row->text()));
        row->setData(idRole, toQString(partition.id));
        row->setData(nameRole, name);
        row->setCheckState(std::ranges::count(m_chosen, partition.id) > 0 ? Qt::Checked : Qt::Unchecked);
        m_rows->addItem(row);
    }
    m_rows->setCurrentRow(current);
    m_clear->setEnabled(!chosen().empty());
    filter();
}

void PartitionChooser::filter()
{
    for (int index = 0; index < m_rows->count(); ++index) {
        QListWidgetItem *row = m_rows->item(index);
        row->setHidden(!row->data(nameRole).toString().contains(m_words->text().trimmed(), Qt::CaseInsensitive));
    }
}

} // namespace corehour
