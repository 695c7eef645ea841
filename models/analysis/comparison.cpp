#include "models/analysis/comparison.h"

#include "models/scenario/hardware/group_type.h"

namespace corehour {
namespace {

std::vector<TypeUse> useByType(const Scenario &scenario, const Metrics &metrics)
{
    std::vector<TypeUse> types;
    for (const NodeType &type : scenario.nodeTypes) {
        double nodes = 0;
        GroupUse held;
        for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
            if (scenario.groups[index].type == type.id) {
                nodes += metrics.nodesInService[index];
                held.cores += metrics.use.groups[index].cores;
                held.gpus += metrics.use.groups[index].gpus;
                held.memoryMib += metrics.use.groups[index].memoryMib;
            }
        }
        if (nodes == 0)
            continue;
        types.push_back({.id = type.id,
                         .cores = held.cores / nodes / type.schedulableCores(),
                         .memory = held.memoryMib / nodes / static_cast<double>(type.schedulableMemoryMib()),
                         .gpus = type.gpus.empty() || metrics.use.areGpusUnrecorded
                                     ? std::nullopt
                                     : std::optional(held.gpus / nodes / type.gpuCount())});
    }
    return types;
}

double utilisationOf(const Scenario &scenario, const Metrics &metrics)
{
    double held = 0;
    double cores = 0;
    for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
        held += metrics.use.groups[index].cores;
        cores += metrics.nodesInService[index] * typeOfGroup(scenario, index).schedulableCores();
    }
    return cores > 0 ? held / cores : 0;
}

std::vector<double> incomeOf(const Scenario &scenario, const Metrics &metrics)
{
    std::vector<double> income(scenario.allocations.size());
    std::ranges::transform(scenario.allocations, metrics.queueing.allocations, income.begin(), incomePerYear);
    return income;
}

void addFigures(Outcome &outcome, const Scenario &baseline, Cost cost)
{
    const Scenario &scenario = outcome.design.scenario;
    outcome.totals = totalsOf(scenario, baseline);
    outcome.cost = std::move(cost);
    outcome.price = budgetedPrice(scenario, baseline);
    outcome.limits = checkLimits(scenario);
    outcome.footprint = footprintOf(scenario, outcome.cost.kwhByYear);
}

} // namespace

std::size_t Comparison::placeOf(std::string_view optionId) const
{
    const auto found = std::ranges::find_if(options, [&](const Outcome &each) { return each.design.id == optionId; });
    return found == options.end() ? 0 : placeOf(*found);
}

std::vector<const Scenario *> Comparison::scenarios() const
{
    std::vector<const Scenario *> all(options.size());
    std::ranges::transform(options, all.begin(), [](const Outcome &outcome) { return &outcome.design.scenario; });
    return all;
}

Comparison compare(std::span<const Design> designs, const Measurements &measurements)
{
    Comparison comparison{measurements.period, measurements.jobs, measurements.scoredJobs};
    for (const Metrics &metrics : measurements.options)
        comparison.options.push_back({.metrics = metrics});
    return repriced(std::move(comparison), designs);
}

Comparison repriced(Comparison comparison, std::span<const Design> designs)
{
    const Scenario &baseline = designs.front().scenario;
    for (Outcome &outcome : comparison.options) {
        outcome.design = designs[comparison.placeOf(outcome)];
        const Scenario &scenario = outcome.design.scenario;
        const Metrics &metrics = outcome.metrics;
        addFigures(outcome, baseline, costOf(scenario, baseline, metrics.use, incomeOf(scenario, metrics)));
        outcome.utilisation = utilisationOf(scenario, metrics);
        outcome.types = useByType(scenario, metrics);
    }
    return comparison;
}

Comparison compareWithoutReplay(std::span<const Design> designs, const Scenario &baseline)
{
    Comparison comparison;
    for (const Design &design : designs)
        addFigures(comparison.options.emplace_back(Outcome{design}), baseline, costOf(design.scenario, baseline));
    return comparison;
}

} // namespace corehour
