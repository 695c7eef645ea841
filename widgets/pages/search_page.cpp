#include "widgets/pages/search_page.h"

#include "models/project/first_look.h"
#include "models/project/qt_text.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/sections/advice/advice_sections.h"
#include "widgets/charts/chart_view.h"
#include "widgets/forms/buttons.h"
#include "widgets/forms/cell_table_view.h"
#include "widgets/forms/notice.h"
#include "widgets/pages/budget_slider.h"
#include "widgets/pages/quotes_dialog.h"
#include "widgets/pages/section_view.h"

#include <QPushButton>
#include <QScrollArea>

namespace corehour {

SearchPage::SearchPage(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_brief(new RecordForm(document, SearchBrief::describe()))
    , m_status(makeLabel())
    , m_result(makeScrolling(new QWidget))
    , m_tabs(new QTabWidget)
{
    m_brief->setPath("search");
    m_status->setObjectName("search status");
    auto *button = new QPushButton(tr("Search"));
    button->setObjectName("search");
    connect(button, &QPushButton::clicked, this, &SearchPage::run);
    disableWhileRunning(button, *document.task());
    auto *empty = new EmptyState(tr("No roadmap yet"), tr("Set the budget, add the vendors' quotes, and search."));
    QPushButton *start = empty->addButton(button->text());
    connect(start, &QPushButton::clicked, this, &SearchPage::run);
    disableWhileRunning(start, *document.task());
    setScrollingContent(*m_result, empty);
    connect(&document, &Document::resultsChanged, this, &SearchPage::recall);

    auto *top = new QHBoxLayout;
    top->addWidget(m_status, 1);
    top->addWidget(makeQuotesButton(document), 0, Qt::AlignTop);
    top->addWidget(button, 0, Qt::AlignTop);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(makeScrolling(m_brief), tr("Brief"));
    m_tabs->addTab(m_result, tr("Roadmaps"));
    m_tabs->widget(0)->setObjectName("brief");
    m_result->setObjectName("mixes");
    m_brief->setMaximumWidth(210 * fontMetrics().averageCharWidth());
    m_brief->setContentsMargins(0, 8, 8, 0);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(makeBudgetSlider(document));
    layout->addWidget(m_tabs, 1);
    say(tr("Finds what to buy and when, within the budget and the machine room's limits."));
}

void SearchPage::reveal(std::string_view path)
{
    m_tabs->setCurrentIndex(0);
    m_brief->reveal(path);
}

void SearchPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    recall();
}

void SearchPage::run()
{
    const auto space =
        checkRunnable(m_document.designs()).and_then([this] { return MixSpace::make(m_document.plan().baseline); });
    if (!space) {
        say(toQString(space.error().message()), LabelStyle::Error);
        return;
    }
    m_recalling.cancel();
    m_tabs->setCurrentWidget(m_result);
    sayThatPlansAppear();
    if (!m_result->findChild<ChartView *>())
        setScrollingContent(*m_result, new EmptyState(tr("Searching…")));
    m_document.learnThen([this] { lookFirst(); });
}

/// A failure is left for the full search to report.
void SearchPage::lookFirst()
{
    const auto work = [this, project = m_document.project()](const Progress &progress) -> Status {
        std::optional<Project> narrowed = narrowedForFirstLook(project);
        if (!narrowed)
            return {};
        narrowed->plan.options.clear();
        return runProject(*narrowed, {progress.stop}).and_then([&](const Results &replayed) {
            const auto show = [&](const SearchResult &soFar) {
                BackgroundTask::post(progress.stop,
                                     [this, soFar, own = replayed.project] { showFirstLook(soFar, own); });
            };
            return searchProject(replayed.project, Effort::Replicas, progress, show).map([](const SearchResult &) {});
        });
    };
    m_shownFor.reset();
    m_pointsOfFirstLook = 0;
    m_document.task()->start(tr("Taking a first look"), work,
                             [this](const Status &) { m_document.replayThen([this] { search(); }); });
}

void SearchPage::showFirstLook(const SearchResult &result, const Project &narrowed)
{
    m_pointsOfFirstLook = result.points.size();
    showResult(result, narrowed);
    m_result->widget()->setEnabled(false);
    say(tr("These are rough first plans, from only %1 days of the jobs. The full search will replace them.")
            .arg(daysOfFirstLook(narrowed)));
}

void SearchPage::search()
{
    BackgroundTask *task = m_document.task();
    const Project project = m_document.project();
    const auto work = [this, project](const Progress &progress) {
        return searchProject(project, Effort::Replicas, progress, [&](const SearchResult &soFar) {
            BackgroundTask::post(progress.stop, [this, soFar, project] {
                if (soFar.points.size() < m_pointsOfFirstLook)
                    return;
                showResult(soFar, project);
                sayThatPlansAppear();
            });
        });
    };
    m_shownFor.reset();
    task->start(tr("Searching"), work, [this, project](const Result<SearchResult> &result) {
        if (!result) {
            say(toQString(result.error().message()), LabelStyle::Error);
            return;
        }
        m_shownFor = {project.plan.baseline, project.workload.hash};
        showResult(*result, project);
        recall();
    });
}

void SearchPage::recall()
{
    const Project &project = m_document.project();
    const std::pair inputs(project.plan.baseline, project.workload.hash);
    if (!isVisible() || m_shownFor == inputs || m_document.task()->isRunning() || project.trials->size() == 0)
        return;
    m_result->widget()->setEnabled(!m_shownFor);
    const auto work = [project](const Progress &progress) { return searchProject(project, Effort::Replay, progress); };
    m_recalling.start({}, work, [this, inputs, project](const Result<SearchResult> &result) {
        if (result) {
            if (!m_shownFor)
                m_tabs->setCurrentWidget(m_result);
            m_shownFor = inputs;
            showResult(*result, project);
        } else if (std::exchange(m_shownFor, std::nullopt)) {
            run();
        }
    });
}

void SearchPage::showResult(const SearchResult &result, const Project &project)
{
    const Results results{.project = project, .search = result};
    QWidget *view = makeSectionView(sectionsOf({SectionId::Search}, {results}));
    const auto add = [this, result, baseline = project.plan.baseline](std::size_t place) {
        addOption(result.points[place], mixName(result.points[place].mix, result, baseline));
    };
    for (ChartView *chart : view->findChildren<ChartView *>()) {
        connect(chart, &ChartView::pointClicked, this, [chart, add](int series, int index) {
            if (const auto &keys = chart->chart().series[series].pointKeys; !keys.empty())
                add(keys[index]);
        });
    }
    if (result.best) {
        say(tr("Add the best plan as an option, or another by its point or its row."));
        std::vector<std::size_t> rows;
        for (const SearchPoint *point : shortlistOf(result))
            rows.push_back(point - result.points.data());
        auto *table = view->findChild<CellTableView *>();
        table->setAccessibleName(tr("The best mixes"));
        table->setSelectionBehavior(QAbstractItemView::SelectRows);
        auto *button = new QPushButton(tr("Add as an option"));
        button->setObjectName("add mix");
        connect(button, &QPushButton::clicked, this,
                [table, rows, add] { add(rows[std::max(0, table->currentRow())]); });
        connect(table, &QTableView::activated, button, &QPushButton::click);
        auto *column = qobject_cast<QBoxLayout *>(view->layout());
        column->insertWidget(column->indexOf(table) + 1, button, 0, Qt::AlignLeft);
        auto *best = new QPushButton(tr("Add the best plan as an option"));
        best->setObjectName("add best");
        connect(best, &QPushButton::clicked, this, [add, place = *result.best] { add(place); });
        column->insertWidget(1, best, 0, Qt::AlignLeft);
    }
    setScrollingContent(*m_result, view);
}

void SearchPage::addOption(const SearchPoint &point, const std::string &name)
{
    if (point.changes.empty()) {
        say(tr("That is the baseline, which is always compared."));
        return;
    }
    std::string id;
    m_document.edit(tr("Add %1").arg(toQString(name)),
                    [&](Plan &plan) { id = addOptionMaking(plan, name, point.changes); });
    m_document.setCurrent(id);
    say(tr("“%1” is now an option. The page “Decision” compares it with the others.")
            .arg(toQString(m_document.current().name)),
        LabelStyle::Strong);
}

void SearchPage::sayThatPlansAppear()
{
    say(tr("Plans appear as they are simulated. Click one to add it as an option."));
}

void SearchPage::say(const QString &text, LabelStyle style)
{
    m_status->setText(text);
    setLabelStyle(m_status, style);
}

} // namespace corehour
