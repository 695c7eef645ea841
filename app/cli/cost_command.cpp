#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/analysis/money/bill_of_materials.h"
#include "models/analysis/money/cost_comparison.h"
#include "models/analysis/money/cost_notes.h"
#include "models/analysis/money/cost_tables.h"
#include "models/project/qt_text.h"
#include "models/project/run.h"
#include "models/scenario/plan/problems.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

struct CostArguments {
    std::string project;
    /// Empty for all.
    std::string option;
    bool json = false;
};

/// In the order of CashKind and of CostPool.
constexpr std::array kindKeys{"nodes",  "fabric", "storage", "installation", "support",
                              "energy", "space",  "staff",   "licences",     "other"};
constexpr std::array serviceKeys{"core_hour", "gpu_hour", "tb_year"};
static_assert(kindKeys.size() == cashKinds.size() && serviceKeys.size() == servicePools.size());

QJsonObject yearJson(const DesignCost &costed, int index)
{
    const Cost &cost = costed.cost;
    QJsonObject kinds;
    for (const CashKind kind : cashKinds)
        kinds[kindKeys.at(static_cast<std::size_t>(kind))] = orNull(cost.ledger.cashFor(kind, costed.study())[index]);
    const CapacityYear &capacity = cost.capacity.years[index];
    return {{"year", costed.study().firstYear + index},
            {"cash", kinds},
            {"total", orNull(cost.byYear[index])},
            {"present_value", orNull(cost.presentValueByYear[index])},
            {"depreciation", orNull(cost.depreciation[index])},
            {"income", orNull(cost.incomeByYear()[index])},
            {"kwh", orNull(cost.kwhByYear[index])},
            {"nodes", qint64{capacity.all.nodes}},
            {"cores", qint64{capacity.all.cores}},
            {"gpus", qint64{capacity.all.gpus}},
            {"nodes_under_warranty", qint64{capacity.underWarranty.nodes}}};
}

QJsonArray fundingJson(const DesignCost &costed)
{
    const CostLedger &ledger = costed.cost.ledger;
    QJsonArray payers;
    for (std::size_t payer = 0; payer < ledger.payers.size(); ++payer) {
        const YearAmounts paid =
            ledger.cash(costed.study(), [payer](const CostLine &line) { return line.payer == payer; });
        QJsonArray years;
        for (const std::optional<Money> &amount : paid)
            years.append(orNull(amount));
        payers.append(QJsonObject{
            {"name", toQString(ledger.payers[payer].name)}, {"by_year", years}, {"total", orNull(sumOf(paid))}});
    }
    return payers;
}

QJsonObject serviceJson(const ServiceCost &service, const CloudCost &cloud)
{
    QJsonArray rates;
    for (std::size_t index = 0; index < service.delivered.size(); ++index)
        rates.append(orNull(service.breakEvenRate(index)));
    const ServiceAgainstCloud *match = cloud.service(service.pool);
    return {{"utilisation", service.use},
            {"delivered", service.totalDelivered()},
            {"cost", orNull(sumOf(service.cost))},
            {"cost_per_unit", orNull(service.perUnit())},
            {"break_even_rates", rates},
            {"cloud_cost", match ? orNull(match->cloud) : QJsonValue()},
            {"break_even_utilisation", match ? orNull(match->breakEvenUse) : QJsonValue()}};
}

QJsonObject toJson(const DesignCost &costed)
{
    const Cost &cost = costed.cost;
    QJsonArray years;
    for (int index = 0; index < costed.study().years; ++index)
        years.append(yearJson(costed, index));
    QJsonObject services;
    for (const ServiceCost &service : cost.services)
        services[serviceKeys.at(static_cast<std::size_t>(service.pool))] = serviceJson(service, cost.cloud);
    return {{"id", toQString(costed.design.id)},
            {"name", toQString(costed.design.name)},
            {"from_replay", cost.forecast.isFromReplay},
            {"purchase_cost", orNull(cost.purchase)},
            {"total_cost", orNull(cost.total)},
            {"present_value", orNull(cost.presentValue)},
            {"value_left", orNull(cost.valueLeft)},
            {"years", years},
            {"funding", fundingJson(costed)},
            {"services", services},
            {"notes", jsonTexts(costNotes(costed))}};
}

void printCostsJson(std::span<const DesignCost> costs)
{
    QJsonArray options;
    for (const DesignCost &costed : costs)
        options.append(toJson(costed));
    printJson({{"currency", toQString(costs.front().study().currency)}, {"options", options}});
}

void printCostsText(const Plan &plan, std::span<const DesignCost> costs)
{
    std::vector<TextTable> tables;
    if (costs.size() > 1) {
        tables = {wholeLifeTable(costs), cashByYearTable(costs)};
    } else {
        tables = {billOfMaterials(plan, costs.front().design)};
        for (TitledTable &titled : costTables(costs.front()))
            tables.push_back(std::move(titled.table));
    }
    tables.push_back(unitCostTable(costs));
    printTables(tables);
    for (const std::string &note : costNotes(costs))
        printLine(note);
    printLine(costMethod(plan.baseline));
    if (costs.size() > 1)
        printLine(userText("Name one with --option for its funding, rates and capacity by year."));
}

/// From the stored replays if all are up to date. Nothing is simulated.
Result<std::vector<DesignCost>> costsOf(const Project &project)
{
    const std::vector<Design> designs = resolveAll(project.plan);
    if (!isFullySimulated(project, designs))
        return checkRunnable(designs).map([&designs] { return designCosts(designs); });
    return runProject(project).map(
        [&designs](const Run &run) { return designCosts(compare(designs, run.measurements)); });
}

Status showCost(const CostArguments &arguments)
{
    const auto project = openProject(arguments.project);
    auto costs = project.and_then(costsOf);
    if (!costs)
        return failureOf(costs);
    if (!arguments.option.empty()) {
        const auto id = findOption(project->plan, arguments.option);
        if (!id)
            return failureOf(id);
        std::erase_if(*costs, [&id](const DesignCost &costed) { return costed.design.id != *id; });
    }
    if (arguments.json)
        printCostsJson(*costs);
    else
        printCostsText(project->plan, *costs);
    return {};
}

} // namespace

Command costCommand()
{
    const auto given = std::make_shared<CostArguments>();
    return {.name = "cost",
            .summary = "Show whole-life cost, rates and the cost in the cloud",
            .arguments = {projectFile(given->project),
                          {"--option", "ID", "See one design in full, by its id or name", &given->option},
                          jsonFlag(given->json)},
            .run = [given] { return showCost(*given); }};
}

} // namespace corehour::cli
