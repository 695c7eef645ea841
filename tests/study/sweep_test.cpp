#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/strings.h"
#include "models/scenario/plan/plan_edit.h"

#include "tests/study/mixed_site.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"

using namespace corehour;
using namespace corehour::test;

class SweepTest : public QObject
{
    Q_OBJECT

private slots:
    void sweptValuesAreReadAsTyped_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("read");
        QTest::newRow("list") << "groups.cpu.count" << "0,8,100" << "0|8|100";
        QTest::newRow("spaced thousands") << "groups.cpu.count" << "500, 1,500" << "500|1,500";
        QTest::newRow("range") << "groups.cpu.count" << "0 .. 32" << "0|8|16|24|32";
        QTest::newRow("narrow range") << "groups.cpu.count" << "1..3" << "1|2|3";
        QTest::newRow("reals") << "facility.pue" << "1.1..1.4/4" << "1.1|1.2|1.3|1.4";
        QTest::newRow("one price") << "nodeTypes.cpu.price" << "46,500" << "46,500";
        QTest::newRow("prices") << "nodeTypes.cpu.price" << "40,000; 50,000" << "40,000|50,000";
        QTest::newRow("durations") << "partitions.batch.maxTime" << "1 day..3 days/3" << "1 day|2 days|3 days";
        QTest::newRow("no field") << "groups.cpu" << "1" << "There is no field “groups.cpu”.";
    }

    void sweptValuesAreReadAsTyped()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, typed);
        QFETCH(const QString, read);
        const auto axis = parseSweepAxis(smallPlan().baseline, path.toStdString(), typed.toStdString());
        Names texts;
        for (const Value &value : axis.value_or(SweepAxis()).values)
            texts.push_back(displayValue(*memberAt(Scenario::describe(), axis->path), value));
        QCOMPARE(axis ? joined(texts, "|") : axis.error().cause, read.toStdString());
    }

    void aSweepGivesWhatOptionsWould()
    {
        Plan plan = mixedSite(1, 0, 0, 85);
        const Project project = simulated(plan);
        const SweepOrder order{.axes = {parseSweepAxis(plan.baseline, "groups.cpu.count", "12, 15").value(),
                                        parseSweepAxis(plan.baseline, "nodeTypes.cpu.price", "1000; 3000").value()}};
        const Sweep sweep = runSweep(project, order).value();
        QCOMPARE(sweep.points.size(), 4);
        QCOMPARE(sweep.points[1].purchase.value().amount(), 0.0);
        QCOMPARE(sweep.points[3].purchase.value().amount(), 9000.0);

        plan.options = {adding("cpu", 3)};
        const Results results = evaluated(simulated(plan));
        QCOMPARE(sweep.points[2].evaluation.waits, results.evaluation->options[1].waits);
        QCOMPARE(sweep.points[2].total, results.comparison.options[1].cost.total);
    }

    void aTornadoRanksTheAssumptions()
    {
        Plan plan = mixedSite(1, 0, 0, 85);
        plan.options = {adding("cpu", 3)};
        const Project project = simulated(plan);
        const Results results =
            withExtras(evaluated(project), {{Extra::CostSwings, Extra::WaitSwings}, 1, true}).value();
        const std::vector<Swing> &ofCost = results.costSwings.at(1);
        const auto price = std::ranges::find(ofCost, "nodeTypes.cpu.price", &Swing::path);
        QVERIFY(price != ofCost.end());
        QCOMPARE(price->whenHigher, 0.2 * 3 * 1000);
        QCOMPARE(price->whenLower, -0.2 * 3 * 1000);

        const std::vector<Swing> &ofWait = results.waitSwings.at(1);
        QCOMPARE(ofWait.size(), 2);
        for (const Swing &swing : ofWait)
            QCOMPARE(swing.whenHigher > swing.whenLower, swing.path.empty());
    }

    void aSweptFieldThatAllShareChangesTheBaselineToo()
    {
        Plan plan = mixedSite(1, 0, 0, 60);
        const SweepOrder order = parseSweepOrder(plan, baselineId, {"generator.load=60, 85"}, false).value();
        const Sweep sweep = runSweep(simulated(plan), order).value();
        const Results busier = evaluated(simulated(mixedSite(1, 0, 0, 85)));
        QCOMPARE(sweep.points[1].evaluation.waits, busier.evaluation->options[0].waits);
        QCOMPARE(sweep.points[1].total, busier.comparison.options[0].cost.total);
    }
};

COREHOUR_TEST(SweepTest)
#include "sweep_test.moc"
