#include "models/analysis/room/room_draw.h"

#include "models/scenario/hardware/group_type.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/room/rack_packing.h"

namespace corehour {
namespace {

std::optional<double> wattsOf(const NodeType &type, int nodes, const GroupUse &use)
{
    if (nodes == 0)
        return 0.0;
    const auto allGpus = gpuWatts(type);
    if (!type.idleWatts || !type.busyWatts || !allGpus)
        return std::nullopt;
    return nodes * *type.idleWatts + (*type.busyWatts - *type.idleWatts) * use.cores / type.schedulableCores()
           + (type.gpuCount() > 0 ? *allGpus * use.gpus / type.gpuCount() : 0);
}

} // namespace

RoomDraw roomDrawOf(const Scenario &scenario, std::span<const int> nodes, std::span<const GroupUse> use)
{
    const Facility &facility = scenario.facility;
    const double meterKwPerWatt = facility.pue / 1000;
    const double withOthers = 1 + facility.otherEquipmentPercent / 100;
    Scenario undated = asOf(scenario, scenario.study.firstDay());
    RoomDraw draw;
    for (std::size_t index = 0; index < undated.groups.size(); ++index) {
        NodeGroup &group = undated.groups[index];
        group.count = nodes[index];
        const NodeType &type = typeOf(group, scenario);
        draw.groupKw.push_back(times(wattsOf(type, group.count, use[index]), withOthers * meterKwPerWatt));
    }

    const std::vector<Equipment> equipment = equipmentOf(undated);
    draw.racks = countRacks(packRacks(equipment, facility.unitsPerRack, facility.kwPerRack));
    for (const Equipment &item : equipment) {
        if (item.kind != EquipmentKind::Nodes)
            addKnown(item.kind == EquipmentKind::Storage ? draw.storageKw : draw.otherKw,
                     times(item.peakWatts, static_cast<double>(item.count) * meterKwPerWatt));
    }
    return draw;
}

} // namespace corehour
