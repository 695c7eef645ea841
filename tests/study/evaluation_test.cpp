#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/project/project_file.h"
#include "models/scenario/plan/plan_edit.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/study/planned_jobs.h"
#include "models/study/ranking.h"
#include "tests/study/mixed_site.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/support/sample_plans.h"
#include "tests/support/section_text.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <cmath>
#include <numeric>

using namespace corehour;
using namespace corehour::test;

namespace {

Breach breachOf(const Results &results, std::size_t option, Growth growth)
{
    return results.evaluation.value().options[option].missedUnder(growth).breach();
}

} // namespace

class EvaluationTest : public QObject
{
    Q_OBJECT

private slots:
    void anOptionLikeTheBaselineDiffersByExactlyZero()
    {
        Plan plan = mixedSite(1, 0.05, 0.05, 80);
        plan.baseline.nodeTypes[0].failuresPer1000Days = 20;
        plan.options = {{"same", "Same"}};
        const Results results = evaluated(simulated(plan));
        const std::vector<Evaluation> &options = results.evaluation->options;
        QCOMPARE(options[1].waits, options[0].waits);
        QCOMPARE(options[1].loads, options[0].loads);
        QCOMPARE(results.comparison.options[1].cost.total, results.comparison.options[0].cost.total);
        QCOMPARE(results.recommendation.winner, 0);
        QVERIFY(contains(wordsIn(results, SectionId::Recommendation), "exactly the same"));
    }

    void everyFigureFollowsTheLanguage()
    {
        Plan plan = mixedSite(1, 0.05, 0.05, 80);
        plan.baseline.demand.middleGrowthPercent = 7.5;
        plan.baseline.finance.discountPercent = 2.5;
        plan.baseline.finance.installationPercent = 1.5;
        plan.options = {adding("cpu", 4)};
        setLanguage({.decimalMark = "·", .groupMark = "’"});
        const auto restore = qScopeGuard([] { setLanguage({}); });
        const Results results = evaluated(simulated(plan));

        std::string text;
        for (const SectionId id : allSectionIds()) {
            text += wordsIn(results, id);
            for (const Table &table : sectionIn(results, id, 1).all<Table>()) {
                for (const Table::Row &row : table.rows)
                    text += joined(textsOf(row.cells), " ") + ' ';
            }
        }
        QVERIFY(contains(text, "7·5%") && contains(text, "$4’000·00"));
        QCOMPARE(QRegularExpression(R"(.{0,30}\d[.,]\d)").match(QString::fromStdString(text)).captured(), "");
    }

    void aLongHistoryIsRunInParts()
    {
        Scenario site = clockworkSite(4).baseline;
        const Replicas whole({0, 7 * week}, site);
        QVERIFY(whole.spans().empty() && whole.count() == 3);

        // Each lies in the middle of its third, and the hole is no part of any.
        site.demand.sampleWeeks = 2;
        const Replicas parts({0, 40 * week, {{10 * week, 20 * week}}}, site);
        QCOMPARE(parts.period().length(), 6 * week);
        const std::vector<std::pair<Seconds, Seconds>> expected{
            {3 * week, 6 * week}, {23 * week, 26 * week}, {33 * week, 36 * week}};
        QVERIFY(parts.spans() == expected);
        QCOMPARE(parts.indexAt(24 * week), 1);
        QCOMPARE(parts.indexAt(36 * week - 1), 2);
    }

    void partsOfAHistoryStandAtTheWaitOfTheWhole()
    {
        Plan plan = mixedSite(1, 0, 0, 80);
        plan.baseline.generator.weeks = 30;
        const Results results = evaluated(simulated(plan));
        const double whole = results.comparison.baseline().metrics.waits->workWeighted;
        QVERIFY(isNear(estimateOf(results.evaluation->options[0].waits).mean, whole, whole / 10));
    }

    void theBaselineStandsAtItsReplaysWait()
    {
        const Results results = evaluated(simulated(mixedSite(1, 0.05, 0.05, 80)));
        const Estimate wait = estimateOf(results.evaluation->options[0].waits);
        QVERIFY(isNear(wait.mean, results.comparison.baseline().metrics.waits->workWeighted, 0.001));
        // The scale must not hide how much the replicas differ.
        QVERIFY(wait.margin > wait.mean / 10);
    }

    void sustainableLoadFindsWhereAKnownCurveCrosses_data()
    {
        QTest::addColumn<double>("crossing");
        for (const double crossing : {0.3, 0.9, 1.0, 1.1, 2.7, 7.5})
            QTest::addRow("%g", crossing) << crossing;
    }

    void sustainableLoadFindsWhereAKnownCurveCrosses()
    {
        QFETCH(const double, crossing);
        const auto limitOf = [](const std::function<double(double)> &waitAt) {
            WaitCurve curve(hour);
            for (int step = 0; step <= 20; ++step) {
                const double load = 0.2 * std::pow(1.2, step);
                curve.add({load, waitAt(load)});
            }
            return curve.limit();
        };
        QVERIFY(isNear(limitOf([crossing](double load) { return hour * std::pow(load / crossing, 6); }), crossing,
                       crossing / 200));
        QCOMPARE(limitOf([](double) { return 0.0; }), mostLoad);
        QCOMPARE(limitOf([](double) { return 1e9; }), leastLoad);
    }

    void evenDemandIsSustainedUpToTheCapacity()
    {
        Plan plan = clockworkSite(4);
        plan.options = {adding("cpu", 4)};
        const Results results = evaluated(simulated(plan, clockwork()));
        QVERIFY(isNear(estimateOf(results.evaluation->options[0].loads).mean, 4.0 / 2, 0.3));
        QVERIFY(isNear(estimateOf(results.evaluation->options[1].loads).mean, 8.0 / 2, 0.6));
    }

    void theTargetIsBreachedWhenGrowthPassesTheLoad()
    {
        // 1.1 to the power of t passes 1.25 at t = 2.34 years, 1.2 at 1.91 and 1.3 at 2.75.
        const Scenario site = smallPlan().baseline;
        const std::vector<Stage> steady{{{2027, 1, 1}, {1.25, 0.05}, WaitCurve()}};
        const MissedMonths missed(steady, Growth::Middle, site);
        QCOMPARE(missed.within(), 29);
        QVERIFY(missed.rangeWithin() == std::pair(23, 34));
        const Breach breach = missed.breach();
        QCOMPARE(formatDate(breach.expected.value()), "2029-06-01");
        QCOMPARE(formatDate(breach.earliest.value()), "2028-12-01");
        QCOMPARE(formatDate(breach.latest.value()), "2029-11-01");
        QVERIFY(!MissedMonths(steady, Growth::Low, site).breach().expected);
        QCOMPARE(formatDate(MissedMonths(steady, Growth::High, site).breach().expected.value()), "2028-04-01");
    }

    void theAdviceSaysHowEarlyTheTargetMayBeMissed()
    {
        Results results = evaluated(simulated(clockworkSite(4), clockwork()));
        const auto lifeWith = [&results](Estimate load) {
            const std::vector<Stage> stages{{{2027, 1, 1}, load, WaitCurve()}};
            results.evaluation->options[0].missed.fill(
                MissedMonths(stages, Growth::Middle, results.project.plan.baseline));
            return wordsIn(results, SectionId::Recommendation);
        };
        QVERIFY(contains(lifeWith({1.25, 0.05}), "about June 2029, and perhaps as early as December 2028."));
        QVERIFY(contains(lifeWith({0.9, 0.05}), "misses the wait target from the start."));
        QVERIFY(contains(lifeWith({2, 0.8}), "whole horizon, but may miss it from December 2028."));
        QVERIFY(contains(lifeWith({2, 0.1}), "stays within the wait target for the whole horizon."));
    }

    void nodesNowBeatTheSameNodesLater()
    {
        Plan plan = mixedSite(1, 0, 0, 100);
        plan.options = {adding("cpu", 12),
                        {"later",
                         "Later",
                         {{ChangeKind::Set, "groups.new.inServiceFrom", Date{2030, 1, 1}},
                          {ChangeKind::Adjust, "groups.new.count", std::int64_t{12}}}}};
        plan.baseline.groups.push_back({.id = "new", .type = "cpu", .count = 0, .partitions = {"batch"}});
        const Results results = evaluated(simulated(plan));
        QCOMPARE(results.recommendation.winner, 1);
        QCOMPARE(results.evaluation->options[1].monthsWithinTarget()
                     - results.evaluation->options[2].monthsWithinTarget(),
                 36);

        plan.baseline.demand.judgedOn = Date{2030, 6, 1};
        QCOMPARE(evaluated(simulated(plan)).recommendation.winner, 2);
    }

    void aSmallPoolThatWaitsLongCounts()
    {
        Plan plan = mixedSite(1, 0, 0.12, 55);
        plan.baseline.demand.middleGrowthPercent = 0;
        plan.options = {adding("cpu", 8), adding("gpu", 2)};
        const Results results = evaluated(simulated(plan));
        QCOMPARE(results.recommendation.winner, 2);
        QVERIFY(contains(wordsIn(results, SectionId::Recommendation), "The pool “GPU” is the first to miss it."));

        plan.baseline.demand.pools = {{.id = "gpu", .needsGpus = true, .waitTarget = 100 * day}, {.id = "rest"}};
        QCOMPARE(evaluated(simulated(plan)).evaluation->options[0].monthsWithinTarget(), 60);
    }

    void noCapacityIsGainedWithoutNodes()
    {
        for (int seed = 1; seed <= 4; ++seed) {
            Plan plan = mixedSite(1, 0.05, 0.03, 80);
            plan.baseline.generator.seed = seed;
            plan.baseline.demand.planned = {{.id = "lab",
                                             .name = "Lab",
                                             .from = Date{plan.baseline.study.firstYear + 1, 1, 1},
                                             .hoursPerYear = 100}};
            const Results results = evaluated(simulated(plan));
            for (const PoolOutlook &outlook : results.evaluation->options[0].pools)
                QVERIFY(outlook.stages.at(1).load.mean <= outlook.stages.at(0).load.mean);
        }
    }

    void laterNodesThatTakeOnlyOverflowStillCount()
    {
        Plan plan = clockworkSite(3);
        Scenario &site = plan.baseline;
        site.partitions.push_back({.id = "spill", .name = "spill", .overflowOf = {"batch"}});
        site.groups.push_back({.id = "later", .name = "Later", .type = "cpu", .count = 3, .partitions = {"spill"}});
        site.groups.back().inServiceFrom = Date{site.study.firstYear + 1, 1, 1};
        const Results results = evaluated(simulated(plan, clockwork()));
        const std::vector<Stage> &stages = results.evaluation->options[0].pools[0].stages;
        QVERIFY(stages.at(1).load.mean > 1.3 * stages.at(0).load.mean);
    }

    void aPoolGrowsAtItsOwnRate()
    {
        const Scenario site = smallPlan().baseline;
        const Pool fast{.growthPercent = 50};
        QVERIFY(isNear(demandOn({2029, 1, 1}, Growth::Middle, site, fast), 1.5 * 1.5, 0.01));
        QVERIFY(isNear(demandOn({2029, 1, 1}, Growth::High, site, fast), 1.6 * 1.6, 0.01));
    }

    void plannedHoursMakeTheirJobs()
    {
        const Workload jobs = plannedJobsOf({.id = "lab", .hoursPerYear = 100'000, .cores = 4, .gpus = 2},
                                            mixedSite(1, 0, 0, 50).baseline, 52);
        const double gpuHours = 2 * toHours(std::reduce(jobs.jobs.runTime.begin(), jobs.jobs.runTime.end()));
        QVERIFY(isNear(gpuHours, 100'000, 3000));
    }

    void aRetirementBreachesTheTargetOnItsDay()
    {
        Plan plan = clockworkSite(1);
        NodeGroup old = plan.baseline.groups[0];
        old.id = "old";
        old.count = 7;
        old.retiresOn = Date{2028, 3, 15};
        plan.baseline.groups.push_back(old);
        plan.options = {{"keep", "Keep", {{ChangeKind::Set, "groups.old.refreshed", true}}}};
        const Results results = evaluated(simulated(plan, clockwork()));
        QCOMPARE(formatDate(breachOf(results, 0, Growth::Low).expected.value()), "2028-03-15");
        QVERIFY(!breachOf(results, 1, Growth::Middle).expected);
    }

    void plannedDemandThatCannotRunAsksForItsHardware()
    {
        Plan plan = mixedSite(1, 0, 0, 50);
        plan.baseline.groups[2].count = 0;
        plan.baseline.demand.planned = {
            {.id = "lab", .from = Date{2028, 9, 1}, .jobsPerDay = 5, .cores = 4, .gpus = 1}};
        plan.options = {adding("cpu", 8), adding("gpu", 2)};
        const Results results = evaluated(simulated(plan));
        QCOMPARE(formatDate(results.evaluation->basis.situation.date), "2028-09-01");
        QCOMPARE(formatDate(breachOf(results, 1, Growth::Low).expected.value()), "2028-09-01");
        QVERIFY(!breachOf(results, 2, Growth::Low).expected);
        QCOMPARE(results.recommendation.winner, 2);
        QVERIFY(contains(wordsIn(results, SectionId::Recommendation), "can run more of the work"));
        QCOMPARE(cellsAfter(tableIn(results, SectionId::Ranges), "Wait of “lab”").at(1), "cannot run");
    }

    void plannedDemandIsNotHeldByACapOnUsersOrAccounts()
    {
        // The lab keeps two of sixteen GPUs busy, and the history asks for none.
        Plan plan = mixedSite(1, 0, 0, 30);
        plan.baseline.scheduling.policy = Policy::Slurm;
        plan.baseline.groups[2].count = 8;
        plan.baseline.demand.planned = {{.id = "lab", .hoursPerYear = 17'520, .cores = 1, .gpus = 1, .users = 1}};
        const auto labsWaitUnder = [&plan](UsageLimit Qos::*scope) {
            plan.baseline.qos = {{.id = "capped"}};
            (plan.baseline.qos[0].*scope).gpus = 1;
            plan.baseline.partitions[0].qos = "capped";
            return evaluated(simulated(plan)).evaluation->options[0].planned.at(0).wait;
        };
        QVERIFY(labsWaitUnder(&Qos::perUser) < 5 * minute);
        QVERIFY(labsWaitUnder(&Qos::perAccount) < 5 * minute);
        QVERIFY(labsWaitUnder(&Qos::total) > day);
    }

    void aPoolThatWaitsForOthersOnItsNodesIsRelievedWhenAllDemandFalls()
    {
        // Ordinary jobs take the one large-memory node too.
        Plan plan = mixedSite(1, 0.05, 0.03, 70);
        plan.baseline.demand.waitTarget = 8 * hour;
        for (int seed = 1; seed <= 3; ++seed) {
            plan.baseline.generator.seed = seed;
            const Project project = simulated(plan);
            TrialRunner runner(trialSetupFor(project, Effort::Replicas));
            Situation less = runner.asItIsOn(plan.baseline.study.firstDay());
            std::ranges::fill(less.loads, 0.4);
            const TrialReadings trial = runner.run(plan.baseline, less, {}).value();
            for (const Readings &pool : trial.pools)
                QVERIFY(pool.front().wait < 8 * hour);
            QVERIFY(estimateOf(evaluated(project).evaluation->options[0].loads).mean > 0.4);
        }
    }

    void theTargetDoesNotCountTheTimeForWhichJobsAreHeld()
    {
        // A job a day waited six hours on an empty cluster.
        WorkloadBuilder builder;
        for (Seconds submit = startOf({2026, 1, 5}); builder.size() < 56; submit += day)
            builder.add({.number = std::ssize(builder) + 1,
                         .request = builder.intern(Request{.cores = 1}),
                         .submit = submit,
                         .runTime = hour,
                         .timeLimit = hour,
                         .recordedWait = 6 * hour});
        Plan plan = clockworkSite(8);
        plan.options = {adding("cpu", 8)};
        const Results results = evaluated(simulated(plan, std::move(builder).finish()));
        const Evaluation &today = results.evaluation->options[0];
        QVERIFY(isNear(estimateOf(today.waits).mean, 6 * hour, 10 * minute));
        QVERIFY(meetsTarget(today));
        QCOMPARE(results.recommendation.winner, 0);
        QVERIFY(contains(wordsIn(results, SectionId::Conditions), "No purchase removes that"));
    }

    void optionsAreJudgedWithinThePlan()
    {
        Plan plan = mixedSite(1, 0, 0, 50);
        for (const Date date : {Date{2026, 12, 31}, Date{2032, 1, 1}}) {
            plan.baseline.demand.judgedOn = date;
            QVERIFY(failsWith(runProject({plan}), "from 2027-01-01 and before 2032-01-01"));
        }
        plan.baseline.demand.judgedOn = Date{2029, 1, 1};
        QVERIFY(isNear(evaluated(simulated(plan)).evaluation->basis.situation.loads.front(), 1.1 * 1.1, 0.001));
    }

    void droppingHardJobsNeverPays()
    {
        Plan plan = mixedSite(1, 0, 0.12, 50);
        plan.options = {adding("gpu", -2)};
        const Results results = evaluated(simulated(plan));
        const std::vector<Evaluation> &options = results.evaluation->options;
        QVERIFY(options[1].unrunnableShare > 0.05);
        QVERIFY(differenceOf(options[1].waits, options[0].waits).mean > 0);
        QCOMPARE(results.recommendation.winner, 0);
    }

    void aNewPriceNeedsNoSimulation()
    {
        Plan plan = mixedSite(1, 0, 0.12, 50);
        plan.options = {adding("gpu", 2)};
        const Project first = simulated(plan);
        QVERIFY(!runProject(first)->evaluation);
        const Results before = evaluated(first);

        const Scratch scratch;
        QVERIFY(saveProjectAs(first, scratch.path("a.corehour")));
        Project project = loadProject(scratch.path("a.corehour")).value();
        QVERIFY(setTypedValue(project.plan, baselineId, "nodeTypes.gpu.price", "7000"));
        const Results after = runProject(project).value();
        QVERIFY(!holdsNewResults(after.project, project));
        QCOMPARE(after.evaluation->options[1].waits, before.evaluation->options[1].waits);
        QCOMPARE(before.recommendation.winner, 1);
        QCOMPARE(after.recommendation.winner, 0);
    }

    void threadsChangeNothing()
    {
        Plan plan = mixedSite(1, 0.05, 0.05, 80);
        plan.options = {adding("cpu", 2)};
        const auto trialsOn = [&plan](unsigned threads) {
            const Project project = simulated(plan);
            TrialSetup setup = trialSetupFor(project, Effort::Replicas);
            setup.threads = threads;
            TrialRunner runner(setup);
            evaluatePlan(runner, resolveAll(plan)).value();
            return project.trials->recordsOf(project.workload.hash);
        };
        QVERIFY(trialsOn(1).size() >= 100);
        QCOMPARE(trialsOn(1), trialsOn(5));
    }
};

COREHOUR_TEST(EvaluationTest)
#include "evaluation_test.moc"
