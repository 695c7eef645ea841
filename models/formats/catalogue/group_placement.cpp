#include "models/formats/catalogue/group_placement.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace corehour {

const NodeGroup *mostSimilarGroup(const Scenario &scenario, const NodeType &type)
{
    const auto memoryPerCore = [](const NodeType &each) {
        return std::log(static_cast<double>(each.memoryMib) / each.cores);
    };
    const auto distance = [&](const NodeGroup &group) {
        const NodeType *other = findById(scenario.nodeTypes, group.type);
        return std::tuple(!other || group.partitions.empty(), other && other->gpus.empty() != type.gpus.empty(),
                          group.count == 0, !group.owner.empty(),
                          other ? std::abs(memoryPerCore(*other) - memoryPerCore(type)) : 0, -group.count);
    };
    const auto group = std::ranges::min_element(scenario.groups, {}, distance);
    return group == scenario.groups.end() ? nullptr : &*group;
}

SourcedValues placeBeside(const NodeGroup &similar, const NodeType &type, const Scenario &scenario)
{
    Names standsInFor;
    const NodeType *other = findById(scenario.nodeTypes, similar.type);
    if (other && !type.gpus.empty()) {
        standsInFor = similar.standsInForGpus;
        for (const Gpu &gpu : other->gpus) {
            if (!gpu.name.empty() && gpu.name != type.gpus.front().name
                && std::ranges::count(standsInFor, gpu.name) == 0)
                standsInFor.push_back(gpu.name);
        }
    }
    return {{"partitions", similar.partitions},       {"fabric", similar.fabric},
            {"rails", std::int64_t{similar.rails}},   {"otherFabrics", similar.otherFabrics},
            {"weight", std::int64_t{similar.weight}}, {"standsInForGpus", standsInFor}};
}

} // namespace corehour
