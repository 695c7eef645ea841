#include "models/scenario/plan/plan_edit.h"
#include "models/scheduler/simulate.h"
#include "models/sections/storage/storage_section.h"
#include "tests/storage/storage_samples.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "tests/support/section_text.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// From 2027 to 2031, with no growth in demand.
Scenario withTier(StorageTier tier)
{
    Scenario scenario = smallPlan().baseline;
    scenario.demand.middleGrowthPercent = 0;
    tier.id = "scratch";
    scenario.storage = {std::move(tier)};
    return scenario;
}

StorageForecast forecastOf(const std::vector<Scenario> &scenarios, const StorageUse &use = {})
{
    std::vector<StorageCase> cases;
    cases.reserve(scenarios.size());
    for (const Scenario &scenario : scenarios)
        cases.push_back({&scenario, &use});
    return forecastStorage(cases);
}

TierOutlook outlookOf(const std::vector<Scenario> &scenarios, const StorageUse &use = {})
{
    return forecastOf(scenarios, use).designs.back().tiers.front().outlook;
}

std::string dateText(const std::optional<Date> &date)
{
    return date ? formatDate(*date) : "never";
}

Plan planWithJobsOnScratch(StorageTier tier)
{
    Plan plan{.baseline = withTier(std::move(tier))};
    plan.baseline.jobClasses = {{.id = "all",
                                 .data = {.tier = "scratch",
                                          .readGbPerCoreHour = 8,
                                          .writtenGbPerCoreHour = 10,
                                          .keptPercent = 50,
                                          .life = neverRead}}};
    return plan;
}

/// Ten cores are busy for 20 days, nine of them for one account.
Workload steadyJobs()
{
    std::vector<SampleJob> jobs;
    for (int index = 0; index < 20; ++index) {
        jobs.push_back({.submit = index * day, .runTime = day, .cores = 9, .account = "large"});
        jobs.push_back({.submit = index * day, .runTime = day, .cores = 1, .account = "small"});
    }
    return workloadOf(jobs);
}

/// Simulates and compares, without the replicas.
Comparison replayAll(const Plan &plan, const Workload &workload)
{
    const std::vector<Design> designs = resolveAll(plan);
    std::vector<Schedule> schedules;
    schedules.reserve(designs.size());
    std::vector<const Schedule *> pointers;
    for (const Design &design : designs) {
        schedules.push_back(
            simulate(design.scenario, workload, {}, {.baseline = &plan.baseline, .explainsWaits = true}).value());
        pointers.push_back(&schedules.back());
    }
    return compare(designs, measure(workload, designs, pointers).value());
}

} // namespace

class StorageForecastTest : public QObject
{
    Q_OBJECT

private slots:
    void fullnessAndGrowthAloneGiveTheFillDate()
    {
        Scenario scenario = withTier({.capacityTb = 1000, .usedTb = 600.5, .growthTbPerMonth = 365.25 / 12});
        QCOMPARE(dateText(outlookOf({scenario}).fillsOn), dateText(dateOf(startOf({2027, 1, 1}) + 399 * day)));

        // 365.25 (1.2^t − 1) / ln 1.2 = 399.5 at t = 0.9974 years.
        const TierForecast forecast = forecastOf({scenario}).designs[0].tiers[0];
        QCOMPARE(dateText(forecast.fillsUnderHighGrowth), "2027-12-31");

        scenario.storage[0].usedOn = Date{2026, 12, 1};
        QCOMPARE(dateText(outlookOf({scenario}).fillsOn), dateText(dateOf(startOf({2026, 12, 1}) + 399 * day)));
        QVERIFY(isRelativelyNear(outlookOf({scenario}).midnights.front().afterSweepTb, 631.5));
        scenario.storage[0].usedOn = Date{2027, 6, 1};
        QCOMPARE(dateText(outlookOf({scenario}).fillsOn), dateText(dateOf(startOf({2027, 6, 1}) + 399 * day)));
    }

    void theFileLimitMayComeFirst()
    {
        const TierOutlook outlook = outlookOf({withTier({.millionFiles = 1, .usedTb = 10.5, .keptPerDayTb = 1})});
        QCOMPARE(dateText(outlook.fillsOn), "2027-01-10");
        QVERIFY(outlook.fillsWithFiles);
    }

    void plannedDemandFillsATierSooner()
    {
        // The lab keeps as many cores busy as the history does, so 2 TB come each day instead of 1.
        Scenario scenario = withTier({.capacityTb = 100, .usedTb = 0.5, .keptPerDayTb = 1});
        const StorageUse use;
        const auto fillsOn = [&] {
            return dateText(
                forecastStorage(std::vector<StorageCase>{{&scenario, &use, 10}}).designs[0].tiers[0].outlook.fillsOn);
        };
        QCOMPARE(fillsOn(), dateText(dateOf(startOf({2027, 1, 1}) + 99 * day)));
        scenario.demand.planned = {{.id = "lab", .hoursPerYear = 10 * toHours(year)}};
        QCOMPARE(fillsOn(), dateText(dateOf(startOf({2027, 1, 1}) + 49 * day)));
    }

    void anUnknownStartIsNotCalledEmpty()
    {
        const Scenario unknown = withTier({});
        QCOMPARE(storageTable(unknown, unknown).rows[0].cells[4].text, "unknown");
        const Scenario growing = withTier({.keptPerDayTb = 1});
        QCOMPARE(storageTable(growing, growing).rows[0].cells[4].text, "2027-04-10, if empty today");
    }

    void aPurgedTierSwingsFromItsFirstDay()
    {
        const TierOutlook outlook =
            outlookOf({withTier({.keptPerDayTb = 2, .life = neverRead, .purge = {{.ageDays = 30, .sweepDays = 14}}})});
        QVERIFY(isRelativelyNear(outlook.peak.tb, 2 * 44));
        QVERIFY(isRelativelyNear(
            std::ranges::min(outlook.midnights, {}, &TierOutlook::Midnight::afterSweepTb).afterSweepTb, 2 * 30));
        QVERIFY(isRelativelyNear(outlook.midnights.front().afterSweepTb + outlook.flows.writtenTb,
                                 outlook.midnights.back().afterSweepTb + outlook.flows.purgedTb));
    }

    void todaysFullnessIsReadUnderTheBaselinesRules()
    {
        const Scenario baseline = withTier({.usedTb = 60, .life = neverRead, .purge = {{.ageDays = 30}}});
        QVERIFY(isRelativelyNear(outlookOf({baseline}).peak.tb, 62));
        Scenario longer = baseline;
        longer.storage[0].purge[0].ageDays = 90;
        const TierOutlook outlook = outlookOf({baseline, longer});
        QVERIFY(isRelativelyNear(outlook.midnights.front().afterSweepTb, 60));
        QVERIFY(isRelativelyNear(outlook.midnights.back().afterSweepTb, 180));
        QCOMPARE(dateText(outlook.fillsOn), "2027-01-20");
    }

    void aPurgedTierKeepsItsMeasuredGrowth()
    {
        const TierOutlook outlook =
            outlookOf({withTier({.usedTb = 60, .growthTbPerMonth = 1, .purge = {{.ageDays = 30}}})});
        QVERIFY(isRelativelyNear(outlook.midnights.back().afterSweepTb, 60 + 5 * 12, 0.02));
    }

    void anArchivesMeasuredGrowthIncludesWhatMigratesToIt()
    {
        Scenario scenario = withTier({.keptPerDayTb = 1, .life = neverRead, .purge = {{.migrateTo = "tape"}}});
        scenario.storage.insert(scenario.storage.begin(), {.id = "tape", .usedTb = 0, .growthTbPerMonth = 100});
        const TierOutlook outlook = outlookOf({scenario});
        QVERIFY(isRelativelyNear(outlook.flows.migratedInTb, 1826));
        QVERIFY(isRelativelyNear(outlook.peak.tb, 100 * 60, 1e-3));
    }

    void jobsAreNotCountedOnTopOfWhatWasMeasured()
    {
        Scenario scenario = withTier({.life = neverRead, .purge = {{.ageDays = 10}}});
        scenario.jobClasses = {
            {.data = {.tier = "scratch", .writtenGbPerCoreHour = 4, .keptPercent = 50, .life = neverRead}}};
        const StorageUse use{.work = {{{0, "a"}, 1000}}};
        QVERIFY(isRelativelyNear(outlookOf({scenario}, use).midnights.back().afterSweepTb, 20));
        for (const double usedTb : {5, 50}) {
            scenario.storage[0].usedTb = usedTb;
            QVERIFY(isRelativelyNear(outlookOf({scenario}, use).midnights.back().afterSweepTb, usedTb));
        }
        Scenario heavier = scenario;
        heavier.jobClasses[0].data.keptPercent = 100;
        QVERIFY(isRelativelyNear(outlookOf({scenario, heavier}, use).midnights.back().afterSweepTb, 70));
    }

    void theReplayGivesTheWritesAndWhoOutgrowsAQuota()
    {
        const Plan plan = planWithJobsOnScratch(
            {.bandwidthGbPerS = 0.1, .quota = {.holder = QuotaHolder::Account, .tb = 5}, .purge = {{.ageDays = 10}}});
        const Results results = withExtras({.comparison = replayAll(plan, steadyJobs())}, {{Extra::Storage}}).value();
        const TierForecast forecast = results.storage.designs[0].tiers[0];
        QVERIFY(isRelativelyNear(forecast.outlook.peak.tb, 240 * 0.005 * 11));
        QVERIFY(isRelativelyNear(forecast.load.value(), 0.5));
        QCOMPARE(forecast.holdersOverQuota, 1);
    }

    void eachPurgeAgeHasItsSpaceItsMissesAndItsPrice()
    {
        Scenario scenario = withTier({.pricePerTb = Money::fromAmount(100),
                                      .backupPercent = 50,
                                      .keptPerDayTb = 1.99,
                                      .life = neverRead,
                                      .purge = {{.ageDays = 45, .sweepDays = 10}}});
        const PurgeChoice sixty = forecastOf({scenario}).purgeStudies.at(0).choices.at(4);
        QCOMPARE(sixty.ageDays, 60);
        QVERIFY(isRelativelyNear(sixty.neededTb, 1.99 * 70));
        QCOMPARE(sixty.cost, Money::fromAmount(140 * 150));
        QCOMPARE(sixty.extraCost, Money::fromAmount(40 * 150));
        QVERIFY(sixty.fillsOn);

        scenario.storage[0].life = {};
        const std::vector<PurgeChoice> choices = forecastOf({scenario}).purgeStudies.at(0).choices;
        QVERIFY(std::ranges::is_sorted(choices, {}, &PurgeChoice::neededTb));
        QVERIFY(std::ranges::is_sorted(choices, std::greater(), &PurgeChoice::missedTbPerYear));
        QVERIFY(choices.front().missedTbPerYear > 100 * choices.back().missedTbPerYear);
    }

    /// The jobs leave 1.2 TB a day, which needs 13.2 TB at a purge age of 10 days and 37.2 TB at one of 30.
    void theFindingSaysWhyAnOptionDiffersEvenWhereAFullTierHoldsJobsBack()
    {
        Plan plan =
            planWithJobsOnScratch({.capacityTb = 20, .bandwidthGbPerS = 0.1, .purge = {{.id = "old", .ageDays = 10}}});
        QVERIFY(setTypedValue(plan, addOption(plan, "Half", 0), "storage.scratch.bandwidth", "0.05"));
        QVERIFY(setTypedValue(plan, addOption(plan, "Longer", 0), "storage.scratch.purge.old.age", "30"));
        const Results results = withExtras({.comparison = replayAll(plan, steadyJobs())}, {{Extra::Storage}}).value();

        QCOMPARE(storageFinding(results, 0), "");
        QVERIFY(contains(storageFinding(results, 1), "longer. scratch has 0.05 GB/s instead of 0.1."));
        const std::string longer = storageFinding(results, 2);
        QVERIFY(
            contains(longer, "to “30 days after last access”. It must hold up to 37.2 TB by 2032 instead of 13.2 TB"));
        QVERIFY(contains(longer, "fills on 2027-01-07"));
        QVERIFY(contains(longer, "wait for room on a full tier"));
    }
};

COREHOUR_TEST(StorageForecastTest)
#include "storage_forecast_test.moc"
