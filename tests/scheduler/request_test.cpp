#include "models/scheduler/placement/constraint.h"
#include "tests/scheduler/trial.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

using Ranges = std::vector<NodeRange>;

void exclusive(Job &, Request &request)
{
    request.sharing = Sharing::Nobody;
}

void noLimit(Job &job, Request &)
{
    job.timeLimit = {};
}

} // namespace

/// What a request is given, where, and why some can never run.
class RequestTest : public QObject
{
    Q_OBJECT

private slots:
    void namesWhyAJobCanNeverRun_data()
    {
        QTest::addColumn<JobSpec>("job");
        QTest::addColumn<Fate>("fate");
        QTest::newRow("partition") << JobSpec{.partition = "gone"} << Fate::UnknownPartition;
        QTest::newRow("time") << JobSpec{.limit = hour + 1} << Fate::OverTimeLimit;
        QTest::newRow("nodes") << JobSpec{.nodes = 3} << Fate::OverNodeLimit;
        QTest::newRow("cores on too many nodes") << JobSpec{.cores = 9} << Fate::OverNodeLimit;
        QTest::newRow("feature") << JobSpec{.features = "sparc"} << Fate::NoSuchNodes;
        QTest::newRow("host") << JobSpec{.hosts = "n9"} << Fate::NoSuchNodes;
        QTest::newRow("bad host list") << JobSpec{.hosts = "n[1-"} << Fate::NoSuchNodes;
        QTest::newRow("GPU model") << JobSpec{.gpus = 1, .gpuModel = "h100"} << Fate::NoSuchGpus;
        QTest::newRow("GPUs") << JobSpec{.gpus = 3} << Fate::TooManyGpus;
        QTest::newRow("memory") << JobSpec{.memoryMib = 1001} << Fate::TooMuchMemory;
        QTest::newRow("absurd memory") << JobSpec{.memoryMib = std::numeric_limits<Mebibytes>::max()}
                                       << Fate::TooMuchMemory;
        QTest::newRow("cores") << JobSpec{.cores = std::numeric_limits<int>::max()} << Fate::TooManyCores;
        QTest::newRow("cores on one node") << JobSpec{.cores = 5, .nodes = 1} << Fate::TooManyCores;
    }

    void namesWhyAJobCanNeverRun()
    {
        QFETCH(JobSpec, job);
        QFETCH(Fate, fate);
        Trial trial(Policy::Fcfs, {{.count = 3, .cores = 4, .gpus = {{.name = "a100", .count = 2}}}}, {job, {}});
        trial.partition("main").maxTime = hour;
        trial.partition("main").maxNodes = 2;
        QCOMPARE(trial.fates(), (QList{fate, Fate::Finished}));
        QCOMPARE(trial.starts(), (Times{notRun, 0}));
    }

    void findsAPartition()
    {
        Trial trial(Policy::Easy, {{.name = "a", .count = 2}, {.name = "b", .count = 9, .partitions = {"big"}}},
                    {{}, {.partition = "old"}, {.cores = 2, .partition = "main,big"}, {.cores = 3}, {.limit = day}});
        trial.partition("big").formerNames = {"old"};
        trial.partition("big").maxTime = hour;
        QCOMPARE(trial.hosts(), (QStringList{"a1", "b1", "b[2-3]", "", "a2"}));
        trial.fallback = PartitionFallback::LargestThatFits;
        QCOMPARE(trial.hosts(), (QStringList{"b1", "b2", "a[1-2]", "b[3-5]", "a1"}));
    }

    void aJobWithoutALimitGetsTheDefaultOrTheLongest()
    {
        // The third job passes the second only if it is sure to end within 100 s.
        Trial trial(Policy::Easy, {{.count = 2}}, {{.run = 100}, {.cores = 2}, {.adjust = noLimit}});
        QCOMPARE(trial.starts().last(), 160);
        trial.partition("main").defaultTime = 100;
        QCOMPARE(trial.starts().last(), 0);
        trial.partition("main").defaultTime.reset();
        trial.partition("main").maxTime = 100;
        QCOMPARE(trial.starts().last(), 0);
    }

    void gpuModelsAreToldApart()
    {
        Trial trial(
            Policy::Easy,
            {{.name = "m", .cores = 8, .gpus = {{.name = "a100"}, {.name = "v100"}}},
             {.name = "new", .cores = 8, .gpus = {{.name = "h200"}}}},
            {{.gpus = 1, .gpuModel = "V100"}, {.gpus = 1, .gpuModel = "v100"}, {.gpus = 1, .gpuModel = "a100"}});
        QCOMPARE(trial.starts(), (Times{0, 60, 0}));
        trial.scenario.groups[1].standsInForGpus = {"v100"};
        QCOMPARE(trial.starts(), (Times{0, 0, 0}));
    }

    void aTotalOfGpusSpreadsOverNodes()
    {
        const Trial trial(
            Policy::Easy, {{.count = 3, .cores = 8, .gpus = {{.count = 2}}}},
            {{.gpus = 3, .adjust = [](Job &, Request &request) { request.gpuBasis = GpuBasis::PerJob; }}});
        QVERIFY(trial.schedule().ranges == (Ranges{{0, 1, 0, 1, 2}, {1, 1, 0, 1, 1}}));
    }

    void constraints_data()
    {
        QTest::addColumn<bool>("satisfied");
        for (const char *expression : {"", "amd", "amd&ib", "amd,ib", "intel|amd", "(intel|amd)&ib", "[intel*2&amd*1]"})
            QTest::addRow("'%s'", expression) << true;
        for (const char *expression : {"intel", "amd&intel", "amd|ib&intel", "ib&(intel|arm)", "am", "))x("})
            QTest::addRow("'%s'", expression) << false;
    }

    void constraints()
    {
        const std::string_view tag = QTest::currentDataTag();
        QTEST(engine::satisfies({"amd", "ib"}, tag.substr(1, tag.size() - 2)), "satisfied");
    }

    void weightComesAfterFeaturesAndNamedHosts()
    {
        Trial trial(Policy::Easy, {{.name = "a", .count = 3}, {.name = "b", .count = 4}},
                    {{}, {.features = "ib"}, {.cores = 2, .hosts = "a3"}, {.cores = 3}});
        trial.scenario.groups[0].weight = 2;
        trial.scenario.groups[0].features = {"ib"};
        QCOMPARE(trial.hosts(), (QStringList{"b1", "a1", "a3,b2", "a2,b[3-4]"}));
    }

    void takesTheTightestRunOfNodes()
    {
        const Trial trial(Policy::Easy, {{.count = 9}}, {{.hosts = "n5"}, {.hosts = "n8"}, {.cores = 2}, {.cores = 5}});
        QCOMPARE(trial.hosts(), (QStringList{"n5", "n8", "n[6-7]", "n[1-4,9]"}));
    }

    void passesOverNodesTooFullForTheNodeCount()
    {
        const Trial trial(Policy::Easy, {{.count = 3, .cores = 8}},
                          {{.cores = 4, .hosts = "n1"}, {.cores = 4, .hosts = "n2"}, {.cores = 12, .nodes = 2}});
        QCOMPARE(trial.hosts().last(), "n[1,3]");
    }

    void staysUnderTheLowestSwitch()
    {
        Trial trial(Policy::Slurm, {{.count = 8}}, {{.hosts = "n3"}, {.cores = 3}});
        trial.scenario.scheduling.topology = {
            {.name = "l1", .hosts = "n[1-2]"},         {.name = "l2", .hosts = "n[3-4]"},
            {.name = "l3", .hosts = "n[5,7]"},         {.name = "l4", .hosts = "n[6,8]"},
            {.name = "top", .switches = {"s1", "s2"}}, {.name = "s1", .switches = {"l1", "l3"}},
            {.name = "s2", .switches = {"l2", "l4"}}};
        QCOMPARE(trial.hosts().last(), "n[4,6,8]");
    }

    void tasksKeepTheirCoresTogether()
    {
        Trial trial(Policy::Easy, {{.count = 6, .cores = 8}});
        trial.add({.cores = 9, .adjust = [](Job &, Request &request) { request.coresPerTask = 3; }});
        trial.add({.submit = 60, .cores = 6, .adjust = [](Job &, Request &request) { request.tasksPerNode = 2; }});
        QVERIFY(trial.schedule().ranges == (Ranges{{0, 1, 0, 6}, {1, 1, 0, 3}, {0, 3, 0, 2}}));
    }

    void defaultMemoryFollowsANewTypeOfNode()
    {
        Trial trial(Policy::Slurm,
                    {{.name = "old", .cores = 4, .memoryMib = 800}, {.name = "new", .cores = 8, .memoryMib = 800}},
                    {{.cores = 4, .nodes = 1}, {.cores = 4, .nodes = 1}, {.cores = 4, .nodes = 1}});
        trial.scenario.scheduling.memory.defaultPerCoreMib = 200;
        // Slurm as it is configured leaves half the cores of the second type idle.
        QCOMPARE(trial.starts(), (Times{0, 0, 60}));

        Scenario baseline = trial.scenario;
        baseline.groups.back().count = 0;
        trial.circumstances.baseline = &baseline;
        QCOMPARE(trial.starts(), (Times{0, 0, 0}));
        QVERIFY(trial.schedule().ranges == (Ranges{{1, 1, 800, 4}, {0, 1, 400, 4}, {0, 1, 400, 4}}));

        // What a job asks for, it still gets.
        trial.add({.submit = 100, .cores = 8, .nodes = 1, .adjust = [](Job &, Request &request) {
                       request.memoryBasis = MemoryBasis::PerCore;
                       request.memoryMib = 200;
                   }});
        QCOMPARE(trial.fates().back(), Fate::TooMuchMemory);
    }

    void withNoDefaultAJobGetsAllTheMemoryOfItsNode()
    {
        const JobSpec heldASmallNode{.nodes = 1, .adjust = [](Job &, Request &request) { request.memoryMib = 500; }};
        const Trial trial(Policy::Easy,
                          {{.name = "a", .cores = 4, .memoryMib = 500}, {.name = "b", .cores = 4, .memoryMib = 2000}},
                          {heldASmallNode, heldASmallNode, heldASmallNode});
        QCOMPARE(trial.starts(), (Times{0, 0, 60}));
        QCOMPARE(trial.schedule().ranges[1].memoryMib, 2000);
    }

    void memoryRules()
    {
        Trial trial(Policy::Easy, {{.cores = 8}}, {{.cores = 2}});
        const auto given = [&trial] { return trial.schedule().ranges.back(); };
        trial.scenario.scheduling.memory.defaultPerNodeMib = 70;
        QCOMPARE(given().memoryMib, 70);
        trial.scenario.scheduling.memory.defaultPerCoreMib = 50;
        QCOMPARE(given().memoryMib, 100);
        trial.partition("main").memory.defaultPerNodeMib = 30;
        QCOMPARE(given().memoryMib, 30);

        trial.scenario.scheduling.memory.maxPerCoreMib = 100;
        trial.add({.memoryMib = 450});
        QCOMPARE(given().cores, 5);
        trial.partition("main").memory.maxPerCoreMib = 200;
        QCOMPARE(given().cores, 3);
        trial.add({.cores = 2, .memoryMib = 300, .adjust = [](Job &, Request &request) {
                       request.memoryBasis = MemoryBasis::PerCore;
                   }});
        QVERIFY(given() == (NodeRange{0, 1, 600, 4}));
    }

    void withNoDefaultAJobHoldsWhatItWasGiven()
    {
        const auto givenAll = [](Job &, Request &request) { request.memoryMib = 1000; };
        Trial trial(Policy::Fcfs, {{.cores = 8}}, {{}, {}, {.adjust = givenAll}, {.adjust = givenAll}});
        QCOMPARE(trial.starts(), (Times{0, 0, 0, 60}));
        trial.scenario.scheduling.memory.defaultPerCoreMib = 100;
        QCOMPARE(trial.starts(), (Times{0, 0, 0, 0}));
    }

    void memoryBindsOnlyWhereItIsCounted()
    {
        Trial trial(Policy::Fcfs, {{.cores = 8}}, {{.memoryMib = 600}, {.memoryMib = 400}, {.memoryMib = 0}});
        QCOMPARE(trial.starts(), (Times{0, 0, 60}));
        trial.scenario.nodeTypes[0].reservedMemoryMib = 1;
        QCOMPARE(trial.starts(), (Times{0, 60, 120}));
        trial.scenario.scheduling.countMemory = false;
        QCOMPARE(trial.starts(), (Times{0, 0, 0}));
    }

    void wholeNodesGiveEveryCoreButNotAllMemory()
    {
        Trial trial(Policy::Fcfs, {{.cores = 8}}, {{}, {}, {.adjust = exclusive}});
        trial.scenario.nodeTypes[0].reservedCores = 2;
        trial.scenario.scheduling.memory.defaultPerCoreMib = 100;
        QCOMPARE(trial.starts(), (Times{0, 0, 60}));
        QVERIFY(trial.schedule().ranges.back() == (NodeRange{0, 1, 600, 6}));
        trial.partition("main").wholeNodes = true;
        QCOMPARE(trial.starts(), (Times{0, 60, 120}));
        trial.partition("main").wholeNodes = false;
        trial.scenario.scheduling.wholeNodes = true;
        QCOMPARE(trial.starts(), (Times{0, 60, 120}));
    }

    void aWholeNodeJobTakesTheFewestNodesOfAnotherShape_data()
    {
        QTest::addColumn<int>("cores");
        QTest::addColumn<int>("memoryMib");
        QTest::addColumn<QString>("hosts");
        QTest::newRow("larger") << 64 << 4000 << "n[1-2]";
        QTest::newRow("larger, but short of memory") << 64 << 1200 << "n[1-3]";
        QTest::newRow("smaller") << 16 << 1000 << "n[1-8]";
    }

    void aWholeNodeJobTakesTheFewestNodesOfAnotherShape()
    {
        QFETCH(int, cores);
        QFETCH(int, memoryMib);
        const Trial trial(Policy::Easy, {{.name = "old", .count = 0, .cores = 32}, {"n", 9, cores, memoryMib}},
                          {{.cores = 128, .nodes = 4, .memoryMib = 800, .adjust = exclusive}});
        QTEST(trial.hosts().first(), "hosts");
    }

    void otherJobsKeepTheirShapeUnlessItCameFromARecord()
    {
        const auto fromRecord = [](Job &, Request &request) { request.mayTakeMoreNodes = true; };
        const Trial trial(Policy::Fcfs, {{.count = 4, .cores = 8}},
                          {{.cores = 2, .nodes = 2, .adjust = exclusive},
                           {.submit = 60, .cores = 8, .nodes = 2, .adjust = fromRecord},
                           {.submit = 120, .cores = 20, .nodes = 1, .adjust = fromRecord}});
        QCOMPARE(trial.hosts(), (QStringList{"n[1-2]", "n[1-2]", "n[1-3]"}));
    }

    void aWideJobIsOneRange()
    {
        const Trial trial(Policy::Easy, {{.count = 20'000}}, {{.cores = 19'000}});
        QVERIFY(trial.schedule().ranges == (Ranges{{0, 19'000, 0, 1}}));
    }
};

COREHOUR_TEST(RequestTest)
#include "request_test.moc"
