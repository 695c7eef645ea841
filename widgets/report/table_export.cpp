#include "widgets/report/table_export.h"

#include "models/analysis/backtest_text.h"
#include "models/analysis/comparison_tables.h"
#include "models/analysis/design_tables.h"
#include "models/analysis/difference_table.h"
#include "models/analysis/fabric/fabric_table.h"
#include "models/analysis/money/bill_of_materials.h"
#include "models/analysis/money/cost_comparison.h"
#include "models/analysis/money/cost_notes.h"
#include "models/analysis/money/cost_tables.h"
#include "models/analysis/replay_details.h"
#include "models/analysis/room/room_tables.h"
#include "models/analysis/storage/storage_tables.h"
#include "models/analysis/study/assessment_text.h"
#include "models/analysis/study/search_text.h"
#include "models/core/language.h"
#include "models/formats/tables/csv_tables.h"
#include "models/formats/xlsx/workbook.h"
#include "models/project/project_file.h"
#include "models/project/qt_text.h"
#include "models/project/run.h"
#include "models/project/studies.h"
#include "models/scenario/plan/problems.h"
#include "widgets/charts/result_sections.h"

namespace corehour {
namespace {

using Tables = std::vector<TitledTable>;

std::string cornerOf(const TextTable &table)
{
    return table.headings.empty() ? "" : table.headings.front();
}

void addResults(const Comparison &comparison, Tables &tables)
{
    if (comparison.assessment) {
        const Decision decision(comparison);
        tables.push_back({userText("Decision"), assessmentTable(decision), userText("Options")});
        tables.push_back({userText("Decision"), priceFlipTable(decision), userText("Prices that change it")});
    }
    const Scenario &baseline = comparison.baseline().design.scenario;
    for (const Outcome &outcome : comparison.options)
        tables.push_back(
            {userText("Tornado"), costSwingTable(costSwings(outcome, baseline), baseline.study), outcome.design.name});
    tables.push_back({userText("Summary"), summaryTable(comparison)});
    tables.push_back({userText("Unfinished jobs"), unfinishedTable(comparison)});
    // The tables of cost are among those of addMoney().
    for (const ResultSection &section : resultSections(comparison, CostSection::LeftOut)) {
        for (const TextTable &table : section.tables)
            tables.push_back({section.title.toStdString(), table, cornerOf(table)});
    }
}

void addMoney(const Plan &plan, std::span<const DesignCost> costs, Tables &tables)
{
    TextTable notes{.headings = {userText("Note")}};
    for (std::string &note : costNotes(costs))
        notes.add({std::move(note)});
    notes.add({costMethod(plan.baseline)});

    const std::string title = userText("Costs compared");
    tables.push_back({title, wholeLifeTable(costs), userText("Whole life")});
    tables.push_back({title, cashByYearTable(costs), userText("By year")});
    tables.push_back({title, unitCostTable(costs), userText("Per unit")});
    tables.push_back({title, std::move(notes), userText("Notes")});
    for (const DesignCost &costed : costs) {
        tables.push_back({userText("Bill of materials"), billOfMaterials(plan, costed.design), costed.design.name});
        std::ranges::move(costTables(costed), std::back_inserter(tables));
    }
}

void addDesigns(const Plan &plan, std::span<const Design> designs, Tables &tables)
{
    const auto addForEach = [&](const std::string &title, const std::function<TextTable(const Scenario &)> &tableOf) {
        for (const Design &design : designs)
            tables.push_back({title, tableOf(design.scenario), design.name});
    };
    tables.push_back({userText("Totals"), totalsTable(designs)});
    tables.push_back({userText("Differences"), differenceTable(designs)});
    addForEach(userText("Node types"), hardwareTable);
    addForEach(userText("Partitions"), partitionTable);
    addForEach(userText("Interconnects"), fabricSizeTable);
    addForEach(userText("Storage tiers"),
               [&plan](const Scenario &design) { return storageTable(design, plan.baseline); });
    addForEach(userText("Room limits"), roomLimitTable);
    addForEach(userText("Equipment"), equipmentTable);
    addForEach(userText("Racks"), rackTable);
    tables.push_back({userText("Sources"), sourceTable(plan, designs)});
}

Status addDetails(const Project &project, const Comparison &comparison, Tables &tables)
{
    for (const Outcome &outcome : comparison.options) {
        auto replay = replayOf(project, outcome.design, comparison.period);
        if (!replay)
            return failureOf(replay);
        const ReplayDetails details = detailsOf(std::make_shared<const Replay>(std::move(*replay)));
        for (const auto &[title, tablesIn] : {std::pair(userText("Waits in detail"), &waitTables),
                                              {userText("Use in detail"), &useTables},
                                              {userText("Charges"), &chargeTables}}) {
            for (const TextTable &table : tablesIn(details, std::numeric_limits<std::size_t>::max()))
                tables.push_back({title, table, userText("{} · {}", outcome.design.name, cornerOf(table))});
        }
    }
    return {};
}

void addSideStudies(const SideStudies &studies, const Scenario &baseline, Tables &tables)
{
    if (studies.search)
        tables.push_back({userText("Search"), shortlistTable(*studies.search, baseline)});
    if (studies.backtest) {
        const std::string title = userText("Backtest");
        tables.push_back({title, backtestSummaryTable(*studies.backtest), userText("Overall")});
        tables.push_back({title, backtestPartitionTable(*studies.backtest), userText("By partition")});
        tables.push_back({title, backtestWeekTable(*studies.backtest), userText("By week")});
    }
}

} // namespace

Result<ProjectTables> tablesOf(const Project &project, TableScope scope, const Progress &progress)
{
    if (const Status sound = checkRunnable(resolveAll(project.plan)); !sound)
        return failureOf(sound);

    const PlainEnglish inEveryLocale;
    const std::vector<Design> designs = resolveAll(project.plan);
    std::optional<Comparison> comparison;
    if (scope == TableScope::Results) {
        // A comparison holds words of the language that it was made in, so the window's would not do.
        const auto run = runProject(project, {progress.stop});
        if (!run)
            return failureOf(run);
        comparison = compare(designs, run->measurements);
    }
    ProjectTables all{.costs = comparison ? designCosts(*comparison) : designCosts(designs)};
    addMoney(project.plan, all.costs, all.tables);
    if (comparison) {
        addResults(*comparison, all.tables);
        if (const Status added = addDetails(project, *comparison, all.tables); !added)
            return failureOf(added);
        const auto studies = sideStudiesOf(project, progress);
        if (!studies)
            return failureOf(studies);
        addSideStudies(*studies, project.plan.baseline, all.tables);
    }
    addDesigns(project.plan, designs, all.tables);
    std::erase_if(all.tables, [](const TitledTable &each) { return each.table.rows.empty(); });
    return all;
}

Status exportTables(const ProjectTables &tables, const std::string &path, TableFormat format)
{
    if (isProjectFile(toQString(path)))
        return fail(userText("This is a Corehour project, which the export would destroy. Choose another name."), path);
    const std::string &currency = tables.costs.front().study().currency;
    return format == TableFormat::Workbook ? writeWorkbook(path, tables.tables, currency, tables.costs)
                                           : writeCsvTables(path, tables.tables, currency);
}

} // namespace corehour
