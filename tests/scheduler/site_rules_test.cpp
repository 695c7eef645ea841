#include "tests/scheduler/every_policy.h"
#include "tests/scheduler/trial.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

void ranOnSite(Job &job, Request & /*request*/)
{
    job.recordedWait = 0;
}

void keptToItsUser(Job & /*job*/, Request &request)
{
    request.sharing = Sharing::OwnUser;
}

/// To the nearest five minutes, which leaves out the delays of Slurm's passes.
Times roughStarts(const Trial &trial)
{
    Times starts = trial.starts();
    for (Seconds &start : starts)
        start = start == notRun ? notRun : (start + 150) / 300 * 300;
    return starts;
}

} // namespace

class SiteRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addPolicyRows(); }

    void aJobTakesBothThreadsOfItsCore()
    {
        Trial trial(policy(), {{.cores = 4}}, std::vector(3, JobSpec{.run = hour}));
        trial.scenario.nodeTypes[0].threadsPerCore = 2;
        QCOMPARE(roughStarts(trial), (Times{0, 0, hour}));
        trial.scenario.scheduling.wholeCores = false;
        QCOMPARE(roughStarts(trial), (Times{0, 0, 0}));
    }

    void aWholeNodeComesWithAllItsGpus()
    {
        Trial trial(policy(), {{.count = 2, .cores = 4, .gpus = {{.count = 4}}}},
                    std::vector(2, JobSpec{.run = hour, .gpus = 1}));
        trial.partition("main").wholeNodes = true;
        trial.qos("normal").perUser.gpus = 4;
        QCOMPARE(roughStarts(trial), (Times{0, hour}));
    }

    void aUserMayKeepANodeToThemselves()
    {
        Trial trial(policy(), {{.cores = 4}},
                    {{.run = hour, .user = "ann", .adjust = keptToItsUser},
                     {.run = hour, .user = "ann", .adjust = keptToItsUser},
                     {.run = hour, .user = "bob"},
                     {.submit = hour + 600, .run = hour, .user = "ann", .adjust = keptToItsUser}});
        QCOMPARE(roughStarts(trial), (Times{0, 0, hour, 2 * hour}));
    }

    void aPartitionMayKeepUsersApart()
    {
        Trial trial(policy(), {{.cores = 4}},
                    {{.run = hour, .user = "ann"}, {.run = hour, .user = "ann"}, {.run = hour, .user = "bob"}});
        trial.partition("main").oneUserPerNode = true;
        QCOMPARE(roughStarts(trial), (Times{0, 0, hour}));
    }

    void aListOfMoreNodesThanAskedForIsAChoice()
    {
        const Trial trial(policy(), {{.count = 4}},
                          std::vector(3, JobSpec{.run = hour, .nodes = 1, .hosts = "n[3-4],gone"}));
        QCOMPARE(roughStarts(trial), (Times{0, 0, hour}));
        QCOMPARE(trial.hosts().mid(0, 2), (QStringList{"n3", "n4"}));
    }

    void aJobThatRanIsNotRefusedByTheBaseline()
    {
        const JobSpec tooMuch{
            .run = 2 * hour, .cores = 3, .nodes = 3, .user = "ann", .account = "lab", .qos = "normal"};
        JobSpec recorded = tooMuch;
        recorded.adjust = ranOnSite;
        const std::vector<std::pair<Fate, std::function<void(Trial &)>>> rules{
            {Fate::OverTimeLimit, [](Trial &trial) { trial.partition("main").maxTime = hour; }},
            {Fate::OverNodeLimit, [](Trial &trial) { trial.partition("main").maxNodes = 2; }},
            {Fate::AccessDenied, [](Trial &trial) { trial.partition("main").allowedAccounts = {"other"}; }},
            {Fate::OverUsageLimit, [](Trial &trial) { trial.qos("normal").perJob.cores = 2; }},
            {Fate::OverUsageLimit, [](Trial &trial) { trial.account("lab").total.cores = 2; }}};
        for (const auto &[fate, addRule] : rules) {
            Trial trial(policy(), {{.count = 3}}, {tooMuch, recorded});
            const Scenario lenient = trial.scenario;
            addRule(trial);
            QCOMPARE(trial.fates(), (QList{fate, Fate::Finished}));

            // An option that keeps the rule lets it run too, and one that brings the rule in does not.
            const Scenario strict = trial.scenario;
            trial.circumstances.baseline = &strict;
            QCOMPARE(trial.fates(), (QList{fate, Fate::Finished}));
            trial.circumstances.baseline = &lenient;
            QCOMPARE(trial.fates(), (QList{fate, fate}));
        }
        QCOMPARE(Trial(policy(), {{.count = 2}}, {recorded}).fates(), QList{Fate::TooManyCores});
    }

    void theFlagsOfAQosLiftThePartitionsLimits()
    {
        const auto fateWith = [](bool Qos::*flag, const JobSpec &job) {
            Trial trial(policy(), {{.count = 4, .cores = 4}}, {job});
            trial.partition("main").maxTime = hour;
            trial.partition("main").maxNodes = 2;
            trial.partition("main").qos = "part";
            trial.qos("part").perUser.cores = 4;
            trial.qos("normal").perUser.cores = 8;
            trial.qos("normal").*flag = true;
            return trial.fates().front();
        };
        QCOMPARE(fateWith(&Qos::liftsPartitionTime, {.run = day}), Fate::Finished);
        QCOMPARE(fateWith(&Qos::liftsPartitionNodes, {.run = day}), Fate::OverTimeLimit);
        QCOMPARE(fateWith(&Qos::liftsPartitionNodes, {.cores = 3, .nodes = 3}), Fate::Finished);
        QCOMPARE(fateWith(&Qos::liftsPartitionTime, {.cores = 8}), Fate::OverUsageLimit);
        QCOMPARE(fateWith(&Qos::overridesPartitionQos, {.cores = 8}), Fate::Finished);
    }

    void relativeLimitsGrowWithTheCluster()
    {
        Trial trial(policy(), {{.count = 2, .cores = 100}}, std::vector(2, JobSpec{.run = hour, .cores = 100}));
        trial.qos("normal").perUser.cores = 50;
        trial.qos("normal").hasRelativeLimits = true;
        QCOMPARE(roughStarts(trial), (Times{0, hour}));
        trial.scenario.groups[0].count = 4;
        QCOMPARE(roughStarts(trial), (Times{0, 0}));
    }

    void aUserHasLimitsOfTheirOwnInEachPartition()
    {
        const JobSpec first{.run = hour, .partition = "a", .user = "ann", .account = "Lab"};
        JobSpec second = first;
        second.partition = "b";
        Trial trial(policy(), {{.cores = 8, .partitions = {"a", "b"}}}, {first, first, second, second});
        trial.account("lab");
        trial.partition("a").allowedAccounts = {"LAB"};
        trial.scenario.associations.push_back(
            {.id = "in-a", .name = "ann", .isUser = true, .parent = "lab", .partition = "a", .runningJobsPerUser = 1});
        trial.user("ann", "lab");
        QCOMPARE(roughStarts(trial), (Times{0, hour, 0, 0}));
    }

    void theListOfQosBindsOnlyIfItIsEnforced()
    {
        Trial trial(policy(), {{}}, {{.user = "ann", .qos = "long"}});
        trial.qos("long");
        trial.user("ann").allowedQos = {trial.qos("normal").id};
        QCOMPARE(trial.fates(), QList{Fate::AccessDenied});
        trial.scenario.scheduling.enforceQos = false;
        QCOMPARE(trial.fates(), QList{Fate::Finished});
    }

    void runningMinutesComeBackAsAJobRuns()
    {
        // Each job is 2 cores × 600 minutes. The second fits once 400 are left of the first, after 400 minutes.
        Trial trial(policy(), {{.cores = 8}},
                    {{.run = 10 * hour, .cores = 2}, {.run = 10 * hour, .cores = 2}, {.run = day, .cores = 2}});
        trial.qos("normal").perUser.runningCoreMinutes = 1600;
        QCOMPARE(roughStarts(trial), (Times{0, 400 * minute, notRun}));
    }

    void jobsOverTheLimitOnSubmissionsComeAsOthersEnd()
    {
        Trial trial(policy(), {{.cores = 8}}, {{.run = hour, .user = "ann", .tasks = 3}, {.run = hour, .user = "bob"}});
        trial.qos("normal").perUser.submittedJobs = 2;
        QCOMPARE(roughStarts(trial), (Times{0, 0, hour, 0}));
    }

    void onlySomeOfAUsersJobsGainAge()
    {
        // Ann's second job has not aged when her first starts, so Bob's passes it.
        const JobSpec ofAnn{.submit = 1, .run = hour, .user = "ann"};
        Trial trial(Policy::Slurm, {{}}, {{.run = hour}, ofAnn, ofAnn, {.submit = 600, .run = hour, .user = "bob"}});
        trial.scenario.scheduling.priority.ageWeight = 100'000;
        QCOMPARE(roughStarts(trial), (Times{0, hour, 2 * hour, 3 * hour}));
        trial.qos("normal").perUser.accruingJobs = 1;
        QCOMPARE(roughStarts(trial), (Times{0, hour, 3 * hour, 2 * hour}));
    }

    void aWeightOnGpusPutsTheirJobsFirst()
    {
        Trial trial(Policy::Slurm, {{.gpus = {{.count = 2}}}},
                    {{.run = hour}, {.submit = 10, .run = hour}, {.submit = 20, .run = hour, .gpus = 1}});
        trial.scenario.scheduling.priority.gpuWeight = 1000;
        QCOMPARE(roughStarts(trial), (Times{0, 2 * hour, hour}));
    }

    void aQosWithNoSlotsIsOvertaken()
    {
        Trial trial(Policy::Slurm, {{.count = 2}},
                    {{.run = hour}, {.submit = 1, .run = hour, .cores = 2}, {.submit = 2, .run = 3 * hour}});
        QCOMPARE(roughStarts(trial), (Times{0, hour, 2 * hour}));
        trial.qos("normal").getsNoSlots = true;
        QCOMPARE(roughStarts(trial), (Times{0, 3 * hour, 0}));
    }

    void aReservationOfCoresLeavesTheRestOfTheNode()
    {
        Trial trial(policy(), {{.cores = 8}},
                    {{.run = 3 * hour, .cores = 2},
                     {.submit = 1, .run = hour},
                     {.submit = 600, .run = 600, .cores = 4, .reservation = "course"}});
        trial.scenario.reservations = {{.name = "course", .duration = 2 * hour, .coresPerNode = 6}};
        QCOMPARE(roughStarts(trial), (Times{0, 2 * hour, 600}));
    }
};

COREHOUR_TEST(SiteRulesTest)
#include "site_rules_test.moc"
