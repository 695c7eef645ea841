#include "models/scheduler/accounting/ranking.h"
#include "tests/scheduler/trial.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::engine;
using namespace corehour::test;

namespace {

struct Holder {
    std::string name;
    std::string parent;
    std::optional<std::int64_t> shares;
    /// Only users have it.
    std::optional<double> usage;
};

struct Standing {
    double factor = 0;
    double level = 0;
};

std::map<std::string, Standing> standingsOf(const std::vector<Holder> &members, FairShareAlgorithm algorithm)
{
    Scenario scenario;
    for (const Holder &member : members)
        scenario.associations.push_back(
            {member.name, member.name, member.usage.has_value(), member.parent, {}, member.shares});
    const AccountTree tree(scenario, {});
    FairShare fairShare(tree, algorithm);
    for (AssociationIndex index = 0; index < tree.members().size(); ++index) {
        const auto member = std::ranges::find(members, tree[index].settings.name, &Holder::name);
        if (member != members.end() && member->usage)
            fairShare.setUsage(index, *member->usage);
    }
    fairShare.update();
    std::map<std::string, Standing> standings;
    for (AssociationIndex index = 0; index < tree.members().size(); ++index)
        standings[tree[index].settings.name] = {fairShare.factor(index), fairShare.level(index)};
    return standings;
}

/// Three jobs fill the one node in turn. The last two, which these describe, wait together for an hour.
Trial contest(JobSpec earlier, JobSpec later)
{
    earlier.submit = 10;
    later.submit = 1800;
    earlier.memoryMib = later.memoryMib = 1000;
    return {
        Policy::Slurm, {{.cores = 4, .partitions = {"main", "other"}}}, {{.run = hour, .cores = 4}, earlier, later}};
}

/// Ann uses four cores for ten minutes. Later Bob uses two, a GPU and memory for as long. Then both wait.
Trial rivalry()
{
    Trial trial(Policy::Slurm, {{.cores = 4, .memoryMib = 8 * gibibyte, .gpus = {{}}}},
                {{.run = 600, .cores = 4, .user = "ann", .qos = "cheap"},
                 {.submit = 1200, .run = 600, .cores = 2, .memoryMib = 3 * gibibyte, .gpus = 1, .user = "bob"},
                 {.submit = 1500, .cores = 4, .user = "ann"},
                 {.submit = 1501, .cores = 4, .user = "bob"}});
    trial.scenario.scheduling.priority.fairShareWeight = 10'000;
    return trial;
}

bool lastJobGoesFirst(const Trial &trial)
{
    const Times starts = trial.starts();
    return starts.last() < starts[starts.size() - 2];
}

} // namespace

/// The worked examples are from Slurm's manuals and test suite.
class PriorityTest : public QObject
{
    Q_OBJECT

private slots:
    void classicFairShareExample()
    {
        const auto standings = standingsOf({{"root", "", 0, 0.3},
                                            {"A", "", 40},
                                            {"B", "A", 30},
                                            {"C", "A", 10},
                                            {"D", "", 60},
                                            {"E", "D", 25},
                                            {"F", "D", 35},
                                            {"u1", "B", 1, 0.2},
                                            {"u2", "C", 1, 0.25},
                                            {"u3", "C", 1, 0},
                                            {"u4", "E", 1, 0.25},
                                            {"u5", "F", 1, 0}},
                                           FairShareAlgorithm::Classic);
        for (const auto &[user, factor] :
             {std::pair("u1", 0.408479), {"u2", 0.022097}, {"u3", 0.125}, {"u4", 0.5}, {"u5", 0.749154}})
            QVERIFY2(isNear(standings.at(user).factor, factor), user);
    }

    /// The user root stands for the rest of the example's tree, which brings it to 208 shares and a usage of 240.
    void fairTreeExample()
    {
        const auto standings = standingsOf({{"root", "", 98, 130},
                                            {"aA", "", 40},
                                            {"aAA", "aA", 30},
                                            {"aAB", "aA", 10},
                                            {"aB", "", 60},
                                            {"aBA", "aB", 25},
                                            {"aBB", "aB", 35},
                                            {"aC", "", 0},
                                            {"u2", "", 10, 10},
                                            {"uAA1", "aAA", 1, 20},
                                            {"uAB1", "aAB", 1, 25},
                                            {"uAB2", "aAB", 1, 0},
                                            {"uBA1", "aBA", 1, 25},
                                            {"uBB1", "aBB", 1, 0},
                                            {"uC1", "aC", 0, 30}},
                                           FairShareAlgorithm::FairTree);
        for (const auto &[name, level] : {std::pair("aB", 2.769231),
                                          {"uBA1", 1},
                                          {"u2", 1.153846},
                                          {"aA", 1.025641},
                                          {"uAA1", 1},
                                          {"uAB1", 0.5},
                                          {"uC1", 0}})
            QVERIFY2(isNear(standings.at(name).level, level), name);
        QVERIFY(std::isinf(standings.at("uBB1").level));
        int rank = 8;
        for (const char *user : {"uBB1", "uBA1", "u2", "uAA1", "uAB2", "uAB1", "root", "uC1"})
            QCOMPARE(standings.at(user).factor, rank-- / 8.0);
    }

    void fairTreeMergesAccountsThatTie()
    {
        const auto standings = standingsOf(
            {{"a", "", 1}, {"b", "", 1}, {"a1", "a", 1, 1}, {"a2", "a", 1, 3}, {"b1", "b", 1, 2}, {"b2", "b", 1, 2}},
            FairShareAlgorithm::FairTree);
        for (const auto &[user, rank] : {std::pair("a1", 4), {"b1", 3}, {"b2", 3}, {"a2", 1}})
            QCOMPARE(standings.at(user).factor, rank / 5.0);
    }

    void sharesCanBeTheParents()
    {
        const std::vector<Holder> members{{"root", "", 0, 0},     {"lab", "", 1},         {"club", "", {}},
                                          {"busy", "lab", {}, 3}, {"idle", "lab", {}, 0}, {"guest", "club", 1, 1}};
        const auto classic = standingsOf(members, FairShareAlgorithm::Classic);
        QVERIFY(isNear(classic.at("idle").factor, std::exp2(-0.75 / 0.5)));
        QVERIFY(isNear(classic.at("guest").factor, std::exp2(-0.25 / 0.5)));
        const auto tree = standingsOf(members, FairShareAlgorithm::FairTree);
        QCOMPARE(tree.at("busy").factor, tree.at("idle").factor);
        QCOMPARE(tree.at("guest").level, 2.0);
    }

    /// The manual prints 62,664, having cut each term before adding.
    void multifactorExample()
    {
        QCOMPARE(priorityOf({0.000718, 0.516647, 1, 1, 0}, {1000, 100'000, 1000, 10'000, 1}), 62'665);
    }

    void partitionFactorsExample()
    {
        Trial trial(Policy::Slurm, {{.partitions = {"a", "b"}}});
        trial.scenario.scheduling.priority.partitionWeight = 5000;
        trial.partition("a").priorityFactor = 20;
        trial.partition("b").priorityFactor = 10;
        const Scenario &scenario = trial.scenario;
        const PolicyTraits traits{.hasMultifactorPriority = true};
        const PreemptionRules rules = PreemptionRules::compile(scenario, traits).value();
        Ranking ranking(scenario, traits, compileCluster(scenario).value(), AccountTree(scenario, {}), rules, 0);
        const Shape shape;
        QCOMPARE(ranking.priority({.shape = &shape, .partition = &trial.partition("a")}, 0), 5000);
        QCOMPARE(ranking.priority({.family = 1, .shape = &shape, .partition = &trial.partition("b")}, 0), 2500);
    }

    void billingExamples()
    {
        const BillingWeights weights{.core = 1, .memoryGib = 0.25, .gpu = 2};
        const Amounts job{.cores = 1, .memoryMib = 8 * gibibyte, .nodes = 1};
        const Amounts withGpu{.cores = 1, .memoryMib = 8 * gibibyte, .gpus = 1, .nodes = 1};
        QCOMPARE(billingOf(job, weights, BillingMode::Sum), 3.0);
        QCOMPARE(billingOf({.cores = 1, .memoryMib = 10 * gibibyte}, weights, BillingMode::Sum), 3.0);
        QCOMPARE(billingOf(job, weights, BillingMode::Max), 2.0);
        QCOMPARE(billingOf(job, weights, BillingMode::MaxPlusGpus), 2.0);
        QCOMPARE(billingOf(withGpu, weights, BillingMode::Max), 2.0);
        // The manual prints 3, but its own formula gives 4.
        QCOMPARE(billingOf(withGpu, weights, BillingMode::MaxPlusGpus), 4.0);
        QCOMPARE(billingOf(withGpu, {.node = 7}, BillingMode::Sum), 7.0);
        QCOMPARE(billingOf(withGpu, {}, BillingMode::Sum), 1.0);
    }

    void usageHalvesEachHalfLifeForAnyNumberOfThem()
    {
        UsageLedger ledger(2, 0, 100);
        for (const AssociationIndex user : {0, 1}) {
            const Seconds start = 25'500 + Seconds{user} * 100;
            ledger.advance(start, start);
            ledger.startJob(user, 1);
            ledger.advance(start + 10, start);
            ledger.endJob(user, 1);
            QCOMPARE(ledger.atLastRefresh(user), 0.0);
        }
        ledger.advance(30'000, 30'000);
        QVERIFY(isNear(ledger.atLastRefresh(1) / ledger.atLastRefresh(0), 2));
    }

    void sizeFavoursLargeOrSmallJobs()
    {
        Trial trial = contest({.cores = 1}, {.cores = 2});
        QVERIFY(!lastJobGoesFirst(trial));
        trial.scenario.scheduling.priority.sizeWeight = 100;
        QVERIFY(lastJobGoesFirst(trial));
        trial.scenario.scheduling.priority.favorSmall = true;
        QVERIFY(!lastJobGoesFirst(trial));
    }

    void ageOutweighsQosUntilItStopsCounting()
    {
        Trial trial = contest({}, {.qos = "high"});
        Priority &priority = trial.scenario.scheduling.priority;
        trial.qos("high").priority = 7;
        priority.qosWeight = 100;
        QVERIFY(lastJobGoesFirst(trial));
        priority.ageWeight = 1000;
        priority.maxAge = hour;
        QVERIFY(!lastJobGoesFirst(trial));
        priority.maxAge = 10 * minute;
        QVERIFY(lastJobGoesFirst(trial));
    }

    void aTierBeatsAnyPriorityUnderSlurmOnly()
    {
        Trial trial = contest({}, {.partition = "other"});
        trial.scenario.scheduling.priority.ageWeight = 1'000'000;
        trial.partition("other").priorityTier = 2;
        QVERIFY(lastJobGoesFirst(trial));
        trial.scenario.scheduling.policy = Policy::Easy;
        QVERIFY(!lastJobGoesFirst(trial));
    }

    void fairShareFollowsUsage_data()
    {
        QTest::addColumn<FairShareAlgorithm>("algorithm");
        QTest::newRow("Fair Tree") << FairShareAlgorithm::FairTree;
        QTest::newRow("classic") << FairShareAlgorithm::Classic;
    }

    void fairShareFollowsUsage()
    {
        QFETCH(FairShareAlgorithm, algorithm);
        const auto bobGoesFirst = [algorithm](const std::function<void(Trial &, Priority &)> &change) {
            Trial trial = rivalry();
            trial.scenario.scheduling.priority.fairShare = algorithm;
            change(trial, trial.scenario.scheduling.priority);
            return lastJobGoesFirst(trial);
        };
        QVERIFY(bobGoesFirst([](Trial &, Priority &) {}));
        QVERIFY(bobGoesFirst([](Trial &, Priority &priority) { priority.halfLife = 0; }));
        QVERIFY(!bobGoesFirst([](Trial &, Priority &priority) { priority.halfLife = 600; }));
        QVERIFY(!bobGoesFirst([](Trial &, Priority &priority) { priority.refreshPeriod = hour; }));
        QVERIFY(!bobGoesFirst([](Trial &trial, Priority &) { trial.user("ann").shares = 3; }));
        QVERIFY(!bobGoesFirst([](Trial &trial, Priority &) { trial.qos("cheap").usageFactor = 0.25; }));
        QVERIFY(!bobGoesFirst([](Trial &trial, Priority &) { trial.partition("main").billing = {1, 1, 1}; }));
        QVERIFY(bobGoesFirst([](Trial &trial, Priority &priority) {
            trial.partition("main").billing = {1, 1, 1};
            priority.billingMode = BillingMode::Max;
        }));
    }
};

COREHOUR_TEST(PriorityTest)
#include "priority_test.moc"
