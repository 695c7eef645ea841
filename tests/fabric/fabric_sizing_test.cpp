#include "models/core/random_stream.h"
#include "models/scenario/hardware/fabric_checks.h"
#include "models/scenario/hardware/fabric_sizing.h"

#include "models/sections/cost/cost_words.h"
#include "models/sections/design/design_tables.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

using Counts = QList<qint64>;

Result<Wiring> wireFor(std::int64_t nodes, const Fabric &fabric, std::int64_t rails = 1)
{
    const Attachment attachment{nodes, rails};
    return wire(fabric, {&attachment, 1});
}

/// Owned nodes on 8-port switches.
Scenario clusterOf(int nodes, FabricTopology topology = FabricTopology::FatTree)
{
    Scenario scenario{.nodeTypes = {{.id = "old"}, {.id = "new"}},
                      .groups = {{.id = "old", .type = "old", .count = nodes, .fabric = "ib", .owned = true}},
                      .fabrics = {{.id = "ib",
                                   .topology = topology,
                                   .switchPorts = 8,
                                   .switchPrice = Money::fromAmount(5000),
                                   .adapterPrice = Money::fromAmount(300),
                                   .cablePrice = Money::fromAmount(20),
                                   .switchWatts = 150}}};
    scenario.study.firstYear = 2030;
    return scenario;
}

/// As "2031 ib: switch 4".
QStringList toBuy(const Scenario &scenario, const Scenario &owned)
{
    QStringList lines;
    for (const FabricPart &part : fabricPartsToBuy(scenario, owned))
        lines << QString::fromStdString(fmt::format(
            "{} {} {}", part.neededOn.year,
            itemName(Purchase{.pricePath = part.pricePath, .groupId = part.groupId}, scenario), part.quantity));
    return lines;
}

} // namespace

class FabricSizingTest : public QObject
{
    Q_OBJECT

private slots:
    void fatTreesMatchPublishedDesigns_data()
    {
        QTest::addColumn<int>("endpoints");
        QTest::addColumn<int>("ports");
        // Leaves, spines, core switches and the cables between switches.
        QTest::addColumn<Counts>("parts");
        // NVIDIA's DGX SuperPOD reference architectures for B200 and for B300 with XDR.
        QTest::newRow("B200, 512") << 512 << 64 << Counts{16, 8, 0, 512};
        QTest::newRow("B200, 1024") << 1024 << 64 << Counts{32, 16, 0, 1024};
        QTest::newRow("B200, 2048") << 2048 << 64 << Counts{64, 32, 0, 2048};
        QTest::newRow("B200, 4096") << 4096 << 64 << Counts{128, 128, 64, 8192};
        QTest::newRow("B200, 8192") << 8192 << 64 << Counts{256, 256, 128, 16384};
        QTest::newRow("B200, 16384") << 16384 << 64 << Counts{512, 512, 256, 32768};
        QTest::newRow("XDR, 576") << 576 << 144 << Counts{8, 4, 0, 576};
        QTest::newRow("XDR, 1152") << 1152 << 144 << Counts{16, 8, 0, 1152};
        QTest::newRow("XDR, 2304") << 2304 << 144 << Counts{32, 18, 0, 2304};
        QTest::newRow("XDR, 4608") << 4608 << 144 << Counts{64, 36, 0, 4608};
        QTest::newRow("XDR, 10368") << 10368 << 144 << Counts{144, 72, 0, 10368};
        QTest::newRow("Solnushkin") << 127 << 36 << Counts{8, 5, 0, 144};
        // Al-Fares, Loukissas and Vahdat: k^3/4 hosts, 5k^2/4 switches and 3k^3/4 links in all.
        QTest::newRow("k = 4") << 16 << 4 << Counts{8, 8, 4, 32};
        QTest::newRow("k = 8") << 128 << 8 << Counts{32, 32, 16, 256};
        QTest::newRow("k = 48") << 27648 << 48 << Counts{1152, 1152, 576, 55296};
        QTest::newRow("one switch") << 32 << 32 << Counts{1, 0, 0, 0};
        QTest::newRow("no nodes") << 0 << 32 << Counts{0, 0, 0, 0};
    }

    void fatTreesMatchPublishedDesigns()
    {
        QFETCH(int, endpoints);
        QFETCH(int, ports);
        const auto tree = wireFor(endpoints, {.switchPorts = ports});
        QVERIFY2(tree, why(tree));
        QTEST((Counts{tree->leaf, tree->spine, tree->core, tree->switchCables}), "parts");
        QCOMPARE(tree->bisectionLinks, endpoints / 2.0);
    }

    void tapersMatchThoseOfTacc()
    {
        for (const auto &[ratio, down, up] : {std::tuple(1.2222, 22, 18), {1.5, 24, 16}, {1.4, 28, 20}}) {
            const Wiring tree = wireFor(500, {.switchPorts = down + up, .blocking = ratio}).value();
            QCOMPARE((Counts{tree.nodePortsPerBlock, tree.uplinksPerBlock}), (Counts{down, up}));
        }
    }

    void blockingTradesBisectionForSwitches()
    {
        const Wiring tree = wireFor(96, {.switchPorts = 32, .blocking = 3}).value();
        QCOMPARE(tree.switches(), 5);
        QCOMPARE(tree.bisectionLinks, 16.0);
    }

    void dragonfliesMatchPublishedDesigns()
    {
        // Balanced, with p = h = 2 and a = 4: 9 groups of 6 cables, and one cable for each pair of groups.
        const Fabric balanced{.topology = FabricTopology::Dragonfly, .switchPorts = 7};
        const Wiring full = wireFor(72, balanced).value();
        QCOMPARE((Counts{full.groups, full.switches(), full.switchCables}), (Counts{9, 36, 9 * 6 + 36}));
        QVERIFY(failsWith(wireFor(73, balanced), "at most 72 ports"));

        // A Cray EX group has 512 endpoints, 992 local ports and up to 512 global ones.
        Fabric cray{.topology = FabricTopology::Dragonfly, .switchPorts = 64};
        const Wiring group = wireFor(512, cray).value();
        QCOMPARE((Counts{group.groups, group.switches(), 2 * group.switchCables, group.uplinksPerBlock}),
                 (Counts{1, 32, 992, 512}));

        const Wiring frontier = wireFor(9472, cray, 4).value();
        QCOMPARE((Counts{frontier.groups, frontier.nodePorts}), (Counts{74, 37'888}));

        // ARCHER2 has 128 nodes and 16 switches in a group.
        cray.switchesPerGroup = 16;
        QCOMPARE(wireFor(5860, cray, 2)->switches(), 736);
    }

    void anIslandHoldsWholeNodes()
    {
        // TSCC: 32 nodes of 16 cores, or 512 cores, at full bisection.
        const Fabric islands{.topology = FabricTopology::Islands, .switchPorts = 32};
        QCOMPARE(wireFor(32, islands)->switches(), 1);
        QCOMPARE(wireFor(33, islands)->switches(), 2);
        QCOMPARE(wireFor(100, islands)->bisectionLinks, 16.0);
        QCOMPARE(wireFor(100, islands)->switchCables, 0);
        QCOMPARE(wireFor(21, islands, 3)->switches(), 3);
    }

    void islandsFillAsIfNodeByNode()
    {
        RandomStream dice(1, "islands");
        for (int trial = 0; trial < 200; ++trial) {
            const auto ports = static_cast<int>(4 + dice.below(12));
            std::vector<Attachment> attachments;
            std::int64_t islands = 0;
            std::int64_t free = 0;
            for (int group = 0; group < 4; ++group) {
                const auto [nodes, rails] = attachments.emplace_back(dice.below(20), 1 + dice.below(4));
                for (int node = 0; node < nodes; ++node) {
                    islands += free < rails ? 1 : 0;
                    free = (free < rails ? ports : free) - rails;
                }
            }
            QCOMPARE(wire({.topology = FabricTopology::Islands, .switchPorts = ports}, attachments)->leaf, islands);
        }
    }

    void theSizeCountsEveryLinkAndPart()
    {
        Scenario scenario = clusterOf(3);
        scenario.groups[0].rails = 2;
        scenario.groups.push_back({.id = "new", .type = "new", .count = 2, .otherFabrics = {"ib"}});
        scenario.serviceNodes = {{.id = "login", .fabric = "ib"}};
        Fabric &fabric = scenario.fabrics[0];
        fabric.kind = FabricKind::Ndr;
        fabric.otherPorts = 1;
        fabric.adapterWatts = 10;
        fabric.cableWatts = 1;
        fabric.switchRackUnits = 2;

        // Ten links take three leaves of four, with twelve uplinks to two spines.
        const FabricSize size = sizeOf(fabric, scenario).value();
        QCOMPARE((Counts{size.wiring.switches(), size.adapters, size.cables, size.sparePorts}), (Counts{5, 9, 22, 2}));
        QCOMPARE(size.bisectionGbps, 5 * 400);
        QCOMPARE(size.rackUnits, 10);
        QCOMPARE(*size.watts, 5 * 150 + 9 * 10 + 22);
        QCOMPARE(size.price->amount(), 5 * 5000 + 9 * 300 + 22 * 20);
        QCOMPARE(textsOf(fabricSizeTable(scenario).rows.at(1).cells), (Names{"Switches", "3 leaf, 2 spine"}));

        fabric.cablePrice.reset();
        fabric.switchWatts.reset();
        QVERIFY(!sizeOf(fabric, scenario)->price && !sizeOf(fabric, scenario)->watts);
    }

    void aDesignBuysWhatTheBaselineLacks()
    {
        const Scenario owned = clusterOf(8);
        QCOMPARE(toBuy(owned, owned), QStringList());
        QCOMPARE(toBuy(clusterOf(9), owned),
                 (QStringList{"2030 ib: switch 4", "2030 ib: cable 13", "2030 ib: adapter for old 1"}));

        Scenario changed = owned;
        changed.fabrics[0].switchPorts = 16;
        QCOMPARE(toBuy(changed, owned), QStringList{"2030 ib: switch 1"});
        changed.fabrics[0].kind = FabricKind::OmniPath;
        QCOMPARE(toBuy(changed, owned),
                 (QStringList{"2030 ib: switch 1", "2030 ib: cable 8", "2030 ib: adapter for old 8"}));
    }

    void retiredNodesFreeTheirPorts()
    {
        const Scenario owned = clusterOf(8);
        Scenario scenario = owned;
        scenario.groups.push_back(
            {.id = "new", .type = "new", .count = 8, .fabric = "ib", .inServiceFrom = Date{2032, 1, 1}});
        scenario.groups[0].retiresOn = Date{2032, 1, 1};
        QCOMPARE(sizeOf(scenario.fabrics[0], scenario)->wiring.switches(), 1);
        QCOMPARE(toBuy(scenario, owned), QStringList{"2032 ib: adapter for new 8"});

        scenario.groups[0].retiresOn = Date{2032, 1, 2};
        QCOMPARE(sizeOf(scenario.fabrics[0], scenario)->wiring.switches(), 6);
        QCOMPARE(toBuy(scenario, owned),
                 (QStringList{"2032 ib: switch 5", "2032 ib: cable 24", "2032 ib: adapter for new 8"}));
    }

    void nodesThatRetireAsThePlanBeginsLeaveTheirSwitch()
    {
        Scenario baseline = clusterOf(8, FabricTopology::SingleSwitch);
        baseline.groups[0].retiresOn = baseline.study.firstDay();
        Scenario renewed = baseline;
        renewed.groups.push_back(
            {.id = "new", .type = "new", .count = 8, .fabric = "ib", .inServiceFrom = baseline.study.firstDay()});
        QCOMPARE(toBuy(renewed, baseline), QStringList{"2030 ib: adapter for new 8"});
        QCOMPARE(toBuy(renewed, renewed), QStringList());
    }

    void theProblemListSaysWhatDoesNotFit_data()
    {
        QTest::addColumn<FabricTopology>("topology");
        QTest::addColumn<int>("nodes");
        QTest::addColumn<bool>("blocks");
        QTest::addColumn<QString>("cause");
        using enum FabricTopology;
        QTest::newRow("room left") << FatTree << 7 << false << "";
        QTest::newRow("second level") << FatTree << 8 << false << "another level: 5 switches in place of 1";
        QTest::newRow("next leaf") << FatTree << 12 << false << "forces another switch";
        QTest::newRow("leaf and spines") << FatTree << 16 << false << "forces 3 more switches";
        QTest::newRow("third level") << FatTree << 32 << false << "another level";
        QTest::newRow("next island") << Islands << 16 << false << "forces another switch";
        QTest::newRow("full") << SingleSwitch << 8 << false << "It is full";
        QTest::newRow("beyond one switch") << SingleSwitch << 9 << true << "has 8 ports, and 9 are needed";
        QTest::newRow("beyond two levels") << TwoLevelTree << 33 << true << "at most 32 ports for nodes, and 33";
        QTest::newRow("beyond three levels") << FatTree << 129 << true << "at most 128 ports for nodes, and 129";
        QTest::newRow("beyond a dragonfly") << Dragonfly << 73 << true << "at most 72 ports for nodes, and 73";
    }

    void theProblemListSaysWhatDoesNotFit()
    {
        QFETCH(FabricTopology, topology);
        QFETCH(int, nodes);
        QFETCH(QString, cause);
        ProblemLog log;
        checkFabrics(clusterOf(nodes, topology), log);
        QCOMPARE(log.problems.size(), cause.isEmpty() ? 0U : 1U);
        for (const Problem &problem : log.problems) {
            QVERIFY(contains(problem.text, cause.toStdString()));
            QTEST(problem.severity == Severity::Blocking, "blocks");
        }
    }

    void nodesLeftOffTheirPartitionsFabricAreNamed()
    {
        Scenario scenario = clusterOf(4);
        scenario.groups[0].partitions = {"main"};
        scenario.groups.push_back({.id = "new", .type = "new", .partitions = {"main"}});
        ProblemLog log;
        checkFabrics(scenario, log);
        QCOMPARE(log.problems.size(), 1U);
        QCOMPARE(log.problems[0].path, "groups.new.fabric");
    }
};

COREHOUR_TEST(FabricSizingTest)
#include "fabric_sizing_test.moc"
