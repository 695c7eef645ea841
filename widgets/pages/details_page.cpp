#include "widgets/pages/details_page.h"

#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "models/sections/replay/replay_sections.h"
#include "widgets/charts/node_timeline.h"
#include "widgets/document/job_table_model.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/table_view.h"
#include "widgets/pages/chart_grid.h"
#include "widgets/pages/section_tabs.h"
#include "widgets/pages/simulate_prompt.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollArea>
#include <QVBoxLayout>

namespace corehour {
namespace {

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
    connect(&document, &Document::resultsChanged, this, &DetailsPage::refresh);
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
                         .add(m_document.areResultsCurrent())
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
    if (!m_document.areResultsCurrent()) {
        m_prompt->explain();
        return;
    }
    m_prompt->say(tr("Going through the jobs…"));
    const auto work = [results = m_document.results(), id = design.id](const Progress &progress) {
        constexpr std::size_t accountsListed = 500;
        const std::size_t place = results->comparison.placeOf(id);
        return withExtras(*results, {{Extra::Details}, place, true}, progress).and_then([&](const Results &full) {
            return tabsOf(detailTabs(), full, {.design = place, .mostRows = accountsListed}, progress)
                .map([&](QList<LazyTabs::Tab> tabs) {
                    const std::shared_ptr<const ReplayDetails> details = full.details.at(place);
                    tabs.append({tr("Nodes over time"), [details] { return makeNodesTab(*details); }});
                    tabs.append({tr("Jobs"), [details] { return makeJobsTab(details); }});
                    return tabs;
                });
        });
    };
    m_working.start({}, work, [this](const Result<QList<LazyTabs::Tab>> &tabs) {
        if (!tabs) {
            m_prompt->say(tr("The details cannot be shown"), toQString(tabs.error().message()));
            return;
        }
        m_tabs->setTabs(*tabs);
        m_tabs->show();
        m_prompt->hide();
    });
}

} // namespace corehour
