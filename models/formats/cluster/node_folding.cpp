#include "models/formats/cluster/node_folding.h"

#include "models/core/host_list.h"
#include "models/formats/cluster/type_catalogue.h"
#include <deque>
#include <ranges>

namespace corehour::cluster {
namespace {

struct Batch {
    NodeFacts facts;
    /// In natural order.
    Names hosts;
};

/// Gives Slurm's defaults for all that is still unknown, so that nodes which come out alike have equal facts.
void settle(NodeFacts &facts)
{
    facts.fillFrom({.cores = facts.leastCores,
                    .threadsPerCore = 1,
                    .reservedCores = 0,
                    .memoryMib = facts.leastMemoryMib,
                    .reservedMemoryMib = 0,
                    .gpus = GpuCounts(),
                    .weight = 1,
                    .features = facts.someFeatures,
                    .partitions = std::set<std::string>(),
                    .listedAs = ListedState::Up});
    facts.leastCores = 1;
    facts.leastMemoryMib = 1;
    facts.someFeatures.clear();
}

NodeFacts withoutPast(NodeFacts facts)
{
    facts.formerGroup.reset();
    return facts;
}

/// Nodes that were set apart for being down go back among their like once they are up.
void reuniteRepairedNodes(NodeTable &table, const Scenario &baseline)
{
    const auto wasListedAs = [&baseline](const NodeFacts &facts, ListedState state) {
        return facts.formerGroup && baseline.groups[*facts.formerGroup].listedAs == state;
    };
    std::map<NodeFacts, std::size_t> homes;
    table.update(table.all(), [&](const NodeFacts &facts) {
        if (facts.listedAs == ListedState::Up && wasListedAs(facts, ListedState::Up))
            homes.emplace(withoutPast(facts), *facts.formerGroup);
    });
    table.update(table.all(), [&](NodeFacts &facts) {
        if (const auto home = homes.find(withoutPast(facts));
            home != homes.end() && wasListedAs(facts, ListedState::Down))
            facts.formerGroup = home->second;
    });
}

/// The baseline's groups that have nodes in the table.
std::set<std::size_t> survivorsIn(NodeTable &table)
{
    std::set<std::size_t> survivors;
    table.update(table.all(), [&survivors](const NodeFacts &facts) {
        if (facts.formerGroup)
            survivors.insert(*facts.formerGroup);
    });
    return survivors;
}

/// A group that was split off by hand has no host names. Its nodes are those that a group of its type still names
/// and no longer counts.
void findNodesSplitOff(NodeTable &table, const Scenario &baseline)
{
    std::map<std::string, std::deque<std::uint32_t>> uncountedByType;
    std::vector<int> unnamed;
    for (const NodeGroup &group : baseline.groups) {
        const Names hosts = expandHostList(group.hosts).value_or(Names());
        unnamed.push_back(group.count - static_cast<int>(hosts.size()));
        for (const std::string &host : hosts | std::views::drop(group.count)) {
            if (const auto node = table.find(host); node && !table.facts(*node).formerGroup)
                uncountedByType[group.type].push_back(*node);
        }
    }
    for (std::size_t group = 0; group < unnamed.size(); ++group) {
        std::deque<std::uint32_t> &uncounted = uncountedByType[baseline.groups[group].type];
        NodeTable::Nodes nodes;
        for (; std::ssize(nodes) < unnamed[group] && !uncounted.empty(); uncounted.pop_front())
            nodes.push_back(uncounted.front());
        table.update(nodes, [group](NodeFacts &facts) { facts.formerGroup = group; });
    }
}

/// A node that is new by name joins a group of the baseline whose nodes it equals. Failing that it takes over a group
/// of its shape of which no node is left, as when a sketch of the cluster is replaced by the real one.
void adoptNewNodes(NodeTable &table, const Scenario &baseline)
{
    std::set<const NodeFacts *> distinct;
    std::set<std::size_t> survivors;
    std::map<NodeFacts, std::size_t> homes;
    for (const std::uint32_t node : table.all()) {
        if (const NodeFacts &facts = table.facts(node); facts.formerGroup && distinct.insert(&facts).second) {
            survivors.insert(*facts.formerGroup);
            homes.emplace(withoutPast(facts), *facts.formerGroup);
        }
    }
    std::multimap<NodeShape, std::size_t> vacant;
    const std::vector<NodeFacts> former = factsOfGroups(baseline);
    for (std::size_t group = 0; group < former.size(); ++group) {
        const bool stays = !survivors.empty() && outlastsItsNodes(baseline.groups[group], baseline);
        if (!stays && !survivors.contains(group) && former[group].cores && baseline.groups[group].count > 0) {
            homes.emplace(withoutPast(former[group]), group);
            vacant.emplace(shapeOf(former[group]), group);
        }
    }
    table.update(table.all(), [&](NodeFacts &facts) {
        if (const auto home = homes.find(facts); home != homes.end()) {
            facts.formerGroup = home->second;
            survivors.insert(home->second);
        }
    });
    std::erase_if(vacant, [&survivors](const auto &item) { return survivors.contains(item.second); });
    table.update(table.all(), [&vacant](NodeFacts &facts) {
        if (const auto group = vacant.find(shapeOf(facts)); !facts.formerGroup && group != vacant.end())
            facts.formerGroup = vacant.extract(group).mapped();
    });
}

std::vector<Batch> batchesOf(const NodeTable &table)
{
    NodeTable::Nodes nodes = table.all();
    std::ranges::stable_sort(nodes, isNaturallyBefore,
                             [&table](std::uint32_t node) -> std::string_view { return table.name(node); });
    std::vector<Batch> batches;
    std::unordered_map<const NodeFacts *, std::size_t> places;
    for (const std::uint32_t node : nodes) {
        const auto [place, isNew] = places.try_emplace(&table.facts(node), batches.size());
        if (isNew)
            batches.push_back({table.facts(node)});
        batches[place->second].hosts.push_back(table.name(node));
    }
    return batches;
}

/// Of the batches that one group of the baseline has split into, the largest carries on as that group.
std::map<std::size_t, const Batch *> heirsOf(const std::vector<Batch> &batches)
{
    std::map<std::size_t, const Batch *> heirs;
    for (const Batch &batch : batches) {
        if (!batch.facts.formerGroup)
            continue;
        const Batch *&heir = heirs[*batch.facts.formerGroup];
        if (!heir || batch.hosts.size() > heir->hosts.size())
            heir = &batch;
    }
    return heirs;
}

class PartitionIds
{
public:
    explicit PartitionIds(const std::vector<Partition> &partitions)
    {
        for (const Partition &partition : partitions)
            m_places.emplace(nameOf(partition), std::pair(m_places.size(), partition.id));
    }

    /// In the order of the partitions, leaving out those that are no more.
    Names of(const std::set<std::string> &names) const
    {
        std::map<std::size_t, std::string> ordered;
        for (const std::string &name : names) {
            if (const auto place = m_places.find(name); place != m_places.end())
                ordered.insert(place->second);
        }
        Names ids;
        for (const auto &[place, id] : ordered)
            ids.push_back(id);
        return ids;
    }

private:
    std::unordered_map<std::string, std::pair<std::size_t, std::string>> m_places;
};

} // namespace

Scenario withAllListedNodes(Scenario scenario)
{
    for (NodeGroup &group : scenario.groups) {
        if (group.listedAs != ListedState::Up)
            group.count = std::max(group.count, static_cast<int>(expandHostList(group.hosts).value_or(Names()).size()));
    }
    return scenario;
}

bool outlastsItsNodes(const NodeGroup &group, const Scenario &baseline)
{
    return group.owned ? group.retiresOn.has_value()
                       : group.inServiceFrom || std::ranges::any_of(baseline.groups, &NodeGroup::owned);
}

std::vector<NodeFacts> factsOfGroups(const Scenario &scenario)
{
    std::unordered_map<std::string_view, const NodeType *> types;
    for (const NodeType &type : scenario.nodeTypes)
        types.emplace(type.id, &type);
    std::unordered_map<std::string_view, std::string> partitionNames;
    for (const Partition &partition : scenario.partitions)
        partitionNames.emplace(partition.id, nameOf(partition));

    std::vector<NodeFacts> all;
    for (const NodeGroup &group : scenario.groups) {
        NodeFacts facts = types.contains(group.type) ? factsOf(*types[group.type]) : NodeFacts();
        facts.weight = group.weight;
        facts.listedAs = group.listedAs;
        facts.features.emplace(group.features.begin(), group.features.end());
        facts.partitions.emplace();
        for (const std::string &id : group.partitions)
            facts.partitions->insert(partitionNames[id]);
        facts.formerGroup = all.size();
        all.push_back(std::move(facts));
    }
    return all;
}

void foldNodes(NodeTable &table, const Scenario &baseline, Scenario &scenario)
{
    table.update(table.all(), settle);
    reuniteRepairedNodes(table, baseline);
    findNodesSplitOff(table, baseline);
    const bool isSameCluster = !survivorsIn(table).empty();
    adoptNewNodes(table, baseline);
    const std::vector<Batch> batches = batchesOf(table);
    const auto heirs = heirsOf(batches);
    std::set<NodeShape> shapes;
    for (const Batch &batch : batches)
        shapes.insert(shapeOf(batch.facts));

    TypeCatalogue types(baseline.nodeTypes, std::move(shapes));
    const PartitionIds partitionIds(scenario.partitions);
    scenario.groups.clear();
    for (const Batch &batch : batches) {
        const auto former = batch.facts.formerGroup;
        NodeGroup &group = scenario.groups.emplace_back(former ? baseline.groups[*former] : NodeGroup{.owned = true});
        if (former && heirs.at(*former) != &batch)
            group.id = group.name = "";
        group.type = types.idFor(shapeOf(batch.facts), group.type);
        group.count = static_cast<int>(batch.hosts.size());
        group.hosts = compressHostList(batch.hosts);
        group.weight = *batch.facts.weight;
        group.listedAs = *batch.facts.listedAs;
        group.features.assign(batch.facts.features->begin(), batch.facts.features->end());
        group.partitions = partitionIds.of(*batch.facts.partitions);
    }
    // An empty group is there for options to fill, unless it is the untouched one of a blank project.
    const bool wasBlank =
        std::ranges::none_of(baseline.groups, &NodeGroup::count)
        && std::ranges::none_of(baseline.nodeTypes, [](const NodeType &type) { return type.price.has_value(); });
    for (const NodeFacts &facts : factsOfGroups(baseline)) {
        const NodeGroup &group = baseline.groups[*facts.formerGroup];
        const bool stays = isSameCluster && outlastsItsNodes(group, baseline) && !heirs.contains(*facts.formerGroup);
        if (group.count == 0 ? !wasBlank : stays)
            scenario.groups.emplace_back(group).partitions = partitionIds.of(*facts.partitions);
    }
    scenario.nodeTypes = std::move(types).finish(baseline.groups, scenario.groups);
    for (Partition &partition : scenario.partitions)
        std::erase_if(partition.rates,
                      [&](const NodeRate &rate) { return !findById(scenario.nodeTypes, rate.nodeType); });
}

} // namespace corehour::cluster
