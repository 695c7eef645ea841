#include "models/core/strings.h"
#include "models/formats/cluster/open_questions.h"
#include "tests/formats/cluster_fixture.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr auto settings = "ClusterName=lab\nSelectType=select/cons_tres\nLicenses=matlab:4\n";
constexpr auto cpuNodes = "NodeName=c[1-4] CPUs=8 RealMemory=64000\n";
constexpr auto gpuNodes = "NodeName=g1 CPUs=8 RealMemory=64000 Gres=gpu:2\n";
constexpr auto partitions = "PartitionName=cpu Nodes=c[1-4] QOS=small LLN=YES\nPartitionName=gpu Nodes=g1\n";

/// An imported cluster after somebody has named and priced it.
Scenario priced()
{
    Scenario scenario = scenarioOf(importTexts({fmt::format("{}{}{}{}", settings, cpuNodes, gpuNodes, partitions),
                                                "Name|Priority|MaxTRESMins\nsmall|5|9\nold|1|\n"}));
    for (NodeType &type : scenario.nodeTypes) {
        type.name = type.gpus.empty() ? "Standard" : "Accelerated";
        type.price = Money{type.gpus.empty() ? 1000 : 9000};
        type.idleWatts = 100;
    }
    scenario.nodeTypes.at(1).gpus.at(0).watts = 300;
    scenario.nodeTypes.push_back({.id = "candidate", .name = "Candidate"});
    scenario.groups.at(0).name = "Workhorses";
    scenario.groups.at(0).fabric = "ib";
    scenario.groups.push_back({.id = "new", .type = "candidate", .count = 0, .partitions = {"gpu"}});
    scenario.partitions.at(0).formerNames = {"batch"};
    scenario.partitions.at(0).rates = {{.id = "standard", .nodeType = scenario.nodeTypes.at(0).id}};
    scenario.partitions.at(0).coreStep = 4;
    scenario.partitions.at(0).promisedStart = hour;
    scenario.fabrics = {{.id = "ib"}};
    scenario.storage = {{.id = "scratch"}};
    scenario.facility.pue = 1.2;
    return scenario;
}

Scenario updated(const Scenario &baseline, const std::string &text)
{
    const auto import = importTexts({text});
    const Scenario scenario = import ? withImportedCluster(baseline, *import) : scenarioOf(import);
    [&scenario] { QCOMPARE(blockingProblems(scenario), ""); }();
    return scenario;
}

} // namespace

/// Importing into a baseline that exists.
class ClusterUpdateTest : public QObject
{
    Q_OBJECT

private slots:
    void theSameFilesChangeNothing()
    {
        QCOMPARE(
            differences(updated(priced(), fmt::format("{}{}{}{}", settings, gpuNodes, cpuNodes, partitions)), priced()),
            "");
    }

    void newNodesJoinTheirLike()
    {
        Scenario expected = priced();
        expected.groups[0].count = 5;
        expected.groups[0].hosts = "c[2-6]";
        QCOMPARE(
            differences(updated(priced(), fmt::format("NodeName=c[2-6] CPUs=8 RealMemory=64000\n{}PartitionName=cpu "
                                                      "Nodes=c[2-6] QOS=small LLN=YES\nPartitionName=gpu Nodes=g1\n",
                                                      gpuNodes)),
                        expected),
            "");
    }

    void adjustedHardwareKeepsItsPrice()
    {
        Scenario expected = priced();
        expected.nodeTypes[0].memoryMib = 62000;
        expected.nodeTypes[1].gpus[0].name = "a100";
        QCOMPARE(differences(updated(priced(), "NodeName=c[1-4] CPUs=8 RealMemory=62000\n"
                                               "NodeName=g1 CPUs=8 RealMemory=64000 Gres=gpu:a100:2\n"),
                             expected),
                 "");
    }

    void otherHardwareUnderOldNamesHasNoPrice()
    {
        const Scenario scenario =
            updated(priced(), std::string("NodeName=c[1-4] CPUs=64 RealMemory=64000\n") + gpuNodes);
        QVERIFY(!findById(scenario.nodeTypes, named(scenario.groups, "Workhorses").type)->price);
        QVERIFY(named(scenario.nodeTypes, "Standard").price);
    }

    void theLargerPartOfASplitGroupKeepsItsId()
    {
        const Scenario scenario = updated(priced(), "PartitionName=cpu Nodes=c[2-4]\nPartitionName=debug Nodes=c1\n");
        QCOMPARE(named(scenario.groups, "Workhorses").id, "cpu");
        QCOMPARE(named(scenario.groups, "Workhorses").hosts, "c[2-4]");
        QCOMPARE(named(scenario.groups, "debug").fabric, "ib");
        QCOMPARE(named(scenario.groups, "gpu").partitions, Names());
        QCOMPARE(named(scenario.partitions, "cpu").formerNames, Names{"batch"});
        QCOMPARE(scenario.scheduling.notModelled, (Names{"Licenses", "QOS MaxTRESMins"}));
    }

    void aSketchGivesWayToTheRealNodes()
    {
        Scenario sketch = priced();
        sketch.groups[0].hosts.clear();
        sketch.groups[0].owned = sketch.groups[1].owned = false;
        sketch.groups[0].weight = 9;
        QCOMPARE(differences(updated(sketch, fmt::format("{}{}{}", cpuNodes, gpuNodes, partitions)), priced()), "");
    }

    void aBlankProjectBecomesTheImport()
    {
        const Scenario blank{.nodeTypes = {{.id = "some"}}, .groups = {{.id = "some", .type = "some", .count = 0}}};
        QCOMPARE(differences(updated(blank, cpuNodes), scenarioOf(importTexts({cpuNodes}))), "");
    }

    void notesAreAboutTheBaselineAsUpdated()
    {
        const auto import = importTexts({"PARTITION NODELIST\ncpu c[1-3]\ngpu g1\n"});
        QVERIFY2(import, why(import));
        QVERIFY(contains(joined(import->notes), "do not settle the cores of 4 nodes"));
        QCOMPARE(notesOnUpdate(priced(), *import),
                 Names{"The baseline had nodes that these files do not list, which are removed: c4."});
    }

    void aQosTableAloneChangesOnlyTheQos()
    {
        Scenario expected = priced();
        expected.qos = {{.id = "small", .name = "small", .priority = 5, .perJob = {hour}},
                        {.id = "fresh", .name = "fresh"}};
        expected.scheduling.notModelled = {"Licenses", "Partition LLN"};
        QCOMPARE(differences(updated(priced(), "Name|MaxWall\nSMALL|01:00:00\nfresh|\n"), expected), "");
    }

    void gresConfAloneGivesOnlyTheModels()
    {
        Scenario expected = priced();
        expected.nodeTypes[1].gpus[0].name = "t4";
        QCOMPARE(differences(updated(priced(), "NodeName=g1 Name=gpu Type=t4 Count=2"), expected), "");
        QCOMPARE(differences(updated(priced(), "Name=gpu Type=t4 File=/dev/nvidia[0-1]"), expected), "");
        QCOMPARE(differences(updated(expected, std::string(cpuNodes) + gpuNodes), expected), "");
    }

    void aTopologyMayComeLater()
    {
        const Scenario tree = updated(priced(), "TopologyPlugin=topology/tree");
        QVERIFY(contains(joined(tree.scheduling.notModelled), "TopologyPlugin"));
        const Scenario whole = updated(tree, "SwitchName=leaf Nodes=c[1-4],g1");
        QCOMPARE(whole.scheduling.topology.size(), 1U);
        QCOMPARE(settingsNotModelled(whole.scheduling), (Names{"Partition LLN", "QOS MaxTRESMins"}));
        QCOMPARE(differences(updated(whole, "TopologyPlugin=topology/tree"), whole), "");
    }

    void reservationsGoWhenSlurmHasNone()
    {
        Scenario baseline = priced();
        baseline.reservations = {{.id = "maintenance"}};
        QCOMPARE(updated(baseline, cpuNodes).reservations.size(), 1U);
        QCOMPARE(differences(updated(baseline, "No reservations in the system\n"), priced()), "");
    }

    void aScriptThatOnlyModifiesLosesNothing()
    {
        Scenario baseline = priced();
        baseline.associations = {{"bio", "bio"}, {"chem", "chem"}};
        const Qos small = updated(baseline, "sacctmgr modify qos small set MaxWall=60\n").qos.at(0);
        QVERIFY(small == (Qos{.id = "small", .name = "small", .priority = 5, .perJob = {hour}}));

        const auto import = importTexts({"sacctmgr modify account bio set Fairshare=3\n"}).value();
        QVERIFY(withImportedCluster(baseline, import).associations == baseline.associations);
        QVERIFY(joined(notesOnUpdate(baseline, import)).find("were left out") != std::string::npos);
    }

    void associationsKeepTheirIds()
    {
        Scenario baseline = priced();
        baseline.associations = {{"first", "bio"}, {"second", "ann", true, "first"}, {"chem", "gone"}};
        Scenario expected = baseline;
        expected.associations = {
            {"first", "bio", false, "", "", 3}, {"second", "ann", true, "first"}, {"chem-2", "chem"}};
        QCOMPARE(differences(updated(baseline, "Account|User|Share\nbio||3\nbio|ann|1\nchem||1\n"), expected), "");
    }
};

COREHOUR_TEST(ClusterUpdateTest)
#include "cluster_update_test.moc"
