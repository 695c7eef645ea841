#include "models/scenario/hardware/totals.h"

#include "models/scenario/hardware/equipment.h"
#include "models/scenario/hardware/group_type.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scenario/policy/default_memory.h"

#include <set>

namespace corehour {
namespace {

std::optional<double> sumOverGpus(const NodeType &type, std::optional<double> Gpu::*figure)
{
    std::optional<double> sum = 0.0;
    for (const Gpu &gpu : type.gpus)
        addKnown(sum, times(gpu.*figure, gpu.count));
    return sum;
}

std::optional<double> cpuPeakTflops(const NodeType &type)
{
    if (!type.ghz)
        return std::nullopt;
    return times(type.flopsPerCycle, *type.ghz * type.cores / type.threadsPerCore / 1000);
}

Scenario inService(const Scenario &scenario)
{
    return asOf(scenario, replayDayOf(scenario.study));
}

Totals nodeTotals(const Scenario &scenario)
{
    Totals totals;
    for (const NodeType &type : scenario.nodeTypes) {
        const std::int64_t nodes = nodesOfType(scenario, type.id);
        const auto count = static_cast<double>(nodes);
        totals.nodes += nodes;
        totals.cores += nodes * type.cores;
        totals.schedulableCores += nodes * type.schedulableCores();
        totals.memoryMib += nodes * type.memoryMib;
        totals.gpus += nodes * type.gpuCount();
        addKnown(totals.cpuPeakTflops, times(cpuPeakTflops(type), count));
        addKnown(totals.gpuPeakTflops, times(sumOverGpus(type, &Gpu::fp64Tflops), count));
    }
    return totals;
}

} // namespace

std::optional<double> times(std::optional<double> each, double count)
{
    if (count == 0)
        return 0.0;
    return each ? std::optional(*each * count) : std::nullopt;
}

Date replayDayOf(const Study &study)
{
    return study.replayFrom.value_or(study.firstDay());
}

std::int64_t nodesOfType(const Scenario &scenario, std::string_view typeId)
{
    std::int64_t nodes = 0;
    for (const NodeGroup &group : scenario.groups)
        nodes += group.type == typeId ? group.count : 0;
    return nodes;
}

Scenario nodesIn(const Scenario &scenario, const Partition &partition)
{
    Scenario members{.study = scenario.study, .nodeTypes = scenario.nodeTypes};
    std::ranges::copy_if(scenario.groups, std::back_inserter(members.groups), [&partition](const NodeGroup &group) {
        return std::ranges::count(group.partitions, partition.id) > 0;
    });
    return members;
}

Names newTypesBelowDefaultMemory(const Scenario &design, const Scenario &baseline)
{
    std::set<std::string> names;
    for (const NodeGroup &group : design.groups) {
        const NodeType &type = typeOf(group, design);
        const auto givesTooMuch = [&](const Partition &partition) {
            const DefaultMemory given = defaultMemoryUnder(memoryRulesOf(partition, design.scheduling));
            const Mebibytes forAllCores = given.perNodeMib + given.perCoreMib * type.schedulableCores();
            return std::ranges::count(group.partitions, partition.id) > 0 && forAllCores > type.schedulableMemoryMib();
        };
        if (group.count > 0 && design.scheduling.countMemory && nodesOfType(baseline, type.id) == 0
            && std::ranges::any_of(design.partitions, givesTooMuch))
            names.insert(nameOf(type));
    }
    return {names.begin(), names.end()};
}

std::optional<double> gpuWatts(const NodeType &type)
{
    return sumOverGpus(type, &Gpu::watts);
}

Totals totalsOf(const Scenario &scenario, const Scenario &baseline)
{
    const Scenario present = inService(scenario);
    Totals totals = nodeTotals(present);
    const std::vector<Equipment> equipment = equipmentOf(present);
    if (const PeakLoad load = peakLoadOf(equipment, scenario.facility); load.isKnown)
        totals.peakKw = load.powerKw;
    for (const Equipment &item : equipment)
        totals.switches += item.kind == EquipmentKind::Switches ? item.count : 0;
    for (const StorageTier &tier : scenario.storage)
        totals.storageTb += tier.capacityTb;

    const Totals measured = nodeTotals(inService(baseline));
    const bool sameHardware = totals.cores == measured.cores && totals.cpuPeakTflops == measured.cpuPeakTflops
                              && totals.gpus == measured.gpus && totals.gpuPeakTflops == measured.gpuPeakTflops;
    if (sameHardware || scenario.facility.hplTflops != baseline.facility.hplTflops)
        totals.hplTflops = scenario.facility.hplTflops;
    return totals;
}

} // namespace corehour
