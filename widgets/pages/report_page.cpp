#include "widgets/pages/report_page.h"

#include "models/project/qt_text.h"
#include "widgets/forms/buttons.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/notice.h"
#include "widgets/forms/record_form.h"
#include "widgets/pages/report_logo_chooser.h"
#include "widgets/pages/report_preview.h"
#include "widgets/report/report.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace corehour {

ReportPage::ReportPage(Document &document, QAction *simulate, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_form(new RecordForm(document, ReportSettings::describe()))
    , m_withoutReplicas(new Notice)
    , m_state(makeLabel({}, LabelStyle::Hint))
    , m_stack(new QStackedWidget)
    , m_empty(new EmptyState({}, {}))
    , m_preview(new ReportPreview)

{
    m_withoutReplicas->setText(
        tr("The study of the years has not run, so these pages recommend nothing yet. Exporting runs it first."));
    standFor(m_withoutReplicas->addButton(tr("Run it now")), simulate);
    standFor(m_empty->addButton(tr("Simulate")), simulate);
    m_preview->setObjectName("report preview");
    m_stack->addWidget(m_preview);
    m_stack->addWidget(m_empty);

    auto *pages = new QVBoxLayout;
    pages->addWidget(m_withoutReplicas);
    pages->addWidget(m_stack, 1);
    pages->addWidget(m_state);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeSettings(), 2);
    layout->addLayout(pages, 3);

    for (const auto signal : {&Document::designChanged, &Document::workloadChanged, &Document::resultsChanged})
        connect(&document, signal, this, &ReportPage::renew);
    // A search or a tornado may have ended.
    connect(document.task(), &BackgroundTask::runningChanged, this, [this](bool isRunning) {
        if (!isRunning && m_document.project().trials->size() != m_trialsSeen)
            renew();
    });
}

void ReportPage::reveal(std::string_view path)
{
    m_form->reveal(path);
}

void ReportPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    renew();
}

QWidget *ReportPage::makeSettings()
{
    m_form->setPath("report");
    auto *settings = new QWidget;
    auto *column = new QVBoxLayout(settings);
    column->setContentsMargins(0, 0, 8, 0);
    column->addWidget(new ReportLogoChooser(m_document));
    column->addWidget(m_form, 1);
    return makeScrolling(settings);
}

void ReportPage::renew()
{
    m_layingOut.cancel();
    m_preview->wipe();
    m_trialsSeen = m_document.project().trials->size();
    const bool hasResults = m_document.areResultsCurrent() || m_document.isMeasuring();
    m_withoutReplicas->setVisible(m_document.areResultsCurrent() && !m_document.isFullyRun());
    m_state->setText(hasResults ? tr("Laying out the pages…") : QString());
    m_empty->setText(tr("There is nothing to preview yet"),
                     tr("A report holds only results of the plan as it is now. Simulate it to see the pages."));
    m_stack->setCurrentWidget(hasResults ? static_cast<QWidget *>(m_preview) : m_empty);
    if (isVisible() && m_document.areResultsCurrent())
        layOut();
}

void ReportPage::layOut()
{
    const auto work = [results = m_document.results()](const Progress &progress) {
        return layOutReport(*results, {}, progress);
    };
    m_layingOut.start({}, work, [this](Result<PrintedReport> report) {
        m_state->setText(report ? tr("These are the pages as they are exported. The title is set under Needs › Study.")
                                : QString());
        if (report) {
            m_preview->setReport(std::move(*report));
        } else {
            m_empty->setText(tr("The report cannot be made"), toQString(report.error().message()));
            m_stack->setCurrentWidget(m_empty);
        }
    });
}

} // namespace corehour
