#include "models/scenario/demand/pools.h"

#include "models/scenario/hardware/group_type.h"

#include <array>
#include <map>
#include <numeric>
#include <set>

namespace corehour {

namespace {

/// In the order in which a job is tried against them.
enum class NodeKind { Gpu, LargeMemory, Cpu };

constexpr double largeMemoryFactor = 2;
constexpr double leastShareOfKind = 0.1;

using Groups = std::vector<const NodeGroup *>;

double memoryPerCore(const NodeType &type)
{
    return static_cast<double>(type.memoryMib) / std::max(type.cores, 1);
}

std::int64_t nodeCountOf(const Groups &groups)
{
    return std::transform_reduce(groups.begin(), groups.end(), std::int64_t{0}, std::plus(),
                                 [](const NodeGroup *group) { return group->count; });
}

std::map<NodeKind, Groups> groupsByKind(const Scenario &scenario)
{
    std::map<NodeKind, Groups> kinds;
    Groups others;
    for (const NodeGroup &group : scenario.groups) {
        if (group.count > 0 && !group.partitions.empty() && findById(scenario.nodeTypes, group.type))
            (typeOf(group, scenario).gpuCount() > 0 ? kinds[NodeKind::Gpu] : others).push_back(&group);
    }
    const auto memoryOf = [&scenario](const NodeGroup *group) { return memoryPerCore(typeOf(*group, scenario)); };
    std::ranges::stable_sort(others, {}, memoryOf);
    std::int64_t toMedian = (nodeCountOf(others) + 1) / 2;
    const auto usual =
        std::ranges::find_if(others, [&toMedian](const NodeGroup *group) { return (toMedian -= group->count) <= 0; });
    for (const NodeGroup *group : others) {
        const bool isLarge = memoryOf(group) >= largeMemoryFactor * memoryOf(*usual)
                             && typeOf(*group, scenario).memoryMib > typeOf(**usual, scenario).memoryMib;
        kinds[isLarge ? NodeKind::LargeMemory : NodeKind::Cpu].push_back(group);
    }
    return kinds;
}

/// Some groups of one kind, with all the partitions that they are in.
struct LinkedGroups {
    Groups groups;
    std::set<std::string> partitions;

    void absorb(const LinkedGroups &other)
    {
        groups.insert(groups.end(), other.groups.begin(), other.groups.end());
        partitions.insert(other.partitions.begin(), other.partitions.end());
    }
};

/// The largest last.
std::vector<LinkedGroups> linkedGroupsOf(const Groups &groups)
{
    std::vector<LinkedGroups> parts;
    for (const NodeGroup *group : groups) {
        LinkedGroups joined{{group}, {group->partitions.begin(), group->partitions.end()}};
        std::erase_if(parts, [&](const LinkedGroups &other) {
            const bool isShared = std::ranges::any_of(
                group->partitions, [&other](const std::string &id) { return other.partitions.contains(id); });
            if (isShared)
                joined.absorb(other);
            return isShared;
        });
        parts.push_back(std::move(joined));
    }
    std::ranges::stable_sort(parts, {}, [](const LinkedGroups &part) { return nodeCountOf(part.groups); });
    while (parts.size() > 1
           && static_cast<double>(nodeCountOf(parts.front().groups))
                  < leastShareOfKind * static_cast<double>(nodeCountOf(groups))) {
        parts.back().absorb(parts.front());
        parts.erase(parts.begin());
    }
    return parts;
}

/// Where its partitions hold ordinary nodes too, a job must ask for what those lack.
void tellFromOrdinaryNodes(Pool &pool, const LinkedGroups &large, const Groups &ordinary, const Scenario &scenario)
{
    std::set<std::string> features;
    for (const NodeGroup *group : large.groups)
        features.insert(group->features.begin(), group->features.end());
    for (const NodeGroup *group : ordinary) {
        if (std::ranges::none_of(group->partitions,
                                 [&large](const std::string &id) { return large.partitions.contains(id); }))
            continue;
        pool.memoryAboveMib =
            std::max(pool.memoryAboveMib.value_or(0), typeOf(*group, scenario).schedulableMemoryMib());
        for (const std::string &feature : group->features)
            features.erase(feature);
    }
    if (pool.memoryAboveMib)
        pool.features.assign(features.begin(), features.end());
}

struct FoundPool {
    std::string_view id;
    Phrase name;
};

/// In the order of NodeKind.
constexpr std::array foundPools{FoundPool{"gpu", Phrase("GPU")}, FoundPool{"memory", Phrase("Large memory")},
                                FoundPool{"cpu", Phrase("CPU")}};

Pool poolFor(NodeKind kind)
{
    return {.id = std::string(foundPools.at(static_cast<std::size_t>(kind)).id), .needsGpus = kind == NodeKind::Gpu};
}

} // namespace

std::vector<Pool> poolsOf(const Scenario &baseline)
{
    if (!baseline.demand.pools.empty())
        return baseline.demand.pools;
    std::map<NodeKind, Groups> kinds = groupsByKind(baseline);
    kinds.try_emplace(NodeKind::Cpu);
    std::vector<Pool> pools;
    for (const auto &[kind, groups] : kinds) {
        const std::vector<LinkedGroups> parts = linkedGroupsOf(groups);
        for (const LinkedGroups &part : parts) {
            Pool &pool = pools.emplace_back(poolFor(kind));
            if (kind == NodeKind::LargeMemory)
                tellFromOrdinaryNodes(pool, part, kinds.at(NodeKind::Cpu), baseline);
            if (kind == NodeKind::LargeMemory || &part != &parts.back())
                pool.partitions.assign(part.partitions.begin(), part.partitions.end());
            if (parts.size() > 1)
                pool.id += "-" + part.groups.front()->partitions.front();
        }
    }
    // Jobs may want nodes that only an option has.
    if (!kinds.contains(NodeKind::Gpu))
        pools.insert(pools.begin(), poolFor(NodeKind::Gpu));
    if (kinds.at(NodeKind::Cpu).empty())
        pools.push_back(poolFor(NodeKind::Cpu));
    return pools;
}

std::string poolName(const Pool &pool)
{
    const std::string kind = pool.id.substr(0, pool.id.find('-'));
    const auto *found = std::ranges::find(foundPools, kind, &FoundPool::id);
    if (!pool.name.empty() || found == foundPools.end())
        return nameOf(pool);
    return kind == pool.id ? found->name.text()
                           : userText("{} in {}", found->name.text(), pool.id.substr(kind.size() + 1));
}

} // namespace corehour
