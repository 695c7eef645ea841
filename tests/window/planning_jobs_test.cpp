#include "models/scenario/plan/plan.h"
#include "tests/support/bid_sheets.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/support/queue_site.h"
#include "tests/window/window_driver.h"
#include "widgets/pages/group_timeline.h"
#include "widgets/pages/section_view.h"

#include <QDialog>

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr int patience = 240'000;

} // namespace

/// The users' jobs, each from the welcome page to its answer.
class PlanningJobsTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_user.emplace(); }

    void cirrusAndThreeQuotesReachAReportInFewSteps()
    {
        const auto folder = outsideData("real/cirrus");
        if (!folder)
            QSKIP("Cirrus's files are not beside the checkout.");
        const QString quotes =
            m_files.write("quotes.csv", "Name,Cores,Memory,GPUs,Price,Date,Idle power,Busy power,GPU power\n"
                                        "Dense CPU,192,768,,46000,2026-11-20,150,950,\n"
                                        "Four H100,64,512,4 x H100,130000,2026-11-20,400,800,700\n"
                                        "Eight H200,96,1536,8 x H200,242000,2026-11-20,800,1400,600\n");
        m_user->drop({QString::fromStdString(*folder + "/slurm.conf"), QString::fromStdString(*folder + "/jobs.csv")});
        QVERIFY(m_user->finishes());
        m_user->goTo("Needs");
        m_user->type("search.budget", "2M");
        m_user->type("demand name", "Vision lab", false);
        m_user->type("demand hours", "50k", false);
        m_user->type("demand from", "2028-01-01", false);
        m_user->click("add demand");
        m_user->type("retiring nodes", "100", false);
        m_user->type("retiring on", "2029-01-01", false);
        m_user->click("retire");
        m_user->goTo("Roadmap");
        m_user->click("quotes");
        m_user->withFile(quotes, [this] { m_user->click("open quotes"); });
        QTRY_VERIFY(m_user->find("take quotes")->isEnabled());
        m_user->click("take quotes");
        m_user->click("search");
        QVERIFY(m_user->finishes());
        m_user->click("add best");
        m_user->withFile(m_files.path("cirrus.pdf"), [this] { m_user->click("export"); });
        QVERIFY(m_user->finishes());

        QVERIFY2(m_user->effort().clicks <= 15, qPrintable(QString::number(m_user->effort().clicks)));
        QVERIFY(m_user->effort().typedValues <= 6);
        const std::string page =
            runProgram("pdftotext", {"-l", "1", m_files.path("cirrus.pdf"), "-"}).output.simplified().toStdString();
        for (const char *part : {"Buy ", "$2,000,000", "100 nodes of", "retire in January 2029", "Vision lab"})
            QVERIFY(contains(page, part));
    }

    void aTenderIsRunFromDemandToAward()
    {
        m_user->click("template tender");
        m_user->goTo("Tender", "Demand");
        m_user->type("generator.coreHoursPerYear", "2M");
        m_user->type("generator.gpuHoursPerYear", "0");
        m_user->type("tender.terabytesPerYear", "50");
        m_user->type("search.budget", "100k");
        m_user->goTo("Tender", "Bids");
        const auto read = [this](const std::string &sheet) {
            m_user->withFile(m_files.write("bid.csv", sheet), [this] { m_user->click("read bids"); });
        };
        read(bidSheet("Euros", {{"Currency", "EUR"}}));
        QVERIFY(m_user->shows("Nothing was changed") && m_user->shows("Cell B3"));
        read(bidSheet("Dear", {{"Compute nodes: Count", "10"}}));
        read(bidSheet("<b>Slow</b>", {{"Interconnect: Kind", "Ethernet"}, {"Compute nodes: Speed", "0.8"}}));
        read(bidSheet("Plain"));
        QTRY_VERIFY_WITH_TIMEOUT(m_user->shows("“Plain” wins"), patience);
        QVERIFY(m_user->shows("over the budget"));
        m_user->goTo("Decision");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->shows("Award the order to “Plain”: six servers"), patience);
    }

    void aFreeFixBecomesAnOptionWithOneClick()
    {
        const auto folder = outsideData("twins/user_caps");
        if (!folder)
            QSKIP("The sites with hidden rules are not beside the checkout.");
        m_user->drop(
            {QString::fromStdString(*folder + "/slurm.conf"), QString::fromStdString(*folder + "/history.txt.gz")});
        QVERIFY(m_user->finishes());
        m_user->goTo("Free fixes");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->find("add fix"), patience);
        m_user->click("add fix");
        m_user->goTo("Decision");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->shows("which adds no servers"), patience);
    }

    void aLateDeliveryIsNamedInTheFollowUp()
    {
        importQueueSite(firstQueueNodes, {{2026, 7, 1}});
        m_user->goTo("Needs", "Study");
        m_user->type("study.firstYear", "2027");
        m_user->goTo("Needs", "Budget and plans");
        m_user->type("demand.waitTarget", "30 min");
        m_user->addOption(25);
        m_user->goTo("Follow-up");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->find("approve")->isEnabled(), patience);
        m_user->click("approve");
        importQueueSite(firstQueueNodes + 3, {{2027, 1, 1}, 1, 3, {2027, 4, 1}});
        m_user->goTo("Follow-up");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->shows("hardware that came late"), patience);
    }

    void aRetirementIsDraggedAndAGroupDuplicated()
    {
        importQueueSite(firstQueueNodes, {{2026, 7, 1}});
        m_user->goTo("Needs", "Study");
        m_user->type("study.firstYear", "2027");
        m_user->goTo("Needs", "Budget and plans");
        auto *timeline = m_user->find<GroupTimeline>();
        QTest::mousePress(timeline, Qt::LeftButton, {}, timeline->placeOf({2032, 1, 1}));
        QTest::mouseMove(timeline, timeline->placeOf({2029, 7, 1}));
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, timeline->placeOf({2029, 7, 1}));
        QVERIFY(timeline->selected()->retiresOn == (Date{2029, 7, 1}));

        m_user->type("retiring nodes", "5", false);
        m_user->click("duplicate");
        m_user->goTo("Hardware");
        QCOMPARE(m_user->total("Nodes"), "17");
        m_user->press(QKeySequence::Undo);
        QCOMPARE(m_user->total("Nodes"), "12");
    }

private:
    void importQueueSite(int nodes, const QueueHistory &history)
    {
        m_user->drop({m_files.write("slurm.conf", queueSiteConf(nodes)), m_files.write("jobs.txt", history.text())});
        QVERIFY(m_user->finishes());
    }

    Scratch m_files;
    std::optional<WindowDriver> m_user;
};

COREHOUR_WIDGET_TEST(PlanningJobsTest)
#include "planning_jobs_test.moc"
