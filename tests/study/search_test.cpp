#include "models/core/strings.h"
#include "models/project/project_file.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/study/ranking.h"

#include "models/sections/advice/advice_sections.h"
#include "tests/study/mixed_site.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/support/sample_plans.h"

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

int nodesBought(const SearchResult &result, const std::string &groupId)
{
    int nodes = 0;
    for (const DatedPurchase &purchase : result.purchases)
        nodes += result.offers[purchase.offer].groupId == groupId ? purchase.nodes : 0;
    return nodes;
}

std::vector<Date> datesOf(const SearchResult &result)
{
    std::vector<Date> dates;
    dates.reserve(result.purchases.size());
    for (const DatedPurchase &purchase : result.purchases)
        dates.push_back(result.offers[purchase.offer].date);
    return dates;
}

/// Twelve nodes of one type that are this full, and more of them on offer.
Plan oneTypeSite(double loadPercent, double growthPercent)
{
    Plan plan = mixedSite(1, 0, 0, loadPercent);
    Scenario &site = plan.baseline;
    site.groups = {site.groups[0], {.id = "new", .name = "new", .type = "cpu", .count = 0, .partitions = {"batch"}}};
    site.demand.middleGrowthPercent = growthPercent;
    site.search = {.budget = Money::fromAmount(40'000), .goal = SearchGoal::LeastCost, .candidates = {"new"}};
    return plan;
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
    site.demand.middleGrowthPercent = 0;
    site.search = {.budget = Money::fromAmount(20'000), .goal = SearchGoal::LeastCost, .maySwitchOff = false};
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
        const SearchResult result = searched(simulated(plan));
        const SearchPoint &best = bestOf(result);
        const double spent = nodesBought(result, plan.baseline.groups[candidate].id)
                             * plan.baseline.nodeTypes[candidate].price->amount();
        QVERIFY2(spent > 0.6 * best.price.amount(), mixName(best.mix, result, plan.baseline).c_str());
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
        QVERIFY(contains(advice, "Nothing can be bought") && contains(advice, "The budget of $999 binds"));
        QVERIFY(contains(advice, "$1,000"));
    }

    void theRoomBindsBeforeTheBudget()
    {
        // The 15 nodes and 4 GPUs peak at 5.7 kW, and a node adds 0.3.
        Plan plan = mixedSite(1, 0, 0, 110);
        QVERIFY(setTypedValue(plan, baselineId, "facility.powerKw", "6.65"));
        const SearchResult result = searched(simulated(plan));
        QCOMPARE(mixName(bestOf(result).mix, result, plan.baseline), "3 × cpu");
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
        QCOMPARE(std::ranges::count(offersIn(site).value(), true, &Offer::isFirst), 2);
        site.nodeTypes[2].priceDate = Date{2020, 1, 1};
        QCOMPARE(std::ranges::count(offersIn(site).value(), true, &Offer::isFirst), 1);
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
            const std::array packs{index % 4, index / 4 % 7, index / 28};
            Mix mix = space.nothing();
            // Each candidate has an offer for each of the five years.
            for (std::size_t candidate = 0; candidate < packs.size(); ++candidate)
                mix[5 * candidate] = packs.at(candidate);
            const int price = packs[0] * 4 * 1150 + packs[1] * 2100 + packs[2] * 4100;
            if (price <= 12'000) {
                expected.insert(mix);
                QCOMPARE(space.priceOf(mix).amount(), price);
            }
        }
        const std::vector<Mix> all = everyMix(space).value();
        QCOMPARE(std::set(all.begin(), all.end()), expected);
        QCOMPARE(all.size(), expected.size());
        QVERIFY(!space.all(5, &Offer::isFirst));
    }

    void growthIsMetInSteps()
    {
        const Plan plan = oneTypeSite(50, 25);
        const SearchResult result = searched(simulated(plan));
        QCOMPARE(bestOf(result).evaluation.monthsWithinTarget(), 60);
        const std::vector<Date> dates = datesOf(result);
        QVERIFY(dates.size() >= 3 && dates.front().year >= 2028 && std::ranges::is_sorted(dates));
        // By the end, the work fills 12 × 0.5 × 1.25⁵ = 18 nodes.
        QVERIFY(isNear(12 + nodesBought(result, "new"), 22, 3));
        QVERIFY(contains(adviceFor(plan), "can wait until more is known of growth"));
    }

    void retiringNodesAreReplacedWhenTheyGo()
    {
        Plan plan = oneTypeSite(55, 0);
        NodeGroup old = plan.baseline.groups[0];
        old.id = "old";
        old.count = plan.baseline.groups[0].count = 6;
        old.retiresOn = Date{2028, 7, 15};
        plan.baseline.groups.push_back(old);
        const SearchResult result = searched(simulated(plan));
        QVERIFY(datesOf(result) == std::vector{*old.retiresOn});
        QVERIFY(isNear(nodesBought(result, "new"), 4, 2));
    }

    void nothingComesBeforeItsLeadTime()
    {
        Plan plan = oneTypeSite(100, 0);
        plan.baseline.nodeTypes[0].leadTime = 90 * day;
        const SearchResult result = searched(simulated(plan));
        QVERIFY(datesOf(result) == std::vector{Date({2027, 4, 1})});
        QCOMPARE(bestOf(result).evaluation.monthsWithinTarget(), 57);

        plan.baseline.nodeTypes[0].leadTime = 6 * year;
        QVERIFY(failsWith(MixSpace::make(plan.baseline), "lead times"));
        QVERIFY(std::ranges::count(findProblems(resolveAll(plan)), "nodeTypes.cpu.leadTime", &Problem::path) == 1);
    }

    void yearlyBudgetsBind()
    {
        Plan plan = oneTypeSite(100, 20);
        SearchBrief &brief = plan.baseline.search;
        brief.goal = SearchGoal::LowestWait;
        brief.yearlyBudgets = {{"a", 2027, Money::fromAmount(2500)}, {"b", 2029, Money::fromAmount(3500)}};
        const auto nameOfBest = [&plan] {
            const SearchResult result = searched(simulated(plan));
            return mixName(bestOf(result).mix, result, plan.baseline);
        };
        QCOMPARE(nameOfBest(), "2 × cpu, then 4 × cpu in January 2029");
        brief.carriesOver = false;
        QCOMPARE(nameOfBest(), "2 × cpu, then 3 × cpu in January 2029");

        plan.options = {{"now", "Now", {{ChangeKind::Adjust, "groups.new.count", std::int64_t{3}}}}};
        QCOMPARE(evaluated(simulated(plan)).recommendation.exclusions[1].value().overBudget, Money::fromAmount(500));
    }

    void aSmallBudgetHoldsTheTargetAsLongAsItCan()
    {
        Plan plan = oneTypeSite(55, 25);
        plan.baseline.search.budget = Money::fromAmount(4000);
        const SearchResult result = searched(simulated(plan));
        QCOMPARE(nodesBought(result, "new"), 4);
        QVERIFY(bestOf(result).evaluation.monthsWithinTarget()
                > result.points.front().evaluation.monthsWithinTarget() + 12);
        const std::string advice = adviceFor(plan);
        QVERIFY(contains(advice, "misses the wait target from about")
                && contains(advice, "The budget of $4,000 binds"));
    }

    void newNodesJoinThePartitionThatIsShort()
    {
        Plan plan = oneTypeSite(55, 0);
        Scenario &site = plan.baseline;
        site.partitions.push_back({.id = "busy", .name = "busy"});
        site.groups.push_back({.id = "second", .type = "cpu", .count = 12, .partitions = {"busy"}, .owned = true});
        site.generator.classes[0].partition = "busy";
        QVERIFY(contains(adviceFor(plan), "× cpu for busy"));
        site.search.choosesPartitions = false;
        QVERIFY(contains(adviceFor(plan), "“CPU in busy” is short, and no candidate can run its jobs"));
    }

    void nodesThatCostMoreToRunThanToReplaceAreSwitchedOff()
    {
        Plan plan = oneTypeSite(60, 0);
        Scenario &site = plan.baseline;
        site.nodeTypes[1] = site.nodeTypes[0];
        site.nodeTypes[1].id = site.groups[0].type = "hot";
        QVERIFY(contains(adviceFor(plan), "Buy nothing."));
        site.nodeTypes[1].idleWatts = site.nodeTypes[1].busyWatts = 2000;
        QVERIFY(contains(adviceFor(plan), "switch off “cpu”"));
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
            (mixName(found.mix, every, plan.baseline) + " against " + mixName(best.mix, every, plan.baseline)).c_str();
        if (every.goal == SearchGoal::LeastCost) {
            QVERIFY2(found.evaluation.monthsWithinTarget() >= best.evaluation.monthsWithinTarget() - 3, names);
            QVERIFY2(found.price <= best.price + Money::fromAmount(1000), names);
        } else {
            const Estimate gap =
                differenceOf(figuresFor(every.goal, found.evaluation), figuresFor(every.goal, best.evaluation));
            QVERIFY2(badnessOf(every.goal, gap.mean) <= 0 || !gap.isClear(), names);
        }
    }

    void theLeastCostIsOverTheWholeLifeAsInTheComparison()
    {
        Project project = simulated(siteWithAHotNode());
        const SearchResult result = searched(project);
        const SearchPoint &best = bestOf(result);
        QCOMPARE(nodesBought(result, "hot"), 0);
        QVERIFY(nodesBought(result, "frugal") > 0 && meetsTarget(best.evaluation));

        // As many hot nodes wait exactly as long and cost less to buy. Every other finalist is an option too.
        const std::string hot =
            addOptionMaking(project.plan, "Hot",
                            {{ChangeKind::Adjust, "groups.hot.count", std::int64_t{nodesBought(result, "frugal")}}});
        const std::string winner = addOptionMaking(project.plan, "Best", best.changes);
        for (const SearchPoint &point : result.points) {
            if (!point.changes.empty())
                addOptionMaking(project.plan, mixName(point.mix, result, project.plan.baseline), point.changes);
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

        const SearchResult resumed = searched(project);
        QVERIFY(resumed.simulations > 0 && resumed.simulations < whole.simulations - 10);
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
        QCOMPARE(results.evaluation->options[1].strains, best.evaluation.strains);
        QVERIFY(isNear(results.comparison.options[1].metrics.waits->mean, result.bestOnHistory.wait(WaitMeasure::Mean),
                       0.001));

        const std::vector<const SearchPoint *> frontier = frontierOf(result);
        QVERIFY(frontier.size() >= 3);
        QVERIFY(frontier.front()->changes.empty());
    }

    void aRoadmapBecomesAnOptionWithTheSameFigures()
    {
        Project project = simulated(oneTypeSite(50, 25));
        const SearchResult result = searched(project);
        addOptionMaking(project.plan, "best", bestOf(result).changes);
        const Results results = evaluated(project);
        QCOMPARE(results.recommendation.winner, 1);
        QCOMPARE(results.evaluation->options[1].strains, bestOf(result).evaluation.strains);
        QCOMPARE(results.comparison.options[1].cost.total, bestOf(result).wholeLifeCost);
        Money price;
        for (const DatedPurchase &purchase : result.purchases)
            price = price + purchase.price;
        QCOMPARE(results.comparison.options[1].price, price);
    }
};

COREHOUR_TEST(SearchTest)
#include "models/scenario/plan/problems.h"
#include "search_test.moc"
