#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/project/qt_text.h"
#include "models/project/results.h"
#include "models/scenario/plan/problems.h"
#include "models/sections/cost/cost_sections.h"
#include "models/sections/cost/cost_words.h"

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

QJsonObject yearJson(const Outcome &outcome, int index)
{
    const Cost &cost = outcome.cost;
    QJsonObject kinds;
    for (const CashKind kind : cashKinds)
        kinds[kindKeys.at(static_cast<std::size_t>(kind))] =
            orNull(cost.ledger.cashFor(kind, outcome.design.scenario.study)[index]);
    const CapacityYear &capacity = cost.capacity.years[index];
    return {{"year", outcome.design.scenario.study.firstYear + index},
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

QJsonArray fundingJson(const Outcome &outcome)
{
    const CostLedger &ledger = outcome.cost.ledger;
    QJsonArray payers;
    for (std::size_t payer = 0; payer < ledger.payers.size(); ++payer) {
        const YearAmounts paid =
            ledger.cash(outcome.design.scenario.study, [payer](const CostLine &line) { return line.payer == payer; });
        QJsonArray years;
        for (const std::optional<Money> &amount : paid)
            years.append(orNull(amount));
        payers.append(QJsonObject{{"name", toQString(payerName(payer, outcome.design.scenario))},
                                  {"by_year", years},
                                  {"total", orNull(sumOf(paid))}});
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

QJsonObject costJson(const Outcome &outcome)
{
    const Cost &cost = outcome.cost;
    QJsonArray years;
    for (int index = 0; index < outcome.design.scenario.study.years; ++index)
        years.append(yearJson(outcome, index));
    QJsonObject services;
    for (const ServiceCost &service : cost.services)
        services[serviceKeys.at(static_cast<std::size_t>(service.pool))] = serviceJson(service, cost.cloud);
    return {{"id", toQString(outcome.design.id)},        {"name", toQString(outcome.design.name)},
            {"from_replay", cost.forecast.isFromReplay}, {"purchase_cost", orNull(cost.purchase)},
            {"total_cost", orNull(cost.total)},          {"present_value", orNull(cost.presentValue)},
            {"value_left", orNull(cost.valueLeft)},      {"years", years},
            {"funding", fundingJson(outcome)},           {"services", services},
            {"notes", jsonTexts(costNotes(outcome))}};
}

void printCostsJson(std::span<const Outcome> costs)
{
    QJsonArray options;
    for (const Outcome &outcome : costs)
        options.append(costJson(outcome));
    printJson({{"currency", toQString(costs.front().design.scenario.study.currency)}, {"options", options}});
}

/// From the stored replays if all are up to date. Nothing is simulated.
Result<Results> costsOf(const Project &project)
{
    const std::vector<Design> designs = resolveAll(project.plan);
    return isFullySimulated(project, designs) ? runProject(project) : estimateProject(project, designs);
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
        *costs = narrowedTo(*costs, *id);
    }
    const bool isOfOne = costs->comparison.options.size() == 1;
    if (arguments.json) {
        printCostsJson(costs->comparison.options);
        return {};
    }
    printSections(sectionsOf(outlineOf(isOfOne ? View::DesignCostCommand : View::CostCommand), {*costs}));
    if (!isOfOne)
        printLine(userText("Name one with --option for its funding, rates and capacity by year."));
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
