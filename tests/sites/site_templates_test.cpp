#include "models/core/field_path.h"
#include "models/core/strings.h"
#include "models/project/results.h"
#include "models/project/site_templates.h"
#include "models/scenario/plan/problems.h"
#include "models/scenario/plan/provenance.h"
#include "models/scenario/room/room_limits.h"

#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

class SiteTemplatesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"roar", "roar-restricted", "tscc", "elgato", "ocelote", "puma", "ubelix"})
            QTest::newRow(name) << name;
    }

    void opensWithTwoOptionsAndNoProblem()
    {
        const Plan plan = thePlan();
        QCOMPARE(plan.options.size(), 2);
        for (const Problem &problem : findProblems(resolveAll(plan)))
            QFAIL((problem.path + ": " + problem.text).c_str());
    }

    void eachOptionFitsTheBudgetAndTheRoom()
    {
        const Plan plan = thePlan();
        const SearchBrief &brief = plan.baseline.search;
        for (const Design &design : resolveAll(plan)) {
            const Money price = priceToBuyNow(design.scenario, plan.baseline).value();
            QVERIFY2(price <= brief.budget.value(), design.id.c_str());
            QCOMPARE(price == Money(), design.id == baselineId);
            QCOMPARE(overallVerdict(checkLimits(design.scenario)), Verdict::Pass);
        }
        QVERIFY(brief.candidates.size() >= 2 && brief.candidates.size() <= 4);
        for (const std::string &id : brief.candidates) {
            const NodeType &type = *findById(plan.baseline.nodeTypes, findById(plan.baseline.groups, id)->type);
            QVERIFY2(type.priceDate && type.price.value() <= *brief.budget, id.c_str());
        }
    }

    void everyJobRunsAndEachOptionHasACost()
    {
        Plan plan = thePlan();
        plan.baseline.generator.weeks = 1;
        plan.baseline.demand.replicas = 0;
        const auto run = runProject({plan});
        QVERIFY2(run, why(run));
        for (const Outcome &outcome : run->comparison.options) {
            QCOMPARE(outcome.metrics.unrunnable().jobs, 0);
            QVERIFY(outcome.cost.perCoreHour);
            QVERIFY(outcome.footprint.embodiedKg);
        }
    }

    void everyHardwareFigureSaysWhereItComesFrom()
    {
        const Plan plan = thePlan();
        const std::vector<Design> designs = resolveAll(plan);
        for (const Design &design : designs) {
            for (const NodeType &type : design.scenario.nodeTypes) {
                for (const char *key : {"cores", "memory", "price", "idleWatts", "busyWatts", "ghz"})
                    QVERIFY2(sourceOf(plan, design.id, "nodeTypes." + type.id + '.' + key),
                             (type.id + '.' + key).c_str());
            }
        }
        for (const NodeGroup &group : plan.baseline.groups)
            QVERIFY2(sourceOf(plan, baselineId, "groups." + group.id + ".count"), group.id.c_str());
        for (const Source &source : plan.sources) {
            for (const std::string &path : source.paths)
                QVERIFY2(
                    std::ranges::any_of(
                        designs, [&path](const Design &design) { return locate(design.scenario, path).has_value(); }),
                    path.c_str());
        }
    }

    void everyOptionalFigureThatItFillsInSaysWhereItComesFrom()
    {
        const Plan plan = thePlan();
        const Names parts{"partitions",   "qos",      "budgets", "fabrics",   "storage",
                          "serviceNodes", "facility", "finance", "jobClasses"};
        forEachValue(plan.baseline, [&](const std::string &path, const Location &at) {
            const bool isFigure = at.member->type == MemberType::Real || at.member->type == MemberType::Amount;
            const bool isSet = at.member->optional && !isEmpty(at.value());
            if (isFigure && isSet && std::ranges::count(parts, split(path, '.').front()) > 0)
                QVERIFY2(sourceOf(plan, baselineId, path), path.c_str());
        });
    }

    void addsUpToWhatTheSitePublishes()
    {
        QFETCH_GLOBAL(QString, name);
        const Scenario scenario = thePlan().baseline;
        const Totals totals = totalsOf(scenario, scenario);
        const auto coresOf = [&scenario](const char *type) { return findById(scenario.nodeTypes, type)->cores; };
        using Figures = QList<qint64>;
        if (name == "roar") {
            QCOMPARE(totals.nodes, 453);
        } else if (name == "roar-restricted") {
            QCOMPARE((Figures{coresOf("standard-20"), coresOf("standard-48"), coresOf("p100")}), (Figures{20, 48, 28}));
        } else if (name == "tscc") {
            QCOMPARE(findById(scenario.groups, "hotel")->count * coresOf("general"), 640);
        } else if (name == "elgato") {
            QCOMPARE((Figures{totals.nodes, totals.cores, (totals.memoryMib / gibibyte + 500) / 1000}),
                     (Figures{131, 2096, 26}));
        } else if (name == "ocelote") {
            QCOMPARE((Figures{totals.nodes, totals.cores, totals.gpus, std::llround(*totals.hplTflops)}),
                     (Figures{411, 11'528, 46, 382}));
        } else if (name == "puma") {
            QCOMPARE((Figures{totals.cores, totals.schedulableCores, totals.memoryMib / tebibyte, totals.gpus}),
                     (Figures{23'616, 23'124, 128, 29}));
        } else {
            QCOMPARE((Figures{totals.nodes, (totals.cores + 50) / 100 * 100, totals.gpus}),
                     (Figures{340, 11'500, 136}));
        }
    }

private:
    static Plan thePlan()
    {
        QFETCH_GLOBAL(QString, name);
        return templatePlan(name.toStdString()).value();
    }
};

COREHOUR_TEST(SiteTemplatesTest)
#include "site_templates_test.moc"
