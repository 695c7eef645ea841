#include "widgets/pages/partition_mapper.h"

#include "models/core/quantity_text.h"
#include "models/project/qt_text.h"
#include "models/scenario/plan_edit.h"
#include "widgets/forms/labels.h"

#include <QComboBox>
#include <QFormLayout>

namespace corehour {

PartitionMapper::PartitionMapper(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&document, &Document::designChanged, this, &PartitionMapper::refresh);
}

void PartitionMapper::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void PartitionMapper::refresh()
{
    constexpr std::size_t mostListed = 100;
    if (!isVisible())
        return;
    const SharedWorkload &workload = m_document.project().workload;
    if (std::exchange(m_workloadHash, workload.hash) != workload.hash)
        m_demand = workload.jobs ? partitionDemand(*workload.jobs) : PartitionDemand();

    // Later, because this may run inside a signal of one of the rows.
    if (QWidget *old = std::exchange(m_rows, nullptr)) {
        old->hide();
        old->deleteLater();
    }
    std::vector<MissingPartition> missing = missingPartitions(m_demand, m_document.plan().baseline);
    if (missing.empty())
        return;
    std::ranges::stable_sort(missing, std::greater(), &MissingPartition::jobs);
    missing.resize(std::min(missing.size(), mostListed));

    m_rows = new QWidget;
    auto *form = new QFormLayout(m_rows);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(makeLabel(tr("Some jobs name no partition that the cluster has"), LabelStyle::Strong));
    for (const MissingPartition &partition : missing) {
        const QString jobs = toQString(formatCount(partition.jobs));
        QLabel *label = makeLabel(partition.name == noPartition
                                      ? tr("Jobs with no partition (%1) go to").arg(jobs)
                                      : tr("Jobs of “%1” (%2) go to").arg(toQString(partition.name), jobs));
        label->setWordWrap(false);
        form->addRow(label, makeChoice(partition));
    }
    layout()->addWidget(m_rows);
}

QWidget *PartitionMapper::makeChoice(const MissingPartition &missing)
{
    auto *choice = new QComboBox;
    choice->setObjectName(toQString("heir of " + missing.name));
    const QString largest = toQString(largestPartitionName(m_document.plan().baseline));
    choice->addItem(missing.name == noPartition ? tr("the largest that fits, first “%1”").arg(largest)
                                                : tr("nowhere: they cannot run"),
                    QString(""));
    for (const Partition &partition : m_document.plan().baseline.partitions)
        choice->addItem(toQString(nameOf(partition)), toQString(partition.id));
    choice->setCurrentIndex(choice->findData(toQString(missing.heir)));
    connect(choice, &QComboBox::activated, this, [this, choice, name = missing.name] {
        m_document.edit(tr("Map partition %1").arg(toQString(name)), [&](Plan &plan) {
            redirectPartition(plan, name, choice->currentData().toString().toStdString());
        });
    });
    return choice;
}

} // namespace corehour
