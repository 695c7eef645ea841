#include "models/core/strings.h"
#include "models/formats/cluster/open_questions.h"
#include "tests/formats/cluster_fixture.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

Scenario from(const std::string &text, const std::string &more = "ClusterName=lab")
{
    return scenarioOf(importTexts({text, more}));
}

std::string namesOf(const auto &items)
{
    Names names;
    for (const auto &item : items)
        names.push_back(item.name);
    return joined(names, "; ");
}

std::string notesOf(const Names &texts)
{
    return joined(importTexts(texts).value_or(ClusterImport()).notes, "\n");
}

} // namespace

/// What each of Slurm's settings becomes.
class ClusterImportTest : public QObject
{
    Q_OBJECT

private slots:
    /// The CPUs, and those left for jobs, are what slurmctld 22.05 reports for these lines.
    void processorsFollowSlurm_data()
    {
        QTest::addColumn<QList<int>>("cpusThreadsUsable");
        QTest::newRow("Boards=2 Sockets=4 CoresPerSocket=3") << QList{12, 1, 12};
        QTest::newRow("Boards=2 CoresPerSocket=3") << QList{6, 1, 6};
        QTest::newRow("Boards=2 SocketsPerBoard=2 CoresPerSocket=3 ThreadsPerCore=2") << QList{24, 2, 24};
        QTest::newRow("CPUs=64 ThreadsPerCore=2 CoreSpecCount=2") << QList{64, 2, 60};
        QTest::newRow("CPUs=8 Sockets=1 CoresPerSocket=8 ThreadsPerCore=2 CoreSpecCount=2") << QList{8, 1, 6};
        QTest::newRow("CPUs=8 ThreadsPerCore=2 CpuSpecList=0,3") << QList{8, 2, 4};
        QTest::newRow("CPUs=30 Sockets=2 CoresPerSocket=16") << QList{32, 1, 32};
        QTest::newRow("CPUs=20 CoresPerSocket=4 ThreadsPerCore=2") << QList{16, 2, 16};
        QTest::newRow("CPUs=2 Sockets=2 CoresPerSocket=16") << QList{2, 1, 2};
        QTest::newRow("Procs = 4") << QList{4, 1, 4};
    }

    void processorsFollowSlurm()
    {
        const NodeType type = from(std::string("NodeName=n1 ") + QTest::currentDataTag()).nodeTypes.at(0);
        QTEST((QList{type.cores, type.threadsPerCore, type.schedulableCores()}), "cpusThreadsUsable");
    }

    void nodesFoldByShapeAndThenByTreatment()
    {
        const Scenario scenario = from("NodeName=DEFAULT CPUs=40 RealMemory=191000\n"
                                       "NodeName=a[1-2] Feature=ib,rack1\nNodeName=a[3-4] Feature=rack1,ib\n"
                                       "NodeName=b[1-2] Feature=ib,rack2\nNodeName=c1 RealMemory=191100\n"
                                       "NodeName=g1 Gres=gpu:v100:1,gpu:v100:1,mps:200\nNodeName=spare\n"
                                       "PartitionName=hidden Nodes=a[1-4] Hidden=YES\n"
                                       "PartitionName=cpu Nodes=a[1-4],b[1-2],c1,g1,a1\nPartitionName=gpu Nodes=g1\n");
        QCOMPARE(namesOf(scenario.nodeTypes), "40 cores, 187 GiB; 40 cores, 191100 MiB; 40 cores, 187 GiB, 2 × v100");
        QCOMPARE(membership(scenario), "a[1-4]:hidden,cpu b[1-2]:cpu c1:cpu g1:cpu,gpu spare:");
        for (const Partition &partition : scenario.partitions)
            QCOMPARE(partition.isHidden, partition.name == "hidden");
        QCOMPARE(namesOf(scenario.groups), "cpu rack1; cpu rack2; cpu c1; gpu; spare");
    }

    void nodeSetsAreUnions()
    {
        const Scenario scenario = from("NodeName=n[1-3]\nNodeName=k[1-2] Features=knl\n"
                                       "NodeSet=mixed Nodes=n1 Feature=knl\nPartitionName=a Nodes=mixed,n2\n"
                                       "PartitionName=b Nodes= State=UP\nPartitionName=c Nodes=\"\"\n");
        QCOMPARE(membership(scenario), "k[1-2]:a n[1-2]:a n3:");
        QCOMPARE(namesOf(scenario.partitions), "a; b; c");
        QVERIFY(contains(notesOf({"NodeName=n1\nPartitionName=a Nodes=n[1-3]"}),
                         "not defined, which are left out: n2, n3"));
    }

    void gresConfGivesTheModels()
    {
        const std::string nodes =
            "NodeName=g[1-2] Gres=gpu:3\nNodeName=h1 Gres=gpu:2\nNodeName=x1 Gres=gpu:1\nNodeName=z1\n";
        const std::string gres = "AutoDetect=off\nNodeName=g[1-2] Name=gpu Type=a100 File=/dev/nvidia[0-1]\n"
                                 "NodeName=g[1-2] Name=gpu Type=t4 File=/dev/nvidia2\nNodeName=g1 Name=mps Count=200\n"
                                 "NodeName=x1 Name=gpu Type=k80 Count=4\nName=gpu Type=h100 File=/dev/nvidia[0,1]\n";
        QCOMPARE(namesOf(from(nodes, gres).nodeTypes),
                 "1 core, 2 × a100, 1 × t4; 1 core, 2 × h100; 1 core, 1 × GPU; 1 core");
        QVERIFY(contains(notesOf({nodes, gres}), "different numbers of GPUs"));
    }

    void partitionSettings()
    {
        const Scenario scenario = from(
            "PartitionName=DEFAULT MaxTime=90 DefMemPerCPU=100 Default=YES\nPartitionName=first\n"
            "PartitionName=Big.Mem MaxTime=INFINITE DefaultTime=0:30 MaxNodes=1k Shared=EXCLUSIVE DefMemPerNode=9000 "
            "MaxMemPerCPU=0 Priority=7 QOS=Big AllowQos=big,long AllowAccounts=a DenyAccounts=b PreemptMode=cancel "
            "GraceTime=60 TRESBillingWeights=\"CPU=1.5, Mem=0.25,GRES/gpu=8\"");
        QVERIFY((scenario.partitions.at(0)
                 == Partition{.id = "first", .name = "first", .maxTime = 90 * minute, .memory = {100}}));
        QVERIFY((scenario.partitions.at(1)
                 == Partition{.id = "big-mem",
                              .name = "Big.Mem",
                              .isDefault = true,
                              .defaultTime = minute,
                              .maxNodes = 1024,
                              .wholeNodes = true,
                              .memory = {.defaultPerNodeMib = 9000},
                              .priorityTier = 7,
                              .priorityFactor = 7,
                              .qos = "big",
                              .allowedQos = {"big", "long"},
                              .allowedAccounts = {"a"},
                              .preemptMode = PreemptMode::Cancel,
                              .graceTime = 60,
                              .billing = {1.5, 256, 8}}));
        QCOMPARE(namesOf(scenario.qos), "Big; long");
    }

    void deniedQosNeedTheListOfAll()
    {
        const std::string conf = "PartitionName=p DenyQos=low";
        QCOMPARE(from(conf, "Name|Priority\nnormal|1\nlow|0\nhigh|2\n").partitions.at(0).allowedQos,
                 (Names{"normal", "high"}));
        QCOMPARE(settingsNotModelled(from(conf).scheduling), Names{"Partition DenyQos"});
    }

    void schedulerSettings()
    {
        const Scheduling scheduling =
            from(
                "SchedulerParameters = bf_window=4320,BF_INTERVAL=60,bf_max_job_user=0,max_job_bf=50,sched_interval=9\n"
                "SelectType=select/cons_res\nSelectTypeParameters=CR_CPU\nAccountingStorageEnforce=safe\n"
                "PriorityType=priority/multifactor\nPriorityWeightAge=5\nPriorityWeightAge=6\nPriorityMaxAge=28-0\n"
                "PriorityDecayHalfLife=0\nPriorityFlags=NO_FAIR_TREE,MAX_TRES_GRES\nPriorityFavorSmall=yes\n"
                "PreemptType=preempt/qos\nPreemptMode=CANCEL\n")
                .scheduling;
        QVERIFY((scheduling
                 == Scheduling{.policy = Policy::Slurm,
                               .wholeCores = false,
                               .countMemory = false,
                               .enforceQos = false,
                               .priority = {.ageWeight = 6,
                                            .favorSmall = true,
                                            .maxAge = 28 * day,
                                            .halfLife = 0,
                                            .fairShare = FairShareAlgorithm::Classic,
                                            .billingMode = BillingMode::MaxPlusGpus},
                               .preemption = {PreemptBy::Qos, false},
                               .mainPass = {.interval = 9},
                               .backfill = {.interval = 60, .window = 3 * day, .maxJobs = 50},
                               .notModelled = {"AccountingStorageEnforce=safe"}}));
    }

    void absentSettingsTakeSlurmsDefaults()
    {
        Scheduling usual = from("NodeName=n1").scheduling;
        closeQuestion(usual, OpenQuestion::SelectType);
        QVERIFY(
            (usual
             == Scheduling{.policy = Policy::Slurm, .wholeNodes = true, .countMemory = false, .enforceLimits = false}));
        QVERIFY(contains(notesOf({"ClusterName=lab"}), "whole nodes"));
        QVERIFY(from("SelectType=select/cons_tres").scheduling.countMemory);
        QVERIFY(!from("SelectTypeParameters=CR_Core_Memory").scheduling.wholeNodes);
        QVERIFY(!from("SchedulerParameters=bf_interval=-1").scheduling.backfill.enabled);
        QCOMPARE(from("PriorityWeightAge=9").scheduling.priority.ageWeight, 9);
        QCOMPARE(from("PriorityType=priority/basic\nPriorityWeightAge=9").scheduling.priority.ageWeight, 0);
    }

    void switchesCountOnlyUnderTheTreePlugin()
    {
        const std::string switches = "SwitchName=s1 Nodes=n[1-2]\nSwitchName=top Switches=s[1-1] LinkSpeed=100\n";
        QVERIFY((from(switches, "TopologyPlugin=topology/tree").scheduling.topology
                 == std::vector<TopologySwitch>{{"s1", "s1", "n[1-2]"}, {"top", "top", "", {"s1"}}}));
        QVERIFY(from(switches).scheduling.topology.empty());
        const std::string byFeature = "NodeName=n[1-2] Features=r1\nNodeName=n3\nSwitchName=s Nodes=feature{r1}\n";
        QCOMPARE(from(byFeature, "TopologyPlugin=topology/tree").scheduling.topology.at(0).hosts, "n[1-2]");
    }

    void settingsThatAreNotModelledAreListed_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("listed");
        QTest::newRow("no effect") << "OverTimeLimit=0\nMaxArraySize=1001\nSlurmdDebug=3\nNodeName=n1 TmpDisk=9 "
                                      "State=UNKNOWN\nPartitionName=p State=UP AllowGroups=all LLN=no MinNodes=1"
                                   << "";
        QTest::newRow("cluster") << "licenses=matlab:4\nEnforcePartLimits=ALL\nPriorityWeightLuck=3"
                                 << "EnforcePartLimits, Licenses, PriorityWeightLuck";
        QTest::newRow("options")
            << "SchedulerParameters=defer,bf_window=60,bf_max_time=9\nSelectTypeParameters=CR_Core,CR_LLN"
            << "SchedulerParameters=bf_max_time, SchedulerParameters=defer, SelectTypeParameters=cr_lln";
        QTest::newRow("suspension") << "PreemptType=preempt/qos\nPreemptMode=SUSPEND,GANG\nJobRequeue=0"
                                    << "JobRequeue, PreemptMode=gang, PreemptMode=suspend";
        QTest::newRow("no switches") << "TopologyPlugin=topology/tree" << "TopologyPlugin";
        QTest::newRow("node") << "NodeName=n1 Gres=gpu:2(S:0,1),nvme:3600 State=FUTURE" << "Node Gres=nvme";
        QTest::newRow("partition")
            << "PartitionName=p State=DOWN OverSubscribe=FORCE:4 MaxNodes=0 TRESBillingWeights=gres/gpu:a100=9"
            << "Partition MaxNodes=0, Partition OverSubscribe, Partition State, Partition "
               "TRESBillingWeights=gres/gpu:a100";
        QTest::newRow("QOS")
            << "Name|Flags|MaxTRESRunMinsPU|GrpTRES\nq|NoDecay,DenyOnLimit|mem=9|billing=4,gres/gpu:a100=1"
            << "QOS Flags=NoDecay, QOS GrpTRES=billing, QOS GrpTRES=gres/gpu:a100, QOS MaxTRESRunMinsPerUser=mem";
        QTest::newRow("association") << "Account|User|Partition|GrpTRESMins\na|||cpu=9\na|u|gpu|"
                                     << "Association GrpTRESMins, Association Partition";
        QTest::newRow("reservation") << "ReservationName=r StartTime=100 EndTime=200 Nodes=n1 Flags=WEEKLY,MAINT\n"
                                        "  NodeName=n1 CoreIDs=0-3\n"
                                     << "Reservation CoreIDs, Reservation Flags=weekly";
    }

    void settingsThatAreNotModelledAreListed()
    {
        QFETCH(QString, text);
        QFETCH(QString, listed);
        QCOMPARE(joined(settingsNotModelled(scenarioOf(importTexts({text.toStdString()})).scheduling)),
                 listed.toStdString());
    }

    void qosLimits()
    {
        const Qos expected{"big",
                           "big",
                           9,
                           0.5,
                           {2 * day, 64},
                           {3, {}, 225 * tebibyte, 4},
                           {.nodes = 2},
                           {7},
                           {"low"},
                           PreemptMode::Requeue,
                           90};
        for (const char *text :
             {"Name|Priority|UsageFactor|MaxWall|MaxTRES|MaxJobsPU|MaxTRESPU|MaxTRESPA|GrpJobs|Preempt|PreemptMode|"
              "GraceTime|\n"
              "big|9|0.500000|2-00:00:00|cpu=64|3|gres/gpu=4,gres/gpu:a100=1,mem=225T|node=2|7|low|requeue|00:01:30|\n",
              "Our "
              "QOS\r\n\r\nname;priority;usagefactor;maxwall;MaxCPUs;MaxJobsPU;MaxTRESPU;MaxTRESPA;GrpJobs;Preempt;"
              "PreemptMode;GraceTime\r\n"
              ";;;\r\n\"big\";9;0,5;48:00:00;64;3;\"gres/gpu=4,mem=225T\";node=2;7;low;requeue;0:01:30\r\n",
              "sacctmgr add qos big Priority=9 UsageFactor=.5 MaxWall=2880 MaxTRESPerJob=cpu=64 MaxJobsPerUser=3\n"
              "sacctmgr -i modify qos big set MaxTRESPerUser=gres/gpu=4,mem=225T MaxTRESPerAccount=node=2 GrpJobs=7 "
              "Preempt=low PreemptMode=requeue GraceTime=90 # why\n"}) {
            QVERIFY2(named(from(text).qos, "big") == expected, text);
        }
    }

    void limitsOnMinutesAccrualAndSubmissionHaveManySpellings()
    {
        const Qos expected{.id = "q",
                           .name = "q",
                           .perUser = {.runningCoreMinutes = 10, .submittedJobs = 1, .accruingJobs = 4},
                           .perAccount = {.runningGpuMinutes = 20, .submittedJobs = 2, .accruingJobs = 5},
                           .total = {.runningCoreMinutes = 30, .submittedJobs = 3, .accruingJobs = 6},
                           .liftsPartitionTime = true,
                           .getsNoSlots = true};
        for (const char *text :
             {"Name|MaxSubmitPU|MaxSubmitPA|GrpSubmit|MaxJobsAccruePU|MaxJobsAccruePA|GrpJobsAccrue|MaxTRESRunMinsPU|"
              "MaxTRESRunMinsPA|GrpTRESRunMins|Flags\nq|1|2|3|4|5|6|cpu=10|gres/"
              "gpu=20|cpu=30|NoReserve,PartitionTimeLimit\n",
              "sacctmgr add qos q MaxSubmitJobsPerUser=1 MaxSubmitJobsPerAccount=2 GrpSubmitJobs=3 "
              "MaxJobsAccruePerUser=4 "
              "MaxJobsAccruePerAcct=5 GrpJobsAccrue=6 MaxCPURunMinsPerUser=10 MaxTRESRunMinsPerAccount=gres/gpu=20 "
              "GrpCPURunMins=30 Flags=noreserve,Relative\nsacctmgr modify qos q set Flags+=PartitionTimeLimit "
              "Flags-=Relative\n"}) {
            QVERIFY2(named(from(text).qos, "q") == expected, text);
        }
        const Association lab =
            from("Account|User|MaxSubmit|MaxJobsAccrue|GrpTRESRunMins\nLab||7|8|cpu=9\n").associations.at(0);
        QVERIFY(lab.name == "lab" && lab.submittedJobsPerUser == 7 && lab.accruingJobsPerUser == 8);
        QVERIFY(lab.total == UsageLimit{.runningCoreMinutes = 9});
    }

    void weightsByResource()
    {
        const Scheduling scheduling = from("PriorityType=priority/multifactor\nSelectType=select/linear\n"
                                           "PriorityWeightTRES=CPU=1000,Mem=2000,GRES/gpu=3000,License/x=5")
                                          .scheduling;
        QVERIFY((scheduling.priority == Priority{.coreWeight = 1000, .memoryWeight = 2000, .gpuWeight = 3000}));
        QCOMPARE(scheduling.notModelled, Names{"PriorityWeightTRES=license/x"});
    }

    void exclusivePartitionsInOldAndNewWords()
    {
        std::string kinds;
        for (const Partition &each : from("PartitionName=a ExclusiveUser=YES\nPartitionName=b Exclusive=USER\n"
                                          "PartitionName=c Exclusive=NODE\nPartitionName=d Exclusive=NO\n")
                                         .partitions)
            kinds += fmt::format("{:d}{:d} ", each.wholeNodes, each.oneUserPerNode);
        QCOMPARE(kinds, "01 01 10 00 ");
    }

    void aReservationOfCoresCountsTheirThreads()
    {
        const Scenario scenario =
            from("ReservationName=r StartTime=100 EndTime=200\n Nodes=n[1-2] CoreCnt=4\n"
                 " NodeName=n1 CoreIDs=0-1\n NodeName=n2 CoreIDs=0-1\n TRES=cpu=8\n"
                 "ReservationName=whole StartTime=100 EndTime=200\n Nodes=n1 CoreCnt=4 TRES=cpu=8\n");
        QVERIFY(scenario.reservations.at(0).coresPerNode == 4 && !scenario.reservations.at(1).coresPerNode);
    }

    void aUserIsAddedToEachAccountOfAList()
    {
        const Scenario scenario = from("sacctmgr add account bio,chem\nsacctmgr add user ann Account=bio,chem\n");
        Names tree;
        for (const Association &item : scenario.associations)
            tree.push_back(item.parent + '/' + item.name);
        QCOMPARE(tree, (Names{"/bio", "bio/ann", "/chem", "chem/ann"}));
    }

    void theAccountTreeIsTheSameInEveryForm_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("dump") << "Cluster - 'lab':QOS='normal'\nParent - 'root'\n"
                                 "Account - 'sci':Description='A: b':Fairshare=5:MaxWallDurationPerJob=1-00:00:00\n"
                                 "Parent - 'sci'\nAccount - bio:GrpTRES=cpu=8,gres/gpu:a100=1:QOS='+long'\n"
                                 "Parent - 'bio'\nUser - 'ann':Fairshare=2147483647:QOS='-normal'\n";
        QTest::newRow("parent column") << "Account|User|Par Name|Share|MaxWall|GrpTRES|QOS\n"
                                          "bio|ann||parent|1-00:00:00||long\nbio||sci|1|1-00:00:00|cpu=8|long,normal\n"
                                          "sci||root|5|1-00:00:00||normal\n";
        QTest::newRow("indented")
            << "Account|User|Share|MaxWall|GrpTRES|QOS\nroot||1|||normal\n sci||5|1-00:00:00||normal\n"
               "  bio||1|1-00:00:00|cpu=8|long,normal\n   bio|ann|parent|1-00:00:00||long\n";
        QTest::newRow("fixed width") << "Account  User  Share    MaxWall GrpTRES         QOS\n"
                                        "-------- ---- ------ ---------- ------- -----------\n"
                                        "root               1                         normal\n"
                                        " sci               5 1-00:00:00              normal\n"
                                        "  bio              1 1-00:00:00   cpu=8 long,normal\n"
                                        "   bio    ann parent 1-00:00:00                long\n";
        QTest::newRow("two clusters") << "Cluster|Account|User|ParentName|Share|MaxWall|GrpTRES|QOS\nold|art|||9|||\n"
                                         "lab|sci|||5|1440||normal\nlab|bio||sci|1||cpu=8|long,normal\n"
                                         "lab|bio|ann||parent|||long\n";
    }

    void theAccountTreeIsTheSameInEveryForm()
    {
        QFETCH(QString, text);
        const Scenario expected{
            .associations = {
                {"sci", "sci", false, "", "", 5, {"normal"}, "", {day}},
                {.id = "bio", .name = "bio", .parent = "sci", .allowedQos = {"long", "normal"}, .total = {.cores = 8}},
                {"bio-ann", "ann", true, "bio", "", std::nullopt, {"long"}}}};
        QCOMPARE(differences({.associations = from(text.toStdString()).associations}, expected), "");
    }

    void aCutLimitIsLeftOutAndSaidToBe()
    {
        const std::string table = "Name     MaxTRESPU\n---- -------------\n big cpu=512,gres+\n";
        QVERIFY(named(from(table).qos, "big").perUser == UsageLimit());
        QCOMPARE(settingsNotModelled(from(table).scheduling), Names{"QOS MaxTRESPerUser"});
        QVERIFY(contains(notesOf({table}), "--parsable2"));
    }

    void sinfoRowsOfOddShapes()
    {
        QCOMPARE(membership(from(
                     "PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST\n"
                     "empty        up 365-00:00:      0    n/a \ncpu*         up   infinite      2  down* n[1-2]\n")),
                 "n[1-2]:cpu");
        QCOMPARE(membership(from("NODELIST NODES PARTITION CPUS REASON\nn1 1 cpu 4 Not responding since noon\n")),
                 "n1:cpu");
        QCOMPARE(membership(from(
                     "PARTITION NODES       STATE RESERVATION NODELIST\ncpu           1        idle             n1\n"
                     "cpu           1    reserved       class n2\n")),
                 "n[1-2]:cpu");
        QCOMPARE(membership(from("```\nNODELIST,CPUS\n\"n[1,2]\",4\nTotal,8\n```\n")), "n[1-2]:all");
        const Scenario cut = from("NODELIST  GRES                AVAIL_FEATURES CPUS      \n"
                                  "g1        gpu:a100:4(S:0-1),nvib,rack1,skylak64        \n");
        QCOMPARE(namesOf(cut.nodeTypes), "64 cores, 4 × a100");
        QCOMPARE(cut.groups.at(0).features, (Names{"ib", "rack1"}));
    }

    void freeTextInARecordIsNotReadAsSettings()
    {
        const Scenario scenario = from("$ scontrol -o show nodes\nNodeName=n1 CPUTot=4 OS=Linux #1 SMP RealMemory=2048 "
                                       "Weight=3 Partitions=a,b Reason=set Weight=9 CPUTot=1 [ann@2026-01-01]\n");
        QCOMPARE(namesOf(scenario.nodeTypes), "4 cores, 2 GiB");
        QCOMPARE(scenario.groups.at(0).weight, 3);
        QCOMPARE(membership(scenario), "n1:a,b");
    }

    void newerFormsOfScontrol()
    {
        const Scenario scenario =
            scenarioOf(importTexts({"Configuration data as of 2026-01-01T00:00:00\nProlog[0]   = /etc/prolog\n"
                                    "PreemptType = (null)\nTopologyPlugin = topology/default\n"
                                    "NodeName=n1\n   CPUTot=4 Weight=1\n   Partitions=a\n   ReservationName=class\n"}));
        QCOMPARE(membership(scenario), "n1:a");
        QCOMPARE(settingsNotModelled(scenario.scheduling), Names{"Prolog"});
    }

    void aListMayGoOnInAnIndentedLine()
    {
        QCOMPARE(membership(from("NodeName=n1,\\\n    n2 \\ # more\n CPUs=2\n")), "n[1-2]:all");
    }

    void theRunningSystemIsBelievedOverTheConfiguration()
    {
        const std::string conf = "NodeName=n[1-2] CPUs=4 RealMemory=1024\nPartitionName=p Nodes=n[1-2] MaxTime=60\n";
        const std::string running =
            "NodeName=n2 CPUTot=8 RealMemory=1024 Weight=1\nPartitionName=p Nodes=n2 MaxTime=02:00:00 TotalCPUs=8\n";
        for (const Scenario &scenario : {from(conf, running), from(running, conf)}) {
            QCOMPARE(namesOf(scenario.nodeTypes), "4 cores, 1 GiB; 8 cores, 1 GiB");
            QCOMPARE(membership(scenario), "n1: n2:p");
            QCOMPARE(scenario.partitions.at(0).maxTime, 2 * hour);
        }
    }
};

COREHOUR_TEST(ClusterImportTest)
#include "cluster_import_test.moc"
