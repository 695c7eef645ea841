#include "models/project/batch.h"
#include "models/project/project_file.h"
#include "widgets/charts/chart_view.h"

#include "tests/study/mixed_site.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/window/window_driver.h"
#include "widgets/pages/section_view.h"

#include <QAction>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QTest>

using namespace corehour;
using namespace corehour::test;

namespace {

Plan gpuStarvedSite()
{
    Plan plan = mixedSite(1, 0, 0.3, 40);
    plan.baseline.search.budget = Money::fromAmount(8000);
    plan.baseline.demand.replicas = 4;
    return plan;
}

} // namespace

class StudyPagesTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        QVERIFY(saveProjectAs({gpuStarvedSite()}, m_files.path("site.corehour")));
        m_user.emplace();
        m_user->drop({m_files.path("site.corehour")});
        QTRY_VERIFY(m_user->find("navigation"));
    }

    void aSearchEndsInAnOptionAndAReport()
    {
        m_user->goTo("Roadmap");
        m_user->click("search");
        QVERIFY(m_user->finishes());
        QTRY_VERIFY(m_user->shows("For the lowest wait, buy 2 × gpu"));
        m_user->click("add mix");
        m_user->click("simulate");
        QVERIFY(m_user->finishes());
        QVERIFY(m_user->shows("That is the option “2 × gpu”"));

        m_user->withFile(m_files.path("report.pdf"), [this] { m_user->click("export"); });
        QVERIFY(m_user->finishes());
        const QString report = textOfPdf(m_files.path("report.pdf"));
        for (const char *part : {"Recommended: “2 × gpu”", "It costs $8,000 to buy, at prices of 2026-03-01",
                                 "For the lowest wait, buy 2 × gpu", "High growth, 20% a year"})
            QVERIFY2(report.contains(part), part);

        // A dearer node no longer fits the budget twice, which takes no simulation to see.
        m_user->goTo("Hardware", "Node types");
        m_user->choose("option", "(baseline)");
        m_user->selectRow("nodeTypes", "gpu");
        m_user->type("nodeTypes.gpu.price", "4,001");
        m_user->goTo("Decision");
        QVERIFY(m_user->finishes());
        m_user->unfold();
        QVERIFY(m_user->shows("It is $2 over the budget"));
        m_user->goTo("Roadmap");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->shows("1 × gpu"), 60'000);
        QVERIFY(m_user->finishes());
        QVERIFY(m_user->shows("For the lowest wait, buy") && !m_user->shows("buy 2 × gpu"));
    }

    void aClickOnAPointMakesItAnOption()
    {
        m_user->goTo("Roadmap");
        m_user->click("search");
        QVERIFY(m_user->finishes());
        QTRY_VERIFY(m_user->find(objectNameOf(SectionId::Search)));
        QWidget *plot = m_user->find<ChartView>()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly).last();
        // The best mix is the dearest and carries the most, so it lies towards the top right.
        for (int y = 0; y < plot->height() / 2 && !m_user->shows("is now an option"); y += 10) {
            for (int x = plot->width() * 3 / 4; x < plot->width(); x += 10)
                QTest::mouseClick(plot, Qt::LeftButton, {}, {x, y});
        }
        QVERIFY(m_user->shows("“2 × gpu” is now an option"));
    }

    void aSearchThatCannotStartSaysWhy()
    {
        m_user->goTo("Roadmap");
        m_user->type("search.budget", "");
        m_user->click("search");
        QVERIFY(m_user->shows("The search needs a budget"));
    }

    void aSweepIsDrawnAndGoesStale()
    {
        m_user->goTo("What if");
        m_user->find("sweep field 1")->setFocus();
        m_user->find<QComboBox>("sweep field 1")->setEditText("Node groups › gpu › Nodes");
        m_user->type("sweep values 1", "two");
        m_user->click("sweep");
        QVERIFY(m_user->shows("“two” is not a whole number"));

        m_user->type("sweep values 1", "2..6/3");
        m_user->click("sweep");
        QVERIFY(m_user->finishes());
        QTRY_VERIFY(m_user->find<ChartView>());
        const Chart::Series waits = m_user->find<ChartView>()->chart().series.first();
        QCOMPARE(waits.x, (QList<double>{2, 4, 6}));
        QVERIFY(waits.y[0] > waits.y[1] && waits.y[1] > waits.y[2]);

        m_user->click("tornado");
        QVERIFY(m_user->finishes());
        QTRY_COMPARE(m_user->find<ChartView>()->chart().title, "Change in the whole-life cost");
        m_user->addOption(10);
        m_user->goTo("What if");
        QVERIFY(m_user->shows("have changed since this was drawn"));
    }

    void aJobArrayBringsTheRecommendation()
    {
        m_user->addOption(10);
        const QString folder = m_files.path("array");
        QVERIFY(QDir().mkpath(folder));
        const auto choose = [&](const char *action) {
            m_user->withFile(folder, [&] { m_user->window().findChild<QAction *>(action)->trigger(); });
        };
        choose("write job array");
        QVERIFY(m_user->finishes());
        QVERIFY(m_user->takeMessage().contains("The job array is in"));
        QVERIFY(runBatchTask(folder, 1));
        choose("merge job array");
        // Eight share the search, and each of the two designs has a stage and a wait to show.
        QVERIFY(m_user->takeMessage().contains("sbatch --array=2-12 "));
        for (int task = 2; task <= 12; ++task)
            QVERIFY(runBatchTask(folder, task));
        choose("merge job array");
        QVERIFY(m_user->takeMessage().contains("Tasks merged: 12 of 12"));
        m_user->goTo("Decision");
        QTRY_VERIFY(m_user->shows("Months within the wait target"));
    }

private:
    Scratch m_files;
    std::optional<WindowDriver> m_user;
};

COREHOUR_WIDGET_TEST(StudyPagesTest)
#include "study_pages_test.moc"
