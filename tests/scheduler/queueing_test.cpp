#include "tests/scheduler/trial.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

void givesUpAfterAMinute(Job &job, Request &)
{
    job.state = RecordedState::GaveUp;
    job.recordedWait = 60;
}

} // namespace

/// FCFS and EASY, and the ways of waiting that all policies share.
class QueueingTest : public QObject
{
    Q_OBJECT

    static void addPolicies()
    {
        QTest::addColumn<Policy>("policy");
        QTest::newRow("FCFS") << Policy::Fcfs;
        QTest::newRow("EASY") << Policy::Easy;
        QTest::newRow("Slurm") << Policy::Slurm;
    }

private slots:
    void onlyEasyLetsJobsPass()
    {
        Trial trial(Policy::Fcfs, {{.count = 5}},
                    {{.run = 100, .cores = 2},
                     {.run = 100, .cores = 4},
                     {.run = 10, .limit = 101, .cores = 2},
                     {.run = 500},
                     {.run = 500},
                     {.run = 100, .cores = 2}});
        QCOMPARE(trial.starts(), (Times{0, 100, 200, 200, 200, 210}));
        // Job 4 takes the one spare node, and job 6 ends just as job 2 is due.
        trial.scenario.scheduling.policy = Policy::Easy;
        QCOMPARE(trial.starts(), (Times{0, 100, 200, 0, 200, 0}));
    }

    void easyReservesMemoryAndGpus()
    {
        const Trial trial(Policy::Easy, {{.cores = 16, .gpus = {{.count = 4}}}},
                          {{.run = 100, .memoryMib = 400, .gpus = 2},
                           {.run = 100, .memoryMib = 800, .gpus = 3},
                           {.run = 500, .memoryMib = 300},
                           {.run = 500, .gpus = 2},
                           {.run = 500, .memoryMib = 200, .gpus = 1}});
        QCOMPARE(trial.starts(), (Times{0, 100, 200, 200, 0}));
    }

    void easyKeepsLongJobsOffTheNodeThatTheFirstJobNeeds()
    {
        // At 100 s there will be cores to spare in total, but only n1 will have four together.
        const Trial trial(Policy::Easy, {{.count = 2, .cores = 4}},
                          {{.run = 100, .cores = 3},
                           {.run = 900, .cores = 2},
                           {.run = 100, .cores = 4, .nodes = 1},
                           {.run = 500, .hosts = "n1"},
                           {.run = 500}});
        QCOMPARE(trial.starts(), (Times{0, 0, 100, 200, 0}));
        QCOMPARE(trial.hosts().last(), "n2");
    }

    void aFullPartitionStallsNoOther_data() { addPolicies(); }
    void aFullPartitionStallsNoOther()
    {
        QFETCH(Policy, policy);
        const Trial trial(policy, {{.name = "c", .count = 2}, {.name = "g", .partitions = {"gpu"}}},
                          {{.run = 600, .partition = "gpu"}, {.partition = "gpu"}, {}, {.cores = 2}, {.run = 300}});
        QCOMPARE(trial.starts(), (Times{0, 600, 0, 60, 120}));
    }

    void fcfsBlocksOnlyTheNodesThatAJobCouldUse()
    {
        const Trial trial(Policy::Fcfs, {{.name = "c"}, {.name = "g", .cores = 2, .gpus = {{}}}},
                          {{.gpus = 1}, {.gpus = 1}, {}, {}});
        QCOMPARE(trial.starts(), (Times{0, 60, 0, 60}));
    }

    void dependenciesWaitForTheRightEnd_data() { addPolicies(); }
    void dependenciesWaitForTheRightEnd()
    {
        QFETCH(Policy, policy);
        Trial trial(policy, {{.count = 9}},
                    {{.adjust = [](Job &job, Request &) { job.state = RecordedState::Failed; }}, {.run = 120}});
        const std::vector<std::pair<int, DependencyKind>> links{
            {1, DependencyKind::AfterAny}, {1, DependencyKind::AfterOk},    {1, DependencyKind::AfterNotOk},
            {2, DependencyKind::AfterOk},  {2, DependencyKind::AfterNotOk}, {6, DependencyKind::AfterStart},
            {4, DependencyKind::AfterAny}, {99, DependencyKind::AfterOk}};
        for (const auto &[number, kind] : links) {
            trial.builder.addDependency({number, static_cast<JobIndex>(trial.builder.size()), kind});
            trial.add({});
        }
        QCOMPARE(trial.starts(), (Times{0, 0, 60, notRun, 60, 120, notRun, 120, notRun, 0}));
        QCOMPARE(trial.fates().count(Fate::DependencyNeverMet), 3);
    }

    void arraysKeepToTheirThrottle_data() { addPolicies(); }
    void arraysKeepToTheirThrottle()
    {
        QFETCH(Policy, policy);
        Trial trial(policy, {{.count = 9}}, {{.tasks = 5}, {}, {}});
        trial.builder.addThrottle({.number = 1, .maxRunning = 2});
        trial.builder.addDependency({.onNumber = 1, .job = 6, .kind = DependencyKind::AfterOk});
        QCOMPARE(trial.starts(), (Times{0, 0, 60, 60, 120, 0, 180}));
    }

    void heldJobsKeepTheirPlaceAndBlockNobody_data() { addPolicies(); }
    void heldJobsKeepTheirPlaceAndBlockNobody()
    {
        QFETCH(Policy, policy);
        const Trial trial(policy, {{}}, {{.adjust = [](Job &job, Request &) { job.holdTime = 30; }}, {}, {}});
        QCOMPARE(trial.starts(), (Times{60, 0, 120}));
    }

    void jobsGiveUpOnlyWhileTheyWait_data() { addPolicies(); }
    void jobsGiveUpOnlyWhileTheyWait()
    {
        QFETCH(Policy, policy);
        const Trial trial(
            policy, {{.count = 2}},
            {{.run = 600, .adjust = givesUpAfterAMinute}, {.cores = 2, .adjust = givesUpAfterAMinute}, {.run = 900}});
        QCOMPARE(trial.starts(), (Times{0, notRun, 60}));
        QCOMPARE(trial.fates(), (QList{Fate::Finished, Fate::GaveUp, Fate::Finished}));
    }

    void reservationsAdmitOnlyTheirOwnJobs_data() { addPolicies(); }
    void reservationsAdmitOnlyTheirOwnJobs()
    {
        QFETCH(Policy, policy);
        Trial trial(policy, {{.count = 2}},
                    {{.run = 60, .limit = 180, .cores = 2},
                     {.run = 120, .cores = 2},
                     {.run = 600, .reservation = "course"},
                     {.reservation = "course"},
                     {.run = 180},
                     {.submit = 900, .reservation = "course"}});
        trial.scenario.reservations = {{.name = "course", .start = 120, .duration = 300, .hosts = "n2"}};
        QCOMPARE(trial.starts(), (Times{720, 0, 120, notRun, 120, 900}));
        QCOMPARE(trial.fates()[3], Fate::ReservationEnded);
    }

    void maintenanceTakesEveryNode_data() { addPolicies(); }
    void maintenanceTakesEveryNode()
    {
        QFETCH(Policy, policy);
        Trial trial(policy, {{.count = 2}}, {{.limit = 600}, {}});
        trial.scenario.reservations = {{.name = "maintenance", .start = 300, .duration = 50 * year}};
        QCOMPARE(trial.starts(), (Times{300 + 50 * year, 0}));
    }

    void aJobThatNamesAReservedNodeBlocksNobody_data() { addPolicies(); }
    void aJobThatNamesAReservedNodeBlocksNobody()
    {
        QFETCH(Policy, policy);
        Trial trial(policy, {{.count = 3}}, {{.cores = 2, .hosts = "n1"}, {}});
        trial.scenario.scheduling.backfill.enabled = false;
        trial.scenario.reservations = {{.name = "repair", .duration = day, .hosts = "n1"}};
        QCOMPARE(trial.starts(), (Times{day, 0}));
    }

    void reportsProgressAndStopsWhenAsked()
    {
        const Trial trial(Policy::Easy, {{}}, {{.tasks = 100}});
        std::stop_source source;
        std::vector<double> shares;
        const auto stopAtHalf = [&](double share) {
            shares.push_back(share);
            if (share >= 0.5)
                source.request_stop();
        };
        QVERIFY(failsWith(simulate(trial.scenario, trial.workload(), {source.get_token(), stopAtHalf}), "Cancelled"));
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 0.5);
    }

    void refusesAClusterThatCannotBeBuilt()
    {
        Trial trial(Policy::Easy, {{.gpus = {{.count = 65}}}});
        QVERIFY(failsWith(simulate(trial.scenario, trial.workload()), "more than 64 GPUs"));
        trial.scenario.nodeTypes.clear();
        QVERIFY(failsWith(simulate(trial.scenario, trial.workload()), "no node type"));
        trial.scenario.scheduling.backfill.interval = 0;
        QVERIFY(failsWith(simulate(trial.scenario, trial.workload()), "at least a second"));
    }
};

COREHOUR_TEST(QueueingTest)
#include "queueing_test.moc"
