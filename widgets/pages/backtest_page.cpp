#include "widgets/pages/backtest_page.h"

#include "models/project/qt_text.h"
#include "models/sections/outlines.h"
#include "widgets/forms/buttons.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/notice.h"
#include "widgets/pages/section_view.h"

#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace corehour {

BacktestPage::BacktestPage(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_empty(new EmptyState)
    , m_run(m_empty->addButton(tr("Run the backtest")))
    , m_import(m_empty->addButton(tr("Import a history")))
    , m_result(makeScrolling(new QWidget))
{
    m_run->setObjectName("backtest");
    disableWhileRunning(m_run, *document.task());
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_empty);
    layout->addWidget(m_result);

    connect(m_run, &QPushButton::clicked, this, [this] { m_document.learnThen([this] { run(); }); });
    connect(m_import, &QPushButton::clicked, this, &BacktestPage::importWanted);
    connect(&document, &Document::designChanged, this, &BacktestPage::refresh);
}

void BacktestPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
    // The Decision page has then worked it out already, or is about to.
    if (m_run->isVisibleTo(this) && m_run->isEnabled() && m_document.isFullyRun())
        run();
}

void BacktestPage::refresh()
{
    if (!isVisible())
        return;
    const auto &jobs = m_document.project().workload.jobs;
    const bool hasHistory = jobs && !jobs->origin.recipeHash;
    const bool isCurrent = m_shownKey == currentKey();
    m_result->setVisible(isCurrent);
    m_empty->setVisible(!isCurrent);
    m_run->setVisible(hasHistory);
    m_import->setVisible(!hasHistory);
    const QString purpose =
        tr("A backtest replays your history on the baseline, and holds the result against the waits "
           "that were recorded. It shows how far to trust the simulation for your site.");
    if (!hasHistory)
        m_empty->setText(tr("There is no recorded history to test against"), purpose);
    else if (m_shownKey)
        m_empty->setText(tr("The baseline or the jobs have changed since the last backtest"), purpose);
    else
        m_empty->setText(tr("How close does the simulation come?"), purpose);
}

Hash BacktestPage::currentKey() const
{
    return resultKey(m_document.plan().baseline, m_document.plan().baseline, m_document.project().workload);
}

void BacktestPage::run()
{
    const auto work = [project = m_document.project(),
                       baseline = m_document.designs().front()](const Progress &progress) {
        return checkRunnable({&baseline, 1}).and_then([&] {
            return sectionsFor({project}, {.ids = outlineOf(View::BacktestPage), .isRequired = true}, progress);
        });
    };
    m_document.task()->start(
        tr("Backtesting"), work, [this, key = currentKey()](const Result<std::vector<Section>> &result) {
            if (!result) {
                m_empty->setText(tr("The backtest could not be run"), toQString(result.error().message()));
                return;
            }
            m_shownKey = key;
            setScrollingContent(*m_result, makeSectionView(*result));
            refresh();
        });
}

} // namespace corehour
