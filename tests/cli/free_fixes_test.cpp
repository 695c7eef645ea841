#include "tests/cli/run_cli.h"
#include "tests/support/checks.h"
#include "tests/support/queue_site.h"

#include <QJsonArray>

using namespace corehour;
using namespace corehour::test;

class FreeFixesTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_files = {};
        m_project = m_files.path("site.corehour");
        outputOf({"new", m_project});
    }

    void idleNodesInAnotherPartitionArePooled()
    {
        outputOf({"import", m_project,
                  m_files.write("slurm.conf", "SelectType=select/cons_tres\nNodeName=n[1-16] CPUs=8 RealMemory=32000\n"
                                              "PartitionName=batch Nodes=n[1-12] Default=YES\n"
                                              "PartitionName=spare Nodes=n[13-16]\n"),
                  m_files.write("jobs.txt", QueueHistory{{2026, 7, 1}}.text())});
        const QJsonValue fix = jsonOf({"fixes", m_project, "--add-option", "1"})["fixes"].toArray().at(0);
        QCOMPARE(fix["kind"].toString(), "pool_partitions");
        // By Erlang's formula, 16 servers for 10.8 wait a thirtieth as long as 12.
        QVERIFY(fix["wait_s"].toDouble() < fix["wait_before_s"].toDouble() / 10);

        const QJsonValue option = jsonOf({"compare", m_project})["options"].toArray().at(1);
        QVERIFY(option["recommended"].toBool());
        QCOMPARE(option["purchase_cost"].toDouble(-1), 0.0);
    }

    void policyDoesNotReplaceHardware()
    {
        outputOf({"import", m_project, m_files.write("slurm.conf", queueSiteConf(firstQueueNodes)),
                  m_files.write("jobs.txt", QueueHistory{{2026, 7, 1}, 1.05}.text())});
        outputOf({"edit", m_project, "--set", "demand.waitTarget=10 min"});
        QVERIFY(jsonOf({"fixes", m_project})["fixes"].toArray().isEmpty());
        QVERIFY(contains(outputOf({"fixes", m_project}).simplified().toStdString(), "place of hardware"));
    }

    void capsAreNamedWhereTheyBind_data()
    {
        QTest::addColumn<QString>("site");
        QTest::addColumn<bool>("hasCaps");
        QTest::newRow("caps") << "user_caps" << true;
        QTest::newRow("caps among other causes") << "campus_everything" << true;
        QTest::newRow("a full machine") << "full_machine" << false;
    }

    void capsAreNamedWhereTheyBind()
    {
        QFETCH(const QString, site);
        QFETCH(const bool, hasCaps);
        const auto folder = outsideData("twins/" + site.toStdString());
        if (!folder)
            QSKIP("The sites with hidden rules are not beside the checkout.");
        outputOf({"import", m_project, QString::fromStdString(*folder + "/slurm.conf"),
                  QString::fromStdString(*folder + "/history.txt.gz")});
        const QJsonArray fixes = jsonOf({"fixes", m_project})["fixes"].toArray();
        QCOMPARE(fixes.isEmpty() ? "" : fixes.at(0)["kind"].toString(), hasCaps ? "cap" : "");
    }

private:
    Scratch m_files;
    QString m_project;
};

COREHOUR_TEST(FreeFixesTest)
#include "free_fixes_test.moc"
