#include "models/analysis/comparison.h"

namespace corehour {
namespace {

std::vector<TypeUse> useByType(const Scenario &scenario, const ClusterUse &use)
{
    std::vector<TypeUse> types;
    for (const NodeType &type : scenario.nodeTypes) {
        const auto nodes = static_cast<double>(nodesOfType(scenario, type.id));
        if (nodes == 0)
            continue;
        GroupUse held;
        for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
            if (scenario.groups[index].type == type.id) {
                held.cores += use.groups[index].cores;
                held.gpus += use.groups[index].gpus;
                held.memoryMib += use.groups[index].memoryMib;
            }
        }
        types.push_back(
            {.id = type.id,
             .name = nameOf(type),
             .cores = held.cores / nodes / type.schedulableCores(),
             .memory = held.memoryMib / nodes / static_cast<double>(type.schedulableMemoryMib()),
             .gpus = type.gpus.empty() ? std::nullopt : std::optional(held.gpus / nodes / type.gpuCount())});
    }
    return types;
}

} // namespace

Comparison compare(std::span<const Design> designs, const Measurements &measurements)
{
    const Scenario &baseline = designs.front().scenario;
    Comparison comparison{measurements.period, measurements.jobs, measurements.scoredJobs, {}, measurements.assessment};
    for (std::size_t index = 0; index < designs.size(); ++index) {
        const Scenario &scenario = designs[index].scenario;
        const Metrics &metrics = measurements.options[index];
        Outcome outcome{.design = designs[index],
                        .totals = totalsOf(scenario, baseline),
                        .metrics = metrics,
                        .cost = costOf(scenario, baseline, metrics.use),
                        .types = useByType(scenario, metrics.use)};
        for (const GroupUse &group : metrics.use.groups)
            outcome.utilisation += group.cores / static_cast<double>(outcome.totals.schedulableCores);
        comparison.options.push_back(std::move(outcome));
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
