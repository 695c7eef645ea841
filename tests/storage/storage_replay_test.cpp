#include "models/scheduler/runtime/tier_load.h"
#include "tests/scheduler/trial.h"
#include "tests/storage/storage_samples.h"
#include "tests/support/checks.h"

#include <QTest>

using namespace corehour;
using namespace corehour::test;

namespace {

/// Ten nodes of one core, whose jobs of the account "io" use scratch. Each core moves 1 GB/s, and keeps none of it.
Trial trialWith(const std::vector<JobSpec> &jobs, Policy policy = Policy::Easy)
{
    Trial trial(policy, {{.count = 10}}, jobs);
    trial.scenario.storage = {{.id = "scratch", .bandwidthGbPerS = 10, .life = neverRead}};
    trial.scenario.jobClasses = {{.id = "io",
                                  .accounts = {"io"},
                                  .data = {.tier = "scratch",
                                           .readGbPerCoreHour = 2600,
                                           .writtenGbPerCoreHour = 1000,
                                           .keptPercent = 0,
                                           .ioPercent = 0,
                                           .life = neverRead}}};
    return trial;
}

/// A tier starts as the history's mean inflow would leave it. Small jobs over 1,000 days make that next to nothing.
std::vector<JobSpec> thenQuiet(std::vector<JobSpec> jobs)
{
    for (Seconds submit = 25 * day; submit <= 1000 * day; submit += 25 * day)
        jobs.push_back({.submit = submit});
    return jobs;
}

StorageTier &scratchOf(Trial &trial)
{
    return trial.scenario.storage.front();
}

JobData &dataOf(Trial &trial)
{
    return trial.scenario.jobClasses.front().data;
}

Times runTimesOf(Trial trial, const Scenario &baseline)
{
    trial.circumstances.baseline = &baseline;
    Times times(static_cast<qsizetype>(trial.workload().size()));
    for (const Attempt &attempt : trial.schedule().attempts)
        times[attempt.job] = attempt.end - attempt.start;
    return times;
}

void addPolicies()
{
    QTest::addColumn<Policy>("policy");
    QTest::newRow("FCFS") << Policy::Fcfs;
    QTest::newRow("EASY") << Policy::Easy;
    QTest::newRow("Slurm") << Policy::Slurm;
}

} // namespace

class StorageReplayTest : public QObject
{
    Q_OBJECT

private slots:
    void aFullTierHoldsItsJobsUntilASweep_data() { addPolicies(); }

    /// The first job fills the tier on day 0. What it wrote is three days old at the start of day 4.
    void aFullTierHoldsItsJobsUntilASweep()
    {
        QFETCH(Policy, policy);
        Trial trial = trialWith(thenQuiet({{.run = 10 * hour, .cores = 10, .account = "io"},
                                           {.submit = day, .account = "io"},
                                           {.submit = day + 1}}),
                                policy);
        dataOf(trial).keptPercent = 100;
        scratchOf(trial).purge = {{.ageDays = 3}};
        trial.circumstances.explainsWaits = true;
        const Times starts = trial.starts();
        QCOMPARE(starts[1], 4 * day);
        QVERIFY(starts[2] < day + minute);
        QCOMPARE(trial.schedule().waitParts.front(), (WaitPart{3 * day, 1, WaitCause::Storage}));
    }

    void theFileLimitFillsATierToo()
    {
        Trial trial = trialWith(thenQuiet({{.run = hour, .account = "io"}, {.submit = day, .account = "io"}}));
        dataOf(trial).keptPercent = 100;
        scratchOf(trial).purge = {{.ageDays = 3}};
        QCOMPARE(trial.starts()[1], day);
        scratchOf(trial).millionFiles = 0.05;
        QCOMPARE(trial.starts()[1], 4 * day);
    }

    /// 200 TB lose a tenth a day from day 1 on, and are under 100 TB after seven days.
    void deletionByOwnersMakesRoom()
    {
        Trial trial =
            trialWith(thenQuiet({{.run = 20 * hour, .cores = 10, .account = "io"}, {.submit = day, .account = "io"}}));
        dataOf(trial).keptPercent = 100;
        dataOf(trial).life = {.wantedDays = 10, .rereadDays = {}, .tidiedPercent = 100};
        QCOMPARE(trial.starts()[1], 8 * day);
    }

    void aTierThatNeverHasRoomEndsItsJobs_data() { addPolicies(); }

    void aTierThatNeverHasRoomEndsItsJobs()
    {
        QFETCH(Policy, policy);
        Trial trial = trialWith({{.account = "io"}, {.submit = 2 * day, .account = "io"}, {.submit = 2 * day}}, policy);
        scratchOf(trial).usedTb = 99;
        scratchOf(trial).growthTbPerMonth = 30;
        QCOMPARE(trial.fates(), (QList{Fate::Finished, Fate::StorageFull, Fate::Finished}));
        dataOf(trial).writtenGbPerCoreHour = 0;
        QCOMPARE(trial.fates().count(Fate::Finished), 3);
    }

    void quotasCanFillATierThatHasRoom()
    {
        Trial trial = trialWith({{.account = "io"}});
        scratchOf(trial).usedTb = 50;
        scratchOf(trial).quota = {.tb = 5, .holders = 10};
        QCOMPARE(trial.fates(), QList{Fate::StorageFull});
    }

    /// 60 TB under a 30-day purge is 2 TB a day, which would be 180 TB under one of 90 days.
    void scratchStartsAsItsOwnRulesWouldLeaveIt()
    {
        Trial trial = trialWith({{.account = "io"}});
        scratchOf(trial).usedTb = 60;
        scratchOf(trial).purge = {{.id = "old", .ageDays = 30}};
        const Scenario baseline = trial.scenario;
        trial.circumstances.baseline = &baseline;
        QCOMPARE(trial.starts(), Times{0});
        scratchOf(trial).purge[0].ageDays = 90;
        QCOMPARE(trial.starts(), Times{day});
        scratchOf(trial).capacityTb = 181;
        QCOMPARE(trial.starts(), Times{0});
        trial.circumstances.demandScale = 1.1;
        QCOMPARE(trial.starts(), Times{day});
    }

    void aJobThatCanNeverStartDoesNotKeepTheSweepsGoing()
    {
        Trial trial = trialWith({{.account = "io"}}, Policy::Slurm);
        scratchOf(trial).keptPerDayTb = 1e6;
        scratchOf(trial).purge = {{.ageDays = 3}};
        trial.add({.account = "stuck"});
        trial.account("stuck").total.runningJobs = 0;
        QCOMPARE(trial.fates().front(), Fate::Finished);
    }

    void theBaselineKeepsEveryRunTimeHoweverLoaded()
    {
        Trial trial =
            trialWith({{.run = 1000, .cores = 4, .account = "io"}, {.run = 777, .cores = 6, .account = "io"}});
        scratchOf(trial).bandwidthGbPerS = 3;
        dataOf(trial).ioPercent = 30;
        Scenario baseline = trial.scenario;
        QCOMPARE(runTimesOf(trial, baseline), (Times{1000, 777}));
        // Now the two are compared job by job.
        baseline.storage[0].name = "Other";
        QCOMPARE(runTimesOf(trial, baseline), (Times{1000, 777}));
    }

    void aSaturatedTierMovesNoMoreThanItsBandwidth()
    {
        Trial trial = trialWith({{.run = 1000, .cores = 8, .account = "io"}, {.run = 1000}});
        const Scenario baseline = trial.scenario;
        scratchOf(trial).bandwidthGbPerS = 8;
        QCOMPARE(runTimesOf(trial, baseline), (Times{1000, 1000}));
        scratchOf(trial).bandwidthGbPerS = 2;
        QCOMPARE(runTimesOf(trial, baseline), (Times{4000, 1000}));
        trial.circumstances.baseline = &baseline;
        QCOMPARE(trial.schedule().runTimeChanges.at(0).byStorage, 3000);
    }

    /// The stretch solves s = 1 − f + f / (1 − load / s).
    void queueingSlowsJobsBeforeSaturation()
    {
        for (const double load : {0.0, 0.3, 0.9, 1.0, 5.0}) {
            const double stretch = engine::slowdownUnder(load, 0.2);
            QVERIFY(load / stretch < 1);
            QVERIFY(isRelativelyNear(stretch, 0.8 + 0.2 / (1 - load / stretch)));
        }
        Trial trial = trialWith({{.run = 10'000, .cores = 3, .account = "io"}});
        dataOf(trial).ioPercent = 20;
        const Scenario baseline = trial.scenario;
        scratchOf(trial).bandwidthGbPerS = 5;
        // 1.2 at a load of 0.6, over 1.0772 at 0.3.
        QCOMPARE(runTimesOf(trial, baseline), Times{11'140});
        scratchOf(trial).bandwidthGbPerS.reset();
        QCOMPARE(runTimesOf(trial, baseline), Times{9283});
    }

    void moreNodesOnTheSameBandwidthSlowOnlyWhenTheyAreUsed()
    {
        Trial trial =
            trialWith({{.run = 1000, .cores = 10, .account = "io"}, {.run = 1000, .cores = 5, .account = "io"}});
        const Scenario baseline = trial.scenario;
        trial.scenario.groups[0].count = 20;
        QCOMPARE(runTimesOf(trial, baseline), (Times{1000, 1500}));
    }

    void aNodesLinkToTheTierCapsIt()
    {
        Trial trial = trialWith({{.run = 1000, .account = "io"}});
        trial.scenario.fabrics = {{.id = "fast", .linkGbps = 100}, {.id = "slow", .linkGbps = 2}};
        trial.scenario.groups[0].fabric = "fast";
        trial.scenario.groups[0].otherFabrics = {"slow"};
        const Scenario baseline = trial.scenario;
        scratchOf(trial).fabric = "slow";
        QCOMPARE(runTimesOf(trial, baseline), Times{4000});
    }

    void aNodeLocalTierIsNotShared()
    {
        Trial trial = trialWith({{.run = 1000, .cores = 10, .account = "io"}});
        scratchOf(trial) = {.id = "scratch", .kind = TierKind::NodeLocal, .capacityTb = 0, .bandwidthGbPerS = 4};
        const Scenario baseline = trial.scenario;
        scratchOf(trial).bandwidthGbPerS = 0.5;
        QCOMPARE(runTimesOf(trial, baseline), Times{2000});
    }

    /// Under a purge of 5 days, each TB is missed 4.9 × (0.98 × 0.9)^5 = 2.615 times; under one of 300, never.
    void purgedDataThatIsWantedAgainCostsTime()
    {
        Trial trial = trialWith({{.run = 10'000, .account = "io"}});
        scratchOf(trial) = {.id = "scratch", .capacityTb = 1e6, .restageGbPerS = 1, .purge = {{.ageDays = 300}}};
        dataOf(trial).keptPercent = 36;
        dataOf(trial).life = {.wantedDays = 50, .rereadDays = 10};
        const Scenario baseline = trial.scenario;
        scratchOf(trial).purge[0].ageDays = 5;
        const double misses = 4.9 * std::pow(0.98 * 0.9, 5);
        QVERIFY(
            isRelativelyNear(static_cast<double>(runTimesOf(trial, baseline)[0]), 10'000 * (1 + misses * 0.1), 1e-3));
        dataOf(trial).whenLost = LostData::Rerun;
        QVERIFY(isRelativelyNear(static_cast<double>(runTimesOf(trial, baseline)[0]), 10'000 * (1 + misses), 1e-3));
        scratchOf(trial).purge[0].exemptAccounts = {"io"};
        QCOMPARE(runTimesOf(trial, baseline), Times{10'000});
    }
};

COREHOUR_TEST(StorageReplayTest)
#include "storage_replay_test.moc"
