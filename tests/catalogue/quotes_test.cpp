#include "models/analysis/cost/bids.h"
#include "models/formats/catalogue/rated_speed.h"
#include "models/formats/quotes/take_quotes.h"
#include "models/formats/quotes/written_price.h"
#include "models/formats/text/written_number.h"
#include "models/scenario/hardware/node_speed.h"
#include "models/scenario/plan/provenance.h"
#include "models/sections/cost/cost_sections.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// Also a group of 4 GPUs in another partition, and two job classes.
Plan planWithClasses()
{
    Plan plan = smallPlan();
    Scenario &scenario = plan.baseline;
    scenario.nodeTypes.push_back(
        {.id = "old-gpu", .name = "Old GPU", .gpus = {{.id = "v", .name = "v100", .count = 4}}});
    scenario.groups.push_back({.id = "gpu", .type = "old-gpu", .count = 2, .partitions = {"gpu"}});
    scenario.partitions.push_back({.id = "gpu", .name = "gpu"});
    scenario.jobClasses = {{.id = "ml", .name = "Learning", .gpus = GpuUse::With},
                           {.id = "cfd", .name = "Fluid flow", .accounts = {"cfd"}}};
    return plan;
}

} // namespace

class QuotesTest : public QObject
{
    Q_OBJECT

private slots:
    void readsPrices_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("currency");
        QTest::addColumn<double>("amount");
        const auto row = [](const char *text, const char *currency, double amount) {
            QTest::newRow(text) << text << currency << amount;
        };
        row("$46,071.00", "$", 46'071);
        row("46.071,50 EUR", "€", 46'071.5);
        row("CHF 46'071", "CHF", 46'071);
        row("Fr. 46’071.–", "CHF", 46'071);
        row("46\u202f071,5\u00a0€", "EUR", 46'071.5);
        row("46.071", "EUR", 46'071);
        row("USD 1,046,071", "$", 1'046'071);
        row("$ 8037.5", "CAD", 8037.5);
        row("₹12,34,567", "INR", 1'234'567);
        row("0,125", "$", 0.13);
    }

    void readsPrices()
    {
        QFETCH(QString, text);
        QFETCH(QString, currency);
        QFETCH(double, amount);
        const auto price = readPrice(text.toStdString(), currency.toStdString());
        QVERIFY2(price, why(price));
        QCOMPARE(price->amount(), amount);
    }

    void refusesPrices()
    {
        QVERIFY(failsWith(readPrice("46.071,00 EUR", "$"), "project's currency"));
        QVERIFY(failsWith(readPrice("CAD 46,071", "$"), "project's currency"));
        for (const char *text :
             {"46k", "-500", "(500)", "4,60,7", "1.2.3", "1e5", "500-600", "free", "99999999999999999999"})
            QVERIFY2(!readPrice(text, "$"), text);
    }

    void readsAnyLayout_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("CSV") << "Name,Cores,Memory,Price,Date,Pack size,Fee,Warranty,Fluid flow time (s)\n"
                                "Bid A,40,160 GB,\"$46,071.00\",2026-11-20,4,250,3,100\nCPU,,,,,,,,600\n";
        QTest::newRow("pasted, with a title and a total")
            << "Bids of 2026\t\t\r\n\r\nNODE TYPE\tCores per node\tRAM (GB)\tUnit price (USD)\tQuote date\tNodes per "
               "chassis\tFee "
               "per node\tWarranty\tcfd_time\tNotes\r\nBid A\t40\t160\t46,071\t11/20/2026\t4\t$250\t36 "
               "months\t00:01:40\t19\" "
               "rack\r\ncpu\t\t\t-\t\t\t\t\t10 min\r\nTotal\t\t\t46,071\r\n";
        QTest::newRow("semicolons, a pack's price and a relative speed")
            << "Bid;Cores;Memory GB;Pack price;Date;Pack;Fee;Warranty (years);Fluid flow speed;Against\n"
               "Bid\u00a0A;40;160;184.284,00;20.11.2026;4;250,00;3;6,000;CPU\n";
        QTest::newRow("an inch mark beside quotes, and a spreadsheet's day")
            << "Name,Notes,Cores,Memory,Price,Date,Pack size,Fee,Warranty,cfd time (s)\n"
               "Bid A,19\" rack,40,160 GB,\"46,071\",46346,4,250,3,100\nCPU,,,,,,,,,600\n";
        QTest::newRow("a column for each quote")
            << "Name\tCPU\tBid A\nCores\t\t40\nMemory\t\t160 GiB\nPrice\t\t46071\nDate\t\t20 Nov 2026\nPack "
               "size\t\t4\nFee\t\t250\n"
               "Warranty\t\t3 years\n\"Fluid flow\nspeed (ns/day)\"\t12.5\t75\n";
    }

    void readsAnyLayout()
    {
        QFETCH(QString, text);
        const auto taken = takeQuotes(planWithClasses(), text.toStdString());
        QVERIFY2(taken, why(taken));
        // Six times as fast with four times the cores.
        const NodeType expected{.id = "bid-a",
                                .name = "Bid A",
                                .cores = 40,
                                .memoryMib = 160 * gibibyte,
                                .price = Money::fromAmount(46'071),
                                .priceDate = Date{2026, 11, 20},
                                .packSize = 4,
                                .feePerNode = Money::fromAmount(250),
                                .warrantyYears = 3,
                                .benchmarks = {{"cfd", "cfd", 1.5}}};
        const Scenario &scenario = taken->plan.baseline;
        QVERIFY(scenario.nodeTypes.back() == expected);
        QVERIFY(scenario.nodeTypes.front() == smallPlan().baseline.nodeTypes.front());
        QVERIFY(scenario.groups.back()
                == (NodeGroup{.id = "bid-a", .name = "Bid A", .type = "bid-a", .count = 0, .partitions = {"batch"}}));
        QCOMPARE(sourceOf(taken->plan, baselineId, "nodeTypes.bid-a.price")->basis, Basis::Quoted);
        QVERIFY(takeQuotes(taken->plan, text.toStdString())->plan.baseline == scenario);
    }

    void oneDateSettlesTheOrderOfAll()
    {
        const auto taken =
            takeQuotes(planWithClasses(), "Name,Price,Date\nCPU,900,03/02/2026\nOld GPU,800,20/02/2026\n");
        QVERIFY2(taken, why(taken));
        QVERIFY((taken->plan.baseline.nodeTypes.front().priceDate == Date{2026, 2, 3}));
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *text, const char *cause) { QTest::newRow(cause) << text << cause; };
        row("", "no headings");
        row("Name,Price\n", "no quotes");
        row("Name,Price\nCPU,$46,071", "more cells");
        row("Name,Price,Cost\nCPU,1,2", "the same thing");
        row("Name,Price (EUR)\nCPU,900", "project's currency");
        row("Name,Price,Currency\nCPU,900,CHF", "Convert the prices");
        row("Name,Date\nCPU,03/02/2026", "day or the month");
        row("Name,Price\nNew,900", "cores and memory");
        row("Name,Price\nCPU,900\ncpu,800", "two quotes");
        row("Name,Memory\nCPU,2", "needs a unit");
        row("Name,Warranty\nCPU,18 months", "whole number");
        row("Name,Pack price\nCPU,900", "pack's size");
        row("Name,Cores,Memory,cfd time (s),Against\nNew,8,32,50,CPU", "needs that of");
        row("Name,Cores,Memory,cfd speed\nNew,8,32,2", "held against");
        row("Name,Cores,Memory,cfd speed,Against\nNew,8,32,1.250,CPU", "three decimals");
        row("Name,Cores,Memory,cfd speed,Against\nNew,8,32,5000,CPU", "comes to");
        row("Name,Cores,Memory,ml speed,Against\nNew,8,32,2,CPU", "must have some");
    }

    void refusesWithTheCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        QVERIFY(failsWith(takeQuotes(planWithClasses(), text.toStdString()), cause.toStdString()));
    }

    void aNewPriceNeedsNoSimulation()
    {
        Plan plan = planWithClasses();
        plan.options.push_back({"new", "New", {{ChangeKind::Add, "nodeTypes.next"}}});
        const auto taken = takeQuotes(plan, "Name\tPrice\tFee\tPack size\nCPU\t900\t10\t2\nnext\t5000");
        QVERIFY2(taken, why(taken));
        QCOMPARE(taken->plan.baseline.nodeTypes.front().price, Money::fromAmount(900));
        QVERIFY(!taken->plan.baseline.nodeTypes.front().priceDate);
        const Scenario option = resolve(taken->plan, "new").scenario;
        QCOMPARE(option.nodeTypes.back().price, Money::fromAmount(5000));
        QCOMPARE(scheduleInputsHash(option), scheduleInputsHash(resolve(plan, "new").scenario));
    }

    void aGpuNodeIsMeasuredByTheGpuAndJoinsItsLike()
    {
        Plan plan = planWithClasses();
        plan.baseline.nodeTypes.back().speed = 0.5;
        plan.baseline.search.candidates = {"cpu"};
        const auto taken = takeQuotes(plan, "Name;Cores;Memory;GPUs;Learning speed\nBig;96;1,5 TB;8x NVIDIA H200;10",
                                      {.against = "Old GPU"});
        QVERIFY2(taken, why(taken));
        const Scenario &scenario = taken->plan.baseline;
        QCOMPARE(scenario.nodeTypes.back().memoryMib, 1536 * gibibyte);
        QCOMPARE(scenario.nodeTypes.back().gpus.front().name, "h200");
        QCOMPARE(speedFor(scenario.nodeTypes.back(), "ml"), 2.5);
        QCOMPARE(scenario.groups.back().partitions, Names{"gpu"});
        QCOMPARE(scenario.groups.back().standsInForGpus, Names{"v100"});
        QCOMPARE(scenario.search.candidates, (Names{"cpu", "big"}));
    }

    void weighsBenchmarksByTheWork()
    {
        Scenario scenario = planWithClasses().baseline;
        scenario.nodeTypes.front().benchmarks = {{"b", "cfd", 3}};
        scenario.nodeTypes.front().feePerNode = Money::fromAmount(250);
        scenario.nodeTypes.back().price = Money::fromAmount(20'000);
        const Workload jobs = workloadOf({{.cores = 3, .account = "cfd"}, {.cores = 1}, {.gpus = 2}, {.gpus = 6}});
        const auto bids = bidsOf(scenario, workMixOf(&jobs, scenario.jobClasses), ratedSpeedOf);
        QCOMPARE(bids.size(), 3);
        // Four core-hours of work take two, on each of ten cores.
        QCOMPARE(bids[0].capacity, 20.0);
        QCOMPARE(bids[0].capacityPerMoney(), 20.0 / 1250);
        QCOMPARE(bids[0].benchmarked, 0.75);
        QCOMPARE(bids[1].capacity, 64.0);
        // No node has six GPUs.
        QCOMPARE(bids[2].kind, WorkKind::Gpu);
        QCOMPARE(bids[2].fitting, 0.25);
        QCOMPARE(bids[2].capacity, 1.0);
        QCOMPARE(bidsOf(scenario, workMixOf(nullptr, scenario.jobClasses), ratedSpeedOf).front().capacity, 30.0);
    }

    void aSpeedThatIsNotStatedIsRatedOrUnknown()
    {
        Scenario scenario = planWithClasses().baseline;
        scenario.nodeTypes.back().price = Money::fromAmount(20'000);
        scenario.nodeTypes.push_back(
            {.id = "new", .gpus = {{.id = "h", .name = "h200", .count = 4}}, .price = Money::fromAmount(40'000)});
        const auto gpuBids = [&scenario] { return bidsOf(scenario, {{"", {.gpus = 1}, 1}}, ratedSpeedOf); };
        // An H200 has over five times the memory bandwidth of a V100, so it wins at twice the price.
        QCOMPARE(gpuBids().front().typeId, "new");
        QCOMPARE(gpuBids().front().speed, SpeedBasis::Assumed);
        QVERIFY(gpuBids().front().capacity > 2 * gpuBids().back().capacity);

        scenario.nodeTypes.back().gpus.front().name = "prototype";
        QVERIFY(std::ranges::none_of(gpuBids(), &Bid::isRanked));
        scenario.nodeTypes.back().speed = 1.5;
        QVERIFY(std::ranges::all_of(gpuBids(), &Bid::isRanked));
        QCOMPARE(gpuBids().front().typeId, "old-gpu");
    }

    void countsOnlyTheCoresThatMemoryLeaves()
    {
        const Scenario scenario = smallPlan().baseline;
        const Request hungry{.memoryMib = 8 * gibibyte, .memoryBasis = MemoryBasis::PerCore};
        const Request tooLarge{.memoryMib = 41 * gibibyte, .cores = 4, .memoryBasis = MemoryBasis::PerNode};
        QCOMPARE(bidsOf(scenario, {{"", hungry, 1}}, ratedSpeedOf).front().capacity, 5.0);
        QCOMPARE(bidsOf(scenario, {{"", hungry, 1}, {"", tooLarge, 1}}, ratedSpeedOf).front().capacity, 2.5);
        QCOMPARE(bidTable(scenario, bidsOf(scenario, {{"", tooLarge, 1}}, ratedSpeedOf)).rows.back().cells.back().text,
                 "0%");
    }
};

COREHOUR_TEST(QuotesTest)
#include "quotes_test.moc"
