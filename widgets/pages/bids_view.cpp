#include "widgets/pages/bids_view.h"

#include "models/formats/catalogue/rated_speed.h"
#include "models/project/qt_text.h"
#include "models/sections/cost/cost_sections.h"
#include "models/workload/selection.h"
#include "widgets/forms/cell_table_view.h"
#include "widgets/forms/labels.h"
#include "widgets/pages/quotes_dialog.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace corehour {

BidsView::BidsView(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_basis(makeLabel())
    , m_table(new CellTableView)
{
    m_table->setAccessibleName(tr("Work for the price"));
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
    if (std::exchange(m_mixInputs, inputs) != inputs) {
        m_mix.reset();
        const auto work = [jobs = workload.jobs, selection = scenario.selection,
                           classes = scenario.jobClasses](const Progress &) -> Result<WorkMix> {
            return workMixOf(jobs ? selectJobs(jobs, selection).get() : nullptr, classes);
        };
        m_mixing.start({}, work, [this](Result<WorkMix> mix) {
            if (mix) {
                m_mix = std::move(*mix);
                showBids();
            } else {
                m_basis->setText(toQString(mix.error().message()));
            }
        });
    }
    showBids();
}

void BidsView::showBids()
{
    const Scenario &scenario = m_document.current().scenario;
    const Table table = m_mix ? bidTable(scenario, bidsOf(scenario, *m_mix, ratedSpeedOf)) : Table();
    m_table->setTable(table);
    m_table->setVisible(!table.rows.empty());
    if (!m_mix)
        m_basis->setText(tr("Reading the jobs…"));
    else if (table.rows.empty())
        m_basis->setText(tr("No node type has a price yet. Enter prices under Node types, or paste vendors' quotes."));
    else if (m_document.project().workload.jobs)
        m_basis->setText(tr("Which node type does most of your work for its price."));
    else
        m_basis->setText(tr("There is no workload yet, so all job classes count alike and every job fits."));
}

} // namespace corehour
