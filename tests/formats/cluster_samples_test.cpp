#include "models/core/strings.h"
#include "models/formats/text/line_reader.h"
#include "models/scenario/hardware/totals.h"
#include "tests/formats/cluster_fixture.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"

#include <QDirIterator>

using namespace corehour;
using namespace corehour::test;

namespace {

/// Nodes, CPUs, GPUs, MiB and partitions, with a question mark for what the files do not settle.
std::string totalsText(const ClusterImport &import)
{
    const Totals totals = totalsOf(import.scenario, import.scenario);
    const auto text = [](bool isSettled, std::int64_t count) { return isSettled ? std::to_string(count) : "?"; };
    const SettledTotals &settled = import.settled;
    return fmt::format("{} {} {} {} {}", text(settled.nodes, totals.nodes), text(settled.cores, totals.cores),
                       text(settled.gpus, totals.gpus), text(settled.memory, totals.memoryMib),
                       text(settled.partitions, std::ssize(import.scenario.partitions)));
}

Names labFiles(const QString &names)
{
    Names files = splitList(names.toStdString(), ' ');
    for (std::string &file : files)
        file.insert(0, "lab/");
    return files;
}

constexpr auto labConfiguration = "slurm.conf gres.conf qos.txt assoc.txt";

} // namespace

/// Files that Slurm itself printed or accepted.
class ClusterSamplesTest : public QObject
{
    Q_OBJECT

private slots:
    void totalsAreSlurms_data()
    {
        QTest::addColumn<QString>("totals");
        QTest::newRow("hostlist_two_brackets.conf") << "12 384 0 1536000 1";
        QTest::newRow("hostlist_mixed.conf") << "7 112 0 448000 1";
        QTest::newRow("defaults_and_threads.conf") << "7 256 0 832000 2";
        QTest::newRow("include_nodes.conf") << "4 96 0 384000 1";
        QTest::newRow("include_nodes.inc include_nodes.conf") << "4 96 0 384000 1";
        QTest::newRow("gres_two_models.conf") << "3 96 14 768000 1";
        QTest::newRow("mig_nodes.scontrol") << "2 96 13 1024000 1";
        QTest::newRow("gpu_absent_from_tres.scontrol") << "2 128 16 1536000 1";
        QTest::newRow("overlapping_partitions.sinfo") << "4 112 4 640000 3";
        QTest::newRow("summary_plus.sinfo") << "5 ? 0 ? 1";
        QTest::newRow("lab/slurm.conf") << "20 768 4 6528000 3";
        QTest::newRow("lab/scontrol-show-nodes.txt") << "20 768 4 6528000 3";
        QTest::newRow("lab/scontrol-show-partition.txt") << "20 ? ? ? 3";
        QTest::newRow("lab/sinfo.txt") << "20 ? ? ? 3";
        QTest::newRow("lab/sinfo-N-l.txt") << "20 768 ? ? 3";
        QTest::newRow("lab/sinfo-Format.txt") << "20 768 4 6528000 ?";
        QTest::newRow("lab/sinfo-Format.txt lab/sinfo.txt") << "20 768 4 6528000 3";
    }

    void totalsAreSlurms()
    {
        QFETCH(QString, totals);
        const auto import = importSamples(splitList(QTest::currentDataTag(), ' '));
        QVERIFY2(import, why(import));
        QCOMPARE(totalsText(*import), totals.toStdString());
        QCOMPARE(blockingProblems(import->scenario), "");
    }

    void realSitesHaveTheirTotals_data()
    {
        QTest::addColumn<QString>("totals");
        QTest::addColumn<int>("mostTypes");
        QTest::newRow("cirrus/slurm.conf") << "407 14880 152" << 3;
        QTest::newRow("buffalo/slurm.conf buffalo/topology.conf") << "974 18736 68" << 25;
        QTest::newRow("hawk/slurm.conf") << "206 8280 30" << 4;
        QTest::newRow("genomedk/slurm.conf") << "63 1032 0" << 4;
        QTest::newRow("hpcnow/slurm.conf hpcnow/topology.conf") << "18512 2748288 0" << 3;
        QTest::newRow("puhti/scontrol-nodes.txt puhti/scontrol-partitions.txt") << "1002 49680 320" << 6;
        QTest::newRow("listings/sinfo-N-l.txt listings/sacctmgr-qos.psv") << "9 400 ?" << 3;
        QTest::newRow("listings/sinfo-default.txt listings/scontrol-config.txt") << "151 ? ?" << 1;
    }

    void realSitesHaveTheirTotals()
    {
        QFETCH(QString, totals);
        QFETCH(int, mostTypes);
        Names paths;
        for (const std::string &name : splitList(QTest::currentDataTag(), ' ')) {
            const auto path = outsideData("real/" + name);
            if (!path)
                QSKIP("The real sites' files are not on this machine.");
            paths.push_back(*path);
        }
        const auto import = readCluster(paths);
        QVERIFY2(import, why(import));
        QCOMPARE(totalsText(*import).substr(0, totals.size()), totals.toStdString());
        QCOMPARE_LE(std::ssize(import->scenario.nodeTypes), mostTypes);
        QCOMPARE(blockingProblems(import->scenario), "");
        QCOMPARE(differences(withImportedCluster(import->scenario, *import), import->scenario), "");
    }

    void everySampleIsKnownByItsContent()
    {
        int count = 0;
        const QString folder = QString::fromStdString(sourceFile("tests/data/cluster"));
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext(); ++count)
            QVERIFY2(isClusterFile(LineReader::open(files.next().toStdString())->peek()), qPrintable(files.filePath()));
        QVERIFY(count > 20);
    }

    void otherFilesAreNot_data()
    {
        QTest::addColumn<QString>("head");
        QTest::newRow("sacct") << "JobID|Partition|NodeList|State\n1|cpu|n1|COMPLETED\n";
        QTest::newRow("jobs by account") << "Account|User|QOS|Elapsed\nlab|ann|normal|00:01:00\n";
        QTest::newRow("own columns") << "name,priority,queued,runtime,cpus\nrun,1,2026-01-01,60,4\n";
        QTest::newRow("squeue") << "  JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\n";
        QTest::newRow("SWF") << "; MaxProcs: 100\n1 0 0 10 4 -1 -1 4 60 -1 1 1 1 -1 -1 -1 -1 -1\n";
        QTest::newRow("PBS") << "08/19/2013 00:00:01;E;1.server;user=ann queue=batch\n";
        QTest::newRow("prose") << "Include the nodes that were bought last year.\n";
    }

    void otherFilesAreNot()
    {
        QFETCH(QString, head);
        QVERIFY(!isClusterFile(head.toStdString()));
    }

    void theLabIsAsConfigured()
    {
        const Scenario lab = scenarioOf(importSamples(labFiles(labConfiguration)));
        QCOMPARE(lab.nodeTypes.size(), 4U);
        const NodeGroup gpus = named(lab.groups, "standard gc");
        QCOMPARE(gpus.hosts, "gc[01-02]");
        QCOMPARE(gpus.weight, 100);
        QCOMPARE(gpus.features, (Names{"a100", "gc", "ib"}));
        QVERIFY(gpus.owned);
        const NodeType type = named(lab.nodeTypes, "48 cores, 375 GiB, 2 × a100");
        QCOMPARE(gpus.type, type.id);
        QVERIFY(!type.price && !type.idleWatts && !type.busyWatts);
        QVERIFY((lab.partitions.at(0)
                 == Partition{.id = "basic",
                              .name = "basic",
                              .isDefault = true,
                              .maxTime = 14 * day,
                              .maxNodes = 1,
                              .memory = {.defaultPerCoreMib = 4000}}));
        QVERIFY((lab.scheduling
                 == Scheduling{.policy = Policy::Slurm,
                               .memory = {.defaultPerCoreMib = 1000},
                               .priority = {.ageWeight = 1000, .fairShareWeight = 10000, .qosWeight = 10000},
                               .preemption = {.messageTimeout = 60}}));
        QCOMPARE(named(lab.qos, "express").usageFactor, 2.0);
        QCOMPARE(named(lab.qos, "debug").perUser.runningJobs, 1);
        QCOMPARE(named(lab.associations, "phys").shares, 40);
        QCOMPARE(named(lab.associations, "u8").parent, "bio");
        QCOMPARE(named(lab.associations, "u8").allowedQos, (Names{"debug", "express", "normal"}));
    }

    void allFormsOfTheLabAgree_data()
    {
        QTest::addColumn<QString>("files");
        const QString controller = "scontrol-show-nodes.txt scontrol-show-partition.txt scontrol-show-config.txt ";
        QTest::newRow("in another order") << "assoc.txt qos.txt gres.conf slurm.conf slurm.conf";
        QTest::newRow("fixed width") << "slurm.conf sacctmgr-show-qos.txt sacctmgr-show-assoc.txt";
        QTest::newRow("dump") << "sacctmgr-dump.cfg slurm.conf qos.txt";
        QTest::newRow("scontrol") << controller + "qos.txt assoc.txt";
        QTest::newRow("sinfo for nodes") << "sinfo-Format.txt sinfo-N-l.txt scontrol-show-partition.txt "
                                            "scontrol-show-config.txt qos.txt assoc.txt";
        QTest::newRow("all at once") << controller + labConfiguration
                                            + " sinfo.txt sinfo-N-l.txt sinfo-Format.txt sacctmgr-dump.cfg "
                                              "sacctmgr-show-qos.txt sacctmgr-show-assoc.txt";
    }

    void allFormsOfTheLabAgree()
    {
        QFETCH(QString, files);
        QCOMPARE(differences(scenarioOf(importSamples(labFiles(files))),
                             scenarioOf(importSamples(labFiles(labConfiguration)))),
                 "");
    }

    void sinfoAloneGivesTheSameNodes()
    {
        const Scenario listed = scenarioOf(importSamples(labFiles("sinfo.txt sinfo-N-l.txt sinfo-Format.txt")));
        const Scenario configured = scenarioOf(importSamples(labFiles("slurm.conf")));
        QVERIFY(listed.nodeTypes == configured.nodeTypes);
        QVERIFY(listed.groups == configured.groups);
        QCOMPARE(named(listed.partitions, "basic").maxTime, 14 * day);
        QVERIFY(named(listed.partitions, "basic").isDefault);
    }

    void anyOneFormChangesNothingWhenImportedAgain()
    {
        const Scenario lab = scenarioOf(importSamples(labFiles(labConfiguration)));
        const QDir folder(QString::fromStdString(sourceFile("tests/data/cluster/lab")));
        for (const QString &file :
             folder.entryList({"s[ail]*", "*nodes*", "*config*", "*.conf", "qos.txt"}, QDir::Files)) {
            const auto import = importSamples(labFiles(file));
            QVERIFY2(import, why(import));
            QCOMPARE(file.toStdString() + differences(withImportedCluster(lab, *import), lab), file.toStdString());
        }
    }

    void aReservationIsInTheSitesTime()
    {
        const std::string text = readFile(sourceFile("tests/data/cluster/reservations.txt"));
        const Scenario scenario = scenarioOf(importTexts({text}, TimeZone(hour, {})));
        QVERIFY(
            (scenario.reservations
             == std::vector<Reservation>{{"maint", "maint", *parseInstant("2026-12-31 05:41:22"), 3 * minute, ""}}));
        QCOMPARE(scenario.scheduling.notModelled, Names());
    }
};

COREHOUR_TEST(ClusterSamplesTest)
#include "cluster_samples_test.moc"
