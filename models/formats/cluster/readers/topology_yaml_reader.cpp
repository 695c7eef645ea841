#include "models/formats/cluster/readers/topology_yaml_reader.h"

#include "models/core/host_list.h"
#include "models/core/strings.h"
#include "models/formats/cluster/key_values.h"
#include "models/formats/cluster/readers/whole_text.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

namespace corehour::cluster {
namespace {

constexpr std::size_t maxYamlMebibytes = 16;

/// Empty where the key is absent. A list becomes a host list.
std::string yamlText(const YAML::Node &map, const char *key)
{
    const YAML::Node value = map[key];
    if (!value || value.IsNull())
        return {};
    return value.IsSequence() ? joined(value.as<Names>(), ",") : value.as<std::string>();
}

Entry entryAt(const YAML::Node &node, Subject subject, std::string name, const Entry &file)
{
    return {subject, Source::Configuration, std::move(name), file.file, node.Mark().line + 1};
}

/// A file that is cut between two switches is still YAML, but lacks some that others name.
Status checkChildren(std::span<const Entry> switches)
{
    std::set<std::string> names;
    for (const Entry &entry : switches)
        names.insert(entry.name);
    for (const Entry &entry : switches) {
        for (const std::string &child : expandHostList(entry.value("Switches")).value_or(Names())) {
            if (!names.contains(child))
                return tl::unexpected(
                    entry.error(userText("The switch {:.60} is not defined. The file may be cut short.", child)));
        }
    }
    return {};
}

Status readSwitches(const YAML::Node &switches, const Entry &topology, Records &records)
{
    for (const YAML::Node &item : switches) {
        Entry entry = entryAt(item, Subject::Switch, yamlText(item, "switch"), topology);
        entry.settings = {{"Topology"}, {"Nodes", yamlText(item, "nodes")}, {"Switches", yamlText(item, "children")}};
        if (entry.name.empty() || (entry.value("Nodes").empty() && entry.value("Switches").empty()))
            return tl::unexpected(
                entry.error(userText("A switch needs a name, and nodes or children. The file may be cut short.")));
        if (Status added = records.add(std::move(entry)); !added)
            return added;
    }
    return checkChildren(records.about(Subject::Switch));
}

/// Empty for one that says of no kind.
std::string pluginOfTopology(const YAML::Node &topology)
{
    for (const auto &member : topology) {
        if (auto key = member.first.as<std::string>();
            !isOneOf(key, "topology cluster_default") && !member.second.IsNull())
            return key;
    }
    return {};
}

Result<Records> readTopologies(const YAML::Node &topologies, const Entry &file)
{
    std::size_t chosen = 0;
    for (std::size_t index = topologies.size(); index-- > 0;)
        chosen = isOneOf(yamlText(topologies[index], "cluster_default"), "true yes") ? index : chosen;
    const YAML::Node topology = topologies[chosen];
    const Entry entry = entryAt(topology, Subject::Topology, pluginOfTopology(topology), file);
    const bool isTree = entry.name == "tree";
    if (entry.name.empty() || (isTree && topology["tree"]["switches"].size() == 0))
        return tl::unexpected(entry.error(userText("The topology has nothing in it. The file may be cut short.")));

    Records records;
    if (topologies.size() > 1)
        records.note(
            userText("Of the topologies, only {} is used, for all partitions.", yamlText(topology, "topology")));
    const Status read = isTree ? readSwitches(topology["tree"]["switches"], entry, records) : Status();
    return read.and_then([&] { return records.add(entry); }).map([&records] { return std::move(records); });
}

} // namespace

bool isTopologyYaml(std::string_view head)
{
    std::vector<std::string_view> lines = meaningfulLines(head);
    std::erase_if(lines, [](std::string_view line) { return line.starts_with('%') || line.starts_with("---"); });
    return !lines.empty() && lines.front().starts_with('-') && std::ranges::any_of(lines, [](std::string_view line) {
        return trimmed(line.substr(line.starts_with('-') ? 1 : 0)).starts_with("topology:");
    });
}

Result<Records> readTopologyYaml(LineReader &lines)
{
    const auto text = wholeTextOf(lines, maxYamlMebibytes);
    if (!text)
        return failureOf(text);
    try {
        return readTopologies(YAML::Load(*text), {.file = std::make_shared<const std::string>(lines.path())});
    } catch (const YAML::Exception &error) {
        return fail(userText("The YAML of the topology is cut short or damaged."), lines.path(),
                    error.mark.is_null() ? std::nullopt : std::optional<std::int64_t>(error.mark.line + 1));
    }
}

} // namespace corehour::cluster
