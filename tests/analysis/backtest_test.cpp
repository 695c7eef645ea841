
#include "models/analysis/replay/backtest.h"
#include "models/sections/replay/replay_sections.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"

using namespace corehour;
using namespace corehour::test;

namespace {

Workload historyOf(const std::vector<SampleJob> &jobs, const std::vector<Seconds> &recordedWaits)
{
    Workload workload = workloadOf(jobs);
    workload.jobs.recordedWait.assign(recordedWaits.begin(), recordedWaits.end());
    return workload;
}

} // namespace

class BacktestTest : public QObject
{
    Q_OBJECT

private slots:
    void startsFromTheJobsThenRunningAndQueued()
    {
        // The history is complete from hour 10, when the first job ends. The second has run since hour 9 and the
        // third is queued behind it, so the fourth waits for both. From an empty machine it would not wait at all.
        const Workload history = historyOf({{.submit = 0, .runTime = 10 * hour, .cores = 1},
                                            {.submit = hour, .runTime = 3 * hour, .cores = 39},
                                            {.submit = 2 * hour, .runTime = hour, .cores = 40},
                                            {.submit = 11 * hour, .runTime = 2 * hour, .cores = 40}},
                                           {0, 8 * hour, 10 * hour, 2 * hour});
        const Backtest result = backtest(smallPlan().baseline, history).value();
        QCOMPARE(result.period.begin, 10 * hour);
        QCOMPARE(result.overall.jobs, 1);
        QCOMPARE(result.overall.replayed.meanWait, 2.0 * hour);
        QCOMPARE(*result.overall.replayed.utilisation, 39.0 / 40);
        QCOMPARE(*result.meanWaitError(), 0.0);
        QVERIFY(contains(trustVerdict(result, WaitMeasure::Mean), "good"));
    }

    void datesAfterTheHistoryPlayNoPart()
    {
        Scenario scenario = smallPlan().baseline;
        scenario.groups.push_back(scenario.groups.front());
        scenario.groups[0].retiresOn = Date{1970, 1, 3};
        scenario.groups[1].id = "new";
        scenario.groups[1].inServiceFrom = Date{1970, 1, 3};
        const Workload history = historyOf(
            {{.runTime = 0}, {.runTime = 5 * day, .cores = 40}, {.submit = day - 1, .cores = 40}}, {0, 0, 4 * day + 1});
        const Backtest result = backtest(scenario, history).value();
        QCOMPARE(*result.meanWaitError(), 0.0);
        QCOMPARE(*result.overall.replayed.utilisation, 1.0);
    }

    void errorsThatCancelOverallStillShowByWeek()
    {
        // The replay has a wait of an hour in the first week; the record has it in the second.
        const Workload history = historyOf({{.submit = 0, .runTime = 0},
                                            {.submit = day, .cores = 40, .partitions = "batch"},
                                            {.submit = day, .cores = 40, .partitions = "batch"},
                                            {.submit = 8 * day, .cores = 20, .partitions = "batch"},
                                            {.submit = 15 * day, .partitions = "gone"}},
                                           {0, 0, 0, hour, 0});
        const Backtest result = backtest(smallPlan().baseline, history).value();
        QCOMPARE(*result.meanWaitError(), 0.0);
        QCOMPARE(*result.weeklyWaitError(), 2.0);
        QCOMPARE(*result.weeks.at(1).second.recorded.utilisation, 20.0 / 40 / 168);
        QCOMPARE(result.partitions.front().first, "batch");
        QCOMPARE(result.partitions.front().second.recorded.meanWait, 1200.0);
        QVERIFY(contains(backtestSection({{.backtest = result}}).all<Text>().at(1).lines.at(0), "never starts 1 of"));
        QVERIFY(contains(trustVerdict(result, WaitMeasure::Mean), "poor"));
    }

    void needsRecordedStarts()
    {
        QVERIFY(failsWith(backtest(smallPlan().baseline, workloadOf({{}})), "no recorded starts"));
    }
};

COREHOUR_TEST(BacktestTest)
#include "backtest_test.moc"
