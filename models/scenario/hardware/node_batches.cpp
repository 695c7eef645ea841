#include "models/scenario/hardware/node_batches.h"

#include <map>

namespace corehour {
namespace {

/// For each of the scenario's groups, how many of its nodes need not be bought.
std::vector<int> keptNodes(const Scenario &scenario, const Scenario &baseline)
{
    const Date firstDay = scenario.study.firstDay();
    std::vector<int> kept(scenario.groups.size());
    std::map<std::string_view, std::int64_t> spareByType;
    for (const NodeGroup &old : baseline.groups) {
        if (!old.owned || !keepsHardware(scenario, baseline, old.type))
            continue;
        const NodeGroup *same = findById(scenario.groups, old.id);
        const int staying = same && same->type == old.type ? std::min(same->count, old.count) : 0;
        if (same)
            kept[same - scenario.groups.data()] = staying;
        if (ServiceLife{old.inServiceFrom, retirementOf(old, baseline)}.covers(firstDay))
            spareByType[old.type] += old.count - staying;
    }
    for (std::size_t index = 0; index < kept.size(); ++index) {
        const NodeGroup &group = scenario.groups[index];
        if (!serviceLifeOf(group, scenario).covers(firstDay))
            continue;
        std::int64_t &spare = spareByType[group.type];
        const auto moved = static_cast<int>(std::min<std::int64_t>(spare, group.count - kept[index]));
        kept[index] += moved;
        spare -= moved;
    }
    return kept;
}

/// Replacements retire in their turn only where the group goes by age.
std::optional<Date> endOfReplacement(const NodeGroup &group, const NodeType &type, Date bought)
{
    if (!group.yearsAfterWarranty)
        return std::nullopt;
    return yearsAfter(bought, std::max(1, type.warrantyYears + *group.yearsAfterWarranty));
}

void addBatches(const NodeGroup &group, int kept, const Scenario &scenario, std::vector<NodeBatch> &batches)
{
    const NodeType *type = findById(scenario.nodeTypes, group.type);
    const Date since = group.inServiceFrom.value_or(scenario.study.firstDay());
    const Date arrival = std::max(since, scenario.study.firstDay());
    if (!type || group.count <= 0 || arrival >= scenario.study.endDay())
        return;

    std::optional<Date> retirement = retirementOf(group, scenario);
    if (!retirement || *retirement > arrival) {
        if (kept > 0)
            batches.push_back({&group, type, kept, false, since, retirement});
        if (group.count > kept)
            batches.push_back({&group, type, group.count - kept, true, arrival, retirement});
    }
    while (group.isRefreshed && retirement && *retirement < scenario.study.endDay()) {
        const Date bought = std::max(*retirement, arrival);
        retirement = endOfReplacement(group, *type, bought);
        batches.push_back({&group, type, group.count, true, bought, retirement});
    }
}

} // namespace

std::vector<NodeBatch> nodeBatchesOf(const Scenario &scenario, const Scenario &baseline)
{
    const std::vector<int> kept = keptNodes(scenario, baseline);
    std::vector<NodeBatch> batches;
    for (std::size_t index = 0; index < kept.size(); ++index)
        addBatches(scenario.groups[index], kept[index], scenario, batches);
    return batches;
}

bool keepsHardware(const Scenario &scenario, const Scenario &baseline, std::string_view typeId)
{
    const NodeType *type = findById(scenario.nodeTypes, typeId);
    const NodeType *old = findById(baseline.nodeTypes, typeId);
    const auto isSameGpu = [](const Gpu &a, const Gpu &b) { return a.name == b.name && a.count == b.count; };
    return !scenario.isBid && type && old && type->cores == old->cores && type->memoryMib == old->memoryMib
           && type->cpu == old->cpu && std::ranges::equal(type->gpus, old->gpus, isSameGpu);
}

} // namespace corehour
