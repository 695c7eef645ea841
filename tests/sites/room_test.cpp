#include "models/analysis/room/footprint.h"
#include "models/analysis/room/room_draw.h"
#include "models/core/random_stream.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/room/room_needs.h"
#include "models/sections/room/room_sections.h"

#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "tests/support/section_text.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// So many nodes of 1 U and 300 W, planned for 2027 to 2031.
Scenario roomWith(int nodes)
{
    Scenario scenario = smallPlan().baseline;
    scenario.groups[0].count = nodes;
    return scenario;
}

NodeGroup &addGroup(Scenario &scenario, int nodes)
{
    NodeGroup group = scenario.groups.front();
    group.id += std::to_string(scenario.groups.size());
    group.count = nodes;
    return scenario.groups.emplace_back(group);
}

LimitCheck checked(const Scenario &scenario, RoomLimit limit)
{
    return checkLimits(scenario).at(static_cast<std::size_t>(limit));
}

Equipment some(std::int64_t count, double units, double watts)
{
    return {.count = count, .rackUnits = units, .peakWatts = watts};
}

} // namespace

class RoomTest : public QObject
{
    Q_OBJECT

private slots:
    void countsRacks_data()
    {
        using Items = std::vector<Equipment>;
        QTest::addColumn<Items>("equipment");
        QTest::addColumn<double>("kwPerRack");
        QTest::addColumn<int>("racks");
        QTest::newRow("nothing") << Items{} << 10.0 << 0;
        QTest::newRow("full") << Items{some(84, 1, 100)} << 10.0 << 2;
        QTest::newRow("one more") << Items{some(85, 1, 100)} << 10.0 << 3;
        QTest::newRow("four to a chassis") << Items{some(168, 0.5, 100)} << 10.0 << 2;
        QTest::newRow("power met exactly") << Items{some(60, 1, 100)} << 3.0 << 2;
        QTest::newRow("nodes do not divide") << Items{some(9, 8, 6000)} << 17.0 << 5;
        QTest::newRow("too hot for any rack") << Items{some(3, 8, 11'000), some(1, 1, 100)} << 10.0 << 4;
        // Four racks of 2 + 20 are exactly full; kind by kind, three hot nodes leave no power for anything else.
        QTest::newRow("hot with cool") << Items{some(8, 1, 5000), some(80, 2, 250)} << 15.0 << 4;
        QTest::newRow("a million") << Items{some(1'000'000, 1, 500)} << 20.0 << 25'000;
    }

    void countsRacks()
    {
        QFETCH(std::vector<Equipment>, equipment);
        QFETCH(double, kwPerRack);
        QFETCH(int, racks);
        QCOMPARE(countRacks(packRacks(equipment, 42, kwPerRack)), racks);
    }

    void placesEverythingOnceWithinBothLimits()
    {
        double racks = 0;
        double lowerBounds = 0;
        for (std::uint64_t trial = 0; trial < 500; ++trial) {
            RandomStream random(1, "racks", trial);
            std::vector<Equipment> equipment(1 + random.below(8));
            double units = 0;
            double kw = 0;
            for (Equipment &item : equipment) {
                item = some(random.below(300), 0.5 * static_cast<double>(1 + random.below(16)),
                            5000 * std::pow(random.uniform(), 3));
                units += static_cast<double>(item.count) * *item.rackUnits;
                kw += static_cast<double>(item.count) * *item.peakWatts / 1000;
            }
            const std::vector<RackRun> runs = packRacks(equipment, 42, 20);
            for (const RackRun &run : runs) {
                double rackUnits = 0;
                double rackWatts = 0;
                for (const auto &[index, count] : run.contents) {
                    equipment[index].count -= count * run.racks;
                    rackUnits += static_cast<double>(count) * *equipment[index].rackUnits;
                    rackWatts += static_cast<double>(count) * *equipment[index].peakWatts;
                }
                QVERIFY(rackUnits <= 42 && rackWatts <= 20'000.001);
            }
            QVERIFY(std::ranges::all_of(equipment, [](const Equipment &item) { return item.count == 0; }));
            racks += static_cast<double>(countRacks(runs));
            lowerBounds += std::max(units / 42, kw / 20);
        }
        QVERIFY(racks < 1.05 * lowerBounds);
    }

    void countsServiceNodesSwitchesAndStorage()
    {
        Scenario scenario = roomWith(30);
        scenario.groups[0].fabric = "net";
        scenario.fabrics = {{.id = "net", .switchPorts = 48, .switchWatts = 200}};
        scenario.serviceNodes = {{.id = "login", .count = 6, .watts = 250, .rackUnits = 2}};
        QCOMPARE(checked(scenario, RoomLimit::Power).needed, 9 + 0.2 + 1.5);
        QCOMPARE(checked(scenario, RoomLimit::Racks).needed, 2);

        scenario.storage = {{.id = "scratch", .capacityTb = 3600, .wattsPerTb = 8000.0 / 3600}};
        QCOMPARE(totalsOf(scenario, scenario).peakKw.value(), 9 + 0.2 + 1.5 + 8);
        scenario.facility.racks = 3;
        QCOMPARE(checked(scenario, RoomLimit::Racks).verdict(), Verdict::Unknown);
        scenario.storage[0].tbPerRackUnit = 40;
        QCOMPARE(checked(scenario, RoomLimit::Racks).needed, 4);
        scenario.storage[0].rentPerTbYear = Money::fromAmount(50);
        QCOMPARE(checked(scenario, RoomLimit::Racks).needed, 2);
    }

    void saysWhichLimitsAreBrokenAndByHowMuch()
    {
        Scenario scenario = roomWith(100);
        scenario.facility = {.racks = 4, .kwPerRack = 6, .powerKw = 30, .coolingKw = 25};
        const std::vector<LimitCheck> broken = brokenLimits(scenario);
        QCOMPARE(broken.size(), 2);
        QCOMPARE(broken[0].excess(), 1);
        QCOMPARE(limitText(broken[0]), "From 2027-01-01 the design needs 5 racks, and the room allows 4 racks. "
                                       "With more power per rack, 3 would do.");
        QCOMPARE(broken[1].limit, RoomLimit::Cooling);
        QCOMPARE(broken[1].excess(), 5);

        ProblemLog log;
        checkRoom(scenario, log);
        QCOMPARE(log.problems.size(), 2);
        QCOMPARE(log.problems[1].path, "facility.coolingKw");

        scenario.facility.racks = 5;
        scenario.facility.liquidCooledPercent = 20;
        QCOMPARE(overallVerdict(checkLimits(scenario)), Verdict::Pass);
    }

    void namesTheNodeThatFitsNoRack()
    {
        Scenario scenario = roomWith(2);
        scenario.nodeTypes[0].gpus = {{.id = "gpu", .count = 8, .watts = 700}};
        scenario.nodeTypes[0].rackUnits = 8;
        scenario.facility = {.unitsPerRack = 6, .kwPerRack = 5};
        const std::vector<LimitCheck> broken = brokenLimits(scenario);
        QCOMPARE(broken.size(), 2);
        QCOMPARE(broken[0].excess(), 2);
        QCOMPARE(broken[1].needed, 5.9);
        QVERIFY(contains(limitText(broken[1]), "“CPU”"));
    }

    void judgesTheWorstDay()
    {
        Scenario scenario = roomWith(50);
        scenario.facility.powerKw = 20;
        addGroup(scenario, 40).inServiceFrom = Date{2029, 3, 1};
        addGroup(scenario, 1000).inServiceFrom = Date{2032, 1, 1};
        scenario.groups[0].retiresOn = Date{2029, 3, 2};
        QCOMPARE(totalsOf(scenario, scenario).nodes, 50);
        const LimitCheck overlap = checked(scenario, RoomLimit::Power);
        QCOMPARE(overlap.excess(), 7);
        QCOMPARE(formatDate(overlap.day), "2029-03-01");

        scenario.groups[0].retiresOn = Date{2029, 3, 1};
        QVERIFY(brokenLimits(scenario).empty());
        scenario.groups[0].isRefreshed = true;
        QCOMPARE(brokenLimits(scenario).size(), 1);
    }

    void unknownPowerNeverPasses()
    {
        Scenario scenario = roomWith(10);
        QCOMPARE(overallVerdict(checkLimits(scenario)), Verdict::NoLimit);
        scenario.serviceNodes = {{.id = "login"}};
        scenario.facility = {.racks = 1, .powerKw = 100, .coolingKw = 2};
        QCOMPARE(checked(scenario, RoomLimit::Racks).verdict(), Verdict::Pass);
        QCOMPARE(checked(scenario, RoomLimit::Cooling).verdict(), Verdict::Fail);
        QCOMPARE(textsOf(roomLimitTable(scenario).rows[2].cells),
                 (Names{"Power supply", "unknown", "at least 3 kW", "100 kW", "", "2027-01-01"}));
        scenario.facility.kwPerRack = 50;
        QCOMPARE(checked(scenario, RoomLimit::Racks).verdict(), Verdict::Unknown);
        QVERIFY(!totalsOf(scenario, scenario).peakKw);
        const RoomDraw draw = roomDrawOf(scenario, std::array{10}, std::array{GroupUse()});
        QVERIFY(draw.groupKw[0] && !draw.otherKw);
    }

    void powerFollowsTheLoad()
    {
        Scenario scenario = roomWith(4);
        scenario.nodeTypes[0].gpus = {{.id = "gpu", .count = 2, .watts = 250}};
        const RoomDraw draw = roomDrawOf(scenario, std::array{4}, std::array{GroupUse{.cores = 10, .gpus = 3}});
        QCOMPARE(draw.groupKw[0].value(), 1.5 * (0.3 + 3 * 0.1 + 3 * 0.25));
    }

    /// The worked example of ARCHER2's user guide: a job of 847.795 node-hours on nodes that draw 410 W.
    void reproducesArcher2sFootprint()
    {
        constexpr double nodeHours = 847.795;
        constexpr int nodes = 5860;
        Scenario scenario = roomWith(nodes);
        scenario.nodeTypes[0].busyWatts = 410;
        scenario.nodeTypes[0].embodiedKg = 4.4e6 / nodes;
        const auto kwhOfTheJob = [&scenario](Facility facility) {
            scenario.facility = facility;
            const RoomDraw draw = roomDrawOf(scenario, std::array{nodes}, std::array{GroupUse{.cores = 10 * nodes}});
            return times(draw.groupKw[0], nodeHours / nodes);
        };
        QVERIFY(isNear(kwhOfTheJob({.pue = 1}), 347.596, 0.001));
        QVERIFY(isNear(kwhOfTheJob({.pue = 1, .otherEquipmentPercent = 15}), 347.596 + 52.139, 0.001));
        QVERIFY(isNear(kwhOfTheJob({.pue = 1.1, .otherEquipmentPercent = 15}), 439.709, 0.001));

        scenario.facility.hardwareLifeYears = 6;
        const double gramsPerNodeHour = 1000 * embodiedKgByYear(scenario).front().value() / nodes / 8760;
        // The guide rounds the rate to whole grams before it multiplies.
        QCOMPARE(std::round(gramsPerNodeHour), 14);
        QVERIFY(isNear(std::round(gramsPerNodeHour) * nodeHours / 1000, 11.869, 0.001));
    }

    void spreadsEmbodiedCarbonOverTheHardwaresLife()
    {
        Scenario scenario = roomWith(10);
        QVERIFY(!embodiedKgByYear(scenario).front());
        scenario.nodeTypes[0].embodiedKg = 1000;
        addGroup(scenario, 1).inServiceFrom = Date{2030, 1, 1};
        scenario.groups[0].inServiceFrom = Date{2024, 1, 1};
        QCOMPARE(embodiedKgByYear(scenario), (std::vector<std::optional<double>>{2000, 2000, 0, 200, 200}));
    }

    void reportsEnergyAsCarbon()
    {
        Outcome outcome;
        outcome.design = {.name = "Today", .scenario = roomWith(10)};
        outcome.design.scenario.facility = {.powerKw = 2, .pue = 1.5, .gramsPerKwh = 200};
        outcome.limits = checkLimits(outcome.design.scenario);
        outcome.footprint = footprintOf(outcome.design.scenario, std::vector<std::optional<double>>(5, 26'280));
        QCOMPARE(outcome.footprint.meanKw.value(), 2);
        QCOMPARE(outcome.footprint.operationalKg.value(), 5256);

        const Results results{.comparison = {.options = {outcome}}};
        QCOMPARE(tableIn(results, SectionId::Footprint).rows.back().cells.back().text, "unknown");
        QCOMPARE(textsOf(tableIn(results, SectionId::Room).rows[2].cells),
                 (Names{"Power supply", "FAIL: 3 kW of 2 kW"}));
        QVERIFY(contains(wordsIn(results, SectionId::RoomFindings),
                         "“Today” does not fit the room. From 2027-01-01 the design needs 3 kW of power"));
    }
};

COREHOUR_TEST(RoomTest)
#include "room_test.moc"
