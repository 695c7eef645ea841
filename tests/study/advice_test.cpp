#include "models/core/strings.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/sections/design/design_tables.h"
#include "models/sections/replay/replay_sections.h"

#include "tests/study/mixed_site.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "tests/support/section_text.h"

#include <cmath>

using namespace corehour;
using namespace corehour::test;

namespace {

std::string adviceText(const Results &results)
{
    return wordsIn(results, SectionId::Recommendation);
}

/// As if the replicas had given these waits, for each option from the baseline on. An empty list leaves an option's.
Results withWaits(Results results, const std::vector<std::vector<double>> &waits)
{
    for (std::size_t option = 0; option < waits.size(); ++option) {
        if (waits[option].empty())
            continue;
        Evaluation &evaluation = results.evaluation->options[option];
        evaluation.waits = evaluation.strains = waits[option];
        for (double &strain : evaluation.strains)
            strain = std::log(strain);
    }
    results.recommendation = recommend(results.comparison, results.evaluation);
    return results;
}

} // namespace

class AdviceTest : public QObject
{
    Q_OBJECT

private slots:
    void aBaselineThatIsOverTheBudgetLosesToAnOptionThatIsNot()
    {
        Plan plan = mixedSite(1, 0, 0, 40);
        plan.baseline.groups[0].owned = false;
        plan.baseline.search.budget = Money::fromAmount(10'000);
        QCOMPARE(evaluated(simulated(plan)).recommendation.winner, 0);
        plan.options = {adding("cpu", -3)};
        QCOMPARE(evaluated(simulated(plan)).recommendation.winner, 1);
    }

    void optionsThatCannotBeToldApartAreSaidToBe()
    {
        Plan plan = mixedSite(1, 0, 0, 80);
        plan.options = {adding("cpu", 1), adding("memory", 1)};
        const Results results = evaluated(simulated(plan));
        QVERIFY(contains(adviceText(results), "“cpu-1”"));
        QCOMPARE(results.recommendation.winner, 1);

        const Results close =
            withWaits(results, {std::vector(5, 9000.0), {100, 300, 100, 300, 200}, {300, 110, 300, 110, 210}});
        QVERIFY(contains(adviceText(close), "cannot be told apart"));
        QCOMPARE(close.recommendation.replicasWon, std::vector({0, 3, 2}));
    }

    void theFirstPageSaysWhenAGainIsInDoubtOrComesLater()
    {
        Plan plan = clockworkSite(4);
        plan.options = {adding("cpu", 1)};
        const Results results = evaluated(simulated(plan, clockwork()));
        const auto pageWith = [&](const std::vector<double> &today, const std::vector<double> &own) {
            return wordsIn(withWaits(results, {today, own}), SectionId::Decision);
        };
        const std::string clear = pageWith({9000, 9100, 8900}, {1000, 1010, 990});
        QVERIFY(contains(clear, "Buy one server") && !contains(clear, "may be chance"));
        const std::string unclear = pageWith({9000, 900, 30'000}, {1000, 3000, 990});
        QVERIFY(contains(unclear, "If you must order now, buy one server") && contains(unclear, "may be chance"));

        Plan growing = clockworkSite(3);
        growing.baseline.demand.middleGrowthPercent = 15;
        growing.options = {adding("cpu", 1)};
        QVERIFY(contains(wordsIn(evaluated(simulated(growing, clockwork())), SectionId::Decision),
                         "Its gain is in the months"));
    }

    void aHistoryTooShortToShowItsOverloadIsCalledSo()
    {
        std::vector<SampleJob> jobs;
        for (Seconds time = 0; time < 4 * day; time += 3 * hour)
            jobs.push_back({.submit = time, .runTime = 10 * day});
        const auto warns = [&jobs](int cores) {
            Plan plan = clockworkSite(cores);
            plan.baseline.study.warmUp = 0;
            return contains(wordsIn(evaluated(simulated(plan, workloadOf(jobs))), SectionId::PoolCharts),
                            "import a longer history");
        };
        QVERIFY(warns(40) && !warns(100));
    }

    void aCheaperWinnerIsNotSaidToWaitLeast()
    {
        Plan plan = clockworkSite(4);
        plan.options = {adding("cpu", 1), adding("cpu", 2)};
        Results results = evaluated(simulated(plan, clockwork()));
        const auto adviceWith = [&results](double cheaperWait, double dearerWait) {
            return adviceText(
                withWaits(results, {std::vector(3, 9000.0), std::vector(3, cheaperWait), std::vector(3, dearerWait)}));
        };
        const std::string asGood = adviceWith(1020, 1000);
        QVERIFY(contains(asGood, "Recommended: “cpu-1”") && contains(asGood, "cheapest that does about as well"));
        QVERIFY(!contains(asGood, "did best in"));
        const std::string best = adviceWith(2000, 1000);
        QVERIFY(contains(best, "Recommended: “cpu-2”") && contains(best, "gives the lowest wait"));
        QVERIFY(contains(best, "did best in 3 of 3"));
    }

    void theWinnerChangesAtThePriceThatBreaksTheBudget()
    {
        Plan plan = mixedSite(1, 0, 0.12, 50);
        plan.baseline.search.budget = Money::fromAmount(10'000);
        plan.options = {adding("gpu", 2), adding("gpu", 1), adding("gpu", 4)};
        const Results results = evaluated(simulated(plan));
        QCOMPARE(results.recommendation.winner, 1);
        QVERIFY(contains(adviceText(results), "“gpu-4” is ruled out. It is $6,000 over the budget."));
        QVERIFY(contains(adviceText(results), "costs $5,001 a node instead of $4,000, order 1 of them instead of 2"));

        // Four would fit at $2,500, which no quote comes down to.
        const std::vector<PriceFlip> flips = priceFlips(results.comparison, *results.evaluation);
        QCOMPARE(std::ranges::count(flips, PriceFlip::Question::Winner, &PriceFlip::question), 1);
    }

    void gainersAndLosersAreNamed()
    {
        // On two nodes, b's jobs wait behind a's. Given one each, b's start at once and a's second waits instead.
        Plan plan = clockworkSite(2);
        plan.baseline.study.warmUp = 0;
        plan.baseline.associations = {{.id = "a", .name = "a"}};
        plan.baseline.jobClasses = {{.id = "a", .name = "Of a", .accounts = {"a"}}};
        plan.options = {{"cap", "Cap", {{ChangeKind::Set, "associations.a.total.cores", std::int64_t{1}}}}};
        std::vector<SampleJob> jobs;
        for (Seconds time = 0; time < 8 * week; time += day)
            jobs.insert(
                jobs.end(),
                {{.submit = time, .account = "a"}, {.submit = time, .account = "a"}, {.submit = time, .account = "b"}});
        const Results results = evaluated(simulated(plan, workloadOf(jobs)));
        const Table accounts = tableIn(results, SectionId::Gainers, 1);
        QCOMPARE(textsOf(accounts.rows.at(0).cells), Names({"a", "0 s", "+30 min"}));
        QCOMPARE(accounts.rows.at(1).cells.at(2).text, "−1.0 h");
        QVERIFY(contains(losersText(results.comparison.options[1]), "“Of a” (+30 min)"));
    }

    void theDifferencesOfDesignsStandSideBySide()
    {
        Plan plan = mixedSite(1, 0, 0, 50);
        plan.baseline.associations = {{.id = "ann", .name = "ann", .isUser = true}};
        plan.options = {
            adding("cpu", 3),
            {"other",
             "Other",
             {{ChangeKind::Remove, "groups.gpu"}, {ChangeKind::Set, "associations.ann.shares", std::int64_t{5}}}}};
        const Table table = differenceTable(resolveAll(plan));
        QCOMPARE(table.rows.size(), 2);
        QCOMPARE(textsOf(table.rows[0].cells), Names({"Node groups › cpu › Nodes", "12", "15", "12"}));
        QCOMPARE(textsOf(table.rows[1].cells), Names({"Node groups › gpu", "2", "2", "–"}));
    }
};

COREHOUR_TEST(AdviceTest)
#include "advice_test.moc"
