#include "widgets/pages/bids_view.h"

#include "models/project/qt_text.h"
#include "models/workload/selection.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/text_table_view.h"
#include "widgets/pages/quotes_dialog.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace corehour {

BidsView::BidsView(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_basis(makeLabel())
    , m_table(new TextTableView)
{
    m_table->setAccessibleName(tr("Bids"));
    m_table->setMostRowsInView(14);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(m_basis);
    layout->addWidget(m_table);
    layout->addWidget(makeLabel(toQString(bidExplanation()), LabelStyle::Hint));
    layout->addWidget(makeQuotesButton(document), 0, Qt::AlignLeft);
    layout->addStretch(1);
    connect(&m_document, &Document::designChanged, this, &BidsView::refresh);
    connect(&m_document, &Document::workloadChanged, this, &BidsView::refresh);
}

void BidsView::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void BidsView::refresh()
{
    if (!isVisible())
        return;
    const Scenario &scenario = m_document.current().scenario;
    const SharedWorkload &workload = m_document.project().workload;
    const MixInputs inputs{workload.hash, scenario.selection, scenario.jobClasses};
    if (std::exchange(m_mixInputs, inputs) != inputs)
        m_mix = workMixOf(workload.jobs ? selectJobs(workload.jobs, scenario.selection).get() : nullptr,
                          scenario.jobClasses);
    m_table->setTable(bidTable(scenario, m_mix));
    m_table->setVisible(m_table->rowCount() > 0);
    if (m_table->rowCount() == 0)
        m_basis->setText(tr("No node type has a price yet."));
    else if (workload.jobs)
        m_basis->setText(tr("Which node type does most of your work for its price."));
    else
        m_basis->setText(tr("There is no workload yet, so all job classes count alike and every job fits."));
}

} // namespace corehour
