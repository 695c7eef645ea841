#include "models/core/field_path.h"
#include "models/project/run.h"
#include "models/project/site_templates.h"
#include "models/scenario/problems.h"
#include "models/scenario/provenance.h"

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

    void everyJobRunsAndEachOptionHasACost()
    {
        Plan plan = thePlan();
        plan.baseline.generator.weeks = 1;
        const auto run = runProject({plan});
        QVERIFY2(run, why(run));
        for (const Outcome &outcome : compare(resolveAll(plan), run->measurements).options) {
            QCOMPARE(outcome.metrics.unrunnable().jobs, 0);
            QVERIFY(outcome.cost.perCoreHour);
            QCOMPARE(outcome.cost.purchases.empty(), outcome.design.id == baselineId);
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

QTEST_GUILESS_MAIN(SiteTemplatesTest)
#include "site_templates_test.moc"
