#include "models/study/ranking.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

class RankingTest : public QObject
{
    Q_OBJECT

private slots:
    void aNoisyBestDoesNotLetAClearlyWorseDesignWin()
    {
        const Evaluation noisy{.strains = {0.4, 1.0, 1.6}};
        const Evaluation steady{.strains = {1.01, 1.02, 1.03}};
        const Evaluation cheap{.strains = {1.08, 1.091, 1.099}};
        const auto winnerOf = [](std::vector<Contender> contenders) {
            return leadersOf(std::move(contenders), SearchGoal::LowestWait).front().place;
        };
        QCOMPARE(winnerOf({{0, &noisy, Money{900}}, {2, &cheap, Money{600}}}), 2);
        QCOMPARE(winnerOf({{0, &noisy, Money{900}}, {1, &steady, Money{800}}, {2, &cheap, Money{600}}}), 1);
    }

    void aTriflingSavingDoesNotBeatShorterWaits()
    {
        const Evaluation slower{.strains = {1.02, 1.02}};
        const Evaluation quicker{.strains = {1, 1}};
        const auto winnerAt = [&](double quickersCost) {
            const Money price = Money::fromAmount(100'000);
            return leadersOf({{0, &slower, price, Money::fromAmount(500'000)},
                              {1, &quicker, price, Money::fromAmount(quickersCost)}},
                             SearchGoal::LowestWait)
                .front()
                .place;
        };
        QCOMPARE(winnerAt(501'900), 1);
        QCOMPARE(winnerAt(502'100), 0);
    }

    void theLeastCostHoldsTheTargetsLongestFirst()
    {
        const Evaluation always{.strains = {0}, .shareWithinTarget = 1};
        const Evaluation mostly{.strains = {-1}, .shareWithinTarget = 0.9};
        const Evaluation seldom{.strains = {1}, .shareWithinTarget = 0.1};
        const auto winnerOf = [](std::vector<Contender> contenders) {
            return leadersOf(std::move(contenders), SearchGoal::LeastCost).front().place;
        };
        QCOMPARE(
            winnerOf({{0, &seldom, Money{1}}, {1, &mostly, Money{2}}, {2, &always, Money{4}}, {3, &always, Money{3}}}),
            3);
        QCOMPARE(winnerOf({{0, &seldom, Money{1}}, {1, &mostly, Money{2}}}), 1);
    }
};

COREHOUR_TEST(RankingTest)
#include "ranking_test.moc"
