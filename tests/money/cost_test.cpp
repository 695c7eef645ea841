#include "models/core/quantity_text.h"
#include "models/core/strings.h"

#include "models/sections/cost/cost_sections.h"
#include "tests/money/worked_example.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "tests/support/section_text.h"

#include <random>

#include <ranges>

using namespace corehour;
using namespace corehour::test;

namespace {

using Numbers = QList<double>;

Outcome costed(const Scenario &scenario)
{
    return {.design = {.id = baselineId, .name = "Plan", .scenario = scenario}, .cost = costOf(scenario, scenario)};
}

Table tableOf(const Outcome &outcome, SectionId id)
{
    return tableIn({.comparison = {.options = {outcome}}}, id);
}

/// One of the design's own. It has no rows if it is left out.
Table tableOf(const Outcome &outcome, std::string_view caption)
{
    const std::vector<Table> tables =
        sectionIn({.comparison = {.options = {outcome}}}, SectionId::DesignCost).all<Table>();
    const auto table = std::ranges::find(tables, caption, &Table::caption);
    return table == tables.end() ? Table() : *table;
}

/// With so many cores in use on each group, none of them by jobs that were killed.
Cost costAtUse(const Scenario &scenario, const std::vector<double> &cores, const std::vector<double> &income = {})
{
    ClusterUse use;
    for (const double busy : cores) {
        use.groups.push_back({.cores = busy});
        use.coreHoursPerDay += 24 * busy;
    }
    return costOf(scenario, scenario, use, income);
}

/// As printed, without its label.
QString rowOf(const Table &table, std::string_view label)
{
    return QString::fromStdString(joined(cellsAfter(table, label), " "));
}

/// The values that a row's cells hold, and that are exported, to two places.
QString valuesOf(const Table &table, std::string_view label)
{
    Names values;
    const auto row = std::ranges::find(table.rows, label,
                                       [](const Table::Row &each) -> std::string_view { return each.cells[0].text; });
    for (const Cell &cell : row->cells | std::views::drop(1))
        values.push_back(fmt::format("{:.2f}", cell.figures.at(0).value));
    return QString::fromStdString(joined(values, " "));
}

Numbers numbersOf(const YearAmounts &amounts)
{
    Numbers numbers;
    for (const std::optional<Money> &amount : amounts)
        numbers.append(amount.value().amount());
    return numbers;
}

Numbers busyCoresOf(const Cost &cost)
{
    Numbers cores;
    for (const double hours : cost.service(CostPool::Cores)->delivered)
        cores.append(std::round(hours / 8760 * 1000) / 1000);
    return cores;
}

std::string notesOn(const Scenario &scenario)
{
    return joined(costNotes(costed(scenario)), " ");
}

qint64 centsIn(const Cell &cell)
{
    return std::llround(cell.figures.at(0).value * 100);
}

/// Whether the rows above the total add up to it, in each column from `first` on.
bool addsUp(const Table &table, std::size_t first = 1)
{
    const auto total = std::ranges::find(table.rows, Table::RowStyle::Total, &Table::Row::style);
    for (std::size_t column = first; column < table.headings.size(); ++column) {
        qint64 sum = 0;
        for (auto row = table.rows.begin(); row != total; ++row)
            sum += row->style == Table::RowStyle::Plain ? centsIn(row->cells[column]) : 0;
        if (sum != centsIn(total->cells[column]))
            return false;
    }
    return true;
}

/// The worked example with odd prices, rates and dates.
Scenario oddExample(unsigned seed)
{
    std::mt19937 random(seed);
    const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
    Scenario scenario = workedExample();
    scenario.study.years = 1 + below(12);
    for (NodeType &type : scenario.nodeTypes) {
        type.price = Money{below(10'000'000)};
        type.packSize = 1 + below(4);
    }
    for (NodeGroup &group : scenario.groups) {
        group.inServiceFrom = Date{2024 + below(8), 1 + below(12), 1 + below(28)};
        group.yearsAfterWarranty = below(3);
        group.isRefreshed = below(2) == 0;
        group.owner = below(3) == 0 ? "lab" : "";
    }
    scenario.storage[0].capacityTb = below(100'000) / 7.0;
    scenario.finance.inflationPercent = below(900) / 100.0;
    scenario.finance.installationPercent = below(900) / 100.0;
    scenario.finance.depreciationYears = 1 + below(7);
    scenario.finance.storageStaffPercent = below(50);
    scenario.finance.ownerFeePerNodeYear = Money{1 + below(100'000)};
    return scenario;
}

} // namespace

class CostTest : public QObject
{
    Q_OBJECT

private slots:
    void reproducesTheWorkedExample_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("figures");
        const auto row = [](const char *label, const char *title, const char *figures) {
            QTest::newRow(label) << title << figures;
        };
        row("Nodes", "Cash by year", "295212.00 228000.00 0.00 0.00 0.00 523212.00");
        row("Interconnect", "Cash by year", "29400.00 1710.00 0.00 0.00 0.00 31110.00");
        row("Storage", "Cash by year", "22000.00 0.00 0.00 0.00 0.00 22000.00");
        row("Installation and fees", "Cash by year", "17864.48 9188.40 0.00 0.00 0.00 27052.88");
        row("Support", "Cash by year", "12000.00 12360.00 0.00 32258.61 33226.37 89844.98");
        row("Energy", "Cash by year", "28981.58 33911.29 28739.18 29601.34 30489.38 151722.77");
        row("Floor space", "Cash by year", "12000.00 12360.00 6365.40 6556.36 6753.05 44034.81");
        row("Staff", "Cash by year", "56250.00 57937.50 59675.63 61465.89 63309.87 298638.89");
        row("Licences", "Cash by year", "1800.00 1905.50 954.81 983.45 1012.96 6656.72");
        row("Total", "Cash by year", "475508.06 357372.69 95735.02 130865.65 134791.63 1194273.05");
        row("Present value at 5%", "Cash by year", "475508.06 340354.94 86834.49 113046.67 110893.41 1126637.57");
        row("Central funds: capital", "Funding", "364476.48 197.60 0.00 0.00 0.00 364674.08");
        row("Central funds: running", "Funding", "111031.58 118474.29 95735.02 130865.65 134791.63 590898.17");
        row("Research grant: capital", "Funding", "0.00 238700.80 0.00 0.00 0.00 238700.80");
        row("Depreciation", "Depreciation", "-72895.30 -96785.13 -120674.98 -120674.97 -120674.98");
        row("Cost to recover", "Charge rates", "201774.08 203070.53 146169.09 180773.62 184157.73");
    }

    void reproducesTheWorkedExample()
    {
        QFETCH(QString, title);
        QFETCH(QString, figures);
        QCOMPARE(valuesOf(tableOf(costed(workedExample()), title.toStdString()), QTest::currentDataTag()), figures);
    }

    void printsTheWorkedExampleWithoutCents()
    {
        const Outcome example = costed(workedExample());
        QCOMPARE(rowOf(tableOf(example, "Cash by year"), "Total"),
                 "$475,508 $357,373 $95,735 $130,866 $134,792 $1,194,273");
        const Table rates = tableOf(example, "Charge rates");
        QCOMPARE(rowOf(rates, "Rate per core-hour"), "$0.0107 $0.0108 $0.0102 $0.0126 $0.0128");
        QCOMPARE(rowOf(rates, "Rate per GPU-hour"), "– $0.218 $0.290 $0.298 $0.307");
        QCOMPARE(rowOf(rates, "Rate per TB-year"), "$41.0 $41.3 $41.7 $42.0 $42.3");
        QCOMPARE(rowOf(tableOf(example, "Capacity by year"), "Cores"), "2,688 2,688 2,176 2,176 2,176");
        // $867,945, and the two years in five that are left of 20 owned nodes at $6,000.
        QCOMPARE(rowOf(tableOf(example, "Cloud"), "Nodes without GPUs"), "$915,945 $2,841,962 80% 18%");
    }

    void aGpuNodeIsNotChargedToCoreHours()
    {
        Scenario scenario = workedExample();
        const Cost cost = costed(scenario).cost;
        QCOMPARE(*cost.perCoreHour, 867'945.05 / 80'732'160);
        QCOMPARE(*cost.perGpuHour, 223'407.04 / 196'224);
        QCOMPARE(cost.valueLeft->amount(), 71'669.52);

        scenario.nodeTypes[2].price = Money::fromAmount(900'000);
        QCOMPARE(costed(scenario).cost.perCoreHour, cost.perCoreHour);
        QVERIFY(costed(scenario).cost.perGpuHour > cost.perGpuHour);
    }

    void totalsAreTheSumsOfTheirRows()
    {
        for (unsigned seed = 1; seed <= 60; ++seed) {
            const Outcome odd = costed(oddExample(seed));
            for (const char *caption : {"Cash by year", "Funding", "Depreciation", "Income"})
                QVERIFY2(addsUp(tableOf(odd, caption)), QByteArray::number(seed));
            QVERIFY(addsUp(tableOf(odd, SectionId::Cash)));
            QVERIFY(addsUp(tableOf(odd, SectionId::BillOfMaterials), 4));

            std::optional<Money> accountedFor = odd.cost.valueLeft;
            for (const ServiceCost &service : odd.cost.services)
                accountedFor = plus(accountedFor, sumOf(service.cost));
            QCOMPARE(accountedFor.value().cents, odd.cost.total.value().cents);
        }
    }

    void hardwarePerCoreHourMatchesInternet2()
    {
        // $14,375 for 36 cores over five years is published as $0.0091, at 100% use.
        Scenario scenario = smallPlan().baseline;
        scenario.nodeTypes[0].cores = 36;
        scenario.nodeTypes[0].price = Money::fromAmount(14'375);
        scenario.groups[0].owned = false;
        scenario.facility.pricePerKwh = 0;
        scenario.finance.expectedUsePercent = 50;
        QCOMPARE(formatSignificant(*costed(scenario).cost.perCoreHour * 0.5, 2), "0.0091");
    }

    void labourMatchesARechargeWorksheet()
    {
        // $34,000 with 24.96% benefits is published as $42,486.
        Scenario scenario = smallPlan().baseline;
        scenario.finance = {.staffFte = 1, .salary = Money::fromAmount(34'000), .benefitsPercent = 24.96};
        QVERIFY(rowOf(tableOf(costed(scenario), "Cash by year"), "Staff").startsWith("$42,486 "));
    }

    void ratesRecoverDepreciationAndNotThePrice()
    {
        Scenario scenario = smallPlan().baseline;
        scenario.facility.pricePerKwh = 0;
        scenario.groups[0].owned = false;
        scenario.finance.depreciationYears = 4;
        const auto recovered = [&scenario] { return numbersOf(costed(scenario).cost.services[0].recoverable); };
        QCOMPARE(recovered(), (Numbers{1000, 1000, 1000, 1000, 0}));

        scenario.finance.carriedDeficit = Money::fromAmount(-300);
        QCOMPARE(recovered(), (Numbers{700, 1000, 1000, 1000, 0}));

        scenario.finance.carriedDeficit = {};
        scenario.groups[0].retiresOn = Date{2029, 1, 1};
        QCOMPARE(recovered(), (Numbers{2000, 2000, 0, 0, 0}));

        scenario.fundingSources = {{.id = "award", .isGrant = true}};
        scenario.groups[0].fundingSource = "award";
        QCOMPARE(recovered(), (Numbers{0, 0, 0, 0, 0}));
    }

    void eachTierHasARateOfItsOwn()
    {
        // Flash: $2,000 of depreciation and $2,628 of energy. Tape: $900 of rent. Each TB also bears $1.
        Scenario scenario = smallPlan().baseline;
        scenario.storage = {{.id = "flash", .capacityTb = 10, .pricePerTb = Money::fromAmount(1000), .wattsPerTb = 100},
                            {.id = "tape", .capacityTb = 90, .rentPerTbYear = Money::fromAmount(10)}};
        scenario.finance = {.expenses = {{.id = "fs", .pricePerYear = Money{100}, .unit = ExpenseUnit::Terabyte}},
                            .storageUsePercent = 50};
        const Table rates = tableOf(costed(scenario), "Charge rates");
        QVERIFY(rowOf(rates, "Rate per TB-year").startsWith("$113 "));
        QVERIFY(rowOf(rates, "Rate for flash alone").startsWith("$928 "));
        QVERIFY(rowOf(rates, "Rate for tape alone").startsWith("$22.0 "));
    }

    void demandGrowsUntilTheNodesAreFull()
    {
        Scenario scenario = smallPlan().baseline;
        scenario.demand.middleGrowthPercent = 50;
        const Cost cost = costAtUse(scenario, {10});
        QCOMPARE(busyCoresOf(cost), (Numbers{10, 15, 22.5, 33.75, 36}));
        QCOMPARE(*cost.kwhByYear[4], (400 + 20 * 36) * 8.76 * 1.5);
        QVERIFY(contains(joined(costNotes({.design = {.scenario = scenario}, .cost = cost})),
                         "In 2031, demand first exceeds"));
        // A replay that was fuller than the setting shows that it can be done.
        QCOMPARE(busyCoresOf(costAtUse(scenario, {38})), Numbers(5, 38));
    }

    void demandGrowsFromTheYearThatTheReplayStandsFor()
    {
        Scenario scenario = smallPlan().baseline;
        scenario.demand.middleGrowthPercent = 100;
        scenario.study.replayFrom = Date{2029, 1, 1};
        QCOMPARE(busyCoresOf(costAtUse(scenario, {8})), (Numbers{2, 4, 8, 16, 32}));
    }

    void plannedDemandAddsToTheUse()
    {
        Scenario scenario = smallPlan().baseline;
        scenario.demand.middleGrowthPercent = 0;
        scenario.demand.planned = {{.id = "lab", .from = Date{2029, 1, 1}, .hoursPerYear = 5 * toHours(year)}};
        QCOMPARE(busyCoresOf(costAtUse(scenario, {10})), (Numbers{10, 10, 15, 15, 15}));
    }

    void gpusThatTheHistoryDoesNotRecordAreUsedAsExpected()
    {
        const Scenario scenario = workedExample();
        Outcome outcome = costed(scenario);
        const std::vector<GroupYear> expected = outcome.cost.forecast.years[2].groups;
        outcome.totals.gpus = 1;
        outcome.metrics.use.groups.assign(scenario.groups.size(), {.cores = 1});
        outcome.metrics.use.areGpusUnrecorded = true;
        outcome.cost = costOf(scenario, scenario, outcome.metrics.use);

        const auto gpus = [](const std::vector<GroupYear> &groups) {
            return std::ranges::max(groups, {}, &GroupYear::busyGpus).busyGpus;
        };
        QVERIFY(gpus(expected) > 0);
        QCOMPARE(gpus(outcome.cost.forecast.years[2].groups), gpus(expected));
        QVERIFY(contains(joined(costNotes(outcome)), "The history records no GPUs"));
    }

    void workMovesFromRetiredNodesToLaterOnes()
    {
        Scenario scenario = smallPlan().baseline;
        scenario.demand.middleGrowthPercent = 0;
        scenario.groups[0].retiresOn = Date{2029, 1, 1};
        scenario.groups.push_back({.id = "next", .type = "cpu", .count = 2, .inServiceFrom = Date{2030, 1, 1}});
        QCOMPARE(busyCoresOf(costAtUse(scenario, {30, 0})), (Numbers{30, 30, 0, 18, 18}));
        scenario.groups[1].count = 8;
        QCOMPARE(busyCoresOf(costAtUse(scenario, {30, 0})), (Numbers{30, 30, 0, 30, 30}));
    }

    void killedWorkDrawsPowerButIsNotDelivered()
    {
        const Scenario scenario = smallPlan().baseline;
        ClusterUse use;
        use.groups = {{.cores = 20}};
        use.coreHoursPerDay = 15 * 24;
        const Cost cost = costOf(scenario, scenario, use);
        QCOMPARE(busyCoresOf(cost)[0], 15);
        QCOMPARE(cost.kwhPerYear, costAtUse(scenario, {20}).kwhPerYear);
    }

    void owningAndTheCloudCostTheSameAtTheBreakEvenUse()
    {
        Scenario scenario = workedExample();
        scenario.finance.cloud.staffKeptPercent = 40;
        scenario.finance.cloud.discountPercent = 20;
        scenario.nodeTypes[1].cloudPricePerHour = 2.5;
        for (const std::size_t service : {0, 1}) {
            const ServiceAgainstCloud before = costed(scenario).cost.cloud.services[service];
            scenario.finance.expectedUsePercent = 100 * *before.breakEvenUse;
            const ServiceAgainstCloud even = costed(scenario).cost.cloud.services[service];
            QVERIFY(std::abs(even.owned->cents - even.cloud->cents) < 20);
            QVERIFY(std::abs(before.ownedAt(even.use) - even.owned->amount()) < 0.2);
            QVERIFY(std::abs(before.cloudAt(even.use) - even.cloud->amount()) < 0.2);
        }
        scenario.finance.cloud.perGpuHour = 0.2;
        QVERIFY(rowOf(tableOf(costed(scenario), "Cloud"), "Nodes with GPUs").endsWith("never"));
    }

    void aNewNodeIsNotFlatteredByThoseOwned()
    {
        // $1,000 over five years and 100 W idle are $462.80 a year; 200 W more are $525.60; the cloud asks $1,752.
        const Scenario baseline = smallPlan().baseline;
        Scenario scenario = baseline;
        scenario.groups[0].count = 5;
        scenario.finance.cloud.perCoreHour = 0.02;
        const Outcome design{.design = {.scenario = scenario}, .cost = costOf(scenario, baseline)};
        QCOMPARE(rowOf(tableOf(design, SectionId::UnitCosts), "The new nodes alone"), "38%");
        const NodeAgainstCloud &node = design.cost.cloud.newNodes.at(0);
        QCOMPARE(node.owned->amount(), 988.4);
        QCOMPARE(node.cloud->amount(), 1752);
        QCOMPARE(*node.breakEvenUse, 462.8 / (1752 - 525.6));
    }

    void incomeComesFromOwnersAndAllocations()
    {
        Scenario scenario = smallPlan().baseline;
        scenario.study.years = 3;
        scenario.demand.middleGrowthPercent = 50;
        scenario.groups.push_back(
            {.id = "lab", .type = "cpu", .count = 2, .inServiceFrom = Date{2028, 1, 1}, .owner = "lab"});
        scenario.finance.ownerFeePerNodeYear = Money::fromAmount(75);
        scenario.allocations = {{.id = "hotel"}, {.id = "prepaid", .isPaidUnused = true}, {.id = "free"}};
        const Outcome design{.design = {.scenario = scenario}, .cost = costAtUse(scenario, {10, 0}, {400, 900, 0})};
        const Table income = tableOf(design, "Income");
        QCOMPARE(rowOf(income, "Buy-in"), "$0 $2,000 $0 $2,000");
        QCOMPARE(rowOf(income, "Owners' fees"), "$0 $150 $150 $300");
        QCOMPARE(rowOf(income, "hotel"), "$400 $600 $900 $1,900");
        QCOMPARE(rowOf(income, "prepaid"), "$900 $900 $900 $2,700");
        QCOMPARE(rowOf(income, "free"), "");
        QCOMPARE(rowOf(tableOf(design, "Funding"), "Node owners: capital"), rowOf(income, "Buy-in"));
    }

    void showsWhatIsLeftIfNothingIsBought()
    {
        const CapacityPlan plan = costed(workedExample()).cost.capacity;
        QCOMPARE(plan.years[1].owned, (NodeCapacity{20, 640, 0}));
        QCOMPARE(plan.years[2].owned, NodeCapacity());
        QCOMPARE(plan.years[2].underWarranty, (NodeCapacity{18, 2176, 8}));
        QCOMPARE(plan.years[3].underWarranty, (NodeCapacity{2, 128, 8}));
        const Table events = tableOf(costed(workedExample()), "Warranties and retirements");
        QCOMPARE(rowOf(events, "2029-01-01"), "Old nodes Retire 20 640 0");
        QCOMPARE(rowOf(events, "2030-01-01"), "Phase 1 Warranty ends 16 2,048 0");
    }

    void unknownIsNotZeroAndZeroIsSaid()
    {
        QVERIFY(notesOn(workedExample()).find("Left out") == std::string::npos);
        Scenario scenario = smallPlan().baseline;
        QVERIFY(
            contains(notesOn(scenario), "installation, support after warranty, space, staff, licences, inflation."));

        scenario = workedExample();
        scenario.nodeTypes[0].price.reset();
        QCOMPARE(rowOf(tableOf(costed(scenario), "Cash by year"), "Total"),
                 "unknown unknown $95,735 $130,866 $134,792 unknown");
        QVERIFY(contains(notesOn(scenario), "unknown without the figure for “Old: node”"));
        QVERIFY(!costed(scenario).cost.perCoreHour);
    }

    void saysWhenASourceIsOverspent()
    {
        Scenario scenario = workedExample();
        scenario.fundingSources[1].available = Money::fromAmount(238'700.80);
        QVERIFY(notesOn(scenario).find("would pay") == std::string::npos);
        scenario.fundingSources[1].available = Money::fromAmount(200'000);
        QVERIFY(contains(notesOn(scenario), "“Research grant” would pay $38,701 more"));
    }

    void theLargestValuesDoNotOverflow()
    {
        Scenario scenario = workedExample();
        scenario.study.years = 30;
        scenario.finance.inflationPercent = 100;
        scenario.finance.hardwareTrendPercent = 100;
        scenario.finance.staffFte = 1e4;
        scenario.finance.salary = Money::fromAmount(1e9);
        scenario.nodeTypes[1].warrantyYears = 0;
        scenario.groups[1].yearsAfterWarranty = 0;
        scenario.groups[1].isRefreshed = true;
        QVERIFY(!costed(scenario).cost.total);
        QVERIFY(contains(notesOn(scenario), "a countable amount for “Staff”"));
    }

    void anEmptyOutcomesNothing()
    {
        const Outcome empty = costed({});
        QCOMPARE(rowOf(tableOf(empty, "Cash by year"), "Total"), "$0 $0 $0 $0 $0 $0");
        QVERIFY(!empty.cost.perCoreHour);
    }
};

COREHOUR_TEST(CostTest)
#include "cost_test.moc"
