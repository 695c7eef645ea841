#include "models/formats/cluster/writers/conf_writer.h"

#include "models/core/host_list.h"
#include "models/formats/cluster/writers/scheduling_writer.h"
#include "models/formats/cluster/writers/setting_list.h"

#include <map>
#include <unordered_set>

namespace corehour::cluster {
namespace {

std::string billingText(const BillingWeights &billing)
{
    return SettingList()
        .add("CPU", billing.core)
        .add("Mem", billing.memoryGib ? fmt::format("{}G", *billing.memoryGib) : "")
        .add("GRES/gpu", billing.gpu)
        .add("Node", billing.node)
        .text(",");
}

/// Slurm ignores the accounts denied where there is a list of those allowed.
void addAccounts(const Partition &partition, SettingList &line)
{
    std::unordered_set<std::string> denied;
    for (const std::string &name : partition.deniedAccounts)
        denied.insert(lowerCased(name));
    Names allowed = partition.allowedAccounts;
    std::erase_if(allowed, [&denied](const std::string &name) { return denied.contains(lowerCased(name)); });
    if (partition.allowedAccounts.empty())
        line.add("DenyAccounts", partition.deniedAccounts);
    else
        line.add("AllowAccounts", allowed.empty() ? Names{"root"} : allowed);
}

/// Removes switches with nothing under them, and then those that this leaves with nothing.
void dropEmptySwitches(std::vector<TopologySwitch> &switches)
{
    for (std::size_t before = 0; before != switches.size();) {
        before = switches.size();
        std::unordered_set<std::string> names;
        for (const TopologySwitch &entry : switches)
            names.insert(nameOf(entry));
        for (TopologySwitch &entry : switches)
            std::erase_if(entry.switches, [&names](const std::string &name) { return !names.contains(name); });
        std::erase_if(switches,
                      [](const TopologySwitch &entry) { return entry.hosts.empty() && entry.switches.empty(); });
    }
}

/// Hangs a new leaf under the top of the tree, as Slurm runs no job on nodes that no switch joins.
void addLeaf(std::vector<TopologySwitch> &switches, const Names &hosts)
{
    std::unordered_set<std::string> children;
    std::unordered_set<std::string> names;
    for (const TopologySwitch &entry : switches) {
        names.insert(nameOf(entry));
        children.insert(entry.switches.begin(), entry.switches.end());
    }
    std::string name = "added";
    while (names.contains(name))
        name += '_';
    const auto top = std::ranges::find_if(switches, [&children](const TopologySwitch &entry) {
        return !entry.switches.empty() && !children.contains(nameOf(entry));
    });
    if (top != switches.end())
        top->switches.push_back(name);
    switches.push_back({.name = name, .hosts = compressHostList(hosts)});
}

} // namespace

ConfWriter::ConfWriter(const Scenario &scenario, const NodeLayout &layout)
    : m_scenario(scenario)
    , m_layout(layout)
{
    std::map<std::uint32_t, Names> hosts;
    for (std::size_t node = 0; node < layout.names.size(); ++node)
        hosts[layout.groups[node]].push_back(layout.names[node]);
    for (const auto &[index, names] : hosts) {
        const NodeGroup &group = scenario.groups[index];
        m_groups.push_back({&group, findById(scenario.nodeTypes, group.type), compressHostList(names)});
    }
}

std::string ConfWriter::nodes() const
{
    std::string text;
    for (const auto &[group, type, hosts] : m_groups) {
        Names gres;
        for (const Gpu &gpu : type->gpus)
            gres.push_back(fmt::format("gpu{}{}:{}", gpu.name.empty() ? "" : ":", gpu.name, gpu.count));
        SettingList line;
        line.add("NodeName", hosts)
            .add("CPUs", type->cores)
            .addUnless("ThreadsPerCore", type->threadsPerCore, 1)
            .addUnless("CoreSpecCount", type->reservedCores / type->threadsPerCore, 0)
            .add("RealMemory", type->memoryMib)
            .addUnless("MemSpecLimit", type->reservedMemoryMib, 0)
            .add("Gres", gres)
            .addUnless("Weight", group->weight, 1)
            .add("Features", group->features)
            .add("State", spellingOf(group->listedAs));
        text += line.text() + '\n';
    }
    return text;
}

std::string ConfWriter::partitions() const
{
    std::unordered_map<std::string, Names> members;
    for (const Group &group : m_groups) {
        for (const std::string &id : group.group->partitions)
            members[id].push_back(group.hosts);
    }
    const NameIndex qos(m_scenario.qos);
    std::string text;
    for (const Partition &partition : m_scenario.partitions) {
        SettingList line;
        line.add("PartitionName", nameOf(partition))
            .add("Nodes", members.contains(partition.id) ? members[partition.id] : Names{"\"\""})
            .add("Default", partition.isDefault ? "YES" : "")
            .add("Hidden", partition.isHidden ? "YES" : "")
            .addTime("MaxTime", partition.maxTime)
            .addTime("DefaultTime", partition.defaultTime)
            .add("MaxNodes", partition.maxNodes)
            .add("OverSubscribe",
                 partition.wholeNodes || needsExclusivePartitions(m_scenario.scheduling) ? "EXCLUSIVE" : "")
            .add("ExclusiveUser", partition.oneUserPerNode ? "YES" : "")
            .add(partition.memory)
            .addUnless("PriorityTier", partition.priorityTier, 1)
            .addUnless("PriorityJobFactor", partition.priorityFactor, 1)
            .add("QOS", qos.of(partition.qos))
            .add("AllowQos", qos.of(partition.allowedQos))
            .add("PreemptMode", spellingOf(partition.preemptMode))
            .addUnless("GraceTime", partition.graceTime, 0)
            .add("TRESBillingWeights", billingText(partition.billing));
        addAccounts(partition, line);
        text += line.text() + '\n';
    }
    return text;
}

std::string ConfWriter::gres() const
{
    std::string text;
    for (const auto &[group, type, hosts] : m_groups) {
        int first = 0;
        for (const Gpu &gpu : type->gpus) {
            const std::string devices =
                gpu.count == 1 ? std::to_string(first) : fmt::format("[{}-{}]", first, first + gpu.count - 1);
            first += gpu.count;
            SettingList line;
            line.add("NodeName", hosts).add("Name", "gpu").add("Type", gpu.name).add("File", "/dev/nvidia" + devices);
            text += line.text() + '\n';
        }
    }
    return text;
}

Result<std::string> ConfWriter::topology() const
{
    std::vector<TopologySwitch> switches = m_scenario.scheduling.topology;
    if (switches.empty())
        return std::string();
    const std::unordered_set<std::string_view> existing(m_layout.names.begin(), m_layout.names.end());
    std::unordered_set<std::string> placed;
    for (TopologySwitch &entry : switches) {
        auto hosts = expandHostList(entry.hosts);
        if (!hosts)
            return failureOf(hosts);
        if (!hosts->empty() && !entry.switches.empty())
            return fail(
                userText("Slurm lets the switch “{}” have nodes or switches under it, but not both.", nameOf(entry)));
        std::erase_if(*hosts, [&existing](const std::string &name) { return !existing.contains(name); });
        placed.insert(hosts->begin(), hosts->end());
        entry.hosts = compressHostList(*hosts);
    }
    Names unplaced = m_layout.names;
    std::erase_if(unplaced, [&placed](const std::string &name) { return placed.contains(name); });
    if (!unplaced.empty())
        addLeaf(switches, unplaced);
    dropEmptySwitches(switches);

    std::string text;
    for (const TopologySwitch &entry : switches)
        text += SettingList()
                    .add("SwitchName", nameOf(entry))
                    .add("Nodes", entry.hosts)
                    .add("Switches", entry.switches)
                    .text()
                + '\n';
    return text;
}

} // namespace corehour::cluster
