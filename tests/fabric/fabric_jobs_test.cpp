
#include "models/sections/replay/replay_sections.h"
#include "tests/scheduler/trial.h"
#include "tests/support/checks.h"
#include "tests/support/section_text.h"

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr Seconds recorded = 10'000;

/// Puts the groups, in order, on these fabrics. An empty name stands for none.
void plugIn(Scenario &scenario, const Names &fabrics)
{
    for (std::size_t index = 0; index < fabrics.size(); ++index) {
        scenario.groups[index].fabric = fabrics[index];
        if (!fabrics[index].empty() && !findById(scenario.fabrics, fabrics[index]))
            scenario.fabrics.push_back({.id = fabrics[index]});
    }
}

/// One job on so many of 32 one-core nodes, which have EDR InfiniBand.
Trial oneJobOn(int nodes, Policy policy = Policy::Fcfs)
{
    Trial trial(policy, {{.count = 32}}, {{.run = recorded, .cores = nodes}});
    plugIn(trial.scenario, {"ib"});
    return trial;
}

Schedule replayed(const Trial &trial, const Scenario &baseline)
{
    return simulate(trial.scenario, trial.workload(), {}, {.baseline = &baseline}).value();
}

Times runTimes(const Trial &trial, const Scenario &baseline)
{
    Times times;
    for (const Attempt &attempt : replayed(trial, baseline).attempts)
        times << attempt.end - attempt.start;
    return times;
}

void addPolicyRows()
{
    QTest::addColumn<Policy>("policy");
    QTest::newRow("FCFS") << Policy::Fcfs;
    QTest::newRow("EASY") << Policy::Easy;
    QTest::newRow("Slurm") << Policy::Slurm;
}

} // namespace

class FabricJobsTest : public QObject
{
    Q_OBJECT

private slots:
    void aJobWaitsForRoomInOneFabric_data() { addPolicyRows(); }

    void aJobWaitsForRoomInOneFabric()
    {
        QFETCH(Policy, policy);
        Trial trial(policy, {{.name = "a", .count = 2}, {.name = "b", .count = 2}},
                    {{.run = 600, .hosts = "a1"},
                     {.run = 300, .hosts = "b2"},
                     {.submit = 10, .cores = 2},
                     {.submit = 10, .cores = 3}});
        QCOMPARE(trial.hosts().at(2), "a2,b1");

        plugIn(trial.scenario, {"ib", ""});
        QCOMPARE(trial.hosts().at(2), "b[1-2]");
        QCOMPARE(trial.starts(), (Times{0, 0, 300, notRun}));
        QCOMPARE(trial.fates().at(3), Fate::NoSingleFabric);
    }

    void aJobStaysOnOneIsland_data() { addPolicyRows(); }

    void aJobStaysOnOneIsland()
    {
        QFETCH(Policy, policy);
        Trial trial(policy, {{.count = 10}}, {{.cores = 3}, {.cores = 2}, {.cores = 4}, {.cores = 5}});
        plugIn(trial.scenario, {"ib"});
        trial.scenario.fabrics[0] = {.id = "ib", .topology = FabricTopology::Islands, .switchPorts = 4};
        QCOMPARE(trial.hosts().mid(0, 3), (QStringList{"n[1-3]", "n[9-10]", "n[5-8]"}));
        QCOMPARE(trial.fates().at(3), Fate::NoSingleFabric);
    }

    void backfillKeepsOneFabricFreeAndFillsTheOther_data() { addPolicyRows(); }

    void backfillKeepsOneFabricFreeAndFillsTheOther()
    {
        QFETCH(Policy, policy);
        // The wide job can have only the a nodes. The first long job takes the b node, and the second must wait.
        Trial trial(policy, {{.name = "a", .count = 2}, {.name = "b"}},
                    {{.run = 600, .hosts = "a1"},
                     {.submit = 5, .cores = 2},
                     {.submit = 5, .run = 6000},
                     {.submit = 5, .run = 6000}});
        plugIn(trial.scenario, {"ib", "eth"});
        const Times starts = trial.starts();
        QCOMPARE(starts.at(1), 600);
        QVERIFY(starts.at(2) < minute && starts.at(3) >= 660);
        QCOMPARE(trial.hosts().at(2), "b1");
    }

    void preemptionClearsOneFabric()
    {
        Trial trial(Policy::Slurm, {{.name = "a", .count = 2}, {.name = "b", .count = 2}});
        for (const char *host : {"a1", "b1", "b2", "a2"})
            trial.add({.run = 6000, .hosts = host, .qos = "low"});
        trial.add({.submit = 100, .cores = 2, .qos = "high"});
        trial.qos("low").preemptMode = PreemptMode::Cancel;
        trial.qos("high").preempts = {"low"};
        trial.scenario.scheduling.preemption.by = PreemptBy::Qos;
        plugIn(trial.scenario, {"ib", "eth"});
        QCOMPARE(trial.hosts().at(4), "b[1-2]");
        using enum Fate;
        QCOMPARE(trial.fates(), (QList{Finished, CancelledByPreemption, CancelledByPreemption, Finished, Finished}));
    }

    void localScratchIsShared_data() { addPolicyRows(); }

    void localScratchIsShared()
    {
        QFETCH(Policy, policy);
        Trial trial(policy, {{.cores = 8}}, {{.cores = 2}, {.cores = 2}, {.cores = 4}});
        trial.scenario.nodeTypes[0].localScratchGb = 100;
        QCOMPARE(trial.starts(), (Times{0, 0, 0}));
        trial.scenario.jobClasses = {{.id = "all", .data = {.localScratchGbPerCore = 30}}};
        QCOMPARE(trial.starts(), (Times{0, 60, notRun}));
        QCOMPARE(trial.fates().at(2), Fate::TooMuchLocalScratch);
    }

    void theBaselineChangesNoRunTime()
    {
        Trial trial(Policy::Slurm, {{.name = "a", .count = 30}, {.name = "b", .count = 20}, {.name = "c", .count = 9}});
        for (int job = 0; job < 200; ++job)
            trial.add({.submit = job * Seconds{20}, .run = 999 + job, .cores = 1 + job % 17});
        plugIn(trial.scenario, {"ib", "eth", ""});
        trial.scenario.fabrics = {
            {.id = "ib", .switchPorts = 8, .blocking = 3},
            {.id = "eth", .kind = FabricKind::Ethernet, .topology = FabricTopology::Dragonfly, .switchPorts = 7}};
        trial.scenario.groups[1].rails = 2;
        const Scenario baseline = trial.scenario;
        const Schedule schedule = replayed(trial, baseline);
        QCOMPARE(schedule.attempts.size(), 200U);
        for (const Attempt &attempt : schedule.attempts)
            QCOMPARE(attempt.end - attempt.start, 999 + attempt.job);
        QVERIFY(schedule.runTimeChanges.empty() && schedule == trial.schedule());
    }

    void moreOfTheSameNodesChangeNoRunTime()
    {
        Trial trial(Policy::Fcfs, {{.name = "a", .count = 13}, {.name = "b", .count = 0}},
                    {{.run = recorded, .cores = 20}});
        plugIn(trial.scenario, {"ib", "ib"});
        trial.scenario.fabrics[0] = {.id = "ib", .switchPorts = 8, .blocking = 3};
        const Scenario baseline = trial.scenario;
        trial.scenario.groups[1].count = 7;
        QCOMPARE(runTimes(trial, baseline), Times{recorded});
        trial.scenario.groups[0].count = 20;
        QCOMPARE(runTimes(trial, baseline), Times{recorded});
    }

    void roceAgainstInfinibandIsAsMeasured()
    {
        // StackHPC measured 1 on one node, and mostly 1.0 to 1.8 on 16.
        const auto ratioOn = [](int nodes) {
            Trial trial = oneJobOn(nodes);
            const Scenario baseline = trial.scenario;
            trial.scenario.fabrics[0].kind = FabricKind::Roce;
            return static_cast<double>(runTimes(trial, baseline).at(0)) / recorded;
        };
        QCOMPARE(ratioOn(1), 1.0);
        QVERIFY(1 < ratioOn(2) && ratioOn(2) < ratioOn(16) && ratioOn(16) < ratioOn(32));
        QVERIFY(ratioOn(16) < 1.8);
    }

    void messagesFollowTheLink_data()
    {
        QTest::addColumn<Fabric>("fabric");
        QTest::addColumn<int>("rails");
        QTest::addColumn<int>("nodes");
        QTest::addColumn<Seconds>("runTime");
        // On 16 nodes, 2,000 s follow bandwidth and 2,000 s latency.
        QTest::newRow("half the speed") << Fabric{.linkGbps = 50} << 1 << 16 << Seconds{12'000};
        QTest::newRow("two rails") << Fabric{.switchPorts = 64} << 2 << 16 << Seconds{9000};
        QTest::newRow("thrice the latency") << Fabric{.linkLatencyUs = 3} << 1 << 16 << Seconds{14'000};
        // Of 120 pairs, 12 x 4 lie on different leaves and have a third of the bandwidth.
        QTest::newRow("two leaves") << Fabric{.switchPorts = 16, .blocking = 3} << 1 << 16 << Seconds{11'600};
        QTest::newRow("one leaf") << Fabric{.switchPorts = 16, .blocking = 3} << 1 << 12 << recorded;
        // Four nodes send half as much: (0.6 + 0.2 x 1.5) / (0.6 + 0.2).
        QTest::newRow("four nodes") << Fabric{.linkGbps = 50} << 1 << 4 << Seconds{11'250};
    }

    void messagesFollowTheLink()
    {
        QFETCH(Fabric, fabric);
        QFETCH(int, rails);
        QFETCH(int, nodes);
        Trial trial = oneJobOn(nodes);
        trial.scenario.jobClasses = {{.id = "mpi", .communicationPercent = 40}};
        const Scenario baseline = trial.scenario;
        fabric.id = "ib";
        trial.scenario.fabrics = {fabric};
        trial.scenario.groups[0].rails = rails;
        QTEST(runTimes(trial, baseline).at(0), "runTime");
    }

    void anUnknownNetworkIsNeverCreditedOrSpared()
    {
        Trial connected = oneJobOn(16);
        Trial plain = connected;
        plugIn(plain.scenario, {""});
        QCOMPARE(runTimes(connected, plain.scenario), Times{recorded});
        QVERIFY(runTimes(plain, connected.scenario).at(0) > recorded);
    }

    void newNodesCompareWithThePartitionsMean()
    {
        Trial trial(Policy::Fcfs, {{.name = "a", .count = 48}, {.name = "b", .count = 16}, {.name = "new", .count = 0}},
                    {{.run = recorded, .cores = 16}});
        plugIn(trial.scenario, {"ib", "slow", "ib"});
        trial.scenario.fabrics[1].linkGbps = 20;
        trial.scenario.jobClasses = {{.id = "mpi", .communicationPercent = 50}};
        const Scenario baseline = trial.scenario;
        trial.scenario.groups[2].count = 16;
        trial.scenario.groups[2].weight = 0;
        // A quarter of the nodes took twice as long.
        QCOMPARE(runTimes(trial, baseline), Times{8000});
    }

    void aJobRunsAtItsSlowestNode()
    {
        Trial trial(Policy::Fcfs, {{.name = "a", .count = 3}, {.name = "b"}, {.name = "gpu", .gpus = {{.name = "x"}}}},
                    {{.run = recorded, .cores = 5}, {.run = recorded, .hosts = "b1"}, {.run = recorded, .gpus = 1}});
        trial.scenario.nodeTypes[1].speed = 2;
        trial.scenario.nodeTypes[2].speed = 5;
        // The mean of all five nodes is 2. The others can have run on only one kind of node.
        QCOMPARE(runTimes(trial, trial.scenario), (Times{2 * recorded, recorded, recorded}));
    }

    void fasterNodesShortenOnlyJobsThatWereDone()
    {
        const auto timeOut = [](Job &job, Request &) { job.state = RecordedState::TimedOut; };
        Trial trial(Policy::Fcfs, {{.count = 4}},
                    {{.run = recorded},
                     {.run = recorded, .account = "fluids"},
                     {.run = recorded, .account = "desk"},
                     {.run = recorded, .adjust = timeOut}});
        trial.scenario.jobClasses = {{.id = "cfd", .accounts = {"fluids"}},
                                     {.id = "desk", .accounts = {"desk"}, .isInteractive = true}};
        const Scenario baseline = trial.scenario;
        trial.scenario.nodeTypes[0].speed = 2;
        trial.scenario.nodeTypes[0].benchmarks = {{.id = "cfd", .jobClass = "cfd", .speed = 1.25}};
        QCOMPARE(runTimes(trial, baseline), (Times{5000, 8000, recorded, recorded}));
    }

    void theLimitStretchesWithTheJob()
    {
        // The first job now holds its node for 2,000 s, which leaves the third room to backfill.
        Trial trial(Policy::Easy, {{.count = 2}},
                    {{.run = 1000}, {.submit = 1, .cores = 2}, {.submit = 2, .run = 500, .limit = 1500}});
        const Scenario baseline = trial.scenario;
        trial.scenario.nodeTypes[0].speed = 0.5;
        const Schedule schedule = replayed(trial, baseline);
        QCOMPARE(schedule.attempts.at(1).start, 2);
        QCOMPARE(schedule.attempts.at(2).start, 2000);
    }

    void aFewSecondsPushNoJobPastAMaximum()
    {
        Trial trial = oneJobOn(1);
        trial.partition("main").maxTime = recorded;
        const Scenario baseline = trial.scenario;
        for (const auto &[speed, isPast] : {std::pair(0.995, 0U), {0.98, 1U}}) {
            trial.scenario.nodeTypes[0].speed = speed;
            QCOMPARE(replayed(trial, baseline).runTimeChanges.at(0).isPastMaximum, isPast);
        }
    }

    void theComparisonSaysWhy()
    {
        Trial trial(Policy::Fcfs, {{.count = 32}}, {{.run = 10 * hour, .cores = 16}, {.run = 2 * hour}});
        plugIn(trial.scenario, {"ib"});
        trial.partition("main").maxTime = 12 * hour;
        trial.scenario.jobClasses = {{.id = "mpi", .name = "Parallel", .minCores = 2, .communicationPercent = 40}};
        const Scenario baseline = trial.scenario;
        trial.scenario.nodeTypes[0].speed = 0.8;
        trial.scenario.fabrics[0].linkGbps = 50;

        const Workload workload = trial.workload();
        const std::vector<Design> designs{{.name = "Today", .scenario = baseline},
                                          {.name = "Slow", .scenario = trial.scenario}};
        const Schedule today = simulate(baseline, workload).value();
        const Schedule slow = replayed(trial, baseline);
        const Comparison comparison = compare(designs, measure(workload, designs, std::array{&today, &slow}).value());

        const Table table = tableIn({.comparison = comparison}, SectionId::RunTimes);
        QCOMPARE(table.rows.size(), 4U);
        QCOMPARE(textsOf(table.rows[1].cells), (Names{"Parallel", "+25%", "+25%", "0", "+50%", "1", "1", "1"}));
        QCOMPARE(textsOf(table.rows[2].cells), (Names{"Other jobs", "+25%", "0", "0", "+25%", "1", "1", "0"}));
        QCOMPARE(runTimeFinding(comparison.baseline().metrics.runTimes.all), "");
        const std::string finding = runTimeFinding(comparison.options[1].metrics.runTimes.all);
        QVERIFY(contains(finding, "node speed (+25%) and the interconnect (+25%), 2 of the jobs run 50% longer"));
        QVERIFY(contains(finding, "raised for 1 of them"));

        QCOMPARE(runTimeFinding({.changedJobs = 9, .recorded = 2000, .recordedOfChanged = 1000, .byStorage = 1}), "");
        QVERIFY(contains(
            runTimeFinding({.changedJobs = 9, .recorded = 2000, .recordedOfChanged = 1000, .byNodeSpeed = -50}),
            "node speed, 9 of the jobs take 5.0% less time than recorded, so all the work takes 2.5% fewer"));

        for (const Outcome &outcome : comparison.options)
            QCOMPARE(outcome.metrics.use.coreHoursPerDay * toDays(comparison.period.length()), 162.0);
    }
};

COREHOUR_TEST(FabricJobsTest)
#include "fabric_jobs_test.moc"
