#include "models/formats/cluster/writers/export_slurm.h"
#include "tests/formats/cluster_fixture.h"
#include "tests/formats/random_cluster.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"

using namespace corehour;
using namespace corehour::test;

namespace {

Scenario small()
{
    return scenarioOf(importTexts({"NodeName=n[1-4] CPUs=8 RealMemory=16000 Gres=gpu:a100:2 Features=ib\n"
                                   "PartitionName=batch Nodes=ALL Default=YES QOS=normal\n",
                                   "Account|User|Share\nlab||2\nlab|ann|1\n"}));
}

std::string exported(const Scenario &scenario, std::string_view file)
{
    return named(exportSlurm(scenario).value_or(SlurmExport()).files, file).text;
}

Scenario exportedAndImported(const Scenario &scenario)
{
    const auto files = exportSlurm(scenario);
    if (!files)
        return scenarioOf(failureOf(files));
    Names texts;
    for (const ExportedFile &file : files->files)
        texts.push_back(file.text);
    return scenarioOf(importTexts(texts));
}

} // namespace

class ClusterExportTest : public QObject
{
    Q_OBJECT

private slots:
    void writesSlurmsLines()
    {
        const Scenario lab = scenarioOf(importSamples({"lab/slurm.conf", "lab/qos.txt", "lab/assoc.txt"}));
        const std::string conf = exported(lab, "slurm.conf");
        QVERIFY(contains(
            conf, "\nNodeName=gc[01-02] CPUs=48 RealMemory=384000 Gres=gpu:a100:2 Weight=100 Features=a100,gc,ib\n"));
        QVERIFY(contains(
            conf,
            "\nPartitionName=basic Nodes=bc[01-08] Default=YES MaxTime=14-00:00:00 MaxNodes=1 DefMemPerCPU=4000\n"));
        QVERIFY(
            contains(exported(lab, "gres.conf"), "\nNodeName=gc[01-02] Name=gpu Type=a100 File=/dev/nvidia[0-1]\n"));
        QVERIFY(contains(exported(lab, "sacctmgr.sh"), "\nsacctmgr -i modify qos where Name=debug set Priority=50 "
                                                       "UsageFactor=1 MaxWall=04:00:00 MaxJobsPerUser=1\n"));
        QCOMPARE(differences(exportedAndImported(lab), lab), "");
    }

    void randomClustersComeBackTheSame()
    {
        for (std::uint32_t seed = 1; seed <= 100; ++seed) {
            const Scenario scenario = randomCluster(seed);
            QCOMPARE(blockingProblems(scenario), "");
            QCOMPARE(differences(asSlurmSeesIt(exportedAndImported(scenario)), asSlurmSeesIt(scenario)), "");
        }
    }

    void realSitesComeBackTheSame_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *site : {"cirrus", "buffalo", "hawk", "genomedk", "hpcnow"})
            QTest::newRow(site) << QString("real/%1/slurm.conf").arg(site);
    }

    void realSitesComeBackTheSame()
    {
        QFETCH(QString, file);
        const auto path = outsideData(file.toStdString());
        if (!path)
            QSKIP("The real sites' files are not on this machine.");
        const Scenario site = scenarioOf(readCluster(Names{*path}));
        const Scenario back = exportedAndImported(site);
        QVERIFY(back.nodeTypes == site.nodeTypes && back.partitions == site.partitions && back.qos == site.qos);
        QVERIFY(std::ranges::equal(back.groups, site.groups, {}, &NodeGroup::hosts, &NodeGroup::hosts));
        QVERIFY(std::ranges::equal(back.groups, site.groups, {}, &NodeGroup::partitions, &NodeGroup::partitions));
    }

    void addedNodesAreNamedAndGetASwitch()
    {
        Scenario scenario = small();
        scenario.groups[0].count = 6;
        scenario.scheduling.topology = {{"a", "a", "n[1-9]"}, {"b", "b", "gone1"}, {"top", "top", "", {"a", "b"}}};
        QVERIFY(contains(exported(scenario, "slurm.conf"), "NodeName=batch-[1-2],n[1-4] "));
        QVERIFY(contains(
            exported(scenario, "topology.conf"),
            "\nSwitchName=a Nodes=n[1-4]\nSwitchName=top Switches=a,added\nSwitchName=added Nodes=batch-[1-2]\n"));
    }

    void wholeNodesUnderSwitchesAvoidTheLinearPlugin()
    {
        Scenario scenario = small();
        scenario.scheduling.wholeNodes = true;
        QVERIFY(contains(exported(scenario, "slurm.conf"), "SelectType=select/linear\n"));
        scenario.scheduling.topology = {{"a", "a", "n[1-4]"}};
        QVERIFY(contains(exported(scenario, "slurm.conf"), "SelectType=select/cons_tres\n"));
        QVERIFY(contains(exported(scenario, "slurm.conf"), " OverSubscribe=EXCLUSIVE"));
    }

    void theSitesUnitAndEnforcementAreKept()
    {
        for (const char *options :
             {"associations", "associations,qos", "associations,limits", "associations,limits,qos,safe"}) {
            const std::string line = fmt::format("AccountingStorageEnforce={}\n", options);
            const Scenario site = scenarioOf(importTexts({line + "SelectTypeParameters=CR_CPU_Memory\nNodeName=n1\n"}));
            QVERIFY(contains(exported(site, "slurm.conf"), line));
            QVERIFY(contains(exported(site, "slurm.conf"), "SelectTypeParameters=CR_CPU_Memory\n"));
        }
    }

    void nodesThatAreNoCapacityKeepTheirState()
    {
        Scenario scenario = scenarioOf(importTexts({"NodeName=n1\nNodeName=n[2-3] State=FUTURE\n"}));
        QVERIFY(exported(scenario, "slurm.conf").find("State=") == std::string::npos);
        scenario.groups.at(1).count = 0;
        QVERIFY(contains(exported(scenario, "slurm.conf"), "NodeName=n[2-3] CPUs=1 RealMemory=1 State=FUTURE\n"));
    }

    void anotherPolicyBecomesTheNearestOfSlurms()
    {
        Scenario scenario = small();
        scenario.scheduling.priority.ageWeight = 5;
        scenario.scheduling.policy = Policy::Fcfs;
        QVERIFY(contains(exported(scenario, "slurm.conf"), "SchedulerType=sched/builtin\n"));
        QVERIFY(contains(exported(scenario, "slurm.conf"), "PriorityType=priority/basic\n"));
        scenario.scheduling.policy = Policy::Easy;
        QVERIFY(contains(exported(scenario, "slurm.conf"), "SchedulerType=sched/backfill\n"));
        QVERIFY(contains(exportSlurm(scenario)->notes.at(1), "EASY"));
    }

    void namesThatAreNotPlainTextAreRefused_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"two words", "a;b", "$HOME", "it's", "a#b", "a\nb", "a=b", "-i", "a,b", "a:b"})
            QTest::newRow(QByteArray(name).toPercentEncoding()) << name;
    }

    void namesThatAreNotPlainTextAreRefused()
    {
        QFETCH(QString, name);
        Scenario scenario = small();
        scenario.partitions[0].allowedAccounts = {"lab"};
        scenario.scheduling.topology = {{"leaf", "leaf", "n[1-4]"}};
        for (std::string *place :
             {&scenario.partitions[0].name, &scenario.partitions[0].allowedAccounts.front(),
              &scenario.groups[0].features.front(), &scenario.nodeTypes[0].gpus[0].name, &scenario.qos[0].name,
              &scenario.associations[0].name, &scenario.associations[1].name, &scenario.scheduling.topology[0].name}) {
            const std::string plain = std::exchange(*place, name.toStdString());
            QVERIFY(failsWith(exportSlurm(scenario), "“" + name.toStdString() + "”: Slurm cannot take this name"));
            *place = plain;
        }
        QVERIFY(exportSlurm(scenario));
    }

    void whatSlurmCannotExpressIsRefused()
    {
        const auto after = [](auto change) {
            Scenario scenario = small();
            change(scenario);
            return exportSlurm(scenario);
        };
        QVERIFY(failsWith(after([](Scenario &s) { s.partitions[0].name = "default"; }), "meaning of its own"));
        QVERIFY(failsWith(after([](Scenario &s) { s.groups[0].hosts = "a$b"; }), "Node “a$b”: Slurm cannot take"));
        QVERIFY(failsWith(after([](Scenario &s) { s.qos.push_back({"other", "Normal"}); }), "twice"));
        QVERIFY(failsWith(after([](Scenario &s) { s.nodeTypes[0].threadsPerCore = 3; }), "multiple"));
        QVERIFY(failsWith(after([](Scenario &s) { s.nodeTypes[0].gpus.push_back({"plain"}); }), "have a model"));
    }

    void filesThatExistAreKeptUnlessToldOtherwise()
    {
        const ScratchFolder folder;
        const std::string own = folder.write("gres.conf", "the site's own");
        const SlurmExport files = *exportSlurm(small());
        QVERIFY(failsWith(saveExport(files, folder.path(""), false), "gres.conf"));
        QCOMPARE(readFile(own), "the site's own");
        QVERIFY(!QFile::exists(folder.path("slurm.conf").c_str()));
        QVERIFY(saveExport(files, folder.path(""), true));
        QCOMPARE(readFile(own), named(files.files, "gres.conf").text);
        QVERIFY(failsWith(saveExport(files, own + "/inside", true), "cannot be made"));
    }
};

COREHOUR_TEST(ClusterExportTest)
#include "cluster_export_test.moc"
