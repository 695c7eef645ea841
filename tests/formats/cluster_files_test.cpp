#include "models/core/strings.h"
#include "tests/formats/cluster_fixture.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"

#include <QDir>
#include <QRandomGenerator>

using namespace corehour;
using namespace corehour::test;

/// How files are found and refused.
class ClusterFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void includedFilesAreFound_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("file");
        QTest::newRow("relative") << "Include nodes.conf # all of them" << "nodes.conf";
        QTest::newRow("absent absolute path") << "include /no/such/slurm/nodes.conf" << "nodes.conf";
        QTest::newRow("in a folder beside") << "INCLUDE\t/no/such/slurm/conf.d/nodes.conf" << "conf.d/nodes.conf";
        QTest::newRow("named after the cluster") << "Include %c_nodes.conf" << "lab_nodes.conf";
        QTest::newRow("quoted") << "Include \"our nodes.conf\"" << "our nodes.conf";
    }

    void includedFilesAreFound()
    {
        QFETCH(QString, line);
        QFETCH(QString, file);
        const ScratchFolder folder;
        QDir().mkpath(folder.path("conf.d").c_str());
        folder.write("empty.conf", "");
        const std::string nodes = folder.write(file.toStdString(), "Include empty.conf\nNodeName=n[1-3]\n");
        const std::string main =
            folder.write("slurm.conf", "ClusterName=Lab\nNodeName=DEFAULT CPUs=7\n" + line.toStdString());
        for (const Names &paths : {Names{main}, Names{nodes, main}}) {
            const Scenario scenario = scenarioOf(readCluster(paths));
            QCOMPARE(named(scenario.groups, "all").count, 3);
            QCOMPARE(scenario.nodeTypes.at(0).cores, 7);
        }
    }

    void includesGoSixteenDeep()
    {
        const ScratchFolder folder;
        for (int depth = 0; depth < 17; ++depth)
            folder.write(std::to_string(depth), fmt::format("Include {}\n", depth + 1));
        folder.write("17", "NodeName=n1\n");
        QVERIFY(readCluster(Names{folder.path("1")}));
        QVERIFY(failsWith(readCluster(Names{folder.path("0")}), "16, line 1: Files include each other deeper"));
    }

    void includesThatNeverEndAreRefused()
    {
        const ScratchFolder folder;
        const Names circle{folder.write("a.conf", "Include b.conf\n"), folder.write("b.conf", "\nInclude ./a.conf\n")};
        QVERIFY(failsWith(readCluster(circle), "b.conf, line 2: Including ./a.conf goes round in a circle"));
        for (int depth = 0; depth < 15; ++depth)
            folder.write(std::to_string(depth), joined(Names(9, fmt::format("Include {}", depth + 1)), "\n"));
        folder.write("15", "SlurmUser=slurm\n");
        QVERIFY(failsWith(readCluster(Names{folder.path("0")}), "files are included"));
    }

    void badFilesAreRefusedWithTheirLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QString &text, const char *message) {
            QTest::newRow(name) << text << message;
        };
        row("another kind", "Dear all,\n", ": This is neither");
        row("missing include", "\nInclude gone.conf", ", line 2: The included file gone.conf cannot be found");
        row("huge list", "NodeName=n[1-999999999]", ", line 1: A host list names more than");
        row("huge partition", "NodeName=n1\nPartitionName=p Nodes=n[1-999999999]", ", line 2: A host list names more");
        row("huge switch", "SwitchName=s Switches=s[1-999999999]", ", line 1: A host list names more");
        row("huge in sum", "NodeName=a[1-9]\nNodeName=b[1-999999]", ", line 2: The files name more than the limit");
        row("node twice", "NodeName=n[1-2]\n\nNodeName=n2", ", line 3: The node n2 is already defined in");
        row("no name", "NodeName= CPUs=4", ", line 1: NodeName gives no name");
        row("stray word", "NodeName=n1 \\\n Features=a, b", ", line 1: Each setting must be written as Key=Value");
        row("lost backslash", "NodeName=n1 \\\n# why\n RealMemory=9", ", line 3: RealMemory belongs to a node");
        row("no-break space", "NodeName=n1\u00A0CPUs=4", ", line 1: The line has a no-break space");
        row("quoted line", "NodeName=\"n1 CPUs=4\"", ", line 1: “CPUs=4” is not a host name");
        row("endless switches", "SwitchName=a Switches=s[1-999999]\nSwitchName=b Switches=t[1-2]",
            ", line 2: The switches have more");
        row("thousands with points", "NODELIST;MEMORY\nn1;128.000", ", line 2: RealMemory is “128.000”");
        row("lost hosts", "PARTITION NODES NODELIST\ncpu 4", ", line 2: The row counts 4 nodes but names 0");
        row("no users", "Account|Share\nbio|20\nbio|1", ", line 3: The account has several rows");
        row("not a number", "NodeName=n1 CPUs=many", ", line 1: CPUs is “many”");
        row("negative", "NodeName=n1 RealMemory=-5", ", line 1: RealMemory is “-5”");
        row("overflow", "NodeName=n1 Boards=65000 SocketsPerBoard=65000 CoresPerSocket=65000 ThreadsPerCore=65000",
            ", line 1: Cores: It must be at most");
        row("too many GPUs", "NodeName=n1 Gres=gpu:1000,gpu:1000", ", line 1: Gres is");
        row("all reserved", "NodeName=n1 CPUs=2 CoreSpecCount=2", ", line 1: CoreSpecCount is “2”");
        row("bad time", "PartitionName=p MaxTime=3days", ", line 1: MaxTime is “3days”");
        row("out of range", "PartitionName=p PriorityTier=70000", ", line 1: Priority tier: It must be at most");
        row("bad weight", "PartitionName=p TRESBillingWeights=cpu=nan", ", line 1: Billing weights");
        row("bad option", "KillWait=1\nSchedulerParameters=bf_window=soon\nKillWait=2",
            ", line 2: bf_window is “soon”");
        row("zero interval", "SchedulerParameters=bf_interval=0\nKillWait=2", ", line 1: Backfill scheduler");
        row("endless line", "NodeName=n1 " + QString("Features=aaaaaaaaaaaaaaaaaaaa\\\n").repeated(40000),
            "limit of 1 MiB");
        row("endless settings", "NodeName=n1" + QString(" a=1").repeated(300), ", line 1: The line has more than");
        row("cut record", "NodeName=n1 CPUTot=4 Weight=1\n\nNodeName=n2\n CPUTot=4",
            ", line 3: This record is cut short");
        row("cut row", "Name|Priority|MaxWall\nnormal|1|\nlong|2", ", line 3: The row does not fit");
        row("no rows", "Name|Priority\n", ": The table has a header but no rows");
        row("cut name", "Name Priority\n---- --------\nint+        1", ", line 3: The name “int+” is cut short");
        row("cut host list", "NODELIST  CPUS      \nnode1,node4         \n", ", line 2: A name fills its column");
        row("wrong count", "NODES|NODELIST\n3|a,b", ", line 2: The row counts 3 nodes but names 2");
        row("no hosts", "PARTITION NODES CPUS\ncpu 4 8", ", line 2: The table does not name its nodes");
        row("thousands", "Name;Priority\nq;1,000", ", line 2: Priority is “1,000”");
        row("bad TRES", "Name|GrpTRES\nq|cpu", ", line 2: GrpTRES is “cpu”");
        row("two clusters", "Cluster|Account|Share\na|x|1\nb|x|1", "several clusters: a, b");
        row("circle of accounts", "Account|ParentName\na|b\nb|a", "go round in a circle");
        row("other command", "sacctmgr add qos a\nsacctmgr delete qos b", ", line 2: This is neither");
        row("bad date", "ReservationName=r StartTime=noon EndTime=1 Nodes=n1", ", line 1: StartTime is “noon”");
    }

    void badFilesAreRefusedWithTheirLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const auto import = importTexts({text.toStdString()});
        QVERIFY(failsWith(import, message.toStdString()));
        QVERIFY(import.error().file.ends_with("1.txt"));
    }

    void aPasswordGoesNowhere_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "AccountingStoragePass=hunter2\nJobCompPass=hunter2";
        QTest::newRow("with a space") << "AccountingStoragePass=hunter2 hunter2";
        QTest::newRow("like a setting") << "AccountingStoragePass=x Priorityhunter2=hunter2 KillWait=hunter2";
        QTest::newRow("no sign") << "AccountingStoragePass hunter2";
        QTest::newRow("on a line of its own") << "AccountingStoragePass=\nhunter2";
        QTest::newRow("continued into") << "KillWait=30\\\nAccountingStoragePass=hunter2";
        QTest::newRow("continued into a list") << "SchedulerParameters=defer,\\\nJobCompPass=hunter2";
        QTest::newRow("continued into a feature") << "NodeName=n2 Features=a\\\nJobCompPass=hunter2";
        QTest::newRow("in a value that is listed") << "Licenses=hunter2\nJobSubmitPlugins=hunter2";
        QTest::newRow("the database's file") << "DbdHost=db\nStoragePass=hunter2";
    }

    void aPasswordGoesNowhere()
    {
        QFETCH(QString, text);
        const auto import = importTexts({"ClusterName=lab\nNodeName=n1\n" + text.toStdString()});
        const std::string shown =
            import ? differences(import->scenario, {}) + joined(import->notes) : import.error().message();
        QVERIFY2(shown.find("hunter2") == std::string::npos, shown.c_str());
    }

    void damagedSamplesGiveAMessageOrASoundScenario()
    {
        QRandomGenerator random(1);
        const QDir samples(QString::fromStdString(sourceFile("tests/data/cluster/lab")));
        const Names pieces{"", "\n", " ", "=", ",", "|", "[", "-1", "0", "99999999999", "\\", "\"", "+", ":", "*"};
        int accepted = 0;
        for (const QFileInfo &sample : samples.entryInfoList(QDir::Files)) {
            for (int round = 0; round < 40; ++round) {
                std::string text = readFile(sample.filePath().toStdString());
                for (int change = 0; change < 3; ++change) {
                    const std::size_t place = random() % text.size();
                    const std::size_t length = random() % 6;
                    text.replace(place, length, pieces[random() % pieces.size()]);
                }
                const auto import = importTexts({text, "NodeName=spare\nPartitionName=spare Nodes=spare"});
                QCOMPARE(import ? blockingProblems(import->scenario) : "", "");
                QVERIFY(import || import.error().file.ends_with(".txt"));
                accepted += import ? 1 : 0;
            }
        }
        QVERIFY(accepted > 100);
    }

    void aLargeSiteFolds()
    {
        std::string accounts = "Account|User|Share\n";
        for (int user = 0; user < 20'000; ++user)
            accounts += fmt::format("{}|{}{}|1\n", user % 100, std::string(60, 'u'), user);
        const Scenario site = scenarioOf(
            importTexts({"NodeName=n[1-100000]\nPartitionName=a Nodes=ALL\nPartitionName=b Nodes=n[7-9]", accounts}));
        QCOMPARE(named(site.groups, "a").hosts, "n[1-6,10-100000]");
        QCOMPARE(site.associations.size(), 20'100U);
        QCOMPARE(blockingProblems(site), "");
    }
};

COREHOUR_TEST(ClusterFilesTest)
#include "cluster_files_test.moc"
