#include "tests/scheduler/every_policy.h"
#include "tests/scheduler/trial.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr Fate runs = Fate::Finished;
constexpr Fate denied = Fate::AccessDenied;

Trial roomyTrial(Policy policy, const std::vector<JobSpec> &jobs)
{
    return {policy, {{.count = 9, .cores = 2, .gpus = {{}}}}, jobs};
}

JobSpec nodeJob(const std::string &user, const std::string &account)
{
    return {.cores = 2, .nodes = 1, .memoryMib = 100, .gpus = 1, .user = user, .account = account};
}

} // namespace

/// Who may run where, and how much at once, under every policy.
class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addPolicyRows(); }

    void usageLimitsHoldOnlyTheJobsInTheirScope_data()
    {
        QTest::addColumn<UsageLimit>("oneJob");
        QTest::newRow("jobs") << UsageLimit{.runningJobs = 1};
        QTest::newRow("cores") << UsageLimit{.cores = 3};
        QTest::newRow("memory") << UsageLimit{.memoryMib = 199};
        QTest::newRow("GPUs") << UsageLimit{.gpus = 1};
        QTest::newRow("nodes") << UsageLimit{.nodes = 1};
    }

    void usageLimitsHoldOnlyTheJobsInTheirScope()
    {
        QFETCH(UsageLimit, oneJob);
        const Trial open =
            roomyTrial(policy(), {nodeJob("ann", "a"), nodeJob("ann", "b"), nodeJob("bob", "a"), nodeJob("cy", "c")});
        const auto startsWith = [&](UsageLimit Qos::*scope) {
            Trial trial = open;
            trial.qos("normal").*scope = oneJob;
            return trial.starts();
        };
        QCOMPARE(startsWith(&Qos::perUser), (Times{0, 60, 0, 0}));
        QCOMPARE(startsWith(&Qos::perAccount), (Times{0, 0, 60, 0}));
        QCOMPARE(startsWith(&Qos::total), (Times{0, 60, 120, 180}));

        Trial trial = open;
        trial.account("a", "faculty");
        trial.account("b", "faculty");
        trial.account("faculty").total = oneJob;
        QCOMPARE(trial.starts(), (Times{0, 60, 120, 0}));
        trial.scenario.scheduling.enforceLimits = false;
        QCOMPARE(trial.starts(), (Times{0, 0, 0, 0}));
    }

    void jobLimitsRefuse_data()
    {
        QTest::addColumn<JobLimit>("limit");
        QTest::addColumn<Fate>("fate");
        QTest::newRow("all just met") << JobLimit{60, 4, 200, 2, 2} << runs;
        QTest::newRow("time") << JobLimit{.wallTime = 59} << Fate::OverTimeLimit;
        QTest::newRow("cores") << JobLimit{.cores = 3} << Fate::OverUsageLimit;
        QTest::newRow("memory") << JobLimit{.memoryMib = 199} << Fate::OverUsageLimit;
        QTest::newRow("GPUs") << JobLimit{.gpus = 1} << Fate::OverUsageLimit;
        QTest::newRow("nodes") << JobLimit{.nodes = 1} << Fate::OverNodeLimit;
    }

    void jobLimitsRefuse()
    {
        QFETCH(JobLimit, limit);
        Trial trial = roomyTrial(policy(), {{.cores = 4, .memoryMib = 100, .gpus = 1, .account = "lab"}});
        trial.qos("normal").perJob = limit;
        QTEST(trial.fates().first(), "fate");
        trial.qos("normal").perJob = {};
        trial.account("lab").perJob = limit;
        QTEST(trial.fates().first(), "fate");
    }

    void aJobOverAUsageLimitByItselfNeverRuns()
    {
        Trial trial = roomyTrial(policy(), {{.cores = 4}, {}});
        trial.qos("normal").total.cores = 3;
        QCOMPARE(trial.fates(), (QList{Fate::OverUsageLimit, runs}));
    }

    void jobsThatShareANodeCountItOnce()
    {
        Trial trial = roomyTrial(policy(), {{}, {}, {}});
        trial.qos("normal").total.nodes = 1;
        QCOMPARE(trial.starts(), (Times{0, 0, 60}));
    }

    void thePartitionsQosOverridesTheJobsWhichOverridesTheAccount()
    {
        Trial trial = roomyTrial(policy(), {{.user = "ann", .account = "lab", .tasks = 4}});
        trial.account("lab").runningJobsPerUser = 1;
        QCOMPARE(trial.starts(), (Times{0, 60, 120, 180}));
        trial.qos("normal").perUser.runningJobs = 2;
        QCOMPARE(trial.starts(), (Times{0, 0, 60, 60}));
        trial.qos("main").perUser.runningJobs = 3;
        trial.partition("main").qos = "main";
        QCOMPARE(trial.starts(), (Times{0, 0, 0, 60}));
    }

    void partitionsAdmitByAccount()
    {
        Trial trial = roomyTrial(policy(), {{.account = "lab"}, {.user = "ann"}, {.account = "other"}});
        trial.account("faculty");
        trial.account("lab", "faculty");
        trial.user("ann", "lab");
        trial.partition("main").deniedAccounts = {"lab"};
        QCOMPARE(trial.fates(), (QList{denied, denied, runs}));
        trial.partition("main").allowedAccounts = {"faculty"};
        QCOMPARE(trial.fates(), (QList{runs, runs, denied}));
    }

    void partitionsAndAssociationsAdmitByQos()
    {
        Trial trial = roomyTrial(policy(), {{.account = "lab", .qos = "paid"}, {.qos = "normal"}});
        trial.qos("normal");
        trial.qos("paid");
        trial.partition("main").allowedQos = {"paid"};
        QCOMPARE(trial.fates(), (QList{runs, denied}));
        trial.partition("main").allowedQos.clear();
        trial.account("lab").allowedQos = {"normal"};
        QCOMPARE(trial.fates(), (QList{denied, runs}));
    }

    void aJobWithoutAQosGetsItsAccountsDefault()
    {
        Trial trial = roomyTrial(policy(), {{.account = "lab"}, {}});
        trial.qos("debug").perJob.wallTime = 1;
        trial.account("lab").defaultQos = "debug";
        QCOMPARE(trial.fates(), (QList{Fate::OverTimeLimit, runs}));
    }

    void accountsThatAreTheirOwnAncestorsStillWork()
    {
        Trial trial = roomyTrial(policy(), {{.account = "a"}});
        trial.account("a", "b");
        trial.account("b", "a");
        trial.scenario.scheduling.priority.fairShareWeight = 1;
        QCOMPARE(trial.fates(), QList{runs});
    }
};

COREHOUR_TEST(AccessTest)
#include "access_test.moc"
