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
        types.push_back(
            {.id = type.id,
             .name = nameOf(type),
             .cores = held.cores / nodes / type.schedulableCores(),
             .memory = held.memoryMib / nodes / static_cast<double>(type.schedulableMemoryMib()),
             .gpus = type.gpus.empty() ? std::nullopt : std::optional(held.gpus / nodes / type.gpuCount())});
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

} // namespace

Comparison compare(std::span<const Design> designs, const Measurements &measurements)
{
    const Scenario &baseline = designs.front().scenario;
    Comparison comparison{measurements.period, measurements.jobs, measurements.scoredJobs, {}, measurements.assessment};
    for (std::size_t index = 0; index < designs.size(); ++index) {
        const Scenario &scenario = designs[index].scenario;
        const Metrics &metrics = measurements.options[index];
        comparison.options.push_back({.design = designs[index],
                                      .totals = totalsOf(scenario, baseline),
                                      .metrics = metrics,
                                      .cost = costOf(scenario, baseline, metrics.use, incomeOf(scenario, metrics)),
                                      .utilisation = utilisationOf(scenario, metrics),
                                      .types = useByType(scenario, metrics)});
    }
    return comparison;
}

const Outcome &outcomeOf(const Comparison &comparison, std::string_view optionId)
{
    const auto found = std::ranges::find(comparison.options, optionId,
                                         [](const Outcome &outcome) -> std::string_view { return outcome.design.id; });
    return found == comparison.options.end() ? comparison.baseline() : *found;
}

std::vector<TypeUse> typesIn(const Comparison &comparison)
{
    std::vector<TypeUse> types;
    for (const Outcome &outcome : comparison.options) {
        for (const TypeUse &type : outcome.types) {
            if (!findById(types, type.id))
                types.push_back(type);
        }
    }
    return types;
}

} // namespace corehour
