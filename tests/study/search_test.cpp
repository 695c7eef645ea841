#include "models/core/strings.h"
#include "models/project/batch.h"
#include "models/project/project_file.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/study/ranking.h"

#include "models/sections/advice/advice_sections.h"
#include "tests/study/mixed_site.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/support/sample_plans.h"

#include <QDir>
#include <fmt/format.h>
#include <set>

using namespace corehour;
using namespace corehour::test;

namespace {

SearchResult searched(const Project &project)
{
    return searchProject(project, Effort::Replicas).value();
}

const SearchPoint &bestOf(const SearchResult &result)
{
    return result.points.at(result.best.value());
}

std::string adviceFor(const Plan &plan)
{
    Names advice = searchAdvice(searched(simulated(plan)), plan.baseline);
    advice.front() += '.';
    return joined(advice, " ");
}

/// More work than the nodes can do, and two types that could be added. The cheaper draws far more power.
Plan siteWithAHotNode()
{
    Plan plan = mixedSite(1, 0, 0, 105);
    Scenario &site = plan.baseline;
    site.search = {.budget = Money::fromAmount(20'000), .goal = SearchGoal::LeastCost};
    for (const auto &[id, price, watts] : {std::tuple("hot", 800, 900.0), std::tuple("frugal", 1300, 60.0)}) {
        NodeType type = site.nodeTypes.front();
        type.id = type.name = id;
        type.price = Money::fromAmount(price);
        type.idleWatts = watts;
        type.busyWatts = 2 * watts;
        site.nodeTypes.push_back(type);
        site.groups.push_back({.id = id, .name = id, .type = id, .count = 0, .partitions = {"batch"}});
        site.search.candidates.emplace_back(id);
    }
    return plan;
}

std::vector<TrialRecord> trialsOf(const Project &project)
{
    return project.trials->recordsOf(project.workload.hash);
}

} // namespace

class SearchTest : public QObject
{
    Q_OBJECT

private slots:
    void buysWhatTheJobsLack_data()
    {
        QTest::addColumn<double>("memoryShare");
        QTest::addColumn<double>("gpuShare");
        QTest::addColumn<double>("load");
        QTest::addColumn<int>("candidate");
        QTest::newRow("cores") << 0.0 << 0.0 << 110.0 << 0;
        QTest::newRow("memory") << 0.6 << 0.0 << 45.0 << 1;
        QTest::newRow("GPUs") << 0.0 << 0.3 << 40.0 << 2;
    }

    void buysWhatTheJobsLack()
    {
        QFETCH(const double, memoryShare);
        QFETCH(const double, gpuShare);
        QFETCH(const double, load);
        QFETCH(const int, candidate);
        const Plan plan = mixedSite(1, memoryShare, gpuShare, load);
        const SearchPoint best = bestOf(searched(simulated(plan)));
        const std::vector<double> spending = MixSpace::make(plan.baseline)->spendingOf(best.mix);
        QVERIFY2(spending[candidate] > 0.6 * best.price.amount(), fmt::format("{}", fmt::join(best.mix, " ")).c_str());
        QVERIFY(best.price <= *plan.baseline.search.budget);
    }

    void jobsHeldBackByAQosLimitNeedNothing()
    {
        Plan plan = mixedSite(1, 0, 0, 30);
        plan.baseline.qos = {{.id = "normal", .name = "normal", .total = {.cores = 80}}};
        const std::string advice = adviceFor(plan);
        QVERIFY(contains(advice, "Buy nothing."));
        QVERIFY(contains(advice, "not waiting for these nodes"));
    }

    void aBudgetBelowTheCheapestNodeIsNamed()
    {
        Plan plan = mixedSite(1, 0, 0, 95);
        plan.baseline.search.budget = Money::fromAmount(999);
        const std::string advice = adviceFor(plan);
        QVERIFY(contains(advice, "Nothing can be bought. The budget of $999 binds"));
        QVERIFY(contains(advice, "$1,000"));
    }

    void theRoomBindsBeforeTheBudget()
    {
        // The 15 nodes and 4 GPUs peak at 5.7 kW, and a node adds 0.3.
        Plan plan = mixedSite(1, 0, 0, 110);
        QVERIFY(setTypedValue(plan, baselineId, "facility.powerKw", "6.65"));
        const SearchResult result = searched(simulated(plan));
        QCOMPARE(mixName(bestOf(result), result, plan.baseline), "3 × cpu");
        QVERIFY(contains(joined(searchLimits(result, plan.baseline)), "a limit binds"));

        QVERIFY(setTypedValue(plan, baselineId, "facility.powerKw", "5"));
        QVERIFY(contains(adviceFor(plan), "over a limit before anything is bought"));
    }

    void aSearchSaysWhatItLacks()
    {
        Scenario site = mixedSite(1, 0, 0, 50).baseline;
        site.nodeTypes[1].price.reset();
        QVERIFY(failsWith(MixSpace::make(site), "“memory” has no price"));
        site.search.candidates.clear();
        QCOMPARE(MixSpace::make(site)->candidates().size(), 2);
        site.fabrics = {{.id = "ib", .name = "IB"}};
        site.groups[0].fabric = "ib";
        QVERIFY(failsWith(MixSpace::make(site), "Enter: Interconnects › IB"));
        site.search.budget.reset();
        QVERIFY(failsWith(MixSpace::make(site), "needs a budget"));
    }

    void mixesAreWholePacksWithTheirFeesAndStorage()
    {
        Scenario site = mixedSite(1, 0, 0, 50).baseline;
        site.nodeTypes[0].packSize = 4;
        site.nodeTypes[0].feePerNode = Money::fromAmount(50);
        site.storage = {{.id = "scratch", .name = "Scratch", .capacityTb = 150}};
        site.storage[0].owned = true;
        site.storage[0].pricePerTb = Money::fromAmount(10);
        site.search.growingTiers = {"scratch"};
        MixSpace space = MixSpace::make(site).value();

        // Each node brings a fifteenth of the tier: 10 TB, or $100.
        std::set<Mix> expected;
        for (int index = 0; index < 4 * 7 * 4; ++index) {
            const Mix mix{index % 4, index / 4 % 7, index / 28};
            const int price = mix[0] * 4 * 1150 + mix[1] * 2100 + mix[2] * 4100;
            if (price <= 12'000) {
                expected.insert(mix);
                QCOMPARE(space.priceOf(mix).amount(), price);
            }
        }
        const std::vector<Mix> all = space.all(1000, space.mostOutlay()).value();
        QCOMPARE(std::set(all.begin(), all.end()), expected);
        QCOMPARE(all.size(), expected.size());
        QVERIFY(!space.all(5, space.mostOutlay()));
        for (const Mix &mix : space.spread(24, space.mostOutlay()))
            QVERIFY(expected.contains(mix) && !expected.contains({mix[0], mix[1] + 1, mix[2]}));
    }

    void findsWhatTryingEveryMixFinds_data()
    {
        QTest::addColumn<QString>("goal");
        for (const char *goal : {"wait", "load", "cost"})
            QTest::newRow(goal) << goal;
    }

    void findsWhatTryingEveryMixFinds()
    {
        QFETCH(const QString, goal);
        Plan plan = mixedSite(1, 0.2, 0.1, 85);
        plan.baseline.search.budget = Money::fromAmount(8000);
        plan.baseline.demand.waitTarget = 8 * hour;
        QVERIFY(setTypedValue(plan, baselineId, "search.goal", goal.toStdString()));
        Project project = simulated(plan);
        const SearchPoint found = bestOf(searched(project));
        project.plan.baseline.search.isExhaustive = true;
        const SearchResult every = searched(project);
        QCOMPARE(every.points.size(), 35);

        const SearchPoint &best = bestOf(every);
        QVERIFY(best.price > Money());
        const QByteArray names =
            (mixName(found, every, plan.baseline) + " against " + mixName(best, every, plan.baseline)).c_str();
        if (every.goal == SearchGoal::LeastCost) {
            QVERIFY(meetsTarget(found.evaluation, plan.baseline.demand));
            QVERIFY2(found.price <= best.price + Money::fromAmount(1000), names);
        } else {
            QVERIFY2(!differenceOf(figuresFor(every.goal, found.evaluation), figuresFor(every.goal, best.evaluation))
                          .isClear(),
                     names);
        }
    }

    void theLeastCostIsOverTheWholeLifeAsInTheComparison()
    {
        Project project = simulated(siteWithAHotNode());
        const SearchResult result = searched(project);
        const SearchPoint &best = bestOf(result);
        QCOMPARE(best.mix[0], 0);
        QVERIFY(best.mix[1] > 0 && meetsTarget(best.evaluation, project.plan.baseline.demand));

        // As many hot nodes wait exactly as long and cost less to buy. Every other finalist is an option too.
        const std::string hot =
            addOptionMaking(project.plan, "Hot", {{ChangeKind::Adjust, "groups.hot.count", std::int64_t{best.mix[1]}}});
        const std::string winner = addOptionMaking(project.plan, "Best", best.changes);
        for (const SearchPoint &point : result.points) {
            if (point.isConfirmed && !point.changes.empty())
                addOptionMaking(project.plan, mixName(point, result, project.plan.baseline), point.changes);
        }
        const Results results = evaluated(project);
        const Comparison &comparison = results.comparison;
        QVERIFY(comparison.outcomeOf(hot).price < best.price);
        QCOMPARE(results.recommendation.winner, comparison.placeOf(winner));
        QCOMPARE(best.wholeLifeCost, comparison.outcomeOf(winner).cost.total);
    }

    void aLimitThatIsBrokenAlreadyRulesOutOnlyWhatWorsensIt()
    {
        // A GPU node peaks at 0.9 kW, which is too much for any rack. A CPU node is not.
        Plan plan = mixedSite(1, 0, 0, 110);
        QVERIFY(setTypedValue(plan, baselineId, "facility.kwPerRack", "0.8"));
        Project project = simulated(plan);
        const SearchPoint best = bestOf(searched(project));
        QVERIFY(best.mix[0] > 0);
        addOptionMaking(project.plan, "Best", best.changes);
        QCOMPARE(evaluated(project).recommendation.winner, 1);
    }

    void aCancelledSearchResumes()
    {
        const Plan plan = mixedSite(1, 0.2, 0.1, 85);
        const SearchResult whole = searched(simulated(plan));

        const Project project = simulated(plan);
        std::stop_source stop;
        int arrivals = 0;
        const auto stopSoon = [&](const SearchResult &soFar) {
            if (++arrivals > 3 && !soFar.best)
                stop.request_stop();
        };
        QVERIFY(failsWith(searchProject(project, Effort::Replicas, {stop.get_token()}, stopSoon), "Cancelled"));
        QVERIFY(!searchProject(project, Effort::Replay));
        const auto kept = static_cast<std::int64_t>(project.trials->size());
        QVERIFY(kept > 20);

        const SearchResult resumed = searched(project);
        QCOMPARE(resumed.simulations, whole.simulations - kept);
        QCOMPARE(bestOf(resumed).evaluation.waits, bestOf(whole).evaluation.waits);
        QCOMPARE(bestOf(searchProject(project, Effort::Replay).value()).mix, bestOf(whole).mix);
    }

    void aPointBecomesAnOptionWithTheSameFigures()
    {
        Project project = simulated(mixedSite(1, 0.2, 0.1, 85));
        const SearchResult result = searched(project);
        const SearchPoint &best = bestOf(result);
        addOptionMaking(project.plan, "best", best.changes);
        addOptionMaking(project.plan, "again", best.changes);
        const Results results = evaluated(project);
        QCOMPARE(results.comparison.options.size(), 2);
        QCOMPARE(results.comparison.options[1].cost.purchase, best.price);
        QCOMPARE(results.evaluation->options[1].waits, best.evaluation.waits);
        QVERIFY(isNear(results.comparison.options[1].metrics.waits->mean, result.bestOnHistory.wait(WaitMeasure::Mean),
                       0.001));

        const std::vector<const SearchPoint *> frontier = frontierOf(result);
        QVERIFY(frontier.size() >= 3);
        QCOMPARE(frontier.front()->mix, Mix(3));
    }

    void aJobArrayGivesWhatALocalRunDoes()
    {
        Plan plan = mixedSite(1, 0.2, 0.1, 85);
        addOption(plan, "More", 20);
        plan.baseline.search.budget = Money::fromAmount(4000);
        plan.baseline.search.isExhaustive = true;
        const Project project = simulated(plan);
        const Scratch scratch;
        const QString folder = scratch.path("study");
        const BatchOrder order{{.folder = folder.toStdString(), .tasks = 7}, true};
        QCOMPARE(writeBatch(project, order).value().tasks, 7);
        QVERIFY(failsWith(writeBatch(project, order), "not empty"));
        QVERIFY(failsWith(runBatchTask(folder, 8), "tasks 1 to 7"));

        for (const int task : {7, 1, 3, 4})
            QVERIFY(runBatchTask(folder, task));
        QVERIFY(QFile::resize(folder + "/result-4.json", 200));
        QVERIFY(QFile::copy(folder + "/result-1.json", folder + "/result-2.json"));
        const MergedBatch some = mergeBatch(project, folder).value();
        QVERIFY(contains(mergeText(some), "sbatch --array=2,4-6 study.sbatch"));
        for (const int task : some.missing)
            QVERIFY(runBatchTask(folder, task));
        QVERIFY(mergeBatch(project, folder)->missing.empty());
        QVERIFY(runProject(project)->evaluation);

        const Project local = simulated(plan);
        evaluated(local);
        const SearchResult alone = searched(local);
        QVERIFY(searched(project).simulations < alone.simulations / 2);
        QCOMPARE(trialsOf(project), trialsOf(local));

        QVERIFY(failsWith(mergeBatch(simulated(mixedSite(1, 0, 0, 50)), folder), "other jobs"));
        QVERIFY(failsWith(mergeBatch(project, scratch.path("")), "not the folder of a job array"));
    }

    void namesStayTextInTheScript()
    {
        const Scratch scratch;
        const QString folder = scratch.path("it's $(touch x) `touch x`; \"a\"\n#SBATCH -N9");
        QVERIFY(QDir().mkpath(folder));
        const QString program = scratch.write("my program's $HOME", "#!/bin/sh\nprintf '%s|' \"$@\"\n");
        QVERIFY(QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner));
        const QString script = scratch.write(
            "script", sbatchScript({.folder = folder.toStdString(), .program = program.toStdString()}).value());
        QCOMPARE(runProgram("sh", {script}, {"SLURM_ARRAY_TASK_ID=4"}).output, "task|" + folder + "|4|");
        QVERIFY(failsWith(sbatchScript({.account = "=1+1\nreboot"}), "not a name"));
    }
};

COREHOUR_TEST(SearchTest)
#include "search_test.moc"
