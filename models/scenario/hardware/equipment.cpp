#include "models/scenario/hardware/equipment.h"

#include "models/core/user_text.h"
#include "models/scenario/hardware/fabric_sizing.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/storage/storage_sizing.h"

#include <cmath>

namespace corehour {
namespace {

Equipment nodesOf(const NodeType &type, const Scenario &scenario)
{
    std::optional<double> watts = type.busyWatts;
    addKnown(watts, gpuWatts(type));
    return {EquipmentKind::Nodes, nameOf(type), nodesOfType(scenario, type.id), type.rackUnits, watts, type.embodiedKg};
}

/// The power of adapters and cables is counted with the switches. One that cannot be built has unknown power.
Equipment switchesOf(const Fabric &fabric, const Scenario &scenario)
{
    Equipment switches{.kind = EquipmentKind::Switches,
                       .name = nameOf(fabric),
                       .count = 1,
                       .rackUnits = fabric.switchRackUnits,
                       .embodiedKg = scenario.facility.embodiedKgPerSwitch};
    if (const auto size = sizeOf(fabric, scenario)) {
        switches.count = size->wiring.switches();
        switches.peakWatts = times(size->watts, 1 / static_cast<double>(std::max<std::int64_t>(switches.count, 1)));
    }
    return switches;
}

/// A tier may spread over several racks, so it is cut into like parts of about an enclosure's size.
Equipment enclosuresOf(const StorageTier &tier, const Facility &facility)
{
    constexpr double mostUnits = 4;
    constexpr double mostWatts = 2000;
    constexpr double mostParts = 1e12;
    const auto [watts, rackUnits] = footprintOf(tier);
    const double parts =
        std::min(mostParts,
                 std::ceil(std::max(rackUnits.value_or(mostUnits) / mostUnits, watts.value_or(mostWatts) / mostWatts)));
    const double share = 1 / std::max(parts, 1.0);
    return {.kind = EquipmentKind::Storage,
            .name = nameOf(tier),
            .count = std::llround(parts),
            .rackUnits = times(rackUnits, share),
            .peakWatts = times(watts, share),
            .embodiedKg = installedTb(tier) * facility.embodiedKgPerTb * share};
}

} // namespace

std::vector<Equipment> equipmentOf(const Scenario &scenario)
{
    std::vector<Equipment> equipment;
    equipment.reserve(scenario.nodeTypes.size());
    for (const NodeType &type : scenario.nodeTypes)
        equipment.push_back(nodesOf(type, scenario));
    for (const ServiceNode &node : scenario.serviceNodes)
        equipment.push_back(
            {EquipmentKind::ServiceNodes, nameOf(node), node.count, node.rackUnits, node.watts, node.embodiedKg});
    for (const Fabric &fabric : scenario.fabrics)
        equipment.push_back(switchesOf(fabric, scenario));
    for (const StorageTier &tier : scenario.storage)
        equipment.push_back(enclosuresOf(tier, scenario.facility));
    std::erase_if(equipment, [](const Equipment &item) { return item.count == 0; });
    return equipment;
}

std::string labelOf(const Equipment &item)
{
    if (item.kind == EquipmentKind::Switches)
        return userText("Switch of {}", item.name);
    return item.kind == EquipmentKind::Storage ? userText("Enclosure of {}", item.name) : item.name;
}

bool isSpaceKnown(const std::vector<Equipment> &equipment)
{
    return std::ranges::all_of(equipment, [](const Equipment &item) { return item.rackUnits.has_value(); });
}

PeakLoad peakLoadOf(const std::vector<Equipment> &equipment, const Facility &facility)
{
    PeakLoad load;
    double nodesKw = 0;
    for (const Equipment &item : equipment) {
        const double kw = item.peakWatts.value_or(0) * static_cast<double>(item.count) / 1000;
        load.isKnown &= item.peakWatts.has_value();
        load.powerKw += kw;
        nodesKw += item.kind == EquipmentKind::Nodes ? kw : 0;
    }
    load.powerKw += nodesKw * facility.otherEquipmentPercent / 100;
    load.airHeatKw = load.powerKw - nodesKw * facility.liquidCooledPercent / 100;
    return load;
}

} // namespace corehour
