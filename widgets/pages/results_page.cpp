#include "widgets/pages/results_page.h"

#include "models/analysis/comparison_tables.h"
#include "models/analysis/findings.h"
#include "models/project/qt_text.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/decision_sections.h"
#include "widgets/charts/result_sections.h"
#include "widgets/forms/buttons.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/text_table_view.h"
#include "widgets/pages/chart_grid.h"
#include "widgets/pages/lazy_tabs.h"
#include "widgets/pages/section_view.h"
#include "widgets/pages/simulate_prompt.h"

#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace corehour {
namespace {

QLayout *makeFindings(const Comparison &comparison, bool isGenerated)
{
    auto *column = new QVBoxLayout;
    column->setSpacing(3);
    const Names findings = findingsOf(comparison);
    for (std::size_t index = 0; index < findings.size(); ++index) {
        column->addWidget(makeLabel(toQString(comparison.options[index].design.name), LabelStyle::Strong));
        column->addWidget(makeLabel(toQString(findings[index])));
        column->addSpacing(10);
    }
    column->addWidget(makeLabel(toQString(scopeOf(comparison)), LabelStyle::Hint));
    if (isGenerated)
        column->addWidget(makeLabel(
            ResultsPage::tr("The jobs are generated. Import your own history before you decide."), LabelStyle::Hint));
    column->addSpacing(10);
    if (const Chart headline = headlineChart(comparison); !headline.series.isEmpty())
        column->addWidget(new ChartView(headline), 1);
    else
        column->addStretch(1);
    return column;
}

QWidget *makeOverview(const Comparison &comparison, bool isGenerated)
{
    auto *summary = new TextTableView(summaryTable(comparison));
    summary->setObjectName("summary");
    auto *tab = new QWidget;
    QVBoxLayout *layout = makeTabLayout(tab);
    if (const TextTable unfinished = unfinishedTable(comparison); !unfinished.rows.empty())
        layout->addWidget(new TextTableView(unfinished));
    layout->addWidget(makeTablesBeside({summary}, makeFindings(comparison, isGenerated)), 1);
    return tab;
}

QList<LazyTabs::Tab> tabsOf(const Comparison &comparison, bool isGenerated)
{
    const auto tabOf = [](const ResultSection &section) {
        return LazyTabs::Tab{section.title, [section] { return makeScrolling(makeSectionView(section)); }};
    };
    QList<LazyTabs::Tab> tabs;
    if (comparison.assessment)
        tabs.append(tabOf(decisionSection(comparison)));
    tabs.append({ResultsPage::tr("Overview"),
                 [comparison, isGenerated] { return makeScrolling(makeOverview(comparison, isGenerated)); }});
    for (const ResultSection &section : resultSections(comparison))
        tabs.append(tabOf(section));
    return tabs;
}

} // namespace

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
    connect(&document, &Document::comparisonChanged, this, [this] {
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
    const Comparison *comparison = m_document.comparison();
    m_prompt->explain();
    m_prompt->setVisible(!comparison);
    m_tabs->setVisible(comparison != nullptr);
    m_banner->setVisible(comparison && !m_document.isFullyRun() && !m_document.isMeasuring());
    m_banner->setText(
        m_document.isComparisonCurrent()
            ? tr("This is the history's replay. The recommendation, its ranges and growth come with the replicas.")
            : tr("The results are out of date: the design or the jobs have changed since they were simulated."));
    if (comparison) {
        const auto &jobs = m_document.project().workload.jobs;
        m_tabs->setTabs(tabsOf(*comparison, jobs && jobs->origin.recipeHash));
    }
}

} // namespace corehour
