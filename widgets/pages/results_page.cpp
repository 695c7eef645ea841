#include "widgets/pages/results_page.h"

#include "models/project/first_look.h"
#include "models/project/qt_text.h"
#include "widgets/forms/buttons.h"
#include "widgets/forms/fold.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/notice.h"
#include "widgets/pages/auto_run.h"
#include "widgets/pages/budget_slider.h"
#include "widgets/pages/group_timeline.h"
#include "widgets/pages/section_tabs.h"
#include "widgets/pages/simulate_prompt.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace corehour {

ResultsPage::ResultsPage(Document &document, QAction *simulate, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_banner(new Notice)
    , m_prompt(new SimulatePrompt(document, simulate))
    , m_tabs(new LazyTabs)
    , m_adjustments(new Fold(tr("Change the budget or a date"), [this] { return makeAdjustments(); }))
{
    m_banner->setObjectName("banner");
    standFor(m_banner->addButton(tr("Simulate now")), simulate);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_banner);
    layout->addWidget(m_prompt, 1);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_adjustments);
    new AutoRun(document, *this);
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
    const std::shared_ptr<const Results> results =
        m_document.firstLook() ? m_document.firstLook() : m_document.results();
    // An edit has done away with a first look.
    if (!results && std::exchange(m_shown, nullptr)) {
        m_wording.cancel();
        m_tabs->setTabs({});
    }
    m_prompt->explain();
    m_prompt->setVisible(m_tabs->count() == 0);
    m_tabs->setVisible(m_tabs->count() > 0);
    m_banner->setVisible(results && !m_document.isFullyRun() && !m_document.isMeasuring());
    m_banner->setText(whatIsMissing());
    if (!results || std::exchange(m_shown, results) == results)
        return;
    m_prompt->say(tr("Reading the results…"));
    const auto work = [results, open = m_openFolds](const Progress &progress) {
        return tabsOf(resultTabs(), *results, {.design = 0, .pending = {Extra::Backtest, Extra::FreeFixes}}, progress,
                      open);
    };
    m_wording.start({}, work, [this](const Result<QList<LazyTabs::Tab>> &tabs) {
        if (tabs)
            m_tabs->setTabs(*tabs);
        else
            m_prompt->say(toQString(tabs.error().message()));
        m_prompt->setVisible(!tabs);
        m_tabs->setVisible(tabs.has_value());
        if (tabs && m_shown != m_document.firstLook())
            completeDecision({Extra::FreeFixes});
    });
}

QString ResultsPage::whatIsMissing() const
{
    if (const auto &look = m_document.firstLook())
        return tr("This is a rough first answer, from only %1 days of the jobs. The full study will replace it.")
            .arg(daysOfFirstLook(look->project));
    return m_document.areResultsCurrent()
               ? tr("This is the history's replay. The recommendation comes with the study of the years.")
               : tr("The results are out of date: the design or the jobs have changed since they were simulated.");
}

/// The backtest and then the free fixes take more replays, for which the other results should not wait.
void ResultsPage::completeDecision(const std::set<Extra> &pending)
{
    const auto work = [results = m_shown, pending, open = m_openFolds](const Progress &progress) {
        return tabsOf({resultTabs().front()}, *results, {.design = 0, .pending = pending}, progress, open);
    };
    m_wording.start({}, work, [this, pending](const Result<QList<LazyTabs::Tab>> &tabs) {
        for (const LazyTabs::Tab &tab : tabs.value_or(QList<LazyTabs::Tab>()))
            m_tabs->replaceTab(tab);
        if (!pending.empty() && m_shown->evaluation)
            completeDecision({});
    });
}

/// The timeline stays with the design that was recommended when it was unfolded, so that it does not change under
/// the pointer.
QWidget *ResultsPage::makeAdjustments()
{
    auto *timeline = new GroupTimeline(m_document);
    QLabel *about = makeLabel({}, LabelStyle::Hint);
    QScrollArea *area = makeScrolling(timeline);
    area->setMaximumHeight(9 * fontMetrics().height());
    auto *panel = new QWidget;
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(makeBudgetSlider(m_document));
    column->addWidget(about);
    column->addWidget(area);
    connect(m_adjustments, &Fold::toggled, panel, [this, timeline, about] {
        const Design &design =
            m_shown ? m_shown->comparison.options[m_shown->recommendation.winner].design : m_document.designs().front();
        timeline->setDesign(design.id);
        about->setText(
            tr("Drag an end of a bar to move a purchase or a retirement of “%1”.").arg(toQString(design.name)));
    });
    return panel;
}

} // namespace corehour
