#include "models/analysis/replay/backtest.h"
#include "models/sections/design/workload_text.h"
#include "models/workload/coverage.h"
#include "models/workload/resampling.h"
#include "models/workload/workload_builder.h"
#include "tests/study/mixed_site.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "tests/support/section_text.h"

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr Seconds firstMonday = 1'767'571'200;

/// In each of these weeks, a one-core job of 45 minutes comes every hour, by turns from three users.
Workload hourlyJobs(const std::vector<Seconds> &weeks, const std::vector<Seconds> &strays = {})
{
    WorkloadBuilder builder;
    const auto add = [&builder](Seconds time) {
        const auto number = static_cast<std::int64_t>(builder.size());
        builder.add({.number = number,
                     .request = builder.intern(Request()),
                     .submit = firstMonday + time,
                     .runTime = 45 * minute,
                     .timeLimit = hour,
                     .user = builder.intern(std::to_string(number % 3)),
                     .recordedWait = 0});
    };
    for (const Seconds index : weeks) {
        for (Seconds time = 0; time < week; time += hour)
            add(index * week + time);
    }
    std::ranges::for_each(strays, add);
    Workload workload = std::move(builder).finish();
    workload.origin.files = {"jobs.txt"};
    return workload;
}

Plan oneCore()
{
    Plan plan = smallPlan();
    plan.baseline.nodeTypes[0].cores = 1;
    plan.baseline.groups[0].count = 1;
    plan.baseline.groups[0].owned = true;
    return plan;
}

Results resultsOf(const Plan &plan, Workload jobs)
{
    return runProject({plan, SharedWorkload(std::move(jobs))}).value();
}

} // namespace

class HistoryHolesTest : public QObject
{
    Q_OBJECT

private slots:
    void anEmptyStretchIsNotLowDemand_data()
    {
        QTest::addColumn<std::vector<Seconds>>("weeks");
        QTest::addColumn<std::vector<Seconds>>("strays");
        const std::vector<Seconds> six{0, 1, 2, 3, 4, 5};
        QTest::newRow("none") << six << std::vector<Seconds>();
        QTest::newRow("stray rows on both sides") << six << std::vector<Seconds>{-year, -30 * day, 20 * week};
        QTest::newRow("two exports") << std::vector<Seconds>{0, 1, 2, 30, 31, 32, 33} << std::vector<Seconds>();
        QTest::newRow("a month that failed")
            << std::vector<Seconds>{0, 1, 2, 7, 8, 9} << std::vector<Seconds>{6 * week, 7 * week - 3 * day};
    }

    void anEmptyStretchIsNotLowDemand()
    {
        QFETCH(const std::vector<Seconds>, weeks);
        QFETCH(const std::vector<Seconds>, strays);
        const Workload jobs = hourlyJobs(weeks, strays);
        QVERIFY(std::abs(resultsOf(oneCore(), jobs).comparison.baseline().utilisation - 0.75) < 0.01);

        const Backtest test = backtest(oneCore().baseline, jobs).value();
        QVERIFY(std::abs(test.overall.recorded.utilisation.value() - 0.75) < 0.01);
        QVERIFY(std::ranges::all_of(test.weeks, [](const auto &row) { return row.second.recorded.utilisation > 0.7; }));

        // Added demand comes from the weeks that are there, and goes only into them.
        for (std::uint64_t seed = 0; seed < 5; ++seed)
            QVERIFY(std::abs(std::ssize(Resampler(jobs).draw({seed, {2}}).workload) - 2 * std::ssize(jobs)) < 20);
        QCOMPARE(notesOnRecord(jobs).empty(), QTest::currentDataTag() == QByteArray("none"));
    }

    void aQuietSitesLullIsLowDemand()
    {
        std::vector<Seconds> rare;
        for (const Seconds index : {0, 1, 3, 4, 5, 20, 21, 23, 24})
            rare.push_back(index * day);
        QCOMPARE(coveredStretches(hourlyJobs({}, rare)).size(), 1);
    }

    void gpusThatTheHistoryLacksAreNotShownAsIdle()
    {
        Plan plan = oneCore();
        QVERIFY(gpuWarning(hourlyJobs({0}), plan.baseline).empty());
        plan.baseline.nodeTypes[0].gpus = {{.id = "g", .count = 4, .watts = 300}};
        const Results results = resultsOf(plan, hourlyJobs({0}));
        QVERIFY(!results.comparison.baseline().types.front().gpus);
        const std::vector<Text> advice = sectionsOf({SectionId::Decision}, {results}).front().all<Text>();
        QCOMPARE(advice.back().role, Text::Role::Warning);
        QVERIFY(contains(advice.back().lines.at(0), "decide nothing about GPUs"));

        Workload withGpus = hourlyJobs({0});
        withGpus.requests[0].gpus = 1;
        QVERIFY(gpuWarning(withGpus, plan.baseline).empty());
    }
};

COREHOUR_TEST(HistoryHolesTest)
#include "history_holes_test.moc"
