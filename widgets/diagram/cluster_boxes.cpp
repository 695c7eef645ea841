#include "widgets/diagram/cluster_boxes.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/core/user_text.h"
#include "models/scenario/hardware/fabric_sizing.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scenario/hardware/totals.h"

#include <algorithm>
#include <cmath>

namespace corehour {
namespace {

std::string nodesText(std::int64_t nodes)
{
    return userPlural("{} node", "{} nodes", nodes);
}

/// With no zeros at the end: 4, 1.25.
std::string briefNumber(double number)
{
    return formatExact(std::round(number * 1000) / 1000);
}

std::string capacityText(double tb)
{
    return tb >= 1000 ? userText("{} PB", briefNumber(std::round(tb / 10) / 100)) : userText("{} TB", briefNumber(tb));
}

std::string fieldText(RecordView item, std::string_view key)
{
    const Member &member = *findMember(item.schema(), key);
    return displayValue(member, item.value(member));
}

/// Unless its name says as much.
template <typename Item>
void addKind(const Item &item, ClusterBox &box)
{
    const std::string kind = fieldText(item, "kind");
    if (lowerCased(nameOf(item)).find(lowerCased(kind)) == std::string::npos)
        box.lines.insert(box.lines.begin(), kind);
}

void plugInto(const std::string &fabricId, const Scenario &scenario, ClusterBox &box, bool carriesMessages = false)
{
    const Fabric *fabric = findById(scenario.fabrics, fabricId);
    if (!fabric)
        return;
    const ClusterBox::Plug plug{static_cast<std::size_t>(fabric - scenario.fabrics.data()), carriesMessages};
    if (std::ranges::count(box.plugs, plug.fabric, &ClusterBox::Plug::fabric) > 0)
        return;
    box.plugs.push_back(plug);
    box.details.push_back(userText("Linked to {}", nameOf(*fabric)));
}

ClusterBox boxOf(const ServiceNode &node, const Scenario &scenario)
{
    ClusterBox box{.kind = BoxKind::Service, .lines = {nodesText(node.count)}};
    plugInto(node.fabric, scenario, box);
    return box;
}

ClusterBox boxOf(const Fabric &fabric, const Scenario &scenario)
{
    const auto size = sizeOf(fabric, scenario);
    ClusterBox box{
        .kind = BoxKind::Fabric,
        .lines = {userText("{} Gb/s", briefNumber(fabric.gbps())),
                  size ? userPlural("{} switch", "{} switches", size->wiring.switches()) : userText("cannot be built"),
                  fieldText(fabric, "topology")}};
    addKind(fabric, box);
    return box;
}

ClusterBox boxOf(const StorageTier &tier, const Scenario &scenario)
{
    const std::string capacity = capacityText(tier.capacityTb);
    ClusterBox box{.kind = BoxKind::Tier,
                   .lines = {tier.bandwidthGbPerS
                                 ? userText("{}, {} GB/s", capacity, briefNumber(*tier.bandwidthGbPerS))
                                 : capacity}};
    addKind(tier, box);
    plugInto(tier.fabric, scenario, box);
    // Each node reaches a tier that names no interconnect over its own.
    for (const NodeGroup &group : scenario.groups) {
        if (tier.fabric.empty() && group.count > 0)
            plugInto(group.fabric, scenario, box);
    }
    return box;
}

void describeHardware(const NodeType &type, ClusterBox &box)
{
    box.lines.push_back(coresAndMemory(type));
    Names gpus;
    for (const Gpu &gpu : type.gpus)
        gpus.push_back(gpu.name.empty() ? userPlural("{} GPU", "{} GPUs", gpu.count)
                                        : userText("{} × {} GPU", gpu.count, gpu.name));
    if (!gpus.empty())
        box.lines.push_back(joined(gpus));
    box.details.push_back(userText("Node type: {}", nameOf(type)));
}

ClusterBox boxOf(const NodeGroup &group, const Scenario &scenario)
{
    ClusterBox box{.kind = BoxKind::Group, .lines = {nodesText(group.count)}, .nodes = group.count};
    if (const NodeType *type = findById(scenario.nodeTypes, group.type))
        describeHardware(*type, box);
    const ServiceLife life = serviceLifeOf(group, scenario);
    if (life.from && *life.from > scenario.study.firstDay())
        box.lines.push_back(userText("Arrives {}", formatDay(*life.from)));
    if (life.until && *life.until < scenario.study.endDay())
        box.lines.push_back(userText("Retires {}", formatDay(*life.until)));
    plugInto(group.fabric, scenario, box, true);
    if (group.rails > 1 && !box.plugs.empty())
        box.lines.push_back(userPlural("{} rail", "{} rails", group.rails));
    for (const std::string &other : group.otherFabrics)
        plugInto(other, scenario, box);
    return box;
}

std::string signedText(double step, const std::string &amount)
{
    return (step > 0 ? "+" : "−") + amount;
}

/// By how much the item has grown or shrunk, if it has.
template <typename Item>
std::string growthText(const Item &item, const Item &before)
{
    if constexpr (requires { item.count; }) {
        if (const int step = item.count - before.count; step != 0)
            return signedText(step, formatCount(std::abs(step)));
    } else if constexpr (requires { item.capacityTb; }) {
        if (const double step = item.capacityTb - before.capacityTb; step != 0)
            return signedText(step, capacityText(std::abs(step)));
    }
    return {};
}

void markChanged(ClusterBox &box, const std::string &growth)
{
    box.difference = growth.starts_with('+') ? Difference::Added : Difference::Changed;
    box.badge = growth.empty() ? userText("changed") : growth;
    box.details.push_back(growth.empty() ? userText("Differs from the baseline")
                                         : userText("{} against the baseline", growth));
}

template <typename Item>
void markDifference(ClusterBox &box, const Item &item, const Item *before)
{
    if (!before) {
        box.difference = Difference::Added;
        box.badge = userText("new");
        box.details.push_back(userText("Not in the baseline"));
    } else if (item != *before) {
        markChanged(box, growthText(item, *before));
    }
}

template <typename Item>
std::vector<ClusterBox> boxesOfList(const ClusterSubject &subject, std::vector<Item> Scenario::*list,
                                    std::string_view listKey)
{
    std::vector<ClusterBox> boxes;
    for (const Item &item : subject.scenario.*list) {
        ClusterBox &box = boxes.emplace_back(boxOf(item, subject.scenario));
        box.path = joinPath(listKey, item.id);
        box.title = nameOf(item);
        if (subject.baseline)
            markDifference(box, item, findById(subject.baseline->*list, item.id));
    }
    if (!subject.baseline)
        return boxes;
    for (const Item &item : subject.baseline->*list) {
        if (findById(subject.scenario.*list, item.id))
            continue;
        const ClusterBox former = boxOf(item, *subject.baseline);
        boxes.push_back({.kind = former.kind,
                         .title = nameOf(item),
                         .lines = former.lines,
                         .details = {userText("Only in the baseline")},
                         .difference = Difference::Removed,
                         .badge = userText("removed"),
                         .emphasis = Emphasis::Faint});
    }
    return boxes;
}

void compareNodes(const NodeGroup &group, const Scenario &scenario, const Scenario &baseline, ClusterBox &box)
{
    const NodeGroup *before = findById(baseline.groups, group.id);
    box.addedNodes = std::max(0, group.count - (before ? before->count : 0));
    const NodeType *type = findById(scenario.nodeTypes, group.type);
    const NodeType *typeBefore = findById(baseline.nodeTypes, group.type);
    if (box.difference == Difference::None && type && typeBefore && *type != *typeBefore)
        markChanged(box, {});
}

void tagPartitions(const NodeGroup &group, const ClusterSubject &subject, ClusterBox &box)
{
    const std::vector<Partition> &all = subject.scenario.partitions;
    const Names &chosen = subject.chosenPartitions;
    const bool areFew = all.size() <= partitionColours;
    for (const std::string &id : group.partitions) {
        const Partition *partition = findById(all, id);
        if (!partition)
            continue;
        ClusterBox::PartitionTag &tag = box.partitions.emplace_back(ClusterBox::PartitionTag{nameOf(*partition)});
        const auto choice = std::ranges::find(chosen, id);
        if (choice != chosen.end())
            box.emphasis = Emphasis::Chosen;
        // Among few, a partition keeps its colour whatever else is chosen.
        if (choice != chosen.end() || (areFew && chosen.empty()))
            tag.topic = static_cast<std::size_t>(areFew ? partition - all.data() : choice - chosen.begin());
    }
    // A box may have no room for all, and short names let it show the most.
    std::ranges::stable_sort(box.partitions, {}, [](const auto &tag) { return tag.topic ? 0 : tag.name.size(); });
    if (box.emphasis == Emphasis::Plain && (!chosen.empty() || group.count == 0))
        box.emphasis = Emphasis::Faint;

    Names names(box.partitions.size());
    std::ranges::transform(box.partitions, names.begin(), &ClusterBox::PartitionTag::name);
    box.details.push_back(names.empty() ? userText("In no partition") : userText("Partitions: {}", joined(names)));
}

std::vector<ClusterBox> groupBoxes(const ClusterSubject &subject)
{
    std::vector<ClusterBox> boxes = boxesOfList(subject, &Scenario::groups, "groups");
    for (std::size_t index = 0; index < subject.scenario.groups.size(); ++index) {
        const NodeGroup &group = subject.scenario.groups[index];
        tagPartitions(group, subject, boxes[index]);
        if (subject.baseline)
            compareNodes(group, subject.scenario, *subject.baseline, boxes[index]);
        if (subject.metrics)
            boxes[index].shade = shadeOf(subject.shading, subject.scenario, *subject.metrics, index);
    }
    const auto hadNodes = [&subject](const ClusterBox &box) {
        const NodeGroup *before =
            subject.baseline ? findById(subject.baseline->groups, lastPathPart(box.path)) : nullptr;
        return box.difference == Difference::Removed || (before && before->count > 0);
    };
    if (!subject.showsEmptyGroups)
        std::erase_if(boxes, [&hadNodes](const ClusterBox &box) { return box.nodes == 0 && !hadNodes(box); });
    return boxes;
}

/// Dated where some nodes are not in service then.
std::string nodeTotalsText(const Scenario &scenario, const Totals &totals)
{
    Names parts{nodesText(totals.nodes), userPlural("{} core", "{} cores", totals.cores)};
    if (totals.gpus > 0)
        parts.push_back(userPlural("{} GPU", "{} GPUs", totals.gpus));
    std::int64_t listed = 0;
    for (const NodeType &type : scenario.nodeTypes)
        listed += nodesOfType(scenario, type.id);
    return listed == totals.nodes
               ? joined(parts)
               : userText("In service on {}: {}", formatDay(replayDayOf(scenario.study)), joined(parts));
}

} // namespace

std::string coresAndMemory(const NodeType &type)
{
    return joined(Names{userPlural("{} core", "{} cores", type.cores), formatRoughMemory(type.memoryMib)});
}

ClusterBoxes boxesOf(ClusterSubject subject)
{
    if (subject.scenario.isBid)
        subject.baseline = nullptr;
    const Totals totals = totalsOf(subject.scenario, subject.scenario);
    return {.services = boxesOfList(subject, &Scenario::serviceNodes, "serviceNodes"),
            .fabrics = boxesOfList(subject, &Scenario::fabrics, "fabrics"),
            .groups = groupBoxes(subject),
            .tiers = boxesOfList(subject, &Scenario::storage, "storage"),
            .nodeTotals = nodeTotalsText(subject.scenario, totals),
            .storageTotal = capacityText(totals.storageTb),
            .shading = subject.metrics ? subject.shading : Shading::None};
}

} // namespace corehour
