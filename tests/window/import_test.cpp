#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/support/test_files.h"
#include "tests/window/window_driver.h"
#include "widgets/pages/section_view.h"

#include <QCheckBox>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr std::string_view slurmConf = "ClusterName=lab\n"
                                       "AccountingStoragePass=hunter2\n"
                                       "PriorityType=priority/multifactor\n"
                                       "PriorityWeightAssoc=1000\n"
                                       "SelectType=select/cons_tres\n"
                                       "NodeName=cn[1-4] CPUs=8 RealMemory=32000\n"
                                       "PartitionName=cpu Nodes=cn[1-4] Default=YES\n";

constexpr std::string_view history =
    "JobID|User|Account|Partition|State|Submit|Start|End|Elapsed|NCPUS|NNodes\n"
    "1|ada|physics|cpu|COMPLETED|2026-01-31T22:00:00|2026-01-31T23:00:00|2026-02-01T02:00:00|03:00:00|8|1\n"
    "1.batch||physics||COMPLETED|2026-01-31T23:00:00|2026-01-31T23:00:00|2026-02-01T02:00:00|03:00:00|8|1\n"
    "2|ada|biology|retired|COMPLETED|2026-02-01T08:00:00|2026-02-01T08:00:00|2026-02-01T09:00:00|01:00:00|4|1\n";

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_user.emplace(); }

    void aDropBecomesTheBaselineWithAReconciliation()
    {
        dropSite();
        QVERIFY(m_user->shows("Cluster: 4 nodes, 32 cores"));
        QVERIFY(m_user->shows("PriorityWeightAssoc"));
        QVERIFY(m_user->shows("cost stays unknown"));
        QVERIFY(m_user->find<QPlainTextEdit>("sacct command")->toPlainText().contains("sacct -a -X"));
        QCOMPARE(m_user->row("reconciliation", "Rows read").last(), "3");
        QCOMPARE(m_user->row("months", "2026-01").first(), "8");
        QCOMPARE(m_user->row("months", "2026-02").first(), "20");

        m_user->press(QKeySequence::Undo);
        QVERIFY(!m_user->find("reconciliation"));
        QVERIFY(!m_user->window().isWindowModified());
    }

    void whatIsLearnedJoinsTheImportsStep()
    {
        // Of each day's five jobs only two run at once, on a machine with room for all.
        std::string log = "; UnixStartTime: 1767571200\n; MaxProcs: 8\n";
        for (int job = 0; job < 100; ++job) {
            log += fmt::format("{} {} {} 3600 1 -1 -1 1 3600 -1 1 {} 1 -1 -1 -1 -1 -1\n", job + 1, job / 5 * 86'400,
                               job % 5 / 2 * 3600, job / 5 % 4 + 1);
        }
        m_user->drop({m_files.write("capped.swf", log)});
        QVERIFY(m_user->finishes());
        QVERIFY(m_user->shows("1 cap that no file states"));

        m_user->press(QKeySequence::Undo);
        QVERIFY(!m_user->window().isWindowModified());
        m_user->press(QKeySequence::Redo);
        m_user->goTo("Policy", "Inferred rules");
        QVERIFY(m_user->find<QCheckBox>("inferred.isLearned")->isChecked());
    }

    void columnsThatWereNotReadAreListed()
    {
        m_user->drop({m_files.write("jobs.csv", "JobID,Submit,Elapsed,NCPUS,Accelerators\n1,1772442000,60,1,2\n")});
        QVERIFY(m_user->finishes());
        QVERIFY(m_user->shows("that were not read: Accelerators."));
    }

    void gpusThatNoJobHasAreFlaggedBesideTheAdvice()
    {
        const char *flag = "no job in its history has one";
        dropSite();
        QVERIFY(!m_user->shows(flag));
        m_user->drop({m_files.write("gpus.conf",
                                    "NodeName=g1 CPUs=8 RealMemory=32000 Gres=gpu:2\nPartitionName=cpu Nodes=g1\n")});
        QVERIFY(m_user->finishes());
        QVERIFY(m_user->shows(flag));
        m_user->addOption(100);
        m_user->click("simulate");
        QVERIFY(m_user->finishes());
        m_user->goTo("Decision", "Decision");
        QVERIFY(m_user->shows(flag));
    }

    void theGatheringScriptCanBeSaved()
    {
        dropSite();
        m_user->withFile(m_files.path("gather.sh"), [this] { m_user->click("save script"); });
        QCOMPARE(readFile(m_files.path("gather.sh").toStdString()),
                 readFile(sourceFile("resources/corehour-gather.sh")));
    }

    void jobsOfARetiredPartitionCanBeSentElsewhere()
    {
        dropSite();
        m_user->click("simulate");
        QVERIFY(m_user->finishes());
        QCOMPARE(m_user->summaryRow("Jobs that cannot run"), QStringList{"1"});
        m_user->goTo("Import");
        m_user->choose("heir of retired", "cpu");
        m_user->click("simulate");
        QVERIFY(m_user->finishes());
        QCOMPARE(m_user->summaryRow("Jobs that cannot run"), QStringList{"0"});
    }

    void theReportListsWhatWasLeftOutAndAssumed()
    {
        dropSite();
        m_user->withFile(m_files.path("report.pdf"), [this] { m_user->click("export"); });
        QVERIFY(m_user->finishes());
        const QString text = textOfPdf(m_files.path("report.pdf"));
        for (const char *part :
             {"PriorityWeightAssoc", "jobs.txt", "job steps", "time limit", "Its partition does not exist"})
            QVERIFY2(text.contains(part), part);
        QVERIFY(!text.contains("hunter2"));
    }

    void pseudonymsLeaveNoNameInTheProject()
    {
        m_user->drop(
            {m_files.write("accounts.txt", "Cluster|Account|User|Share\nlab|physics||5\nlab|physics|hopper|1\n")});
        QVERIFY(m_user->finishes());
        dropSite();
        m_user->click("pseudonyms");
        QVERIFY(m_user->finishes());
        m_user->withFile(m_files.path("site.corehour"), [this] { m_user->press(QKeySequence::Save); });
        const std::string saved = readFile(m_files.path("site.corehour").toStdString());
        QVERIFY(saved.find("retired") != std::string::npos);
        for (const char *secret : {"physics", "biology", "hopper", "hunter2"})
            QVERIFY2(saved.find(secret) == std::string::npos, secret);
    }

    void pseudonymsReachJobsThatWereImportedBefore()
    {
        dropSite();
        m_user->drop({m_files.write("slurm.conf", slurmConf)});
        QVERIFY(m_user->finishes());
        m_user->click("pseudonyms");
        QVERIFY(m_user->finishes());
        m_user->withFile(m_files.path("later.corehour"), [this] { m_user->press(QKeySequence::Save); });
        const std::string saved = readFile(m_files.path("later.corehour").toStdString());
        QVERIFY(saved.find("retired") != std::string::npos);
        QVERIFY(saved.find("biology") == std::string::npos);
    }

    void anotherReadingKeepsCorrectionsToTheCluster()
    {
        dropSite();
        m_user->goTo("Hardware");
        m_user->type(m_user->find<QLineEdit>()->objectName().section('.', 0, 1) + ".count", "9");
        m_user->goTo("Import");
        for (int reading = 0; reading < 2; ++reading) {
            m_user->click("pseudonyms");
            QVERIFY(m_user->finishes());
        }
        m_user->goTo("Hardware");
        QCOMPARE(m_user->total("Nodes"), "9");
    }

    void importingAgainKeepsPricesAndWhatIsStillToBuy()
    {
        dropSite();
        m_user->addOption(100);
        m_user->goTo("Hardware", "Node types");
        m_user->choose("option", "(baseline)");
        const QString name = m_user->find<QLineEdit>()->objectName();
        m_user->type(name.section('.', 0, 1) + ".price", "7000");

        std::string larger(slurmConf);
        larger += "NodeName=cn[5-6] CPUs=8 RealMemory=32000\nPartitionName=all Nodes=ALL\n";
        larger.replace(larger.find("Nodes=cn[1-4]"), 13, "Nodes=cn[1-6]");
        m_user->drop({m_files.write("slurm.conf", larger)});
        QVERIFY(m_user->finishes());
        m_user->goTo("Hardware");
        m_user->choose("option", "100% more nodes");
        // Two of its four nodes have come.
        QCOMPARE(m_user->total("Nodes"), "8");
        QCOMPARE(m_user->total("To buy"), "$14,000");
    }

    void aTableOfOnesOwnIsMappedWithAPreview()
    {
        m_user->drop(
            {m_files.write("own.csv", "alpha,beta,gamma\n2026-03-01 10:00:00,90,16\n2026-03-02 11:00:00,30,4\n")});
        QVERIFY(m_user->finishes());
        QVERIFY(m_user->shows("Nothing was imported"));

        m_user->click("map columns");
        QVERIFY(!m_user->find("accept mapping")->isEnabled());
        m_user->choose("column submit", "alpha");
        m_user->choose("column elapsed", "beta");
        m_user->choose("unit of elapsed", "minutes");
        m_user->choose("column cpus", "gamma");
        QVERIFY(m_user->row("job preview", "2").contains("1.5 h"));
        m_user->click("accept mapping");
        QVERIFY(m_user->finishes());
        QCOMPARE(m_user->row("months", "All").first(), "26");
    }

    void anOptionGoesBackOutAsSlurmsFiles()
    {
        dropSite();
        m_user->addOption(50);
        QVERIFY(QDir().mkdir(m_files.path("out")));
        m_user->withFile(m_files.path("out"), [this] { m_user->press(Qt::CTRL | Qt::SHIFT | Qt::Key_E); });
        QVERIFY(m_user->takeMessage().contains("“50% more nodes” is now in"));

        m_user.emplace();
        m_user->drop({m_files.path("out/slurm.conf")});
        QVERIFY(m_user->finishes());
        QVERIFY(m_user->shows("Cluster: 6 nodes, 48 cores"));
    }

    void theWorkloadPageFollowsItsFilter()
    {
        dropSite();
        m_user->goTo("Jobs");
        QTRY_COMPARE(m_user->total("Core-hours asked for"), "28");
        m_user->goTo("Jobs", "Filter");
        m_user->type("selection.accounts", "biology");
        m_user->goTo("Jobs", "Overview");
        QTRY_COMPARE(m_user->total("Core-hours asked for"), "4");
    }

    void theBacktestStatesItsError()
    {
        // Every job waited two hours on an empty machine, which only a hold explains.
        std::string log = "; UnixStartTime: 1767571200\n; MaxProcs: 8\n";
        for (int job = 0; job < 20; ++job)
            log += fmt::format("{} {} 7200 3600 2 -1 -1 2 3600 -1 1 1 1 -1 -1 -1 -1 -1\n", job + 1, job * 86'400);
        m_user->drop({m_files.write("slow.swf", log)});
        QVERIFY(m_user->finishes());
        m_user->goTo("Jobs", "Backtest");
        m_user->click("backtest");
        QVERIFY(m_user->finishes());
        QCOMPARE(m_user->row(objectNameOf(SectionId::Backtest), "Mean wait"), (QStringList{"2.0 h", "2.0 h"}));
        QVERIFY(m_user->shows("More nodes can remove at most"));
    }

    void cirrusGoesFromDropToResults()
    {
        const auto folder = outsideData("real/cirrus/");
        if (!folder)
            QSKIP("Cirrus's files are not beside the checkout.");
        m_user->drop({QString::fromStdString(*folder + "slurm.conf"), QString::fromStdString(*folder + "jobs.csv")});
        QVERIFY(m_user->finishes());
        QVERIFY(m_user->shows("Cluster: 407 nodes, 14,880 cores, 152 GPUs"));
        QCOMPARE(m_user->row("months", "All").first(), "1,413,094");
        m_user->switchReplicasOff();
        m_user->click("simulate");
        QVERIFY(m_user->finishes());
        QCOMPARE(m_user->summaryRow("Jobs that cannot run"), QStringList{"0"});
    }

private:
    void dropSite()
    {
        m_user->drop({m_files.write("jobs.txt", history), m_files.write("slurm.conf", slurmConf)});
        QVERIFY(m_user->finishes());
    }

    Scratch m_files;
    std::optional<WindowDriver> m_user;
};

COREHOUR_WIDGET_TEST(ImportTest)
#include "import_test.moc"
