#include "models/formats/catalogue/catalogue_edit.h"
#include "models/formats/catalogue/catalogue_text.h"
#include "models/formats/catalogue/item_copy.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/plan/provenance.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "tests/support/test_files.h"

using namespace corehour;
using namespace corehour::test;

class CatalogueTest : public QObject
{
    Q_OBJECT

    const Catalogue m_catalogue = loadCatalogue({});

    const CatalogueEntry &entry(std::string_view id) const { return *findById(m_catalogue.entries, id); }

private slots:
    void initTestCase()
    {
        QVERIFY2(m_catalogue.problems.empty(),
                 m_catalogue.problems.empty() ? "" : m_catalogue.problems.front().c_str());
    }

    void everyFigureHasASourceAndEveryPriceADate()
    {
        for (const CatalogueEntry &each : m_catalogue.entries) {
            const SourcedValues figures = figuresOf(*each.plan, baselineId, each.path);
            QVERIFY2(!figures.empty(), each.id.c_str());
            const bool isDated = std::ranges::count(figures, "priceDate", &SourcedValue::path) == 1;
            for (const SourcedValue &figure : figures) {
                const bool isSingleGpu = each.kind == EntryKind::Gpu && figure.path.ends_with(".count");
                QVERIFY2(figure.source || isSingleGpu, (each.id + ' ' + figure.path).c_str());
                QVERIFY2(isDated || !std::holds_alternative<Money>(figure.value), each.id.c_str());
            }
        }
    }

    void givesThePeaksOfTheTop500_data()
    {
        QTest::addColumn<QString>("cpu");
        QTest::addColumn<int>("cores");
        QTest::addColumn<double>("tflops");
        QTest::newRow("HiPerGator 2, of the same clock and family") << "intel-xeon-e5-2695-v3" << 29'184 << 1'073.971;
        QTest::newRow("ONYX, of the same clock and family") << "intel-xeon-e5-2630-v4" << 211'816 << 7'455.92;
        QTest::newRow("Frontera") << "intel-xeon-platinum-8280" << 448'448 << 38'745.907;
        QTest::newRow("ARCHER2") << "amd-epyc-7742" << 716'800 << 25'804.8;
        QTest::newRow("Derecho") << "amd-epyc-7763" << 316'416 << 12'403.51;
        QTest::newRow("CRESCO8") << "intel-xeon-platinum-8592p" << 97'280 << 5'914.62;
        QTest::newRow("Moira") << "intel-xeon-6980p" << 232'960 << 14'909.44;
        QTest::newRow("Teton") << "amd-epyc-9965" << 393'216 << 28'311.55;
    }

    void givesThePeaksOfTheTop500()
    {
        QFETCH(QString, cpu);
        QFETCH(int, cores);
        QFETCH(double, tflops);
        Plan plan = smallPlan();
        QVERIFY(fillFromCatalogue(plan, baselineId, "cpu", entry(cpu.toStdString())));
        plan.baseline.nodeTypes.front().cores = 8;
        plan.baseline.groups.front().count = cores / 8;
        QCOMPARE_LT(std::abs(*totalsOf(plan.baseline, plan.baseline).cpuPeakTflops - tflops), 0.006);
    }

    void givesThePeakOfFugaku()
    {
        Scenario fugaku = smallPlan().baseline;
        fugaku.nodeTypes = {{.id = "cpu", .cores = 48, .ghz = 2.2, .flopsPerCycle = 32}};
        fugaku.groups.front().count = 158'976;
        QCOMPARE(std::round(*totalsOf(fugaku, fugaku).cpuPeakTflops), 537'212.0);
    }

    void givesThePeakOfElGatoWithItsGpus()
    {
        Plan plan = smallPlan();
        plan.baseline.groups.front().count = 70;
        QVERIFY(fillFromCatalogue(plan, baselineId, "cpu", entry("intel-xeon-e5-2650-v2")));
        QVERIFY(fillFromCatalogue(plan, baselineId, "cpu", entry("nvidia-k20x"), 2));
        const Totals totals = totalsOf(plan.baseline, plan.baseline);
        QCOMPARE(totals.cores, 1120);
        // The list takes a K20X at 1.311 TFLOPS, the catalogue at 1.312.
        QCOMPARE_LT(std::abs(*totals.cpuPeakTflops + *totals.gpuPeakTflops - 206.836), 0.15);
        QCOMPARE(plan.baseline.nodeTypes.front().cpu, "2 × Xeon E5-2650 v2");
    }

    void searchesByAllWordsInAnyCase()
    {
        const auto found = searchCatalogue(m_catalogue, "NODE epyc 9655");
        QCOMPARE(found.size(), 1);
        QCOMPARE(catalogueTable(found).rows.front().cells[3].text, "USD 46,071");
        QVERIFY(searchCatalogue(m_catalogue, "epyc xeon").empty());
    }

    void addsEveryEntryToAnOptionWithItsSources()
    {
        Plan plan = smallPlan();
        plan.options.push_back({"new", "New"});
        for (const CatalogueEntry &each : m_catalogue.entries) {
            Plan changed = plan;
            const auto path = addFromCatalogue(changed, "new", each);
            QCOMPARE(path.has_value(), std::ranges::count(wholeKinds, each.kind) > 0);
            QVERIFY(changed.baseline == plan.baseline);
            if (path)
                QCOMPARE(figuresOf(changed, "new", *path).size(), figuresOf(*each.plan, baselineId, each.path).size());
        }
        const auto path = addFromCatalogue(plan, "new", entry("8-x-h200-sxm"));
        const NodeType type = resolve(plan, "new").scenario.nodeTypes.back();
        QCOMPARE(type.price, Money::fromAmount(350'000));
        QCOMPARE(type.gpuCount(), 8);
        QCOMPARE(sourceOf(plan, "new", *path + ".price")->basis, Basis::Quoted);
        QCOMPARE(sourceOf(plan, "new", *path + ".cores")->basis, Basis::Assumed);
    }

    void leavesOutPricesInAnotherCurrency()
    {
        Plan plan = smallPlan();
        plan.baseline.study.currency = "CHF";
        QVERIFY(addFromCatalogue(plan, baselineId, entry("2-x-epyc-9655-768-gb")));
        QCOMPARE(plan.baseline.nodeTypes.back().cores, 192);
        QVERIFY(!plan.baseline.nodeTypes.back().price);
    }

    void fillsInOnlyWhatAnImportedTypeLacks()
    {
        Plan plan = smallPlan();
        plan.baseline.nodeTypes = {
            {.id = "cpu", .cores = 192, .threadsPerCore = 2, .memoryMib = 500 * gibibyte, .idleWatts = 77}};
        const auto matches = matchesFor(m_catalogue, plan.baseline.nodeTypes.front(), plan);
        QCOMPARE(matches.front()->name, "2 × EPYC 7642, 512 GB");
        QVERIFY(fillFromCatalogue(plan, baselineId, "cpu", *matches.front()));
        const NodeType &type = plan.baseline.nodeTypes.front();
        QCOMPARE(type.price, Money::fromAmount(8037.5));
        QCOMPARE(type.idleWatts, 77);
        QCOMPARE(type.cores, 192);
        QCOMPARE(sourceOf(plan, baselineId, "nodeTypes.cpu.price")->basis, Basis::Assumed);
        QVERIFY(matchesFor(m_catalogue, type, plan).empty());
    }

    void matchesGpusByModel()
    {
        Plan plan = smallPlan();
        plan.baseline.nodeTypes = {{.id = "cpu", .gpus = {{.id = "g", .name = "nvidia_A100", .count = 4}}}};
        const auto matches = matchesFor(m_catalogue, plan.baseline.nodeTypes.front(), plan);
        QCOMPARE(matches.size(), 3);
        QVERIFY(fillFromCatalogue(plan, baselineId, "cpu", *matches.front()));
        QVERIFY(plan.baseline.nodeTypes.front().gpus
                == (std::vector<Gpu>{{.id = "g", .name = "nvidia_A100", .count = 4, .watts = 250}}));
    }

    void keepsOwnEntriesAndLeavesADamagedFileAlone()
    {
        const ScratchFolder scratch;
        const std::string folder = scratch.path("");
        const std::string damaged = scratch.write("cpu.json", "{ cut off");
        Plan plan = smallPlan();
        plan.baseline.nodeTypes.front().speed = 2;
        QVERIFY(saveToCatalogue(folder, plan, baselineId, "nodeTypes.cpu"));
        plan.baseline.nodeTypes.front().price = Money::fromAmount(1200);
        QVERIFY(saveToCatalogue(folder, plan, baselineId, "nodeTypes.cpu"));
        QVERIFY(failsWith(saveToCatalogue(folder, plan, baselineId, "groups.cpu"), "not a node type"));

        const Catalogue loaded = loadCatalogue(folder);
        QCOMPARE(readFile(damaged), "{ cut off");
        QCOMPARE(loaded.problems.size(), 1);
        QVERIFY(contains(loaded.problems.front(), "cpu.json"));
        QCOMPARE(loaded.entries.size(), m_catalogue.entries.size() + 1);
        Plan other;
        QVERIFY(addFromCatalogue(other, baselineId, loaded.entries.front()));
        plan.baseline.nodeTypes.front().speed = 1;
        QVERIFY(other.baseline.nodeTypes == plan.baseline.nodeTypes);

        QVERIFY(failsWith(removeFromCatalogue(loaded.entries.back()), "built in"));
        QVERIFY(removeFromCatalogue(loaded.entries.front()));
        QCOMPARE(loadCatalogue(folder).entries.size(), m_catalogue.entries.size());
    }
};

COREHOUR_TEST(CatalogueTest)
#include "catalogue_test.moc"
