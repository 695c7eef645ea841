#include "models/formats/cluster/node_import.h"

#include "models/core/host_list.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/formats/cluster/fields.h"
#include "models/formats/cluster/node_folding.h"
#include "models/formats/cluster/node_reading.h"
#include "models/scenario/hardware/node_layout.h"

namespace corehour::cluster {
namespace {

using Nodes = NodeTable::Nodes;

/// gres.conf gives the models of the GPUs that slurm.conf only counts. Where they disagree, Slurm goes by slurm.conf.
bool tellsMore(const GpuCounts &devices, const GpuCounts &counted)
{
    return counted.size() == 1 && counted.contains("") && totalOf(devices) == totalOf(counted);
}

bool isHostName(std::string_view name)
{
    return std::ranges::none_of(name, [](unsigned char c) { return c <= ' ' || c > '~' || c == '=' || c == '"'; });
}

/// As fast in feature{fast}; empty for any other name.
std::string featureNamedBy(std::string_view name)
{
    constexpr std::string_view opening = "feature{";
    const bool namesFeature = name.starts_with(opening) && name.ends_with('}');
    return std::string(namesFeature ? name.substr(opening.size(), name.size() - opening.size() - 1) : "");
}

void addThoseWith(const std::string &feature, const NodeTable &table, Nodes &nodes)
{
    for (const std::uint32_t node : feature.empty() ? Nodes() : table.all()) {
        if (const auto &features = table.facts(node).features; features && features->contains(feature))
            nodes.push_back(node);
    }
}

void addTo(GpuCounts &sum, const GpuCounts &more)
{
    // Far above the limit, which is checked later, and far below an overflow.
    constexpr int most = 100'000;
    for (const auto &[model, count] : more) {
        if (totalOf(sum) < most)
            sum[model] += count;
    }
}

class NodeImporter
{
public:
    NodeImporter(NodeTable &table, Findings &findings)
        : m_table(table)
        , m_findings(findings)
    {
    }

    void declare(std::span<const Entry> entries, bool joinsPartitions);
    void declareMembers(std::span<const Entry> partitions, std::span<const Entry> nodeSets);
    void addDevices(std::span<const Entry> entries);
    void inherit(const Scenario &baseline, const NodeLayout &layout, bool keepsGpuModels);
    void addCommonDevices(std::span<const Entry> entries);
    void defineSets(std::span<const Entry> entries);
    void markDown(std::span<const Entry> entries);
    void assignPartitions(std::span<const Entry> partitions);

private:
    Names hostsOf(const Entry &entry, std::string_view hostList) { return Fields(entry, m_findings).expand(hostList); }
    Nodes add(const Entry &entry, const Names &names);
    Nodes membersOf(const Entry &entry);

    NodeTable &m_table;
    Findings &m_findings;
    std::map<std::string, Nodes> m_sets;
    /// Those whose state the running system gave.
    std::set<std::uint32_t> m_reported;
};

Nodes NodeImporter::add(const Entry &entry, const Names &names)
{
    Nodes nodes;
    for (const std::string &name : names) {
        if (!isHostName(name)) {
            m_findings.refuse(entry, userText("“{:.60}” is not a host name.", name));
            break;
        }
        nodes.push_back(m_table.findOrAdd(name));
        if (std::cmp_greater(m_table.size(), maxNodeCount)) {
            m_findings.refuse(entry,
                              userText("The files name more than the limit of {} nodes.", formatCount(maxNodeCount)));
            break;
        }
    }
    return nodes;
}

void NodeImporter::declare(std::span<const Entry> entries, bool joinsPartitions)
{
    std::vector<const Entry *> definitions;
    for (const Entry &entry : entries) {
        const NodeFacts stated = readNodeFacts(entry, m_findings);
        const Nodes nodes = add(entry, hostsOf(entry, entry.name));
        if (const auto count = parseNumber<std::size_t>(entry.value("NodeCount")); count && count != nodes.size())
            m_findings.refuse(entry, userPlural("The row counts {} node but names {}. Its list may be cut short.",
                                                "The row counts {} nodes but names {}. Its list may be cut short.",
                                                *count, formatCount(std::ssize(nodes))));
        definitions.resize(m_table.size());
        for (const std::uint32_t node : entry.source == Source::Configuration ? nodes : Nodes()) {
            if (const Entry *first = std::exchange(definitions[node], &entry); first && m_findings.status())
                m_findings.refuse(entry, userText("The node {} is already defined in {}, line {}.", m_table.name(node),
                                                  *first->file, first->line));
        }
        if (!m_findings.status())
            return;
        if (entry.source == Source::Controller)
            m_reported.insert(nodes.begin(), nodes.end());
        const Names partitions = splitList(entry.value("Partitions"));
        m_table.update(nodes, [&](NodeFacts &facts) {
            const NodeFacts earlier = std::exchange(facts, stated);
            facts.fillFrom(earlier);
            if (joinsPartitions && entry.find("Partitions")) {
                facts.partitions = earlier.partitions.value_or(std::set<std::string>());
                facts.partitions->insert(partitions.begin(), partitions.end());
            }
        });
    }
}

/// scontrol lists only nodes that exist, and with no nodes at all any partition's list is all there is to go by.
void NodeImporter::declareMembers(std::span<const Entry> partitions, std::span<const Entry> nodeSets)
{
    const bool hasNodes = m_table.size() > 0;
    std::set<std::string> notNodes{"ALL", "(null)"};
    for (const Entry &entry : nodeSets)
        notNodes.insert(entry.name);
    for (const Entry &entry : partitions) {
        if (!m_findings.status() || (hasNodes && entry.source != Source::Controller))
            continue;
        Names names = hostsOf(entry, entry.value("Nodes"));
        std::erase_if(names,
                      [&notNodes](const std::string &name) { return notNodes.contains(name) || name.ends_with('}'); });
        add(entry, names);
    }
}

void NodeImporter::addDevices(std::span<const Entry> entries)
{
    std::map<std::uint32_t, GpuCounts> byNode;
    for (const Entry &entry : entries) {
        const GpuCounts devices = readDevices(entry, m_findings);
        for (const std::string &name : devices.empty() ? Names() : hostsOf(entry, entry.name)) {
            if (const auto node = m_table.find(name))
                addTo(byNode[*node], devices);
        }
    }
    std::map<GpuCounts, Nodes> alike;
    for (const auto &[node, devices] : byNode)
        alike[devices].push_back(node);
    for (const auto &batch : alike) {
        m_table.update(batch.second, [&, &devices = batch.first](NodeFacts &facts) {
            if (!facts.gpus || tellsMore(devices, *facts.gpus))
                facts.gpus = devices;
            else if (totalOf(devices) != totalOf(*facts.gpus))
                m_findings.note(userText("gres.conf and the nodes' own Gres give different numbers of GPUs for some "
                                         "nodes. As in Slurm, the nodes' own numbers count."));
        });
    }
}

/// A line with no NodeName is from the gres.conf of some nodes; which ones shows only by their number of GPUs.
void NodeImporter::addCommonDevices(std::span<const Entry> entries)
{
    GpuCounts onEveryNode;
    for (const Entry &entry : entries)
        addTo(onEveryNode, entry.name.empty() ? readDevices(entry, m_findings) : GpuCounts());
    m_table.update(m_table.all(), [&onEveryNode](NodeFacts &facts) {
        if (facts.gpus && tellsMore(onEveryNode, *facts.gpus))
            facts.gpus = onEveryNode;
    });
}

void NodeImporter::inherit(const Scenario &baseline, const NodeLayout &layout, bool keepsGpuModels)
{
    std::map<std::size_t, Nodes> byGroup;
    std::vector<std::size_t> unlisted;
    for (std::size_t place = 0; place < layout.names.size(); ++place) {
        if (const auto node = m_table.find(layout.names[place]))
            byGroup[layout.groups[place]].push_back(*node);
        else
            unlisted.push_back(place);
    }
    Names gone;
    for (const std::size_t place : unlisted) {
        const NodeGroup &group = baseline.groups[layout.groups[place]];
        const bool stays = !byGroup.empty() && !byGroup.contains(layout.groups[place])
                           && (outlastsItsNodes(group, baseline) || group.hosts.empty());
        if (!stays)
            gone.push_back(layout.names[place]);
        else if (group.owned && group.retiresOn && !group.hosts.empty())
            m_findings.note(userText("These files no longer list the nodes of “{}”. They count until their retirement "
                                     "on {}; correct that day if they went sooner.",
                                     nameOf(group), formatDay(*group.retiresOn)));
    }
    if (!gone.empty())
        m_findings.note(
            userText("The baseline had nodes that these files do not list, which are removed: {}.", someOf(gone)));
    const std::vector<NodeFacts> formerFacts = factsOfGroups(baseline);
    for (const auto &[group, nodes] : byGroup) {
        m_table.update(nodes, [&former = formerFacts[group], keepsGpuModels](NodeFacts &facts) {
            // A listing that shows more than the baseline has is of a node that has changed.
            if (!facts.cores && facts.leastCores > former.cores)
                facts.cores = facts.leastCores;
            if (!facts.memoryMib && facts.leastMemoryMib > former.memoryMib)
                facts.memoryMib = facts.leastMemoryMib;
            if (keepsGpuModels && facts.gpus && former.gpus && tellsMore(*former.gpus, *facts.gpus))
                facts.gpus = former.gpus;
            facts.fillFrom(former);
        });
    }
}

Nodes NodeImporter::membersOf(const Entry &entry)
{
    Nodes nodes;
    Names unknown;
    std::set<std::string> setsTaken;
    for (const std::string &name : hostsOf(entry, Fields(entry, m_findings).text("Nodes").value_or(""))) {
        if (const auto node = m_table.find(name))
            nodes.push_back(*node);
        else if (equalsIgnoringCase(name, "ALL"))
            return m_table.all();
        else if (const std::string feature = featureNamedBy(name); !feature.empty())
            addThoseWith(setsTaken.insert(name).second ? feature : "", m_table, nodes);
        else if (const auto set = m_sets.find(name); set == m_sets.end())
            unknown.push_back(name);
        else if (setsTaken.insert(name).second)
            nodes.insert(nodes.end(), set->second.begin(), set->second.end());
    }
    if (!unknown.empty())
        m_findings.note(
            userText("{} lists nodes that are not defined, which are left out: {}.", entry.name, someOf(unknown)));
    std::ranges::sort(nodes);
    nodes.erase(std::ranges::unique(nodes).begin(), nodes.end());
    return nodes;
}

void NodeImporter::defineSets(std::span<const Entry> entries)
{
    for (const Entry &entry : entries) {
        Nodes nodes = membersOf(entry);
        addThoseWith(std::string(entry.value("Feature")), m_table, nodes);
        m_sets[entry.name] = std::move(nodes);
    }
}

void NodeImporter::markDown(std::span<const Entry> entries)
{
    for (Entry entry : entries) {
        entry.set({"Nodes", entry.name});
        if (!entry.find("State"))
            entry.set({"State", "DOWN"});
        Nodes nodes = membersOf(entry);
        std::erase_if(nodes, [this](std::uint32_t node) { return m_reported.contains(node); });
        m_table.update(nodes, [&entry](NodeFacts &facts) { facts.listedAs = listedStateOf(entry); });
    }
}

void NodeImporter::assignPartitions(std::span<const Entry> partitions)
{
    m_table.update(m_table.all(), [](NodeFacts &facts) { facts.partitions.emplace(); });
    for (const Entry &entry : partitions)
        m_table.update(membersOf(entry), [&entry](NodeFacts &facts) { facts.partitions->insert(entry.name); });
}

} // namespace

std::string withFeaturesSpeltOut(const std::string &hostList, const NodeTable &table)
{
    if (hostList.find('{') == std::string::npos)
        return hostList;
    Names hosts;
    for (const std::string &name : expandHostList(hostList).value_or(Names())) {
        Nodes nodes;
        addThoseWith(featureNamedBy(name), table, nodes);
        for (const std::uint32_t node : nodes)
            hosts.push_back(table.name(node));
        if (nodes.empty())
            hosts.push_back(name);
        if (std::ssize(hosts) > maxNodeCount)
            break;
    }
    return compressHostList(hosts);
}

void importNodes(const Scenario &baseline, const Records &records, std::span<const Entry> partitions, NodeTable &table,
                 Findings &findings)
{
    const bool arePartitionsDefined = !partitions.empty() && partitions.front().source != Source::Listing;
    // A baseline whose host names are at fault has no nodes to match.
    const NodeLayout layout = layOutNodes(baseline).value_or(NodeLayout());
    NodeImporter importer(table, findings);
    importer.declare(records.about(Subject::Node), !arePartitionsDefined);
    if (!records.mentions(Subject::Node)) {
        for (const std::string &name : layout.names)
            table.findOrAdd(name);
    }
    importer.declareMembers(partitions, records.about(Subject::NodeSet));
    if (!findings.status())
        return;
    importer.addDevices(records.about(Subject::Gres));
    importer.inherit(baseline, layout, !records.mentions(Subject::Gres));
    importer.addCommonDevices(records.about(Subject::Gres));
    importer.defineSets(records.about(Subject::NodeSet));
    importer.markDown(records.about(Subject::DownNodes));
    if (arePartitionsDefined)
        importer.assignPartitions(partitions);
}

} // namespace corehour::cluster
