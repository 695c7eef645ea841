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
        const Evaluation today{.waits = {90'000, 90'000, 90'000}};
        const Evaluation noisy{.waits = {4000, 10'000, 16'000}};
        const Evaluation steady{.waits = {10'100, 10'200, 10'300}};
        const Evaluation cheap{.waits = {12'100, 12'210, 12'290}};
        const auto winnerOf = [&today](std::vector<Contender> contenders) {
            return leadersOf(std::move(contenders), SearchGoal::LowestWait, {}, today).front().place;
        };
        QCOMPARE(winnerOf({{0, &noisy, Money{900}}, {2, &cheap, Money{600}}}), 2);
        QCOMPARE(winnerOf({{0, &noisy, Money{900}}, {1, &steady, Money{800}}, {2, &cheap, Money{600}}}), 1);
    }
};

COREHOUR_TEST(RankingTest)
#include "ranking_test.moc"
