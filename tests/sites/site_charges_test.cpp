#include "tests/sites/site_run.h"
#include "tests/support/checks.h"
#include "tests/support/granted_units.h"

#include <cmath>

using namespace corehour;
using namespace corehour::test;

namespace {

double unitsGranted(std::string_view site, std::string_view allocation, std::string_view holder)
{
    const Scenario &scenario = baselineOf(site);
    return unitsPerPeriod(*findById(scenario.allocations, allocation), scenario, holder, {2027, 1, 1});
}

double priceOf(const SiteRun &run, JobIndex job)
{
    return run.units(job) * findById(run.scenario().allocations, run.payer(job))->pricePerUnit.value_or(0);
}

} // namespace

/// What a job is charged, and who pays, as each site says.
class SiteChargesTest : public QObject
{
    Q_OBJECT

private slots:
    void roarChargesCreditsByHardware_data()
    {
        QTest::addColumn<Ask>("ask");
        QTest::addColumn<double>("dollarsAMonth");
        QTest::newRow("basic") << Ask{"basic"} << 2.70;
        QTest::newRow("standard") << Ask{"standard"} << 5.06;
        QTest::newRow("himem") << Ask{"himem"} << 7.66;
        QTest::newRow("a100") << Ask{.partition = "standard", .cores = 8, .gpus = 1, .gpuModel = "a100"} << 237.97;
        QTest::newRow("p100") << Ask{.partition = "standard", .cores = 8, .gpus = 1, .gpuModel = "p100"} << 98.13;
    }

    /// The site rounds its ratios to the basic core, so they give its prices to half a percent.
    void roarChargesCreditsByHardware()
    {
        QFETCH(Ask, ask);
        QFETCH(double, dollarsAMonth);
        ask.time = 73 * hour;
        const SiteRun run("roar", {ask});
        QVERIFY(std::abs(10 * run.units() * 2.70 / dollarsAMonth - 1) < 0.005);
        QCOMPARE(run.payer(), "free");
    }

    void roarsExpressJobsCostDouble()
    {
        const Ask normal{.qos = "normal", .cores = 50, .time = 146 * hour};
        Ask express = normal;
        express.qos = "express";
        const SiteRun run("roar", {normal, normal, express});
        QCOMPARE(priceOf(run, 1), 27);
        QCOMPARE(priceOf(run, 2), 54);
    }

    void roarSpendsEachUsersFreeCreditsBeforePaidOnes()
    {
        const Ask sixCredits{.cores = 60, .time = 73 * hour};
        Ask another = sixCredits;
        another.user = "another";
        const SiteRun run("roar", {sixCredits, sixCredits, another});
        QCOMPARE((Names{run.payer(0), run.payer(1), run.payer(2)}), (Names{"free", "paid", "free"}));
    }

    void roarsUsersWithoutAPaidAccountWaitForNextMonthsCredits()
    {
        const Ask sixCredits{.account = "open", .cores = 60, .time = 73 * hour};
        const SiteRun run("roar", {sixCredits, sixCredits, sixCredits});
        QVERIFY(run.start(1) >= onDay({2027, 2, 1}));
        // January's four unused credits have expired, so February's ten do not pay for two jobs.
        QCOMPARE(run.fate(2), Fate::OutOfFunds);
    }

    void roarsAllocationOfTwentyCoresGives43200HoursInNinetyDays()
    {
        Ask ask{.partition = "sla-prio", .account = "small-allocation", .cores = 80, .nodes = 2, .time = 270 * hour};
        std::vector asks(2, ask);
        ask.time = hour;
        ask.submit = 80 * day;
        asks.push_back(ask);
        const SiteRun run("roar", asks);
        QCOMPARE(run.units(0) + run.units(1), 43'200);
        QVERIFY(run.start(2) >= 90 * day);
    }

    void tsccGrantsOwners97PercentOfTheirCoreHours()
    {
        QCOMPARE(std::round(unitsGranted("tscc", "cpu", "chemistry")), 1'087'642);
        QCOMPARE(unitsGranted("tscc", "gpu", "chemistry"), 0);
    }

    void tsccsUnitsPayOnAnyNodesAndGleaningIsFree()
    {
        std::vector<Ask> asks;
        for (const char *partition : {"home-chemistry", "condo", "hotel", "glean"})
            asks.push_back({.partition = partition, .account = "chemistry", .cores = 4, .time = 2 * hour});
        const SiteRun run("tscc", asks);
        QCOMPARE((QList{run.units(0), run.units(1), run.units(2), run.units(3)}), (QList<double>{8, 8, 8, 0}));
        QCOMPARE(run.payer(2), "cpu");
    }

    void tsccsUnitsExpireAtTheEndOfTheYear()
    {
        const auto onAllNodes = [](int hours, Date date) {
            return Ask{.partition = "home-chemistry",
                       .account = "chemistry",
                       .cores = 128,
                       .nodes = 8,
                       .time = hours * hour,
                       .submit = onDay(date)};
        };
        // 97% of a year is 8,497.2 hours. Next to nothing was used in 2027.
        const SiteRun run(
            "tscc", {onAllNodes(1, {2027, 1, 1}), onAllNodes(8498, {2028, 1, 1}), onAllNodes(8497, {2028, 3, 1})});
        QCOMPARE(run.fates(), (QList{Fate::Finished, Fate::OutOfFunds, Fate::Finished}));
    }

    void tsccKeepsGpuAndCpuUnitsApart()
    {
        const Ask allGpuUnits{
            .partition = "home-gpu", .account = "biology", .cores = 127, .nodes = 8, .gpus = 1, .time = 8564 * hour};
        const Ask gpu{.partition = "home-gpu", .account = "biology", .gpus = 1, .time = day, .submit = hour};
        const Ask cpu{.partition = "home-biology", .account = "biology", .time = day, .submit = hour};
        const SiteRun run("tscc", {allGpuUnits, gpu, cpu});
        QCOMPARE(run.fates(), (QList{Fate::Finished, Fate::OutOfFunds, Fate::Finished}));
        QCOMPARE((Names{run.payer(0), run.payer(2)}), (Names{"gpu", "cpu"}));
    }

    void tsccsHotelUsersPayAsTheyGo()
    {
        QCOMPARE(priceOf(SiteRun("tscc", {{.partition = "hotel", .cores = 4, .time = 10 * hour}}), 0), 1);
    }

    void tsccChargesLargeMemoryNodesByTheHalf()
    {
        const SiteRun run("tscc", {{"pdafm"},
                                   {.partition = "pdafm", .memoryMib = 256 * gibibyte},
                                   {.partition = "pdafm", .memoryMib = 257 * gibibyte},
                                   {.partition = "pdafm", .cores = 17}});
        QCOMPARE((QList{run.units(0), run.units(1), run.units(2), run.units(3)}), (QList<double>{16, 16, 32, 32}));
    }

    void arizonaGivesEachPiFreeHoursEveryMonth_data()
    {
        QTest::addColumn<QString>("site");
        QTest::addColumn<int>("hours");
        QTest::newRow("elgato") << "elgato" << 7'000;
        QTest::newRow("ocelote") << "ocelote" << 100'000;
        QTest::newRow("puma") << "puma" << 150'000;
    }

    void arizonaGivesEachPiFreeHoursEveryMonth()
    {
        QFETCH(QString, site);
        QFETCH(int, hours);
        const SiteRun run(site.toStdString(), {{.cores = 1000, .nodes = 100, .time = hours / 1000 * hour},
                                               {.user = "colleague", .submit = 20 * day},
                                               {.account = "another", .submit = 20 * day},
                                               {.partition = "windfall", .submit = 20 * day}});
        QCOMPARE(run.units(0), hours);
        QCOMPARE(priceOf(run, 0), 0);
        QCOMPARE(run.start(1) / hour, onDay({2027, 2, 1}) / hour);
        QVERIFY(std::max(run.start(2), run.start(3)) < 20 * day + minute);
        QCOMPARE(run.units(3), 0);
    }

    void arizonaHoldsTheRequestedTimeAndRefundsTheRest()
    {
        // Of 7,000 hours, the first two jobs hold 500 and 6,500. The third needs the 100 that the first gives back.
        const SiteRun run("elgato", {{.cores = 50, .nodes = 5, .time = 8 * hour, .limit = 10 * hour},
                                     {.cores = 50, .nodes = 5, .time = 130 * hour},
                                     {.cores = 10, .time = 10 * hour}});
        QCOMPARE(run.units(0), 400);
        QCOMPARE(run.start(2) / hour, 8);
    }

    void pumaChargesTheSameForACoreOfAnyNode()
    {
        const SiteRun run("puma", {{.cores = 8}, {.cores = 8, .gpus = 1}, {.cores = 8, .memoryMib = tebibyte}});
        QCOMPARE((QList{run.units(0), run.units(1), run.units(2)}), QList<double>(3, 8));
    }

    void pumasBuyInGroupsHaveTheHoursOfTheirNodesBesides()
    {
        QCOMPARE(unitsGranted("puma", "buy-in", "optics"), 11 * 70'080);
        const SiteRun run("puma", {{"high_priority", "optics"}, {"standard", "optics"}});
        QCOMPARE((Names{run.payer(0), run.payer(1)}), (Names{"buy-in", "standard"}));
    }

    void ubelixBillsTheLargerOfCoresAndMemory()
    {
        const SiteRun run(
            "ubelix", {{.cores = 16, .memoryMib = 512 * gibibyte}, {.cores = 72, .memoryMib = 20 * gibibyte}, {"bdw"}});
        QCOMPARE((QList{run.units(0), run.units(1), run.units(2)}), (QList<double>{64, 72, 20}));
    }

    void ubelixBillsGpuNodesByTheGpuAlone()
    {
        const Ask one{.partition = "gpu", .gpus = 1, .gpuModel = "rtx3090"};
        Ask moreCores = one;
        moreCores.cores = 30;
        Ask two = one;
        two.gpus = 2;
        const SiteRun run("ubelix", {one, moreCores, two});
        QVERIFY(run.units(0) > 0);
        QCOMPARE((QList{run.units(1), run.units(2)}), (QList{run.units(0), 2 * run.units(0)}));
    }

    void ubelixRefundsTheFirstThousandFrancsOfAYear()
    {
        // 100,000 core-hours at a centime each.
        const SiteRun run("ubelix", {{.cores = 2500, .nodes = 20, .time = 40 * hour}, {.submit = 3 * day}});
        QCOMPARE((Names{run.payer(0), run.payer(1)}), (Names{"refund", "paid"}));
    }

    void ubelixsDebugAndPreemptableJobsAreFree()
    {
        const SiteRun run("ubelix", {{.qos = "debug", .time = minute}, {.qos = "preemptable"}});
        QCOMPARE(run.units(0) + run.units(1), 0);
    }

    void ubelixGivesEachUser11520CpuMinutesInFlight()
    {
        const Ask half{.qos = "gratis", .cores = 48, .time = 2 * hour};
        const SiteRun run("ubelix", {half, half, half});
        QVERIFY(run.start(1) < minute);
        QCOMPARE(run.start(2) / hour, 2);
        QCOMPARE(priceOf(run, 0), 0);
    }
};

COREHOUR_TEST(SiteChargesTest)
#include "site_charges_test.moc"
