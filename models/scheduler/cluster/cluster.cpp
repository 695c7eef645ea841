#include "models/scheduler/cluster/cluster.h"

#include "models/core/host_list.h"
#include "models/core/quantity_text.h"
#include "models/scenario/hardware/fabric_sizing.h"

#include <map>

namespace corehour::engine {
namespace {

Status addClasses(const Scenario &scenario, Cluster &cluster)
{
    for (const NodeGroup &group : scenario.groups) {
        const NodeType *type = findById(scenario.nodeTypes, group.type);
        if (!type)
            return fail(userText("The nodes of {} have no node type.", nameOf(group)));
        if (type->gpuCount() > maxGpusPerNode)
            return fail(userText("{} has more than {} GPUs in a node.", nameOf(*type), formatCount(maxGpusPerNode)));
        const Resources capacity{.memoryMib = std::max<Mebibytes>(type->schedulableMemoryMib(), 0),
                                 .gpus = firstOf(~GpuMask{0}, type->gpuCount()),
                                 .cores = std::max(type->schedulableCores(), 0),
                                 .scratchMb = toScratchMb(type->localScratchGb)};
        cluster.classes.push_back(
            {&group, type, findById(scenario.fabrics, group.fabric), capacity, NodeSet(cluster.size())});
        cluster.classes.back().weight = group.weight;
        if (scenario.scheduling.wholeCores && type->threadsPerCore > 1 && capacity.cores % type->threadsPerCore == 0)
            cluster.classes.back().coreStep = type->threadsPerCore;
    }
    for (NodeIndex node = 0; node < cluster.size(); ++node) {
        NodeClass &nodeClass = cluster.classes[cluster.nodes[node].nodeClass];
        nodeClass.nodes.insert(node);
        ++nodeClass.nodeCount;
    }
    return {};
}

void addPartitions(const Scenario &scenario, Cluster &cluster)
{
    for (const Partition &partition : scenario.partitions) {
        PartitionNodes members{.nodes = NodeSet(cluster.size())};
        for (ClassIndex index = 0; index < cluster.classes.size(); ++index) {
            const NodeClass &nodeClass = cluster.classes[index];
            if (nodeClass.nodeCount == 0 || std::ranges::count(nodeClass.group->partitions, partition.id) == 0)
                continue;
            members.classes.push_back(index);
            members.nodes |= nodeClass.nodes;
            members.cores += nodeClass.nodeCount * nodeClass.capacity.cores;
        }
        cluster.partitions.push_back(std::move(members));
    }
}

/// Gives the partitions that share nodes a region of their own. Where they have one already, that is its domain.
void addRegions(std::vector<PartitionNodes *> unplaced, Cluster &cluster)
{
    while (!unplaced.empty()) {
        const auto index = static_cast<RegionIndex>(cluster.regions.size());
        const PartitionNodes *first = unplaced.front();
        Region &region =
            cluster.regions.emplace_back(Region{first->nodes, cluster.domainCount > 0 ? first->region : index});
        const auto join = [&](PartitionNodes *partition) {
            if (partition != first && !partition->nodes.intersects(region.nodes))
                return false;
            partition->region = index;
            region.nodes |= partition->nodes;
            return true;
        };
        while (std::erase_if(unplaced, join) > 0) {
        }
        for (NodeClass &nodeClass : cluster.classes) {
            if (nodeClass.nodes.intersects(region.nodes))
                nodeClass.regions.push_back(index);
        }
    }
}

void findRegions(Cluster &cluster)
{
    std::vector<PartitionNodes *> partitions;
    partitions.reserve(cluster.partitions.size());
    for (PartitionNodes &partition : cluster.partitions)
        partitions.push_back(&partition);
    addRegions(partitions, cluster);
    cluster.domainCount = static_cast<RegionIndex>(cluster.regions.size());
    std::erase_if(partitions, [&cluster](const PartitionNodes *partition) {
        return 3 * partition->nodes.count() > cluster.regions[partition->region].nodes.count();
    });
    addRegions(partitions, cluster);
}

/// Names that the cluster lacks are passed over: an option may have retired them.
Result<NodeSet> nodesNamed(std::string_view hostList, const Cluster &cluster)
{
    const auto names = expandHostList(hostList);
    if (!names)
        return failureOf(names);
    NodeSet nodes(cluster.size());
    for (const std::string &name : *names) {
        if (const auto node = cluster.findNode(name))
            nodes.insert(*node);
    }
    return nodes;
}

Status addReservations(const Scenario &scenario, Cluster &cluster)
{
    for (const Reservation &reservation : scenario.reservations) {
        auto nodes = nodesNamed(reservation.hosts, cluster);
        if (!nodes)
            return failureOf(nodes);
        if (reservation.hosts.empty())
            nodes->insert(0, cluster.size());
        const bool leavesCores =
            reservation.coresPerNode && std::ranges::any_of(cluster.classes, [&](const NodeClass &each) {
                return each.capacity.cores > *reservation.coresPerNode && each.nodes.intersects(*nodes);
            });
        cluster.reservations.add({reservation.start, reservation.start + reservation.duration, *nodes,
                                  leavesCores ? reservation.coresPerNode : std::nullopt});
    }
    return {};
}

/// Level by level, so a loop among the switches only leaves them out.
void addUpperSwitches(const std::vector<TopologySwitch> &topology, std::map<std::string, UpperSwitch> known,
                      Cluster &cluster)
{
    for (int level = 1;; ++level) {
        const auto isBelow = [&](const std::string &name) {
            const auto found = known.find(name);
            return found != known.end() && found->second.level < level;
        };
        const std::size_t before = known.size();
        for (const TopologySwitch &item : topology) {
            if (known.contains(nameOf(item)) || !std::ranges::all_of(item.switches, isBelow))
                continue;
            UpperSwitch joined{level, NodeSet(cluster.size())};
            for (const std::string &name : item.switches)
                joined.nodes |= known.at(name).nodes;
            known.emplace(nameOf(item), joined);
            cluster.upperSwitches.push_back(std::move(joined));
        }
        if (known.size() == before)
            return;
    }
}

Status addTopology(const std::vector<TopologySwitch> &topology, Cluster &cluster)
{
    cluster.hasTopology = !topology.empty();
    for (NodeFacts &node : cluster.nodes)
        node.leaf = static_cast<std::uint32_t>(topology.size());
    std::map<std::string, UpperSwitch> leaves;
    for (std::uint32_t leaf = 0; leaf < topology.size(); ++leaf) {
        if (!topology[leaf].switches.empty())
            continue;
        const auto nodes = nodesNamed(topology[leaf].hosts, cluster);
        if (!nodes)
            return failureOf(nodes);
        nodes->forEach([&](NodeIndex node) { cluster.nodes[node].leaf = std::min(cluster.nodes[node].leaf, leaf); });
        leaves.emplace(nameOf(topology[leaf]), UpperSwitch{0, *nodes});
    }
    addUpperSwitches(topology, std::move(leaves), cluster);
    return {};
}

/// Returns the last network. Islands fill in the order of the groups, as they do when the fabric is sized.
NetworkIndex connect(const Fabric &fabric, const Wiring &wiring, NetworkIndex first, Cluster &cluster)
{
    BlockFiller islands(fabric.switchPorts, true);
    NetworkIndex network = first;
    for (NodeClass &nodeClass : cluster.classes) {
        const int rails = std::min(railsTo(fabric, *nodeClass.group), fabric.switchPorts);
        if (rails < 1)
            continue;
        const bool carriesMessages = nodeClass.fabric == &fabric;
        if (carriesMessages)
            nodeClass.wiring = wiring;
        nodeClass.nodes.forEach([&](NodeIndex node) {
            if (fabric.topology == FabricTopology::Islands)
                network = first + static_cast<NetworkIndex>(islands.add({1, rails}));
            if (carriesMessages)
                cluster.nodes[node].network = network;
        });
    }
    return network;
}

Status addNetworks(const Scenario &scenario, Cluster &cluster)
{
    NetworkIndex last = 0;
    for (const Fabric &fabric : scenario.fabrics) {
        const auto size = sizeOf(fabric, scenario);
        if (!size)
            return fail(userText("{}: {}", nameOf(fabric), size.error().cause));
        last = connect(fabric, size->wiring, last + 1, cluster);
    }
    return {};
}

void markAlikeNodes(std::vector<NodeFacts> &nodes)
{
    for (auto end = static_cast<NodeIndex>(nodes.size()); end > 0; --end) {
        NodeFacts &node = nodes[end - 1];
        const bool likeNext = end < nodes.size() && nodes[end].nodeClass == node.nodeClass
                              && nodes[end].leaf == node.leaf && nodes[end].network == node.network;
        node.endOfAlike = likeNext ? nodes[end].endOfAlike : end;
    }
}

} // namespace

std::optional<NodeIndex> Cluster::findNode(std::string_view name) const
{
    const auto found = std::ranges::lower_bound(names, name, isNaturallyBefore);
    if (found == names.end() || *found != name)
        return std::nullopt;
    return static_cast<NodeIndex>(found - names.begin());
}

Amounts Cluster::capacity() const
{
    Amounts total;
    for (const NodeClass &nodeClass : classes)
        total.add(nodeClass.capacity, nodeClass.nodeCount);
    return total;
}

Amounts Cluster::capacityOf(const PartitionNodes &partition) const
{
    Amounts total;
    for (const ClassIndex index : partition.classes)
        total.add(classes[index].capacity, classes[index].nodeCount);
    return total;
}

Result<Cluster> compileCluster(const Scenario &scenario)
{
    auto layout = layOutNodes(scenario);
    if (!layout)
        return failureOf(layout);
    Cluster cluster{.names = std::move(layout->names)};
    cluster.nodes.reserve(cluster.names.size());
    for (const std::uint32_t group : layout->groups)
        cluster.nodes.push_back({.nodeClass = group});

    const Status built = addClasses(scenario, cluster)
                             .and_then([&] { return addNetworks(scenario, cluster); })
                             .and_then([&] { return addReservations(scenario, cluster); })
                             .and_then([&] { return addTopology(scenario.scheduling.topology, cluster); });
    if (!built)
        return failureOf(built);
    addPartitions(scenario, cluster);
    findRegions(cluster);
    markAlikeNodes(cluster.nodes);
    return cluster;
}

} // namespace corehour::engine
