#include "models/formats/tables/plain_numbers.h"
#include "models/project/translation.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/sections/export/table_export.h"
#include "models/sections/outlines.h"
#include "models/sections/words/wording.h"
#include "tests/study/mixed_site.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/support/section_text.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

using namespace corehour;
using namespace corehour::test;

namespace {

/// With something of every kind that has a name of the program's own: switches, a fee, staff, income and a full room.
Plan siteWithEverything()
{
    Plan plan = mixedSite(1, 0.05, 0.1, 80);
    Scenario &site = plan.baseline;
    site.demand.replicas = 3;
    site.fabrics = {
        {.id = "ib", .name = "IB", .switchPrice = Money{90'000}, .adapterPrice = Money{100}, .cablePrice = Money{100}}};
    site.groups[0].fabric = "ib";
    site.groups[0].owner = "lab";
    site.nodeTypes[0].feePerNode = Money{5000};
    site.finance.ownerFeePerNodeYear = Money{1000};
    site.finance.staffFte = 1;
    site.finance.salary = Money{5'000'000};
    site.facility.kwPerRack = 0.8;
    addOptionMaking(plan, "More", {{ChangeKind::Adjust, "groups.cpu.count", std::int64_t{3}}});
    return plan;
}

std::string everythingIn(const Results &results)
{
    std::string all;
    for (const Section &section : sectionsOf(allSectionIds(), {results}, Designs::Each)) {
        for (const Text &text : section.all<Text>())
            all += joined(text.lines, "\n") + '\n';
        for (const Chart &chart : section.all<Chart>())
            all += joined(chart.categories) + '\n';
        for (const Table &table : section.all<Table>()) {
            for (const Table::Row &row : table.rows)
                all += joined(textsOf(row.cells)) + '\n';
        }
    }
    return all;
}

/// Each row's cells, with a number as its value.
Names linesOf(const Table &table)
{
    Names lines{joined(table.headings, "|")};
    for (const Table::Row &row : table.rows) {
        Names cells;
        for (const Cell &cell : row.cells)
            cells.push_back(cell.figures.empty() ? cell.text : fmt::format("{:.4g}", cell.figures.front().value));
        lines.push_back(joined(cells, "|"));
    }
    return lines;
}

} // namespace

class SectionsTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { installLanguage(QLocale(QLocale::English)); }

    void resultsAreTheSameInEveryLanguage()
    {
        const auto resultsIn = [](QLocale::Language language) {
            installLanguage(QLocale(language));
            const Project project = simulated(siteWithEverything());
            searchProject(project, Effort::Replicas).value();
            return withExtras(evaluated(project), {extrasFor(allSectionIds())}).value();
        };
        const Results madeInGerman = resultsIn(QLocale::German);
        const std::string german = everythingIn(madeInGerman);
        const std::string english = everythingIn(resultsIn(QLocale::English));
        QVERIFY(german != english && contains(english, "IB: adapter for cpu") && contains(english, "Owners' fees"));
        QCOMPARE(everythingIn(madeInGerman), english);
    }

    void everySectionAppearsSomewhere()
    {
        Results results = evaluated(simulated(siteWithEverything()));
        results.project.plan.baseline.report.appendix = {true, true, true, true, true, true, true, true};
        // The page of sweeps and its command show that one section alone.
        std::set<SectionId> shown{SectionId::Sweep};
        const auto add = [&shown](const auto &parts) {
            for (const OutlinePart &part : parts)
                std::ranges::copy(part.allSections(), std::inserter(shown, shown.end()));
        };
        add(resultTabs());
        add(detailTabs());
        add(reportOutline(results));
        for (int view = 0; view <= static_cast<int>(View::TornadoCommand); ++view)
            add(std::array{OutlinePart{{}, outlineOf(static_cast<View>(view))}});
        for (const ExportedSection &exported : exportOutline(results))
            shown.insert(exported.id);
        for (Outcome &outcome : results.comparison.options)
            outcome.cost.total.reset();
        add(reportOutline(results));
        QCOMPARE(SectionIds(shown.begin(), shown.end()), allSectionIds());
    }

    void aUnitGoesIntoTheColumnsHeading()
    {
        Table table{.headings = {"Account", "Wait", "Use", "Until"}};
        table.addSection("Today");
        table.add({"007", asRoughDuration(90), asShare(0.5), asDay({2028, 2, 1})});
        table.add({"b", asDurationChange({-9000, 1800}), "unknown", "never"});
        QCOMPARE(linesOf(withPlainNumbers(table)), (Names{"Account|Wait (h)|Wait ± (h)|Use|Until", "Today",
                                                          "007|0.025||0.5|2028-02-01", "b|-2.5|0.5|unknown|never"}));
    }

    void whereColumnsMixUnitsItGoesIntoTheRows()
    {
        const Cell power = asMeasure(20, "kW");
        const Cell waits = asParts("1 h / 2 days", {{"median", asDuration(hour)}, {"worst", asDuration(2 * day)}});
        Table table{.headings = {"", "A", "B"}};
        table.add({"Jobs", asCount(1200), asCount(3)});
        table.add({"Power", power, power.qualified("at least 20 kW")});
        table.add({"Wait", waits, noFigure});
        QCOMPARE(linesOf(withPlainNumbers(table)), (Names{"|A|B", "Jobs|1200|3", "Power (kW)|20|at least 20 kW",
                                                          "Wait, median (h)|1|–", "Wait, worst (h)|48|"}));
    }

    void noExportedFigureIsLeftAsText()
    {
        const Project project = simulated(siteWithEverything());
        searchProject(project, Effort::Replicas).value();
        const Results results = evaluated(project);
        const QRegularExpression figure(
            R"(\A[-+−<>]?\$?[\d.,]+( ± [\d.,]+)? ?(s|min|h|days?|%|×|[kM]?Wh?|[GT]i?B|U)?( / .*)?\z)");
        const std::vector<TitledTable> tables = tablesOf(results).value();
        for (const auto &[title, table, subtitle] : tables) {
            for (const Table::Row &row : withPlainNumbers(table).rows) {
                for (const Cell &cell : std::span(row.cells).subspan(1))
                    QVERIFY2(!figure.match(QString::fromStdString(cell.text)).hasMatch(),
                             fmt::format("{}: {}", title, cell).c_str());
            }
        }

        const Table summary = withPlainNumbers(std::ranges::find(tables, "Summary", &TitledTable::title)->table);
        const auto mean =
            std::ranges::find_if(summary.rows, [](const Table::Row &row) { return row.cells[0].text == "Mean (h)"; });
        QVERIFY(mean != summary.rows.end());
        QCOMPARE(mean->cells[1].figures.at(0).value * hour, results.comparison.baseline().metrics.waits->mean);
    }

    void theCheckOfLayersRefusesWhatComesLater()
    {
        const Scratch tree;
        QVERIFY(QDir(tree.path("")).mkpath("models/low") && QDir(tree.path("")).mkpath("models/high")
                && QDir(tree.path("")).mkpath("widgets") && QDir(tree.path("")).mkpath("app"));
        tree.write("models/CMakeLists.txt", "add_subdirectory(low)\nadd_subdirectory(high)\n");
        tree.write("widgets/CMakeLists.txt", "");
        tree.write("models/high/a.h", "#include \"models/low/b.h\"\n");
        const auto check = [&tree] {
            return runProgram(QString::fromStdString(sourceFile("installer/check-layers.sh")), {tree.path("")});
        };
        QCOMPARE(check().exitCode, 0);
        tree.write("models/low/b.h", "#include \"models/high/a.h\"\n");
        QCOMPARE(check().errors, "models/low/b.h:1: models/low may not include models/high/a.h\n");
        QCOMPARE(check().exitCode, 1);
    }
};

COREHOUR_TEST(SectionsTest)
#include "sections_test.moc"
