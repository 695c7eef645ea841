#include "tests/scheduler/trial.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// One of two nodes is busy for ten minutes, and the next job needs both.
Trial blockedQueue()
{
    return {Policy::Slurm, {{.count = 2}}, {{.run = 600}, {.cores = 2}}};
}

/// A job of the low partition and QOS fills the node when one of the high ones arrives.
Trial contestedNode(PreemptBy by)
{
    Trial trial(Policy::Slurm, {{.partitions = {"low", "high"}}},
                {{.run = 1000, .qos = "low"}, {.submit = 100, .partition = "high", .qos = "high"}});
    trial.scenario.scheduling.preemption.by = by;
    trial.partition("high").priorityTier = 2;
    trial.qos("low");
    trial.qos("high").preempts = {"low"};
    return trial;
}

Times attemptStarts(const Trial &trial)
{
    Times starts;
    for (const Attempt &attempt : trial.schedule().attempts)
        starts.append(attempt.start);
    return starts;
}

} // namespace

/// The timing and depth of Slurm's two schedulers, and preemption.
class SlurmPassTest : public QObject
{
    Q_OBJECT

private slots:
    void submissionsWaitForTheDelay()
    {
        Trial trial(Policy::Slurm, {{.count = 9}}, {{}, {.submit = 1}, {.submit = 20}, {.submit = 22}});
        trial.scenario.scheduling.backfill.enabled = false;
        QCOMPARE(trial.starts(), (Times{0, 3, 20, 23}));
        trial.scenario.scheduling.mainPass.submitDelay = 0;
        QCOMPARE(trial.starts(), (Times{0, 1, 20, 22}));
    }

    void onlyTheTimersPassSeesTheWholeQueue()
    {
        Trial trial(Policy::Slurm, {{.count = 9}}, {{}, {.submit = 10, .run = 500, .tasks = 3}});
        trial.scenario.scheduling.backfill.enabled = false;
        trial.scenario.scheduling.mainPass = {.interval = 45, .depth = 2};
        QCOMPARE(trial.starts(), (Times{0, 10, 10, 45}));
    }

    void aBlockedJobClosesItsPartitionAndThoseThatOverlapIt()
    {
        Trial trial(Policy::Slurm, {{.name = "a"}, {.name = "b", .partitions = {"main", "other"}}},
                    {{.hosts = "a1"}, {.cores = 2}, {.partition = "other"}});
        trial.scenario.scheduling.backfill.enabled = false;
        QCOMPARE(trial.starts(), (Times{0, 60, 120}));
    }

    void aJobThatNamesAllItsNodesBlocksOnlyThose()
    {
        Trial trial(Policy::Slurm, {{.count = 2}}, {{.hosts = "n1"}, {.hosts = "n1"}, {}});
        trial.scenario.scheduling.backfill.enabled = false;
        QCOMPARE(trial.starts(), (Times{0, 60, 0}));
    }

    void backfillComesWithItsTimer()
    {
        Trial trial = blockedQueue();
        trial.add({.submit = 10});
        QCOMPARE(trial.starts().last(), 30);
        trial.scenario.scheduling.backfill.interval = 45;
        QCOMPARE(trial.starts().last(), 45);
        trial.scenario.scheduling.backfill.enabled = false;
        QCOMPARE(trial.starts().last(), 660);
    }

    void onlyAJobWithinTheWindowIsProtected()
    {
        Trial trial = blockedQueue();
        trial.add({.run = 900});
        trial.scenario.scheduling.backfill.window = 600;
        QCOMPARE(trial.starts(), (Times{0, 600, 660}));
        trial.scenario.scheduling.backfill.window = 599;
        QCOMPARE(trial.starts(), (Times{0, 900, 0}));
    }

    void slotsAreRoundedDownAndLimitsUp()
    {
        Trial trial = blockedQueue();
        trial.add({.run = 421});
        trial.scenario.scheduling.backfill.resolution = 300;
        QCOMPARE(trial.starts().last(), 0);
        trial.scenario.scheduling.backfill.resolution = 480;
        QCOMPARE(trial.starts().last(), 660);
    }

    void backfillStopsAtItsDepth()
    {
        Trial trial = blockedQueue();
        trial.add({.cores = 2, .user = "ann"});
        trial.add({.user = "ann"});
        Backfill &backfill = trial.scenario.scheduling.backfill;
        backfill = {.maxJobs = 3, .maxJobsPerUser = 2};
        QCOMPARE(trial.starts().last(), 0);
        backfill = {.maxJobs = 2};
        QCOMPARE(trial.starts().last(), 720);
        backfill = {.maxJobsPerUser = 1};
        QCOMPARE(trial.starts().last(), 720);
    }

    void anArrayGetsOnlySoManySlots()
    {
        // Both tasks need a whole node. A long job fits beside the one that runs on n2, if that node has no slot.
        Trial trial(
            Policy::Slurm, {{.count = 2, .cores = 2}},
            {{.run = 600, .cores = 2}, {.run = 600}, {.run = 600, .cores = 2, .nodes = 1, .tasks = 2}, {.run = 900}});
        QCOMPARE(trial.starts().last(), 1200);
        trial.scenario.scheduling.backfill.maxArraySlots = 1;
        QCOMPARE(trial.starts().last(), 0);
    }

    void aJobPastItsLimitIsExpectedToEndAfterTheKillWait()
    {
        Trial trial(Policy::Slurm, {{.count = 2}}, {{.run = 900, .limit = 60}, {.cores = 2}, {.submit = 90}});
        QCOMPARE(trial.starts(), (Times{0, 900, 960}));
        trial.scenario.scheduling.preemption.killWait = 300;
        QCOMPARE(trial.starts(), (Times{0, 900, 90}));
    }

    void victimsAreRequeuedCancelledOrSpared_data()
    {
        QTest::addColumn<PreemptBy>("by");
        QTest::newRow("partition") << PreemptBy::Partition;
        QTest::newRow("QOS") << PreemptBy::Qos;
    }

    void victimsAreRequeuedCancelledOrSpared()
    {
        QFETCH(PreemptBy, by);
        Trial trial = contestedNode(by);
        PreemptMode &mode = by == PreemptBy::Qos ? trial.qos("low").preemptMode : trial.partition("low").preemptMode;
        Seconds &grace = by == PreemptBy::Qos ? trial.qos("low").graceTime : trial.partition("low").graceTime;
        QCOMPARE(attemptStarts(trial), (Times{0, 101, 222}));
        QCOMPARE(trial.schedule().attempts.back().end, 1222);
        trial.scenario.scheduling.preemption.requeue = false;
        QCOMPARE(trial.fates().first(), Fate::CancelledByPreemption);
        mode = PreemptMode::Requeue;
        grace = 90;
        QCOMPARE(attemptStarts(trial), (Times{0, 191, 312}));
        trial.scenario.scheduling.preemption.requeue = true;
        mode = PreemptMode::Cancel;
        QCOMPARE(attemptStarts(trial), (Times{0, 191}));
        grace = 900;
        QCOMPARE(trial.fates().first(), Fate::Finished);
        grace = 0;
        mode = PreemptMode::Off;
        QCOMPARE(attemptStarts(trial), (Times{0, 1000}));
    }

    void nobodyIsPreemptedUnlessSlurmIsToldTo()
    {
        QCOMPARE(attemptStarts(contestedNode(PreemptBy::Nothing)), (Times{0, 1000}));
        Trial trial = contestedNode(PreemptBy::Qos);
        trial.scenario.scheduling.policy = Policy::Easy;
        QCOMPARE(attemptStarts(trial), (Times{0, 1000}));
    }

    void evictsNoMoreThanItNeeds()
    {
        // The one-node job is first in line, but the two-node job alone makes room.
        Trial trial(Policy::Slurm, {{.count = 3}},
                    {{.run = 900, .cores = 2, .qos = "low"}, {.run = 900, .qos = "low"}, {.submit = 9, .cores = 2}});
        trial.scenario.scheduling.preemption = {.by = PreemptBy::Qos, .requeue = false};
        trial.qos("low");
        trial.qos("normal").preempts = {"low"};
        QCOMPARE(trial.fates(), (QList{Fate::CancelledByPreemption, Fate::Finished, Fate::Finished}));
    }

    void aJobPausesBeforeItEvictsAgain()
    {
        // Each task evicts one job, but the second must wait until the pause that the first began is over.
        Trial trial(Policy::Slurm, {{.count = 2}},
                    {{.run = 900, .qos = "low", .tasks = 2}, {.submit = 60, .run = 900, .tasks = 2}});
        trial.qos("low");
        trial.qos("normal").preempts = {"low"};
        trial.scenario.scheduling.preemption = {.by = PreemptBy::Qos, .killWait = 20, .messageTimeout = 10};
        QCOMPARE(trial.starts(), (Times{0, 0, 61, 91}));
        trial.scenario.scheduling.preemption.messageTimeout = 100;
        QCOMPARE(trial.starts(), (Times{0, 0, 61, 181}));
    }

    void refusesQosThatPreemptEachOther()
    {
        Trial trial = contestedNode(PreemptBy::Qos);
        trial.qos("low").preempts = {"high"};
        QVERIFY(failsWith(simulate(trial.scenario, trial.workload()), "in a circle"));
    }
};

COREHOUR_TEST(SlurmPassTest)
#include "slurm_pass_test.moc"
