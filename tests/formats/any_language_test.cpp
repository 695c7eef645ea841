#include "models/core/cells.h"
#include "models/core/field_text.h"
#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/formats/catalogue/catalogue.h"
#include "models/formats/cluster/writers/export_slurm.h"
#include "models/formats/df/df_history.h"
#include "models/formats/plan/plan_json.h"
#include "models/formats/quotes/take_quotes.h"
#include "models/formats/schedule/schedule_csv.h"
#include "models/formats/tables/csv_tables.h"
#include "models/project/site_templates.h"
#include "models/project/sweep.h"
#include "models/scheduler/simulate.h"
#include "models/sections/design/workload_text.h"
#include "models/workload/generator.h"
#include "tests/formats/cluster_fixture.h"
#include "tests/formats/history_text.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// German marks, and a tilde before every text.
void speakForeign()
{
    setLanguage({.translate = [](std::string_view english, auto) { return "~" + std::string(english); },
                 .decimalMark = ",",
                 .groupMark = ".",
                 .currencyFollows = true});
}

std::string everyOutputOf(const Plan &site)
{
    const ScratchFolder folder;
    std::string text = writePlanJson(site);
    const SlurmExport exported = exportSlurm(site.baseline).value();
    for (const ExportedFile &file : exported.files)
        text += file.text;

    const Scenario small = smallPlan().baseline;
    const Workload jobs = workloadOf({{.runTime = day}, {.cores = 5000}});
    const Status scheduleWritten =
        writeScheduleCsv(folder.path("schedule.csv"), small, jobs, simulate(small, jobs).value());

    TitledTable costs{"costs", {.headings = {"Item", "Price"}}};
    costs.table.add({"Node", asMoney(Money{123'450}, "$")});
    if (!scheduleWritten || !writeCsvTables(folder.path("tables"), {&costs, 1}))
        qFatal("The scratch folder cannot be written.");
    return text + readFile(folder.path("schedule.csv")) + readFile(folder.path("tables/costs.csv"));
}

} // namespace

/// What must follow the language, and what must not.
class AnyLanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { setLanguage({}); }

    void writersGiveTheSameBytes()
    {
        const Plan site = templatePlan("roar").value();
        const std::string english = everyOutputOf(site);
        speakForeign();
        QVERIFY(everyOutputOf(site) == english);
        QVERIFY(readPlanJson(writePlanJson(site)) == site);
    }

    void aHistoryIsReadAlike()
    {
        speakForeign();
        const auto history = historyOf("JobID|Submit|Elapsed|NCPUS|Timelimit\n1|1740000000|1.5 h|1,024|2 days\n");
        QVERIFY2(history, why(history));
        QCOMPARE(history->workload.job(0).runTime, 90 * minute);
        QCOMPARE(history->workload.requestOf(0).cores, 1024);
        QCOMPARE(*history->workload.job(0).timeLimit, 2 * day);
    }

    void importedTypesHaveTheSameIds()
    {
        speakForeign();
        const NodeType type = scenarioOf(importTexts({"NodeName=c1 CPUs=8 RealMemory=65536\n"})).nodeTypes.at(0);
        QCOMPARE(type.id, "8-cores-64-gib");
        QVERIFY(type.name.starts_with("~8 core"));
    }

    void builtInNamesAreTranslatedButSlurmsAreNot()
    {
        const Scenario english = templatePlan("puma").value().baseline;
        speakForeign();
        const Plan plan = templatePlan("puma").value();
        QCOMPARE(plan.baselineName, "~Today");
        QCOMPARE(plan.baseline.groups.at(0).name, "~" + english.groups.at(0).name);
        QVERIFY(plan.sources.at(0).note.starts_with('~'));
        QCOMPARE(scheduleInputsHash(plan.baseline), scheduleInputsHash(english));
        QCOMPARE(recipeHash(plan.baseline.generator), recipeHash(english.generator));
        QVERIFY(loadCatalogue({}).entries.at(0).name.starts_with('~'));
    }

    void aGeneratedWorkloadIsDescribedWhenShown()
    {
        Scenario scenario = smallPlan().baseline;
        scenario.generator.loadPercent = 50;
        const Workload workload = generateWorkload(scenario).value();
        QVERIFY(contains(joined(notesOn(workload, scenario), " "),
                         "over 5 weeks. They ask for 50% of the baseline's 40 cores."));
        speakForeign();
        QVERIFY(notesOn(workload, scenario).at(0).starts_with("~The jobs are generated"));
    }

    void sweepListsTakeDecimalCommas_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QList<double>>("values");
        QTest::newRow("spaced") << "facility.pue" << "1,2, 1,5, 2" << QList<double>{1.2, 1.5, 2};
        QTest::newRow("semicolons") << "facility.pue" << "1,2;1,5" << QList<double>{1.2, 1.5};
        QTest::newRow("one") << "facility.pue" << "1,2" << QList<double>{1.2};
        QTest::newRow("ambiguous") << "facility.pue" << "1,2,1,5" << QList<double>{};
        QTest::newRow("range") << "facility.pue" << "1,1..1,3/3" << QList<double>{1.1, 1.2, 1.3};
        QTest::newRow("counts") << "groups.cpu.count" << "0,8,1.000" << QList<double>{0, 8, 1000};
        QTest::newRow("times") << "partitions.batch.maxTime" << "1,5 h,2 h" << QList<double>{5400, 7200};
        QTest::newRow("slashes") << "storage.fast.bandwidth" << "0,5 GB/s..1,5 GB/s/2" << QList<double>{0.5, 1.5};
    }

    void sweepListsTakeDecimalCommas()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, typed);
        Scenario scenario = smallPlan().baseline;
        scenario.storage = {{.id = "fast"}};
        speakForeign();
        const SweepAxis axis = parseSweepAxis(scenario, path.toStdString(), typed.toStdString()).value_or(SweepAxis());
        QList<double> values;
        for (const Value &value : axis.values)
            values.append(numberIn(value).value());
        QTEST(values, "values");
    }

    void quotesMayHaveGermanHeadings()
    {
        const auto taken =
            takeQuotes(smallPlan(), "Knotentyp;Kerne;Arbeitsspeicher;Preis je Knoten;Garantie;Preisdatum;"
                                    "Leistung bei Volllast\n"
                                    "Neu;192;1,5 TB;46.071,50;36 Monate;20.11.2026;1,2 kW\n"
                                    "Summe;;;46.071,50\n");
        QVERIFY2(taken, why(taken));
        QVERIFY(taken->notes.empty());
        const NodeType &type = taken->plan.baseline.nodeTypes.back();
        QCOMPARE(type.cores, 192);
        QCOMPARE(type.memoryMib, 1536 * gibibyte);
        QVERIFY(type.price == Money{4'607'150});
        QCOMPARE(type.warrantyYears, 3);
        QVERIFY(type.busyWatts == 1200);
        QVERIFY((type.priceDate == Date{2026, 11, 20}));
    }

    void dfMayHaveGermanHeadings()
    {
        const ScratchFolder folder;
        const auto read =
            readDfHistory(folder.write("df.txt", "Datum Dateisystem Größe Benutzt Verf. Verw% Eingehängt auf\n"
                                                 "01.03.2026 lustre 4,0T 1,5T 2,5T 38% /scratch\n"));
        QVERIFY2(read, why(read));
        QCOMPARE(read->at(0).name, "/scratch");
        QVERIFY(isNear(read->at(0).samples.at(0).used, 1.5 * 0x1p40 / 1e12));
    }
};

COREHOUR_TEST(AnyLanguageTest)
#include "any_language_test.moc"
