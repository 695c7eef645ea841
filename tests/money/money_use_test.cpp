#include "models/project/project_file.h"
#include "models/scenario/plan/plan_edit.h"

#include "tests/money/worked_example.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/support/sample_plans.h"
#include "tests/window/window_driver.h"
#include "widgets/pages/section_view.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace corehour;
using namespace corehour::test;

namespace {

Finished cli(const QStringList &arguments)
{
    return runProgram(COREHOUR_CLI, arguments);
}

QJsonValue costOfLast(const QString &project)
{
    return QJsonDocument::fromJson(cli({"cost", project, "--json"}).output.toUtf8())["options"].toArray().last();
}

} // namespace

/// The money and the exports, through the command line and the window.
class MoneyUseTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_files = {};
        Plan example{.baseline = workedExample()};
        example.baseline.partitions = {{.id = "batch", .name = "batch", .isDefault = true}};
        for (NodeGroup &group : example.baseline.groups)
            group.partitions = {"batch"};
        m_example = m_files.path("example.corehour");
        QVERIFY(saveProject({example}, m_example));

        // Half of the 40 cores are busy for two days, on a budget at 2 cents a core-hour.
        Plan small = smallPlan();
        small.baseline.allocations = {{.id = "hotel", .basis = AllocationBasis::Unlimited, .pricePerUnit = 0.02}};
        small.baseline.demand.replicas = 0;
        addOption(small, "=2+2", 100);
        const Workload jobs = workloadOf({{.runTime = day, .cores = 20, .account = "=1+1"},
                                          {.submit = day, .runTime = day, .cores = 20, .account = "007"},
                                          {.submit = 2 * day - 1, .runTime = 0, .account = "007"}});
        m_withJobs = m_files.path("jobs.corehour");
        QVERIFY(saveProject({small, SharedWorkload(jobs)}, m_withJobs));
    }

    void theCostCommandNeedsNoJobs()
    {
        const QJsonValue cost = costOfLast(m_example);
        QCOMPARE(cost["total_cost"].toDouble(), 1'194'273.05);
        QCOMPARE(cost["present_value"].toDouble(), 1'126'637.57);
        QCOMPARE(cost["years"][3]["cash"]["support"].toDouble(), 32'258.61);
        QCOMPARE(cost["funding"][1]["total"].toDouble(), 238'700.80);
        QVERIFY(cli({"cost", m_example}).output.contains("$1,194,273"));
        QCOMPARE(cli({"cost", m_example, "--option", "none"}).exitCode, 1);
    }

    void theReplayIsUsedOnceThereIsOneAndOutlivesAChangeOfPrice()
    {
        QCOMPARE(costOfLast(m_withJobs)["from_replay"].toBool(), false);
        QCOMPARE(cli({"compare", m_withJobs, "--quick"}).exitCode, 0);
        QCOMPARE(cli({"edit", m_withJobs, "--set", "nodeTypes.cpu.price=1500"}).exitCode, 0);
        const QJsonValue cost = costOfLast(m_withJobs);
        QCOMPARE(cost["from_replay"].toBool(), true);
        QCOMPARE(cost["years"][0]["total"].toDouble(), 4 * 1500 + 3153.6);
        QCOMPARE(cost["years"][0]["income"].toDouble(), 20 * 8760 * 0.02);
    }

    void theExportCommandWritesEveryTable()
    {
        const QDir folder(m_files.path("tables"));
        QCOMPARE(cli({"export", m_withJobs, "--output", folder.path()}).exitCode, 0);
        for (const char *name : {"summary.csv", "cash-by-year-2-2.csv", "bill-of-materials-2-2.csv", "totals.csv"})
            QVERIFY2(folder.exists(name), name);
        const std::string accounts = readFile(folder.filePath("use-in-detail-today-account.csv").toStdString());
        QVERIFY(contains(accounts, "\n\"'=1+1\","));
        QVERIFY(contains(accounts, "\n\"'007\","));

        QCOMPARE(cli({"export", m_example, "--output", m_files.path("plan.XLSX")}).exitCode, 0);
        QVERIFY(readFile(m_files.path("plan.XLSX").toStdString()).starts_with("PK"));
    }

    void theExportCommandRefusesWhatItCannotWrite()
    {
        for (const QString &output : {m_example, m_files.path("one.csv"), m_files.path("absent/plan.xlsx")}) {
            const Finished run = cli({"export", m_example, "--output", output});
            QCOMPARE(run.exitCode, 1);
            QVERIFY(run.errors.contains(output));
        }
        QVERIFY(loadProject(m_example));
    }

    void theMoneyPageFollowsAPriceAndExports()
    {
        WindowDriver user;
        user.drop({m_example});
        user.goTo("Money and room", "Cost");
        QTRY_COMPARE(user.row(objectNameOf(SectionId::DesignCost), "Total").last(), "$1,194,273");
        user.goTo("Hardware", "Node types");
        user.selectRow("nodeTypes", "CPU");
        user.type("nodeTypes.cpu.price", "21000.10");
        user.goTo("Money and room", "Cost");
        QTRY_COMPARE(user.row(objectNameOf(SectionId::DesignCost), "Total").last(), "$1,245,742");
        user.press(QKeySequence::Undo);
        QTRY_COMPARE(user.row(objectNameOf(SectionId::DesignCost), "Total").last(), "$1,194,273");

        const QString workbook = m_files.path("plan.xlsx");
        user.withFile(workbook, [&user] { user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_X); });
        QVERIFY(user.finishes());
        QVERIFY(user.takeMessage().contains("Simulate first"));
        QVERIFY(QFile::exists(workbook));
    }

private:
    Scratch m_files;
    QString m_example;
    QString m_withJobs;
};

COREHOUR_WIDGET_TEST(MoneyUseTest)
#include "money_use_test.moc"
