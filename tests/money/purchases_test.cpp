#include "models/scenario/finance/finance_amounts.h"
#include "models/scenario/finance/finance_checks.h"
#include "models/scenario/finance/purchases.h"
#include "models/scenario/hardware/totals.h"

#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// The small cluster on one 8-port switch, with 100 TB.
Scenario connectedCluster()
{
    Scenario scenario = smallPlan().baseline;
    scenario.fabrics = {{.id = "ib",
                         .switchPorts = 8,
                         .switchPrice = Money::fromAmount(5000),
                         .adapterPrice = Money::fromAmount(300),
                         .cablePrice = Money(),
                         .switchWatts = 150}};
    scenario.groups[0].fabric = "ib";
    scenario.storage = {
        {.id = "disk", .capacityTb = 100, .owned = true, .pricePerTb = Money::fromAmount(80.5), .wattsPerTb = 2}};
    return scenario;
}

double toBuy(const Scenario &scenario)
{
    return totalOf(purchasesOf(scenario, connectedCluster())).value().amount();
}

/// Each purchase of nodes, as "2027-01-01 4".
QStringList orders(const Scenario &scenario, const Scenario &baseline)
{
    QStringList lines;
    for (const Purchase &purchase : purchasesOf(scenario, baseline)) {
        if (purchase.kind == PurchaseKind::Nodes)
            lines.append(
                QString::fromStdString(fmt::format("{} {}", formatDate(purchase.boughtOn), purchase.quantity)));
    }
    return lines;
}

/// In service since 2024 with a warranty of three years, and kept for one more.
Scenario ageingCluster()
{
    Scenario scenario = smallPlan().baseline;
    scenario.nodeTypes[0].warrantyYears = 3;
    scenario.groups[0].inServiceFrom = Date{2024, 3, 1};
    scenario.groups[0].yearsAfterWarranty = 1;
    return scenario;
}

} // namespace

class PurchasesTest : public QObject
{
    Q_OBJECT

private slots:
    void ownedHardwareIsSunk()
    {
        QCOMPARE(toBuy(connectedCluster()), 0);
        QCOMPARE(hardwarePrice(connectedCluster())->amount(), 4 * 1300 + 5000 + 8050);
    }

    void moreNodesBringTheirAdaptersAndSwitches()
    {
        Scenario scenario = connectedCluster();
        scenario.groups[0].count = 8;
        QCOMPARE(toBuy(scenario), 4 * 1300);
        // Nine nodes need three leaves and two spines, of which one switch is there.
        scenario.groups[0].count = 9;
        QCOMPARE(toBuy(scenario), 5 * 1300 + 4 * 5000);
    }

    void movingOwnedNodesCostsNothingAndRemovingThemEarnsNothing()
    {
        Scenario scenario = connectedCluster();
        scenario.groups[0].count = 1;
        QCOMPARE(toBuy(scenario), 0);
        scenario.groups.push_back({.id = "debug", .type = "cpu", .count = 3, .fabric = "ib"});
        QCOMPARE(toBuy(scenario), 0);
    }

    void betterHardwareIsNeverFree()
    {
        Scenario moreMemory = connectedCluster();
        moreMemory.nodeTypes[0].memoryMib *= 2;
        QCOMPARE(toBuy(moreMemory), 4 * 1300);

        Scenario fasterLinks = connectedCluster();
        fasterLinks.fabrics[0].linkGbps = 200;
        QCOMPARE(toBuy(fasterLinks), 4 * 300 + 5000);

        Scenario moreDisk = connectedCluster();
        moreDisk.storage[0].capacityTb = 110.5;
        QCOMPARE(toBuy(moreDisk), 845.25);
    }

    void aMissingPriceMakesTheTotalUnknownOnlyIfItIsNeeded()
    {
        Scenario scenario = connectedCluster();
        scenario.nodeTypes[0].price.reset();
        QCOMPARE(toBuy(scenario), 0);
        scenario.groups[0].count = 5;
        QVERIFY(!totalOf(purchasesOf(scenario, connectedCluster())));
    }

    void buyingNowCoversPacksFeesAndInstallationButNoLaterPhase()
    {
        Scenario scenario = connectedCluster();
        scenario.nodeTypes[0].packSize = 4;
        scenario.nodeTypes[0].feePerNode = Money::fromAmount(20);
        scenario.finance.installationPercent = 10;
        scenario.groups[0].count = 6;
        scenario.groups.push_back({.id = "debug", .type = "cpu", .count = 1});
        scenario.groups.push_back({.id = "later", .type = "cpu", .count = 4, .inServiceFrom = Date{2028, 5, 1}});
        scenario.serviceNodes = {{.id = "login", .price = Money::fromAmount(700)}};
        const double now = (4 * 1000 + 2 * 300 + 700) * 1.1 + 3 * 20;
        QCOMPARE(priceToBuyNow(scenario, connectedCluster())->amount(), now);
        QCOMPARE(toBuy(scenario), now + 4 * 1120);
    }

    void nodesAreReplacedEachTimeTheyRetire()
    {
        Scenario scenario = ageingCluster();
        scenario.study.years = 6;
        QCOMPARE(orders(scenario, scenario), QStringList());
        scenario.groups[0].isRefreshed = true;
        QCOMPARE(orders(scenario, scenario), (QStringList{"2028-03-01 4", "2032-03-01 4"}));
        // Overdue, and so bought at once.
        scenario.groups[0].inServiceFrom = Date{2015, 3, 1};
        QCOMPARE(orders(scenario, scenario), (QStringList{"2027-01-01 4", "2031-01-01 4"}));
    }

    void nodesAddedToAnOldGroupAreBoughtAtTheStartAndGoWithIt()
    {
        Scenario scenario = ageingCluster();
        scenario.groups[0].count = 6;
        QCOMPARE(orders(scenario, ageingCluster()), QStringList("2027-01-01 2"));
        ProblemLog log;
        checkFinance(scenario, ageingCluster(), log);
        QVERIFY(contains(log.problems.at(0).text, "retire with their group on 2028-03-01"));
    }

    void aLaterPhaseIsNotMadeOfOwnedNodes()
    {
        Scenario scenario = ageingCluster();
        scenario.groups = {{.id = "next", .type = "cpu", .count = 4, .inServiceFrom = Date{2029, 1, 1}}};
        QCOMPARE(orders(scenario, ageingCluster()), QStringList("2029-01-01 4"));
        scenario.groups[0].inServiceFrom = Date{2032, 1, 1};
        QCOMPARE(orders(scenario, ageingCluster()), QStringList());
    }

    void whatIsOwnedAndWhatIsBoughtMakeTheWhole()
    {
        Scenario scenario = connectedCluster();
        scenario.groups[0].count = 9;
        scenario.storage[0].capacityTb = 150;
        QCOMPARE(totalOf(holdingsOf(scenario, connectedCluster())), hardwarePrice(connectedCluster()));
    }

    void halfACentRoundsUp()
    {
        // In binary, 1.005 x 100 falls just short of 100.5.
        QCOMPARE(amountOf(1, 1.005, 1)->cents, 101);
        QCOMPARE(amountOf(1, -1.005, 1)->cents, -101);
        QCOMPARE(amountOf(1, 1.00499, 1)->cents, 100);
        QCOMPARE(amountOf(9999, 999'999'999.99, 1)->cents, 9999 * 99'999'999'999);
    }

    void totalsCountEveryPart()
    {
        Scenario scenario = connectedCluster();
        scenario.nodeTypes[0].reservedCores = 1;
        scenario.nodeTypes[0].gpus = {{.id = "a100", .count = 2, .fp64Tflops = 9.7, .watts = 250}};
        const Totals totals = totalsOf(scenario, scenario);
        QCOMPARE(totals.cores, 40);
        QCOMPARE(totals.schedulableCores, 36);
        QCOMPARE(totals.gpus, 8);
        QCOMPARE(*totals.gpuPeakTflops, 77.6);
        QCOMPARE(*totals.peakKw, (4 * (300 + 500) + 150 + 200) / 1000.0);
    }

    void peakMatchesTheTop500()
    {
        // Frontera: 8,008 nodes of 56 cores at 2.7 GHz, listed at 38,745.907 TFLOPS.
        Scenario scenario = smallPlan().baseline;
        scenario.nodeTypes[0] = {.id = "cpu", .cores = 112, .threadsPerCore = 2, .ghz = 2.7, .flopsPerCycle = 32};
        scenario.groups[0].count = 8008;
        QVERIFY(std::abs(*totalsOf(scenario, scenario).cpuPeakTflops - 38'745.907) < 0.001);
    }

    void aMeasurementDoesNotCarryOverToOtherHardware()
    {
        Scenario baseline = connectedCluster();
        baseline.facility.hplTflops = 1;
        Scenario larger = baseline;
        larger.groups[0].count = 8;
        QCOMPARE(totalsOf(baseline, baseline).hplTflops, 1.0);
        QVERIFY(!totalsOf(larger, baseline).hplTflops);
    }
};

COREHOUR_TEST(PurchasesTest)
#include "purchases_test.moc"
