#include "models/core/strings.h"
#include "models/formats/history/read_history.h"
#include "models/scenario/hardware/totals.h"
#include "tests/formats/cluster_fixture.h"
#include "tests/support/test_files.h"

using namespace corehour;
using namespace corehour::test;

namespace {

std::string formText(const std::string &name)
{
    return readFile(sourceFile("tests/data/forms/" + name));
}

Scenario fromForms(const Names &names)
{
    Names texts;
    std::ranges::transform(names, std::back_inserter(texts), formText);
    return scenarioOf(importTexts(texts));
}

/// Nodes, CPUs, GPUs, MiB and partitions.
std::string sizeOfCluster(const Scenario &scenario)
{
    const Totals totals = totalsOf(scenario, scenario);
    return fmt::format("{} {} {} {} {}", totals.nodes, totals.cores, totals.gpus, totals.memoryMib,
                       scenario.partitions.size());
}

const std::string sinfoJson = R"({"meta": {"plugin": {}}, "sinfo": [
 {"node": {"state": ["IDLE"]}, "nodes": {"total": 2, "nodes": ["n1", "n2"]},
  "cpus": {"total": 16, "minimum": 8, "maximum": 8}, "memory": {"minimum": 1000, "maximum": 1000},
  "gres": {"total": "gpu:a100:2"}, "features": {"total": "ib"},
  "partition": {"name": "gpu", "maximums": {"time": {"set": true, "infinite": false, "number": 90},
   "nodes": {"set": false, "infinite": true, "number": 0}, "oversubscribe": {"jobs": 1}}}},
 {"node": {"state": ["DOWN", "DRAIN"]}, "nodes": {"total": 1, "nodes": ["n3"]},
  "cpus": {"total": 4, "minimum": 4, "maximum": 4}, "memory": {"minimum": 500, "maximum": 500},
  "gres": {"total": ""}, "partition": {"name": "cpu"}}]})";

const std::string topologyYaml = R"(---
- topology: flat
  cluster_default: false
  flat: true
- topology: fat
  cluster_default: true
  tree:
    switches:
      - switch: top
        children: s[1-2]
      - switch: s1
        nodes: n[1-2]
      - switch: s2
        nodes: n3
)";

const std::string qhostInFull = R"(HOSTNAME    ARCH      NCPU NSOC NCOR NTHR  LOAD  MEMTOT  MEMUSE  SWAPTO  SWAPUS
----------------------------------------------------------------------------------
global      -            -    -    -    -     -       -       -       -       -
c1          lx-amd64    32    2   16   32  0.10   64.0G    2.0G    4.0G     0.0
   hl:arch=lx-amd64
   hc:h_vmem=60.000G
   all.q                BIP   0/4/16
   job-ID  prior   name       user         state submit/start at     queue      master ja-task-ID
        17 0.50000 run        ann          r     03/02/2026 10:00:00 all.q@c1   MASTER
g1          lx-amd64     8    1    8    8     -    1.0T       -    4.0G       -
    Host Resource(s):      hc:gpu=2.000000
   all.q                BIP   0/0/8         au
   gpu.q                BP    0/0/8         au
new         -            -    -    -    -     -       -       -       -       -
)";

const std::string pbsProNodes = R"(v1
     Mom = v1.example.org
     ntype = PBS
     state = free
     resources_available.mem = 0b
     resources_available.ncpus = 0

v1[0]
     ntype = PBS
     state = job-busy
     jobs = 1.server/0, 1.server/1
     resources_available.mem = 4gb
     resources_available.ncpus = 4
     resources_available.Qlist = short,long

v1[1]
     ntype = PBS
     state = free
     resources_available.mem = 4194304kb
     resources_available.ncpus = 4

w1
     ntype = PBS
     state = down,offline
     queue = own
     resources_available.mem = 1024mb
     resources_available.ncpus = 2
     resources_available.ngpus = 1

x1
     ntype = PBS
     state = free
     resources_available.mem = 1024mb
     resources_available.ncpus = 2

)";

const std::string pbsProQueues = R"(# Create queues and set their attributes.
create queue entry
set queue entry queue_type = Route
set queue entry route_destinations = short
set queue entry route_destinations += any
create queue short
set queue short queue_type = Execution
set queue short resources_max.walltime = 7200
set queue short default_chunk.Qlist = short
set queue short max_run = [u:PBS_GENERIC=4]
create queue own
set queue own queue_type = Execution
create queue any
set queue any queue_type = Execution
set server default_queue = entry
set server resources_max.walltime = 48:00:00
)";

} // namespace

/// Newer forms of Slurm's files, and the files of other schedulers.
class ClusterListingsTest : public QObject
{
    Q_OBJECT

private slots:
    void totalsAreThoseOfTheFiles_data()
    {
        QTest::addColumn<QString>("size");
        QTest::newRow("comment_only.conf comment_only_gres.conf") << "4 32 0 120000 1";
        QTest::newRow("cpus_reset.conf") << "3 96 0 192000 1";
        QTest::newRow("future_nodes/slurm.conf") << "4 16 0 32000 1";
        QTest::newRow("nodes_json.json") << "3 112 4 640000 2";
        QTest::newRow("lshosts.txt") << "3 112 0 640000 1";
        QTest::newRow("qhost.txt") << "3 112 0 640000 1";
        QTest::newRow("pbsnodes.txt") << "3 112 4 640000 1";
        QTest::newRow("qmgr_server.txt") << "0 0 0 0 2";
        QTest::newRow("pbsnodes.txt qmgr_server.txt") << "3 112 4 640000 2";
    }

    void totalsAreThoseOfTheFiles()
    {
        QTEST(QString::fromStdString(sizeOfCluster(fromForms(splitList(QTest::currentDataTag(), ' ')))), "size");
    }

    void theNodesOfARealSite()
    {
        const auto path = outsideData("forms/real/slurm-24.05-nodes.json.gz");
        if (!path)
            QSKIP("The real sites' files are not on this machine.");
        QCOMPARE(sizeOfCluster(scenarioOf(readCluster(Names{*path}))), "100 6400 0 13107200 3");
    }

    void todaysSlurm()
    {
        QCOMPARE(fromForms({"allowaccounts_case/slurm.conf"}).partitions.at(0).allowedAccounts, Names{"lab"});
        QCOMPARE(membership(fromForms({"feature_hostlist/slurm.conf"})), "n[1-2]:p");
        QVERIFY(fromForms({"core_reservation/reservations.txt"}).reservations.at(0).coresPerNode == 2);
        const Scheduling scheduling = fromForms({"enforce_limits_without_qos/slurm.conf"}).scheduling;
        QVERIFY(scheduling.enforceLimits && !scheduling.enforceQos);
        QVERIFY(named(fromForms({"qos_flag_overpartqos/qos.txt"}).qos, "wide").overridesPartitionQos);
        QVERIFY(named(fromForms({"qos_flag_relative/qos.txt"}).qos, "half").hasRelativeLimits);
    }

    void associationsByPartition()
    {
        const auto usersOf = [](const Scenario &scenario) {
            Names users;
            for (const Association &each : scenario.associations) {
                if (each.isUser)
                    users.push_back(fmt::format("{} {} {}", each.id, each.partition, joined(each.allowedQos)));
            }
            return joined(users);
        };
        const Scenario site =
            fromForms({"association_per_partition/slurm.conf", "association_per_partition/assoc.txt"});
        QCOMPARE(usersOf(site), "lab-ann-cpu cpu cpuq, lab-ann-gpu gpu gpuq");
        const Scenario later = withImportedCluster(site, *importTexts({"PartitionName=gpu Nodes=ALL\n"}));
        QCOMPARE(usersOf(later), "lab-ann-gpu gpu gpuq");
        QCOMPARE(blockingProblems(later), "");
    }

    void sinfoAsJson()
    {
        QVERIFY(isClusterFile(sinfoJson) && !isHistoryFile(sinfoJson));
        const Scenario scenario = scenarioOf(importTexts({sinfoJson}));
        QCOMPARE(sizeOfCluster(scenario), "3 20 4 2500 2");
        QCOMPARE(membership(scenario), "n[1-2]:gpu n3:cpu");
        QVERIFY(scenario.partitions.at(0).maxTime == 90 * minute && !scenario.partitions.at(0).maxNodes);
        QVERIFY(scenario.groups.at(1).listedAs == ListedState::Down);
    }

    void jobsAsJsonAreNoCluster()
    {
        for (const char *jobs : {R"({"meta": {}, "jobs": [{"nodes": [{"name": "n1"}]}]})", R"([{"id": 1, "nodes": 2}])",
                                 R"({"id": 1, "nodes": ["n1"]})"})
            QVERIFY2(!isClusterFile(jobs), jobs);
    }

    void topologyYamlReplacesTheOlderFile()
    {
        const Scenario scenario =
            scenarioOf(importTexts({topologyYaml, "ClusterName=lab\nSwitchName=old Nodes=n[1-3]\n"}));
        QVERIFY((scenario.scheduling.topology
                 == std::vector<TopologySwitch>{
                     {"top", "top", "", {"s1", "s2"}}, {"s1", "s1", "n[1-2]"}, {"s2", "s2", "n3"}}));
        QCOMPARE(scenarioOf(importTexts({"- topology: b\n  block:\n    block_sizes: [4]\n"})).scheduling.notModelled,
                 Names{"TopologyPlugin"});
    }

    void qhostWithQueuesAndResources()
    {
        const auto import = importTexts({qhostInFull});
        const Scenario scenario = scenarioOf(import);
        QCOMPARE(sizeOfCluster(scenario), "2 40 2 1114112 2");
        QCOMPARE(membership(scenario), "c1:all-q g1:all-q,gpu-q");
        QCOMPARE(scenario.nodeTypes.at(0).schedulableCores(), 16);
        QVERIFY(scenario.groups.at(1).listedAs == ListedState::Down);
        QVERIFY(scenario.scheduling.policy == Policy::Easy && scenario.scheduling.countMemory);
        QVERIFY(contains(joined(import->notes), "The policy of Grid Engine is not modelled. EASY"));
        QVERIFY(contains(joined(import->notes), "are left out: new."));
    }

    void lshostsWithGpus()
    {
        const Scenario scenario = scenarioOf(importTexts(
            {"HOST_NAME type model cpuf ncpus maxmem maxswp server RESOURCES\n"
             "g1.example.org X86_64 Intel_EM64T 60.0 8 1.5T 4G Yes (mg fast)\nc1 X86_64 PC6000 116.1 4 2G - Dyn ()\n"
             "desk X86_64 PC6000 116.1 - - - No ()\n",
             "HOST_NAME gpu_id gpu_model gpu_driver gpu_factor numa_id\ng1.example.org 0 TeslaV100 396.37 7.0 0\n"
             "               1 TeslaV100 396.37 7.0 1\nc1 - - - - -\n"}));
        QCOMPARE(sizeOfCluster(scenario), "2 12 2 1574912 1");
        QCOMPARE(scenario.groups.at(1).features, (Names{"fast", "mg"}));
    }

    void pbsQueuesFindTheirNodes()
    {
        const Scenario scenario = scenarioOf(importTexts({pbsProNodes, pbsProQueues}));
        QCOMPARE(sizeOfCluster(scenario), "3 12 1 10240 3");
        QCOMPARE(membership(scenario), "v1:short,any w1:own x1:any");
        QVERIFY(scenario.partitions.at(0).isDefault && scenario.partitions.at(0).maxTime == 2 * hour);
        QVERIFY(scenario.partitions.at(1).maxTime == 2 * day);
        QCOMPARE(scenario.scheduling.notModelled, (Names{"Partition max_run", "SchedulerType=PBS"}));
        const Scenario inTurn =
            withImportedCluster(scenarioOf(importTexts({pbsProNodes})), *importTexts({pbsProQueues}));
        QCOMPARE(membership(inTurn), membership(scenario));
    }

    void aCutFileIsRefused()
    {
        const std::vector<std::pair<std::string, std::string>> cuts{
            {formText("nodes_json.json"), "\"g01\""},
            {sinfoJson, "\"n3\""},
            {topologyYaml, "- switch: s2"},
            {topologyYaml, "nodes: n3"},
            {formText("qhost.txt"), "375.0G"},
            {qhostInFull, "0/0/8"},
            {formText("lshosts.txt"), "384000M"},
            {formText("pbsnodes.txt"), "8\n     ntype"},
            {formText("pbsnodes.txt"), "216000kb"},
            {formText("pbsnodes.txt"), "gpus = 4"},
            {formText("qmgr_server.txt"), "time = 48"},
            {formText("qmgr_server.txt"), "set queue gpu started"}};
        for (const auto &[text, from] : cuts) {
            const auto import = importTexts({text.substr(0, text.find(from))});
            QVERIFY2(failsWith(import, "1.txt") && failsWith(import, "cut short"), from.c_str());
        }
    }
};

COREHOUR_TEST(ClusterListingsTest)
#include "cluster_listings_test.moc"
