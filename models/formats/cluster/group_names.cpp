#include "models/formats/cluster/group_names.h"

#include "models/core/host_list.h"
#include "models/core/strings.h"
#include "models/formats/cluster/id_pool.h"

#include <map>

namespace corehour::cluster {
namespace {

struct Standing {
    bool isOutOfSight = false;
    std::int64_t nodes = 0;
    std::size_t place = 0;

    auto operator<=>(const Standing &) const = default;
};

/// The groups by the name of their smallest partition, which is empty for those in none.
std::map<std::string, std::vector<NodeGroup *>> byHomePartition(Scenario &scenario,
                                                                const std::set<std::string> &outOfSight)
{
    std::map<std::string, Standing> standings;
    for (const Partition &partition : scenario.partitions)
        standings.emplace(partition.id, Standing{outOfSight.contains(partition.name), 0, standings.size()});
    for (NodeGroup &group : scenario.groups) {
        std::erase_if(group.partitions, [&standings](const std::string &id) { return !standings.contains(id); });
        for (const std::string &id : group.partitions)
            standings.at(id).nodes += group.count;
    }
    std::map<std::string, std::vector<NodeGroup *>> homes;
    for (NodeGroup &group : scenario.groups) {
        const auto home =
            std::ranges::min_element(group.partitions, {}, [&](const std::string &id) { return standings.at(id); });
        homes[home == group.partitions.end() ? "" : nameOf(scenario.partitions[standings.at(*home).place])].push_back(
            &group);
    }
    return homes;
}

/// The shortest feature that none of the neighbours has, or else the hosts. Empty if their list is long.
std::string markOf(const NodeGroup &group, const std::map<std::string, int> &featureCounts)
{
    std::string mark;
    for (const std::string &feature : group.features) {
        if (featureCounts.at(feature) == 1 && (mark.empty() || feature.size() < mark.size()))
            mark = feature;
    }
    constexpr std::size_t longestHostList = 20;
    if (!mark.empty() || group.hosts.size() <= longestHostList)
        return mark.empty() ? group.hosts : mark;
    return {};
}

std::map<std::string, int> countFeatures(const std::vector<NodeGroup *> &groups)
{
    std::map<std::string, int> counts;
    for (const NodeGroup *group : groups) {
        for (const std::string &feature : group->features)
            ++counts[feature];
    }
    return counts;
}

} // namespace

void nameNewGroups(Scenario &scenario, const std::vector<NodeGroup> &formerGroups,
                   const std::set<std::string> &outOfSight)
{
    IdPool ids(formerGroups);
    for (const auto &[partition, groups] : byHomePartition(scenario, outOfSight)) {
        const std::map<std::string, int> featureCounts = countFeatures(groups);
        int parts = 0;
        for (NodeGroup *group : groups) {
            if (!group->id.empty())
                continue;
            const bool needsMark = partition.empty() || groups.size() > 1;
            const std::string mark = needsMark ? markOf(*group, featureCounts) : "";
            const bool isNumbered = needsMark && mark.empty();
            const std::string first = isNumbered ? expandHostList(group->hosts)->front() : mark;
            group->name = trimmed(fmt::format("{} {}", partition, first));
            group->id = ids.make(group->name);
            if (isNumbered)
                group->name =
                    userText("{}, part {}", partition.empty() ? userText("In no partition") : partition, ++parts);
        }
    }
}

} // namespace corehour::cluster
