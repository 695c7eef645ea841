#include "widgets/pages/results_page.h"

#include "models/analysis/comparison_tables.h"
#include "models/analysis/findings.h"
#include "models/project/qt_text.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/decision_sections.h"
#include "widgets/charts/result_sections.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/text_table_view.h"
#include "widgets/pages/chart_grid.h"
#include "widgets/pages/section_view.h"

#include <QAction>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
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
    auto *row = new QHBoxLayout;
    row->setSpacing(18);
    row->addWidget(summary, 3, Qt::AlignTop);
    row->addLayout(makeFindings(comparison, isGenerated), 1);

    auto *tab = new QWidget;
    QVBoxLayout *layout = makeTabLayout(tab);
    if (const TextTable unfinished = unfinishedTable(comparison); !unfinished.rows.empty())
        layout->addWidget(new TextTableView(unfinished));
    layout->addLayout(row, 1);
    return tab;
}

} // namespace

ResultsPage::ResultsPage(Document &document, QAction *simulate, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_banner(new QWidget)
    , m_bannerText(makeLabel({}, LabelStyle::Strong))
    , m_tabs(new QTabWidget)
{
    auto *button = new QPushButton(tr("Simulate now"));
    connect(button, &QPushButton::clicked, simulate, &QAction::trigger);
    connect(simulate, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    auto *bannerRow = new QHBoxLayout(m_banner);
    bannerRow->addWidget(m_bannerText, 1);
    bannerRow->addWidget(button);
    m_banner->setObjectName("banner");
    m_banner->setBackgroundRole(QPalette::ToolTipBase);
    m_banner->setAutoFillBackground(true);
    m_bannerText->setForegroundRole(QPalette::ToolTipText);
    m_tabs->setDocumentMode(true);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int index) {
        if (index >= 0)
            fillCurrentTab();
    });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_banner, 0, Qt::AlignTop);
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
    const bool hasRun = comparison || !m_document.project().schedules.empty();
    m_banner->setVisible(!m_document.isFullyRun() && !m_document.isMeasuring());
    if (m_document.isComparisonCurrent())
        m_bannerText->setText(
            tr("This is the history's replay. The recommendation, its ranges and growth come with the replicas."));
    else if (hasRun)
        m_bannerText->setText(
            tr("The results are out of date: the design or the jobs have changed since they were simulated."));
    else
        m_bannerText->setText(tr("Nothing has been simulated yet."));
    m_tabs->setVisible(comparison != nullptr);
    if (comparison)
        rebuildTabs(*comparison);
}

void ResultsPage::rebuildTabs(const Comparison &comparison)
{
    // The first tab gives way to the decision when that arrives.
    const QString shown = m_tabs->currentIndex() > 0 ? m_tabs->tabText(m_tabs->currentIndex()) : QString();
    const QSignalBlocker blocker(m_tabs);
    m_tabMakers.clear();
    while (m_tabs->count() > 0)
        delete m_tabs->widget(0);
    const auto &jobs = m_document.project().workload.jobs;
    const auto add = [this](const QString &title, std::function<QWidget *()> make) {
        m_tabMakers.push_back(std::move(make));
        m_tabs->addTab(makeScrolling(new QWidget), title);
    };
    if (comparison.assessment)
        add(tr("Decision"), [this] { return makeSectionView(decisionSection(*m_document.comparison())); });
    add(tr("Overview"), [this, isGenerated = jobs && jobs->origin.recipeHash] {
        return makeOverview(*m_document.comparison(), isGenerated);
    });
    for (const ResultSection &section : resultSections(comparison))
        add(section.title, [section] { return makeSectionView(section); });

    for (int index = 0; index < m_tabs->count(); ++index) {
        if (m_tabs->tabText(index) == shown)
            m_tabs->setCurrentIndex(index);
    }
    fillCurrentTab();
}

/// Drawing the charts of every tab would hold up each edit.
void ResultsPage::fillCurrentTab()
{
    if (const auto make = std::exchange(m_tabMakers.at(m_tabs->currentIndex()), nullptr))
        setScrollingContent(*static_cast<QScrollArea *>(m_tabs->currentWidget()), make());
}

} // namespace corehour
