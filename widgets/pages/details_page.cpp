#include "widgets/pages/details_page.h"

#include "models/core/field_path.h"
#include "models/project/job_table_model.h"
#include "models/project/qt_text.h"
#include "widgets/charts/detail_charts.h"
#include "widgets/charts/node_timeline.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/text_table_view.h"
#include "widgets/pages/chart_grid.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollArea>
#include <QTabWidget>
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
    layout->addWidget(makeLabel(DetailsPage::tr("Turn the wheel to zoom in time, or with Ctrl among the nodes. Drag to "
                                                "move; double-click to see everything."),
                                LabelStyle::Hint));
    return tab;
}

QWidget *makeJobsTab(const std::shared_ptr<const ReplayDetails> &details)
{
    auto *tab = new QWidget;
    auto *model = new JobTableModel(details, tab);
    auto *filter = new QLineEdit;
    filter->setObjectName("job filter");
    filter->setPlaceholderText(
        DetailsPage::tr("Type a job number, user, account, partition or outcome, and press Enter"));
    filter->setAccessibleName(DetailsPage::tr("Filter"));
    auto *table = new TableView;
    table->setObjectName("jobs");
    table->setModel(model);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->horizontalHeader()->setSortIndicator(JobTableModel::Submitted, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->fitColumns();
    table->horizontalHeader()->setStretchLastSection(true);
    QLabel *story = makeLabel(DetailsPage::tr("Select a job to see why it waited and what became of it."));

    QObject::connect(filter, &QLineEdit::editingFinished, model, [model, filter] { model->setFilter(filter->text()); });
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, story,
                     [details, model, story](const QModelIndex &current) {
                         if (current.isValid())
                             story->setText(toQString(storyOf(*details, model->jobAt(current.row()))));
                     });
    QVBoxLayout *layout = makeTabLayout(tab);
    layout->addWidget(filter);
    layout->addWidget(table, 1);
    layout->addWidget(story);
    return tab;
}

} // namespace

DetailsPage::DetailsPage(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_note(makeLabel())
    , m_tabs(new QTabWidget)
{
    m_tabs->setDocumentMode(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_note, 0, Qt::AlignTop);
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
                         .add(design.id)
                         .add(m_document.project().workload.hash)
                         .add(hashOf(design.scenario, [](const Member &) { return true; }))
                         .result();
    if (std::exchange(m_shownKey, key) == key)
        return;
    m_working.cancel();
    m_tabs->hide();
    m_note->show();
    m_note->setText(m_document.isComparisonCurrent() ? tr("Going through the jobs…")
                                                     : tr("There is no result that is up to date. Press Simulate."));
    if (!m_document.isComparisonCurrent())
        return;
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
            m_note->setText(toQString(details.error().message()));
    });
}

void DetailsPage::showDetails(const std::shared_ptr<const ReplayDetails> &details)
{
    const int shown = m_tabs->currentIndex();
    while (m_tabs->count() > 0)
        delete m_tabs->widget(0);
    m_tabs->addTab(makeWaitsTab(*details), tr("Who waits"));
    m_tabs->addTab(makeUseTab(*details), tr("Use"));
    m_tabs->addTab(makeChargesTab(*details), tr("Charges"));
    m_tabs->addTab(makeNodesTab(*details), tr("Nodes over time"));
    m_tabs->addTab(makeJobsTab(details), tr("Jobs"));
    m_tabs->setCurrentIndex(shown);
    m_tabs->show();
    m_note->hide();
}

} // namespace corehour
