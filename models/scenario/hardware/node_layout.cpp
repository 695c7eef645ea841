#include "models/scenario/hardware/node_layout.h"

#include "models/core/host_list.h"
#include "models/core/quantity_text.h"

namespace corehour {
namespace {

struct Node {
    std::string name;
    std::uint32_t group = 0;
};

Status appendNodes(const NodeGroup &group, std::uint32_t groupIndex, std::vector<Node> &nodes)
{
    auto names = expandHostList(group.hosts);
    if (!names)
        return failureOf(names);
    const std::size_t named = names->size();
    for (std::size_t i = 0; std::cmp_less(i, group.count); ++i) {
        nodes.push_back(
            {i < named ? std::move((*names)[i]) : fmt::format("{}-{}", group.id, i - named + 1), groupIndex});
    }
    return {};
}

} // namespace

Result<NodeLayout> layOutNodes(const Scenario &scenario)
{
    std::int64_t count = 0;
    for (const NodeGroup &group : scenario.groups)
        count += std::max(group.count, 0);
    if (count > maxNodeCount)
        return fail(
            userText("The cluster has {} nodes; the limit is {}.", formatCount(count), formatCount(maxNodeCount)));

    std::vector<Node> nodes;
    nodes.reserve(count);
    for (std::uint32_t index = 0; index < scenario.groups.size(); ++index) {
        if (const Status appended = appendNodes(scenario.groups[index], index, nodes); !appended)
            return failureOf(appended);
    }
    if (!std::ranges::is_sorted(nodes, isNaturallyBefore, &Node::name))
        std::ranges::sort(nodes, isNaturallyBefore, &Node::name);
    if (const auto twice = std::ranges::adjacent_find(nodes, {}, &Node::name); twice != nodes.end())
        return fail(userText("Two nodes are named {}.", twice->name));

    NodeLayout layout;
    layout.names.reserve(nodes.size());
    for (Node &node : nodes) {
        layout.names.push_back(std::move(node.name));
        layout.groups.push_back(node.group);
    }
    return layout;
}

} // namespace corehour
