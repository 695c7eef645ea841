#include "models/project/results.h"
#include "models/project/site_templates.h"

#include "tests/support/checks.h"
#include "tests/support/section_text.h"

using namespace corehour;
using namespace corehour::test;

class FabricChoiceTest : public QObject
{
    Q_OBJECT

private slots:
    void roarsStandardNodesAreSlowerOnEthernet()
    {
        Plan plan = templatePlan("roar").value();
        plan.baseline.generator.weeks = 1;
        plan.options = {{.id = "ethernet", .name = "On Ethernet"}};
        for (const NodeGroup &group : plan.baseline.groups) {
            if (std::ranges::count(group.partitions, "standard") > 0)
                plan.options[0].changes.push_back(
                    {ChangeKind::Set, "groups." + group.id + ".fabric", std::string("ethernet")});
        }
        const auto run = runProject({plan});
        QVERIFY2(run, why(run));
        const Comparison &comparison = run->comparison;
        const Outcome &today = comparison.baseline();
        const Outcome &ethernet = comparison.options.at(1);

        QCOMPARE(today.metrics.runTimes.all.byInterconnect, 0);
        QVERIFY(ethernet.metrics.runTimes.all.byInterconnect > 0);
        QVERIFY(ethernet.utilisation > today.utilisation);
        QVERIFY(ethernet.metrics.use.coreHoursPerDay <= today.metrics.use.coreHoursPerDay);
        QVERIFY(contains(findingsOf(*run).at(1), "the interconnect"));
        // Built anew, it would be the cheaper cluster; but its InfiniBand is paid for, and longer jobs use more energy.
        QVERIFY(hardwarePrice(ethernet.design.scenario).value() < hardwarePrice(today.design.scenario).value());
        QVERIFY(ethernet.cost.purchase.value() == today.cost.purchase.value());
        const Cost atTodaysUse = costOf(ethernet.design.scenario, today.design.scenario, today.metrics.use);
        QVERIFY(ethernet.cost.kwhPerYear.value() > atTodaysUse.kwhPerYear.value());
    }
};

COREHOUR_TEST(FabricChoiceTest)
#include "fabric_choice_test.moc"
