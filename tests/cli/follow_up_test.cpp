#include "tests/cli/run_cli.h"
#include "tests/support/checks.h"
#include "tests/support/queue_site.h"

#include <QFile>
#include <QJsonArray>

using namespace corehour;
using namespace corehour::test;

/// Twelve nodes are nine tenths full. Three more are approved for New Year, when three old ones are given a last day.
class FollowUpTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QString project = m_files.path("approved.corehour");
        outputOf({"new", project});
        outputOf({"import", project, m_files.write("slurm.conf", queueSiteConf(firstQueueNodes)),
                  m_files.write("2026.txt", QueueHistory{{2026, 7, 1}}.text())});
        outputOf({"edit", project, "--set", "study.firstYear=2027", "--set", "demand.lowGrowth=0", "--set",
                  "demand.middleGrowth=0", "--set", "demand.waitTarget=30 min", "--set",
                  "nodeTypes.8-cores-31-gib.price=1000"});
        outputOf({"add-option", project, "More", "--more-nodes", "25"});
        outputOf({"edit", project, "--split", "batch=3", "--set", "groups.batch-split-off.retiresOn=2030-01-01"});
        outputOf({"approve", project, "--option", "More"});
    }

    void aMissIsPutDownToItsCause_data()
    {
        QTest::addColumn<double>("demand");
        QTest::addColumn<int>("deliveryMonth");
        QTest::addColumn<QString>("cause");
        QTest::newRow("as forecast") << 1.0 << 1 << "";
        QTest::newRow("a fifth more demand") << 1.2 << 1 << "demand";
        QTest::newRow("three months late") << 1.0 << 4 << "hardware";
    }

    void aMissIsPutDownToItsCause()
    {
        QFETCH(const double, demand);
        QFETCH(const int, deliveryMonth);
        QFETCH(const QString, cause);
        const QJsonValue pool = jsonOf({"follow-up", halfAYearLater(demand, deliveryMonth)})["pools"].toArray().at(0);
        QCOMPARE(pool["main_cause"].toString(), cause);
        QCOMPARE(pool["months"].toArray().size(), 6);
        QVERIFY(isNear(pool["demand"].toDouble() / pool["forecast_demand"].toDouble(), demand, 0.05));
        const QJsonValue miss = pool["miss_s"];
        QVERIFY(isNear(miss["demand"].toDouble() + miss["hardware"].toDouble() + miss["model"].toDouble(),
                       pool["wait_s"].toDouble() - pool["forecast_wait_s"].toDouble()));
    }

    void importingAgainKeepsTheUsersWorkAndBuysNothingTwice()
    {
        const QString project = halfAYearLater(1, 4);
        const QJsonObject plan = QJsonDocument::fromJson(outputOf({"plan", project}).toUtf8()).object();
        QStringList groups;
        for (const auto &each : plan["baseline"]["groups"].toArray()) {
            const QJsonObject group = each.toObject();
            groups.append(QString("%1 %2 to %3")
                              .arg(group["hosts"].toString(), group["inServiceFrom"].toString("-"),
                                   group["retiresOn"].toString("-")));
        }
        groups.sort();
        QCOMPARE(groups, (QStringList{"n[1-9] - to -", "n[10-12] - to 2030-01-01", "n[13-15] 2027-04-01 to -"}));
        QCOMPARE(plan["baseline"]["nodeTypes"].toArray().size(), 1);
        QCOMPARE(plan["baseline"]["nodeTypes"][0]["price"].toInt(), 1000);
        for (const auto &option : jsonOf({"show", project})["options"].toArray())
            QCOMPARE(option.toObject()["purchase_cost"].toDouble(-1), 0.0);
    }

private:
    QString halfAYearLater(double demand, int deliveryMonth) const
    {
        QString project = m_files.path("later.corehour");
        QFile::remove(project);
        QFile::copy(m_files.path("approved.corehour"), project);
        outputOf({"import", project, m_files.write("slurm.conf", queueSiteConf(firstQueueNodes + 3)),
                  m_files.write("2027.txt", QueueHistory{{2027, 1, 1}, demand, 3, {2027, deliveryMonth, 1}}.text())});
        return project;
    }

    Scratch m_files;
};

COREHOUR_TEST(FollowUpTest)
#include "follow_up_test.moc"
