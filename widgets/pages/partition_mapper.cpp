#include "widgets/pages/partition_mapper.h"

#include "models/project/qt_text.h"
#include "models/scenario/plan/plan_edit.h"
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
    if (std::exchange(m_workloadHash, workload.hash) != workload.hash) {
        m_demand.clear();
        const auto count = [jobs = workload.jobs](const Progress &) -> Result<PartitionDemand> {
            return jobs ? partitionDemand(*jobs) : PartitionDemand();
        };
        m_counting.start({}, count, [this](const Result<PartitionDemand> &demand) {
            m_demand = demand.value_or(PartitionDemand());
            refresh();
        });
    }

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
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(makeLabel(tr("Some jobs name no partition that the cluster has"), LabelStyle::Strong));
    for (const MissingPartition &partition : missing) {
        const auto jobs = static_cast<int>(partition.jobs);
        QLabel *label =
            makeLabel(partition.name == noPartition
                          ? tr("Where to send %Ln job(s) with no partition:", nullptr, jobs)
                          : tr("Where to send %Ln job(s) of “%1”:", nullptr, jobs).arg(toQString(partition.name)));
        label->setWordWrap(false);
        QWidget *choice = makeChoice(partition);
        choice->setAccessibleName(label->text());
        form->addRow(label, choice);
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
