#include "models/project/extras.h"
#include "models/project/translation.h"
#include "models/scenario/plan/plan_edit.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/node_timeline.h"
#include "widgets/forms/fold.h"
#include "widgets/forms/table_view.h"
#include "widgets/pages/details_page.h"
#include "widgets/pages/results_page.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>

using namespace corehour;
using namespace corehour::test;

namespace {

bool says(const QWidget &page, const QString &text)
{
    return std::ranges::any_of(page.findChildren<QLabel *>(), [&text](const QLabel *label) {
        return label->isVisible() && label->text().contains(text);
    });
}

} // namespace

class ResultPagesTest : public QObject
{
    Q_OBJECT

    void simulate()
    {
        m_simulate->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(m_document->isFullyRun(), 60'000);
    }

    std::unique_ptr<Document> m_document;
    QAction *m_simulate = nullptr;

private slots:
    void init()
    {
        installLanguage(QLocale("en_US"));
        Plan plan = smallPlan();
        plan.baseline.demand.replicas = 0;
        addOption(plan, "More", 50);
        m_document = std::make_unique<Document>(Project{.plan = plan});
        m_simulate = new QAction(m_document.get());
        connect(m_simulate, &QAction::triggered, m_document.get(), &Document::run);
    }

    void emptyPagesOfferToSimulate()
    {
        ResultsPage results(*m_document, m_simulate);
        DetailsPage details(*m_document, m_simulate);
        results.show();
        details.show();
        QVERIFY(says(results, "Nothing has been simulated") && says(details, "Nothing has been simulated"));
        details.findChild<QPushButton *>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(details.findChild<ChartView *>(), 60'000);
        QTRY_VERIFY(says(results, "No recommendation yet"));
        QVERIFY(!says(results, "Nothing has been simulated") && !says(results, "out of date"));

        QVERIFY(m_document->setValue("groups.cpu.count", std::int64_t{5}));
        QVERIFY(says(results, "out of date") && says(details, "out of date"));
    }

    void onlyTheTabInViewIsMade()
    {
        simulate();
        ResultsPage page(*m_document, m_simulate);
        page.show();
        auto &tabs = *page.findChild<QTabWidget *>();
        QTRY_VERIFY(tabs.count() > 0);
        tabs.setCurrentIndex(2);
        const QString title = tabs.tabText(2);
        m_document->edit("Rename", [](Plan &plan) { renameOption(plan, plan.options[0].id, "Bigger"); });
        QTRY_VERIFY(!BackgroundTask::isAnyRunning());

        QCOMPARE(tabs.tabText(tabs.currentIndex()), title);
        const QList<ChartView *> charts = page.findChildren<ChartView *>();
        QCOMPARE(charts, tabs.currentWidget()->findChildren<ChartView *>());
        QCOMPARE(charts.at(0)->chart().series.at(1).name, "Bigger");
    }

    void anOptionsColourIsItsOwnOnEveryTab()
    {
        simulate();
        ResultsPage page(*m_document, m_simulate);
        page.show();
        auto &tabs = *page.findChild<QTabWidget *>();
        QTRY_VERIFY(tabs.count() > 0);
        for (int index = 0; index < tabs.count(); ++index) {
            tabs.setCurrentIndex(index);
            for (Fold *fold : tabs.currentWidget()->findChildren<Fold *>())
                fold->setOpen(true);
        }
        QSet<int> colours;
        for (const ChartView *view : page.findChildren<ChartView *>()) {
            for (const Chart::Series &series : view->chart().series) {
                const auto isNamed = [&](const Design &design) { return series.name.starts_with(design.name); };
                const auto design = std::ranges::find_if(m_document->designs(), isNamed);
                QCOMPARE(std::max(series.colour, -1),
                         design == m_document->designs().end() ? -1 : design - m_document->designs().begin());
                colours.insert(series.colour);
            }
        }
        QVERIFY(colours.contains(1) && colours.contains(Chart::topic(0)));
    }

    void theUseOfManyNodesIsCopiedInBands()
    {
        // A day in which all nodes work for six hours, and later half of one node for half an hour.
        Project project{smallPlan(),
                        SharedWorkload(workloadOf({{.runTime = 6 * hour, .cores = 4010},
                                                   {.submit = 12 * hour, .runTime = hour / 2, .cores = 5}}))};
        project.plan.baseline.groups[0].count = 401;
        Replay replay = *withExtras(runProject(project).value(), {{Extra::Details}}).value().details.at(0)->replay;
        replay.period = {0, day};
        const std::unique_ptr<QWidget> timeline(makeNodeTimeline(std::make_shared<const Replay>(replay)));
        QApplication::clipboard()->clear();
        timeline->findChild<QAction *>("copy data")->trigger();
        QTRY_VERIFY(!QApplication::clipboard()->text().isEmpty());

        const QStringList rows = QApplication::clipboard()->text().split('\n');
        QCOMPARE(rows.size(), 1 + 24);
        QVERIFY(rows[0].startsWith("Date, UTC\tcpu-1 – cpu-2 (Cores in use, %)\tcpu-3 – cpu-4 "));
        QVERIFY(rows[0].endsWith("\tcpu-401 (Cores in use, %)"));
        QCOMPARE(rows[1 + 5], "1970-01-01 05:00:00" + QString("\t100").repeated(201));
        QCOMPARE(rows[1 + 6], "1970-01-01 06:00:00" + QString("\t0").repeated(201));
        QCOMPARE(rows[1 + 12], "1970-01-01 12:00:00\t12.5" + QString("\t0").repeated(200));
    }

    void jobsAreFilteredAsOneTypes()
    {
        simulate();
        DetailsPage page(*m_document, m_simulate);
        page.show();
        QTRY_VERIFY(page.findChild<ChartView *>());
        QVERIFY(!page.findChild<TableView *>("jobs"));
        page.findChild<QTabWidget *>()->setCurrentIndex(4);
        auto &jobs = *page.findChild<TableView *>("jobs");
        QTest::keyClicks(jobs.filterField(), "101");
        QTRY_COMPARE(jobs.model()->rowCount(), 1);
        jobs.selectRow(0);
        QVERIFY(says(page, "Job 101."));
        QTest::keyClick(jobs.filterField(), Qt::Key_Escape);
        QTRY_VERIFY(!says(page, "Job 101."));
    }
};

COREHOUR_WIDGET_TEST(ResultPagesTest)
#include "result_pages_test.moc"
