#include "widgets/pages/follow_up_page.h"

#include "models/project/approve.h"
#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"
#include "widgets/pages/auto_run.h"
#include "widgets/pages/section_pane.h"

#include <QComboBox>
#include <QDate>
#include <QHBoxLayout>
#include <QPushButton>

namespace corehour {

FollowUpPage::FollowUpPage(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_before(new QWidget)
    , m_after(new QWidget)
    , m_design(new QComboBox)
    , m_approve(new QPushButton(tr("Approve this design")))
{
    m_design->setAccessibleName(tr("The design to approve"));
    m_design->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_approve->setObjectName("approve");
    auto *choice = new QHBoxLayout;
    choice->addWidget(m_design, 1);
    choice->addWidget(m_approve);
    auto *before = new QVBoxLayout(m_before);
    before->addWidget(
        makeLabel(tr("Once the decision is made, approve it here. The project then keeps its forecast. Import a later "
                     "history in a few months, and this page shows how the forecast did, and why.")));
    before->addLayout(choice);
    before->addStretch(1);
    new AutoRun(document, *m_before);

    auto *import = new QPushButton(tr("Import a later history"));
    auto *withdraw = new QPushButton(tr("Withdraw the approval"));
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(import);
    buttons->addWidget(withdraw);
    buttons->addStretch(1);
    auto *after = new QVBoxLayout(m_after);
    after->addLayout(buttons);
    after->addWidget(new SectionPane(document, {SectionId::FollowUp}, SectionPane::Needs::Project,
                                     tr("Replaying the later history…")),
                     1);

    auto *layout = new QVBoxLayout(this);
    for (QLayout *each : {layout, before, after})
        each->setContentsMargins({});
    layout->addWidget(m_before);
    layout->addWidget(m_after);

    connect(m_approve, &QPushButton::clicked, this, &FollowUpPage::approve);
    connect(import, &QPushButton::clicked, this, &FollowUpPage::importWanted);
    connect(withdraw, &QPushButton::clicked, this,
            [this] { m_document.edit(tr("Withdraw the approval"), [](Plan &plan) { plan.approval.reset(); }); });
    connect(&document, &Document::resultsChanged, this, &FollowUpPage::refresh);
    refresh();
}

void FollowUpPage::approve()
{
    const QDate today = QDate::currentDate();
    const Approval approval =
        approvalOf(*m_document.results(), m_design->currentIndex(), {today.year(), today.month(), today.day()});
    m_document.edit(tr("Approve %1").arg(m_design->currentText()),
                    [&approval](Plan &plan) { plan.approval = approval; });
}

void FollowUpPage::refresh()
{
    const bool hasForecast = m_document.areResultsCurrent() && m_document.results()->evaluation;
    m_before->setVisible(!m_document.plan().approval);
    m_after->setVisible(m_document.plan().approval.has_value());
    m_approve->setEnabled(hasForecast);
    m_design->clear();
    for (const Design &design : m_document.designs())
        m_design->addItem(toQString(design.name));
    m_design->setCurrentIndex(hasForecast ? static_cast<int>(m_document.results()->recommendation.winner) : 0);
}

} // namespace corehour
