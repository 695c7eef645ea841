
#include "tests/cli/run_cli.h"
#include "tests/support/checks.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace corehour;
using namespace corehour::test;

namespace {

QJsonObject firstOf(const QJsonValue &array)
{
    return array.toArray().first().toObject();
}

} // namespace

class PlanningCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_files = {};
        m_project = m_files.path("plan.corehour");
        qputenv("XDG_DATA_HOME", m_files.path("data").toLocal8Bit());
        outputOf({"new", m_project});
        outputOf({"import", m_project, m_files.write("log", fourJobs)});
    }

    void searchesSweepsAndRanksAssumptions()
    {
        outputOf({"edit", m_project, "--set", "nodeTypes.processor.price=1000", "--set",
                  "nodeTypes.processor.idleWatts=100", "--set", "nodeTypes.processor.busyWatts=100", "--set",
                  "demand.waitMeasure=mean", "--set", "demand.waitTarget=1 min"});
        const QJsonObject poor = jsonOf({"search", m_project, "--budget", "999"});
        QCOMPARE(poor["best"]["purchase_cost"].toDouble(-1), 0.0);
        QVERIFY(poor["limits"][0].toString().contains("The budget of $999 binds"));

        // With 8 processors the first three jobs start at once.
        const QJsonObject best = jsonOf({"search", m_project, "--budget", "4,500", "--add-option"})["best"].toObject();
        QCOMPARE(best["purchase_cost"].toDouble(), 4000.0);
        QCOMPARE(best["mean_wait_s"].toDouble(-1), 0.0);
        QVERIFY(jsonOf({"compare", m_project})["options"].toArray().at(1)["recommended"].toBool());
        QCOMPARE(jsonOf({"search", m_project})["simulations"].toInt(-1), 0);

        const QJsonArray points = jsonOf({"sweep", m_project, "--vary", "groups.n.count=4..8/3"})["points"].toArray();
        QCOMPARE(points.size(), 3);
        QCOMPARE(points[1]["purchase_cost"].toDouble(), 2000.0);
        QVERIFY(outputOf({"tornado", m_project, "--option", "4 × Processor"})
                    .contains(QRegularExpression(R"(Price +−\$800 +\+\$800)")));
        QVERIFY(cli({"sweep", m_project, "--vary", "groups.n.size=1"}).errors.contains("There is no field"));
        QCOMPARE(cli({"search", m_project, "--budget", "plenty"}).exitCode, 1);
    }

    void saysWhyAJobWaited()
    {
        const QJsonObject job = firstOf(jsonOf({"details", m_project, "--job", "2"})["jobs"]);
        QCOMPARE(job["wait_s"].toInt(), 90);
        QCOMPARE(job["wait_by_cause_s"]["cores"].toInt(), 90);
        QCOMPARE(cli({"details", m_project, "--job", "9"}).exitCode, 1);
    }

    void aCalibratedTierFillsWhenItsTrendSays()
    {
        outputOf({"edit", m_project, "--add", "storage=Group", "--set", "storage.group.capacityTb=100", "--set",
                  "demand.middleGrowth=0"});
        outputOf({"calibrate", m_project, "--tier", "Group", "--used", "45", "--growth", "10"});
        // 55 TB at 10 TB a month last five and a half months.
        const QJsonObject tier = firstOf(firstOf(jsonOf({"storage", m_project, "--without-jobs"})["options"])["tiers"]);
        QVERIFY2(tier["fills_on"].toString().startsWith("2027-06-1"), qPrintable(tier["fills_on"].toString()));
    }

    void aQuoteReachesTheCostAndTheWorkbook()
    {
        outputOf({"add-option", m_project, "More", "--more-nodes", "50"});
        const QString quotes =
            m_files.write("quotes.csv", "Our bids\n\nNAME;Price;Date\nProcessor;$1.250,50;20.11.2026\n");
        const auto purchase = [this] {
            return jsonOf({"show", m_project})["options"].toArray().at(1)["purchase_cost"];
        };
        outputOf({"quotes", m_project, quotes, "--dry-run"});
        QVERIFY(purchase().isNull());
        outputOf({"quotes", m_project, quotes});
        QCOMPARE(purchase().toDouble(), 2501.0);
        QVERIFY(outputOf({"cost", m_project, "--option", "more"}).contains("$2,501"));
        QVERIFY(outputOf({"bids", m_project}).contains("$1,250.50"));
        outputOf({"export", m_project, "--output", m_files.path("tables.xlsx")});
        QVERIFY(readFile(m_files.path("tables.xlsx").toStdString()).starts_with("PK"));
    }

    void anEntryOfOnesOwnReachesAnotherProject()
    {
        outputOf({"edit", m_project, "--set", "nodeTypes.processor.name=Our workhorse", "--set",
                  "nodeTypes.processor.price=777"});
        outputOf({"catalogue", "--project", m_project, "--save", "nodeTypes.processor"});
        outputOf({"new", m_files.path("other")});
        outputOf({"catalogue", "workhorse", "--project", m_files.path("other"), "--add"});
        QVERIFY(outputOf({"plan", m_files.path("other")}).contains("\"price\": 777"));
    }

    void theRoomFailsOnItsPower()
    {
        outputOf({"edit", m_project, "--set", "nodeTypes.processor.idleWatts=100", "--set",
                  "nodeTypes.processor.busyWatts=500", "--set", "facility.powerKw=1.5"});
        QVERIFY(contains(outputOf({"room", m_project}).toStdString(), "the room allows 1.5 kW"));
    }

private:
    Scratch m_files;
    QString m_project;
};

COREHOUR_TEST(PlanningCommandsTest)
#include "planning_commands_test.moc"
