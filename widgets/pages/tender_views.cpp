#include "widgets/pages/tender_views.h"

#include "models/formats/tender/bid_sheet.h"
#include "models/project/project_file.h"
#include "models/project/qt_text.h"
#include "models/project/reference_design.h"
#include "models/sections/advice/advice_sections.h"
#include "widgets/forms/buttons.h"
#include "widgets/forms/field_list.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/waiting.h"
#include "widgets/pages/chart_grid.h"
#include "widgets/pages/section_pane.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QPushButton>

namespace corehour {

TenderDemandView::TenderDemandView(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_mix(new QComboBox)
    , m_aboutMix(makeLabel({}, LabelStyle::Hint))
    , m_outcome(makeLabel({}, LabelStyle::Strong))
    , m_forNewCluster(new QWidget)
    , m_forOldCluster(makeLabel(tr("The bids will run this project's jobs, and are measured against today's cluster. "
                                   "For a cluster that does not exist yet, start a new project as a tender.")))
{
    for (const std::string &name : workloadMixNames())
        m_mix->addItem(toQString(m_mixes.emplace_back(workloadMix(name).value()).baseline.study.title),
                       toQString(name));
    m_mix->addItem(tr("Your own, from the page “Jobs”"));
    m_mix->setObjectName("mix");
    m_mix->setAccessibleName(tr("Kinds of job"));
    auto *size = new QPushButton(tr("Size the reference design"));
    size->setObjectName("size design");
    disableWhileRunning(size, *document.task());

    auto *form = new QVBoxLayout(m_forNewCluster);
    form->setContentsMargins({});
    form->addWidget(makeFieldList(document, {"generator.coreHoursPerYear", "generator.gpuHoursPerYear",
                                             "tender.terabytesPerYear", "search.budget"}));
    form->addWidget(makeLabel(m_mix->accessibleName()));
    form->addWidget(m_mix, 0, Qt::AlignLeft);
    form->addWidget(m_aboutMix);
    form->addWidget(size, 0, Qt::AlignLeft);
    form->addWidget(m_outcome);
    QVBoxLayout *column = makeTabLayout(this);
    column->addWidget(m_forNewCluster);
    column->addWidget(m_forOldCluster);
    column->addStretch(1);

    connect(m_mix, &QComboBox::activated, this, &TenderDemandView::chooseMix);
    connect(size, &QPushButton::clicked, this, &TenderDemandView::sizeDesign);
    connect(&document, &Document::designChanged, this, &TenderDemandView::refresh);
    refresh();
}

void TenderDemandView::chooseMix()
{
    Status taken;
    if (const std::string name = m_mix->currentData().toString().toStdString(); !name.empty())
        m_document.edit(tr("Choose the kinds of job"), [&](Plan &plan) { taken = takeWorkloadMix(plan, name); });
    refresh();
    m_outcome->setText(taken ? QString() : toQString(taken.error().message()));
}

void TenderDemandView::sizeDesign()
{
    const Project project = m_document.project();
    m_document.task()->start(
        tr("Sizing the reference design"), std::bind_front(sizeReferenceDesign, project),
        [this, before = project.plan](const Result<ReferenceDesign> &sized) {
            if (m_document.plan() != before)
                return;
            if (sized)
                m_document.edit(tr("Size the reference design"), [&sized](Plan &plan) { plan = sized->plan; });
            m_outcome->setText(toQString(sized ? referenceDesignText(sized->plan.baseline, sized->isCutToBudget)
                                               : sized.error().message()));
        });
}

void TenderDemandView::refresh()
{
    const Scenario &baseline = m_document.plan().baseline;
    const auto mix = std::ranges::find_if(m_mixes, [&baseline](const Plan &each) {
        return each.baseline.generator.classes == baseline.generator.classes;
    });
    m_mix->setCurrentIndex(static_cast<int>(mix - m_mixes.begin()));
    m_aboutMix->setText(
        mix == m_mixes.end() ? QString() : toQString(mix->baseline.study.summary + ' ' + mix->sources.front().note));
    m_outcome->clear();
    m_forNewCluster->setVisible(baseline.tender.isNewCluster);
    m_forOldCluster->setVisible(!baseline.tender.isNewCluster);
}

TenderBidsView::TenderBidsView(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_message(makeLabel(
          tr("Send each vendor the blank sheet, and read the filled ones here. A bid replaces one of the same name.")))
{
    auto *blank = new QPushButton(tr("Save the blank sheet…"));
    auto *read = new QPushButton(tr("Read bids…"));
    blank->setObjectName("blank sheet");
    read->setObjectName("read bids");
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(blank);
    buttons->addWidget(read);
    buttons->addStretch(1);
    auto *scores = new SectionPane(document, {SectionId::Tender}, SectionPane::Needs::FullRun, tr("Scoring the bids…"));

    QVBoxLayout *column = makeTabLayout(this);
    column->addLayout(buttons);
    column->addWidget(m_message);
    column->addWidget(scores, 1);
    column->addStretch();

    const auto follow = [&document, scores] {
        scores->setVisible(std::ranges::any_of(document.plan().options, &Option::isBid));
    };
    connect(blank, &QPushButton::clicked, this, &TenderBidsView::saveBlankSheet);
    connect(read, &QPushButton::clicked, this, &TenderBidsView::readBids);
    connect(&document, &Document::designChanged, this, follow);
    follow();
}

void TenderBidsView::saveBlankSheet()
{
    QFileDialog dialog(this, tr("Save the blank sheet"), {}, tr("Workbooks (*.xlsx)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("xlsx");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    report(isProjectFile(path)
               ? fail(userText("This is a Corehour project, which the export would destroy. Choose another name."))
               : writeBlankBidSheet(m_document.plan().baseline, path.toStdString()),
           tr("The blank sheet is in %1.").arg(QDir::toNativeSeparators(path)));
}

void TenderBidsView::readBids()
{
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, tr("Read bids"), {}, tr("Tables (*.xlsx *.ods *.csv *.tsv *.txt);;All files (*)"));
    if (paths.isEmpty())
        return;
    const auto read = waitFor(window(), tr("Reading"), [&paths, before = m_document.plan()]() -> Result<Plan> {
        Plan plan = before;
        for (const QString &path : paths) {
            if (const auto taken = takeBid(plan, path.toStdString()); !taken)
                return failureOf(taken);
        }
        return plan;
    });
    report(read.map([this](const Plan &withBids) {
        m_document.edit(tr("Read bids"), [&withBids](Plan &plan) { plan = withBids; });
    }),
           tr("%Ln bid(s) read.", nullptr, static_cast<int>(paths.size())));
}

void TenderBidsView::report(const Status &status, const QString &success)
{
    setLabelStyle(m_message, status ? LabelStyle::Body : LabelStyle::Error);
    m_message->setText(status ? success : tr("Nothing was changed. %1").arg(toQString(status.error().message())));
}

} // namespace corehour
