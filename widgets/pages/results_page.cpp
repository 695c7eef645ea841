#include "widgets/pages/results_page.h"

#include "models/project/qt_text.h"
#include "widgets/forms/buttons.h"
#include "widgets/forms/notice.h"
#include "widgets/pages/section_tabs.h"
#include "widgets/pages/simulate_prompt.h"

#include <QVBoxLayout>

namespace corehour {

ResultsPage::ResultsPage(Document &document, QAction *simulate, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_banner(new Notice)
    , m_prompt(new SimulatePrompt(document, simulate))
    , m_tabs(new LazyTabs)
{
    m_banner->setObjectName("banner");
    standFor(m_banner->addButton(tr("Simulate now")), simulate);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_banner);
    layout->addWidget(m_prompt, 1);
    layout->addWidget(m_tabs, 1);
    connect(&document, &Document::resultsChanged, this, [this] {
        m_isBehind = true;
        refresh();
    });
}

void ResultsPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void ResultsPage::refresh()
{
    if (!isVisible() || !std::exchange(m_isBehind, false))
        return;
    const std::shared_ptr<const Results> results = m_document.results();
    m_prompt->explain();
    m_prompt->setVisible(m_tabs->count() == 0);
    m_tabs->setVisible(m_tabs->count() > 0);
    m_banner->setVisible(results && !m_document.isFullyRun() && !m_document.isMeasuring());
    m_banner->setText(
        m_document.areResultsCurrent()
            ? tr("This is the history's replay. The recommendation, its ranges and growth come with the replicas.")
            : tr("The results are out of date: the design or the jobs have changed since they were simulated."));
    if (!results || std::exchange(m_shown, results) == results)
        return;
    m_prompt->say(tr("Reading the results…"));
    const auto work = [results](const Progress &progress) {
        return earlyTabsOf(resultTabs(*results), *results, progress);
    };
    m_wording.start({}, work, [this](const Result<QList<LazyTabs::Tab>> &tabs) {
        if (tabs)
            m_tabs->setTabs(*tabs);
        else
            m_prompt->say(toQString(tabs.error().message()));
        m_prompt->setVisible(!tabs);
        m_tabs->setVisible(tabs.has_value());
        if (tabs)
            addBacktest();
    });
}

/// It takes two more replays, for which the other results should not wait.
void ResultsPage::addBacktest()
{
    std::vector<OutlinePart> parts = resultTabs(*m_shown);
    std::erase_if(parts, [](const OutlinePart &part) { return !extrasFor(part.sections).contains(Extra::Backtest); });
    if (parts.empty())
        return;
    const auto work = [parts, results = m_shown](const Progress &progress) {
        return tabsOf(parts, *results, {.design = 0}, progress);
    };
    m_wording.start({}, work, [this](const Result<QList<LazyTabs::Tab>> &tabs) {
        for (const LazyTabs::Tab &tab : tabs.value_or(QList<LazyTabs::Tab>()))
            m_tabs->replaceTab(tab);
    });
}

} // namespace corehour
