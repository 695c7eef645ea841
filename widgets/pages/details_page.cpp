#include "widgets/pages/details_page.h"

#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "widgets/charts/detail_charts.h"
#include "widgets/charts/node_timeline.h"
#include "widgets/document/job_table_model.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/text_table_view.h"
#include "widgets/pages/chart_grid.h"
#include "widgets/pages/lazy_tabs.h"
#include "widgets/pages/simulate_prompt.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollArea>
#include <QVBoxLayout>

namespace corehour {
namespace {

constexpr std::size_t accountsListed = 500;

QWidget *makeFiguresTab(const QString &hint, const QList<Chart> &charts, const std::vector<TextTable> &tables)
{
    auto *tab = new QWidget;
    QVBoxLayout *layout = makeTabLayout(tab);
    layout->addWidget(makeLabel(hint, LabelStyle::Hint));
    layout->addLayout(makeChartGrid(charts, 2));
    for (const TextTable &table : tables) {
        auto *view = new TextTableView;
        view->setObjectName("by " + toQString(table.headings.front()).toLower());
        view->setMostRowsInView(14);
        view->setTable(table);
        layout->addWidget(view);
    }
    layout->addStretch(1);
    return makeScrolling(tab);
}

QWidget *makeWaitsTab(const ReplayDetails &details)
{
    constexpr std::size_t accountsDrawn = 8;
    return makeFiguresTab(toQString(causeVerdict(details.figures.waits.all)),
                          {causeChart(DetailsPage::tr("Wait by node type"),
                                      details.figures.waits.namedNodeTypes(details.replay->scenario)),
                           causeChart(DetailsPage::tr("Wait by account, for those that waited most in all"),
                                      details.firstAccounts(accountsDrawn))},
                          waitTables(details, accountsListed));
}

QWidget *makeUseTab(const ReplayDetails &details)
{
    return makeFiguresTab(
        DetailsPage::tr("Stranded cores are idle, on average, because their node's memory or GPUs are taken."),
        monthCharts(details.option()), useTables(details, accountsListed));
}

QWidget *makeChargesTab(const ReplayDetails &details)
{
    const std::vector<TextTable> tables = chargeTables(details, accountsListed);
    return makeFiguresTab(
        tables.empty() ? DetailsPage::tr("This design has no budget, and none of its node groups names an owner.")
                       : DetailsPage::tr("Units are scaled from the scored period to a year; owners' hours are not."),
        {}, tables);
}

QWidget *makeNodesTab(const ReplayDetails &details)
{
    auto *tab = new QWidget;
    QVBoxLayout *layout = makeTabLayout(tab);
    layout->addWidget(makeNodeTimeline(details.replay), 1);
    layout->addWidget(
        makeLabel(DetailsPage::tr("Turn the wheel to zoom in time, or with Shift among the nodes. Drag to "
                                  "move; double-click to see everything."),
                  LabelStyle::Hint));
    return tab;
}

QWidget *makeJobsTab(const std::shared_ptr<const ReplayDetails> &details)
{
    auto *tab = new QWidget;
    auto *model = new JobTableModel(details, tab);
    auto *table = new TableView;
    table->setObjectName("jobs");
    table->setAccessibleName(DetailsPage::tr("Jobs"));
    table->setModel(model);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->showFilterFrom(0);
    table->filterField()->setObjectName("job filter");
    table->filterField()->setPlaceholderText(
        DetailsPage::tr("Filter by job number, user, account, partition or outcome"));
    table->fitColumns();
    table->widenColumnsAsNeeded();
    table->horizontalHeader()->setStretchLastSection(true);
    QLabel *story = makeLabel(DetailsPage::tr("Select a job to see why it waited and what became of it."));

    QObject::connect(table, &TableView::filterChanged, model, &JobTableModel::setFilter);
    QObject::connect(model, &QAbstractItemModel::modelReset, story,
                     [story, hint = story->text()] { story->setText(hint); });
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, story,
                     [details, model, story](const QModelIndex &current) {
                         if (current.isValid())
                             story->setText(toQString(storyOf(*details, model->jobAt(current.row()))));
                     });
    QVBoxLayout *layout = makeTabLayout(tab);
    layout->addWidget(table, 1);
    layout->addWidget(story);
    return tab;
}

} // namespace

DetailsPage::DetailsPage(Document &document, QAction *simulate, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_prompt(new SimulatePrompt(document, simulate))
    , m_tabs(new LazyTabs)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_prompt, 1);
    layout->addWidget(m_tabs, 1);
    connect(&document, &Document::designChanged, this, &DetailsPage::refresh);
    connect(&document, &Document::comparisonChanged, this, &DetailsPage::refresh);
}

void DetailsPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void DetailsPage::refresh()
{
    if (!isVisible())
        return;
    const Design &design = m_document.current();
    const Hash key = Hasher()
                         .add(m_document.isComparisonCurrent())
                         .add(m_document.isMeasuring())
                         .add(design.id)
                         .add(m_document.project().workload.hash)
                         .add(hashOf(design.scenario, [](const Member &) { return true; }))
                         .result();
    if (std::exchange(m_shownKey, key) == key)
        return;
    m_working.cancel();
    m_tabs->hide();
    m_prompt->show();
    if (!m_document.isComparisonCurrent()) {
        m_prompt->explain();
        return;
    }
    m_prompt->say(tr("Going through the jobs…"));
    const auto work = [project = m_document.project(), design,
                       period = m_document.comparison()->period](const Progress &) {
        return replayOf(project, design, period).map([](Replay replay) {
            return std::make_shared<const ReplayDetails>(detailsOf(std::make_shared<const Replay>(std::move(replay))));
        });
    };
    m_working.start({}, work, [this](const Result<std::shared_ptr<const ReplayDetails>> &details) {
        if (details)
            showDetails(*details);
        else
            m_prompt->say(tr("The details cannot be shown"), toQString(details.error().message()));
    });
}

void DetailsPage::showDetails(const std::shared_ptr<const ReplayDetails> &details)
{
    m_tabs->setTabs({{tr("Who waits"), [details] { return makeWaitsTab(*details); }},
                     {tr("Use"), [details] { return makeUseTab(*details); }},
                     {tr("Charges"), [details] { return makeChargesTab(*details); }},
                     {tr("Nodes over time"), [details] { return makeNodesTab(*details); }},
                     {tr("Jobs"), [details] { return makeJobsTab(details); }}});
    m_tabs->show();
    m_prompt->hide();
}

} // namespace corehour
