#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/plan/change_text.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/scenario/plan/problems.h"
#include "models/scenario/plan/provenance.h"

#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// Whole numbers count what their label names, and money has the project's currency.
bool lacksUnit(const Member &member)
{
    const Names ratios{"pue", "blocking", "share", "userSkew", "throughput", "wait", "cost"};
    const Names unitInLabel{
        "flopsPerCycle", "jobsPerDay", "hoursPerYear", "coreHoursPerYear", "gpuHoursPerYear", "pricePerUnit", "core",
        "memoryGib",     "gpu",        "node"};
    return member.type == MemberType::Real && member.unit.empty() && std::ranges::count(ratios, member.key) == 0
           && std::ranges::count(unitInLabel, member.key) == 0;
}

} // namespace

class PlanTest : public QObject
{
    Q_OBJECT

private slots:
    void aNewTypeWithTooLittleMemoryForTheDefaultIsNamed()
    {
        Plan plan = smallPlan();
        plan.baseline.nodeTypes.push_back(plan.baseline.nodeTypes.front());
        plan.baseline.nodeTypes.back().id = "lean";
        plan.baseline.groups.push_back({.id = "lean", .type = "lean", .count = 0, .partitions = {"batch"}});
        plan.options = {{"buy", "Buy", {{ChangeKind::Adjust, "groups.lean.count", std::int64_t{2}}}}};
        const auto isNamedAt = [&plan](Mebibytes memory) {
            plan.baseline.nodeTypes.back().memoryMib = memory;
            return !newTypesBelowDefaultMemory(resolve(plan, "buy").scenario, plan.baseline).empty();
        };
        QVERIFY(isNamedAt(9 * gibibyte) && !isNamedAt(10 * gibibyte));
    }

    void itemsThatHaveNoNameCanBeAddedToo()
    {
        Plan plan = smallPlan();
        for (const std::string list : {"search.yearlyBudgets", "inferred.caps", "inferred.stops", "report.sweeps",
                                       "nodeTypes.cpu.benchmarks", "partitions.batch.rates"}) {
            QCOMPARE(addItem(plan, baselineId, list, "New").value(), list + ".new");
            QVERIFY(locate(plan.baseline, list + ".new"));
        }
    }

    void aCorrectionToTheBaselineReachesEveryOption()
    {
        Plan plan = smallPlan();
        const std::string more = addOption(plan, "More", 0);
        const std::string cheaper = addOption(plan, "Cheaper", 0);
        QVERIFY(setTypedValue(plan, more, "groups.cpu.count", "7"));
        QVERIFY(setTypedValue(plan, cheaper, "nodeTypes.cpu.price", "900"));

        QVERIFY(setTypedValue(plan, baselineId, "groups.cpu.count", "10"));
        QVERIFY(setTypedValue(plan, baselineId, "nodeTypes.cpu.price", "1,200.50"));

        QCOMPARE(resolve(plan, more).scenario.groups[0].count, 13);
        QCOMPARE(resolve(plan, more).scenario.nodeTypes[0].price->cents, 120'050);
        QCOMPARE(resolve(plan, cheaper).scenario.nodeTypes[0].price->cents, 90'000);
    }

    void anEditBackToTheBaselineLeavesNoChange()
    {
        Plan plan = smallPlan();
        const std::string option = addOption(plan, "More", 50);
        QVERIFY(setTypedValue(plan, option, "groups.cpu.count", "4"));
        const std::string added = addItem(plan, option, "storage", "Flash").value();
        QVERIFY(setTypedValue(plan, option, added + ".capacityTb", "50 TB"));
        QVERIFY(removeItem(plan, option, added));
        QVERIFY(plan.options[0].changes.empty());
    }

    void sharedFieldsGoToTheBaseline()
    {
        Plan plan = smallPlan();
        const std::string id = addOption(plan, "Other", 0);
        QVERIFY(setTypedValue(plan, id, "study.years", "7"));
        QVERIFY(setTypedValue(plan, id, "finance.discount", "6"));
        QVERIFY(setTypedValue(plan, id, "finance.cloud.discount", "20"));
        QCOMPARE(plan.baseline.study.years, 7);
        QCOMPARE(plan.baseline.finance.discountPercent, 6.0);
        QCOMPARE(plan.baseline.finance.cloud.discountPercent, 20.0);
        QVERIFY(plan.options[0].changes.empty());

        QVERIFY(setTypedValue(plan, id, "finance.staff", "2"));
        QCOMPARE(plan.baseline.finance.staffFte, 0.0);
    }

    void anOptionWithADiscountRateOfItsOwnBlocksTheRun()
    {
        Plan plan = smallPlan();
        addOptionMaking(plan, "Flattered", {{ChangeKind::Set, "finance.discount", 20.0}});
        const Status runnable = checkRunnable(resolveAll(plan));
        QVERIFY(!runnable);
        QVERIFY(contains(runnable.error().cause, "the same in every option"));
    }

    void optionsGetNamesOfTheirOwn()
    {
        Plan plan = smallPlan();
        QCOMPARE(resolve(plan, addOption(plan, "Today", 0)).name, "Today (2)");
        renameOption(plan, addOption(plan, " ", 0), "Today");
        QCOMPARE(plan.options[1].name, "Today (3)");
    }

    void growthIsSpreadOverSmallGroups()
    {
        Plan plan = smallPlan();
        plan.baseline.groups.clear();
        for (const char *id : {"a", "b", "c", "d", "e", "f", "g", "h"})
            plan.baseline.groups.push_back({.id = id, .type = "cpu", .count = 1});
        int nodes = 0;
        for (const NodeGroup &group : resolve(plan, addOption(plan, "More", 25)).scenario.groups)
            nodes += group.count;
        QCOMPARE(nodes, 10);
    }

    void aChangeWhoseTargetIsGoneBlocksTheRunAndItsIdIsNotReused()
    {
        Plan plan = smallPlan();
        const std::string spare = addItem(plan, baselineId, "storage", "Spare").value();
        const std::string option = addOption(plan, "Larger", 0);
        QVERIFY(setTypedValue(plan, option, spare + ".capacityTb", "500"));
        QVERIFY(removeItem(plan, baselineId, spare));

        QCOMPARE(addItem(plan, baselineId, "storage", "Spare").value(), "storage.spare-2");
        QVERIFY(failsWith(checkRunnable(resolveAll(plan)),
                          "Larger: Its change to Storage › spare › capacityTb no longer applies"));
    }

    void removingAPartitionTakesItOutOfItsGroups()
    {
        Plan plan = smallPlan();
        const std::string debug = addItem(plan, baselineId, "partitions", "debug").value();
        QVERIFY(setTypedValue(plan, baselineId, "groups.cpu.partitions", "batch, debug"));
        QVERIFY(removeItem(plan, baselineId, debug));
        QCOMPARE(plan.baseline.groups[0].partitions, Names{"batch"});
    }

    void aRefusedEditSaysWhyAndChangesNothing_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("range") << "nodeTypes.cpu.cores" << "0" << "at least 1";
        QTest::newRow("fraction") << "groups.cpu.count" << "2.5" << "whole number";
        QTest::newRow("too many") << "groups.cpu.count" << "99999999999" << "at most 1,000,000";
        QTest::newRow("no unit") << "nodeTypes.cpu.memory" << "256" << "with its unit";
        QTest::newRow("dotted thousands") << "nodeTypes.cpu.price" << "46.000" << "an amount such as";
        QTest::newRow("dotted count") << "groups.cpu.count" << "1.000" << "whole number";
        QTest::newRow("choice") << "scheduling.policy" << "lottery" << "one of fcfs, easy, slurm";
        QTest::newRow("field") << "groups.cpu.colour" << "red" << "no field";
        QTest::newRow("item") << "groups.gpu.count" << "1" << "has no “groups.gpu.count”";
    }

    void aRefusedEditSaysWhyAndChangesNothing()
    {
        QFETCH(QString, path);
        QFETCH(QString, text);
        QFETCH(QString, cause);
        Plan plan = smallPlan();
        const std::string option = addOption(plan, "Other", 0);
        const Plan before = plan;
        for (const std::string &target : {baselineId, option})
            QVERIFY(
                failsWith(setTypedValue(plan, target, path.toStdString(), text.toStdString()), cause.toStdString()));
        QVERIFY(plan == before);
    }

    void problemsPointAtTheirField_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("problemPath");
        QTest::addColumn<bool>("blocks");
        QTest::newRow("no nodes") << "groups.cpu.count" << "0" << "groups" << true;
        QTest::newRow("no type") << "groups.cpu.type" << "" << "groups.cpu.type" << true;
        QTest::newRow("lost fabric") << "groups.cpu.fabric" << "gone" << "groups.cpu.fabric" << true;
        QTest::newRow("host list") << "groups.cpu.hosts" << "n[1-" << "groups.cpu.hosts" << true;
        QTest::newRow("same host") << "groups.cpu.hosts" << "a,a" << "groups" << true;
        QTest::newRow("all reserved") << "nodeTypes.cpu.reservedCores" << "10" << "nodeTypes.cpu.reservedCores" << true;
        QTest::newRow("watts") << "nodeTypes.cpu.idleWatts" << "400" << "nodeTypes.cpu.busyWatts" << true;
        QTest::newRow("sizes") << "generator.classes.small.minCores" << "9" << "generator.classes.small.maxCores"
                               << true;
        QTest::newRow("no watts") << "nodeTypes.cpu.busyWatts" << "" << "nodeTypes.cpu.busyWatts" << false;
        QTest::newRow("idle nodes") << "groups.cpu.partitions" << "" << "groups.cpu.partitions" << false;
    }

    void problemsPointAtTheirField()
    {
        QFETCH(QString, path);
        QFETCH(QString, text);
        Plan plan = smallPlan();
        QVERIFY(findProblems(resolveAll(plan)).empty());
        QVERIFY(setTypedValue(plan, baselineId, path.toStdString(), text.toStdString()));
        const std::vector<Problem> problems = findProblems(resolveAll(plan));
        QVERIFY(!problems.empty());
        QTEST(QString::fromStdString(problems.front().path), "problemPath");
        QTEST(problems.front().severity == Severity::Blocking, "blocks");
    }

    void aPurgeAgeThatOverfillsItsTierIsAWarning()
    {
        Plan plan = smallPlan();
        plan.baseline.storage = {{.id = "scratch",
                                  .capacityTb = 100,
                                  .owned = true,
                                  .wattsPerTb = 2,
                                  .keptPerDayTb = 3,
                                  .purge = {{.id = "old", .ageDays = 30}}}};
        QVERIFY(setTypedValue(plan, addOption(plan, "Longer", 0), "storage.scratch.purge.old.age", "90"));
        const std::vector<Problem> problems = findProblems(resolveAll(plan));
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0].optionId, "longer");
        QVERIFY(contains(problems[0].text, "must hold 270 TB"));
    }

    void nodesThatNeverServeAndClassesThatNeverMatchAreWarnings()
    {
        Plan plan = smallPlan();
        NodeGroup &group = plan.baseline.groups[0];
        group.inServiceFrom = Date{2028, 1, 1};
        group.retiresOn = Date{2028, 1, 2};
        plan.baseline.jobClasses = {{.id = "wide", .minCores = 64, .maxCores = 64}};
        QVERIFY(findProblems(resolveAll(plan)).empty());

        group.retiresOn = group.inServiceFrom;
        plan.baseline.jobClasses[0].maxCores = 63;
        Names paths;
        for (const Problem &problem : findProblems(resolveAll(plan)))
            paths.push_back(problem.path);
        QCOMPARE(paths, (Names{"groups.cpu.inServiceFrom", "jobClasses.wide.maxCores"}));
    }

    void accountsMayNotBeTheirOwnAncestors()
    {
        Plan plan = smallPlan();
        plan.baseline.associations = {{.id = "a", .parent = "b"}, {.id = "b", .parent = "a"}};
        QVERIFY(failsWith(checkRunnable(resolveAll(plan)), "circle"));
    }

    void aValueStopsBeingAssumedOnceItIsEntered()
    {
        Plan plan = smallPlan();
        const std::string path = "nodeTypes.cpu.idleWatts";
        plan.sources = {{Basis::Assumed, "A guess", {path}}};
        const std::string option = addOption(plan, "Measured", 0);
        QVERIFY(setTypedValue(plan, option, path, "90"));
        QVERIFY(!sourceOf(plan, option, path));
        QCOMPARE(sourceOf(plan, baselineId, path)->note, "A guess");
        QVERIFY(setTypedValue(plan, baselineId, path, "95"));
        QVERIFY(!sourceOf(plan, baselineId, path));
    }

    void changesReadAsSentences()
    {
        Plan plan = smallPlan();
        const std::string option = addOption(plan, "More", 25);
        QVERIFY(setTypedValue(plan, option, "partitions.batch.maxTime", "2-00:00:00"));
        const std::vector<ChangeText> changes = describeChanges(plan, option);
        QCOMPARE(changes.at(0).text, "Node groups › CPU nodes › Nodes: 4 → 5");
        QCOMPARE(changes.at(1).text, "Partitions › batch › Longest job: no limit → 2 days");
    }

    void onlyFieldsThatTheSchedulerReadsMakeResultsStale()
    {
        const auto changesHash = [](const char *path, const char *text) {
            Plan plan = smallPlan();
            if (!setTypedValue(plan, baselineId, path, text))
                qFatal("Cannot set %s", path);
            return scheduleInputsHash(plan.baseline) != scheduleInputsHash(smallPlan().baseline);
        };
        QVERIFY(changesHash("groups.cpu.count", "5"));
        QVERIFY(changesHash("nodeTypes.cpu.memory", "41 GB"));
        QVERIFY(changesHash("scheduling.backfill.window", "2 days"));
        QVERIFY(changesHash("selection.accounts", "physics"));
        QVERIFY(!changesHash("nodeTypes.cpu.price", "5"));
        QVERIFY(!changesHash("facility.pue", "2"));
    }

    void everyFieldHasHelpAUnitAndADefaultInItsRange()
    {
        Scenario scenario;
        const std::function<void(RecordEditor)> checkAll = [&checkAll](RecordEditor record) {
            for (const Member &member : record.schema()) {
                QVERIFY2(!member.label.empty() && member.help.english().ends_with('.'),
                         std::string(member.key).c_str());
                QVERIFY2(!lacksUnit(member), std::string(member.key).c_str());
                if (member.holdsValue())
                    QVERIFY2(checkValue(member, record.value(member)), std::string(member.key).c_str());
                else
                    checkAll(member.type == MemberType::List ? record.append(member, "item")
                                                             : record.editorOf(record.record(member)));
            }
        };
        checkAll(scenario);
    }
};

COREHOUR_TEST(PlanTest)
#include "plan_test.moc"
