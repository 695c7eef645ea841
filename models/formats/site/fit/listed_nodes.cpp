#include "models/formats/site/fit/listed_nodes.h"

#include "models/core/host_list.h"
#include "models/formats/cluster/group_names.h"

#include <map>

namespace corehour::fit {
namespace {

/// A group with more nodes than names has been made the user's own.
bool isInDoubt(const NodeGroup &group)
{
    return group.listedAs != ListedState::Up
           && std::cmp_equal(expandHostList(group.hosts).value_or(Names()).size(), group.count);
}

class NodeSettler
{
public:
    NodeSettler(Scenario &scenario, const Record &record);
    void settle(Names &sentences);

private:
    const NodeGroup &groupOf(std::size_t node) const { return m_scenario.groups[m_groups[node]]; }
    bool countThoseThatRanJobs();
    void countUpToPeaks();
    void countUpTo(const std::string &partition, std::int64_t cores, std::int64_t gpus);
    void describe(bool isByName, Names &sentences) const;
    void regroup();

    Scenario &m_scenario;
    const Record &m_record;
    std::vector<std::uint32_t> m_groups;
    std::vector<bool> m_isGroupInDoubt;
    std::vector<bool> m_isCounted;
};

NodeSettler::NodeSettler(Scenario &scenario, const Record &record)
    : m_scenario(scenario)
    , m_record(record)
    , m_groups(layOutNodes(scenario).value_or(NodeLayout()).groups)
{
    for (const NodeGroup &group : scenario.groups)
        m_isGroupInDoubt.push_back(isInDoubt(group));
    for (const std::uint32_t group : m_groups) {
        const bool isFuture = scenario.groups[group].listedAs == ListedState::Future;
        m_isCounted.push_back(!m_isGroupInDoubt[group] || (record.runs().empty() && !isFuture));
    }
}

void NodeSettler::settle(Names &sentences)
{
    const bool isByName = countThoseThatRanJobs();
    if (!isByName)
        countUpToPeaks();
    describe(isByName, sentences);
    regroup();
}

/// False if most jobs do not say where they ran.
bool NodeSettler::countThoseThatRanJobs()
{
    const Workload &workload = m_record.workload();
    std::vector<std::size_t> jobsByList(workload.hostLists.size());
    for (const Run &run : m_record.runs())
        ++jobsByList[workload.jobs.hosts[run.job]];
    std::size_t placedJobs = 0;
    for (std::size_t list = 0; list < jobsByList.size(); ++list) {
        const Record::Nodes nodes = jobsByList[list] > 0 ? m_record.nodesIn(workload.hostLists[list]) : Record::Nodes();
        placedJobs += nodes.empty() ? 0 : jobsByList[list];
        for (const std::uint32_t node : nodes)
            m_isCounted[node] = m_isCounted[node] || groupOf(node).listedAs != ListedState::Future;
    }
    return 2 * placedJobs > m_record.runs().size();
}

void NodeSettler::countUpToPeaks()
{
    struct Peaks {
        Peak cores;
        Peak gpus;
    };
    const Workload &workload = m_record.workload();
    std::map<std::string_view, Peaks> byPartition;
    Peaks inAll;
    for (const Run &run : m_record.runs()) {
        for (Peaks *peaks : {&byPartition[workload.strings[workload.jobs.partitions[run.job]]], &inAll}) {
            peaks->cores.add(run, run.cores);
            peaks->gpus.add(run, run.gpus);
        }
    }
    for (const Partition &partition : m_scenario.partitions) {
        Peaks &peaks = byPartition[nameOf(partition)];
        countUpTo(partition.id, peaks.cores.value(), peaks.gpus.value());
    }
    countUpTo("", inAll.cores.value(), inAll.gpus.value());
}

/// With no partition, in the whole cluster. A site's own nodes are taken before those in the cloud.
void NodeSettler::countUpTo(const std::string &partition, std::int64_t cores, std::int64_t gpus)
{
    std::vector<const NodeType *> types;
    for (const NodeGroup &group : m_scenario.groups) {
        const bool serves = partition.empty() || std::ranges::count(group.partitions, partition) > 0;
        types.push_back(serves ? findById(m_scenario.nodeTypes, group.type) : nullptr);
    }
    const auto take = [&](std::size_t node) {
        m_isCounted[node] = true;
        cores -= types[m_groups[node]]->schedulableCores();
        gpus -= types[m_groups[node]]->gpuCount();
    };
    for (std::size_t node = 0; node < m_groups.size(); ++node) {
        if (m_isCounted[node] && types[m_groups[node]])
            take(node);
    }
    for (const ListedState state : {ListedState::Down, ListedState::Cloud}) {
        for (std::size_t node = 0; node < m_groups.size(); ++node) {
            const NodeType *type = types[m_groups[node]];
            if (type && !m_isCounted[node] && groupOf(node).listedAs == state
                && (cores > 0 || (gpus > 0 && type->gpuCount() > 0)))
                take(node);
        }
    }
}

void NodeSettler::describe(bool isByName, Names &sentences) const
{
    std::map<std::pair<ListedState, bool>, Names> fates;
    for (std::size_t node = 0; node < m_groups.size(); ++node) {
        if (m_isGroupInDoubt[m_groups[node]])
            fates[{groupOf(node).listedAs, m_isCounted[node]}].push_back(m_record.nodeNames()[node]);
    }
    for (const auto &[fate, hosts] : fates) {
        const auto &[state, isCounted] = fate;
        constexpr std::size_t longestList = 200;
        std::string list = compressHostList(hosts);
        if (list.size() > longestList)
            list = list.substr(0, list.rfind(',', longestList)) + ",…";
        const char *word = state == ListedState::Down ? "DOWN" : "CLOUD";
        if (state == ListedState::Future)
            sentences.push_back(userText("Nodes listed as FUTURE are no capacity: {}.", list));
        else if (m_record.runs().empty())
            sentences.push_back(
                userText("Nodes listed as {} count until a history shows whether they run jobs: {}.", word, list));
        else if (isByName && isCounted)
            sentences.push_back(userText("Nodes listed as {} count, as jobs ran on them: {}.", word, list));
        else if (isByName)
            sentences.push_back(userText("Nodes listed as {} are left out, as no job ran on them: {}.", word, list));
        else if (isCounted)
            sentences.push_back(
                userText("Nodes listed as {} count, as the history's peak in use needs them: {}.", word, list));
        else
            sentences.push_back(userText(
                "Nodes listed as {} are left out, as the history's peak in use does not need them: {}.", word, list));
    }
}

void NodeSettler::regroup()
{
    std::vector<Names> counted(m_scenario.groups.size());
    std::vector<Names> leftOut(m_scenario.groups.size());
    for (std::size_t node = 0; node < m_groups.size(); ++node)
        (m_isCounted[node] ? counted : leftOut)[m_groups[node]].push_back(m_record.nodeNames()[node]);
    const std::vector<NodeGroup> before = std::exchange(m_scenario.groups, {});
    for (std::size_t index = 0; index < before.size(); ++index) {
        NodeGroup &group = m_scenario.groups.emplace_back(before[index]);
        if (leftOut[index].empty())
            continue;
        group.count = static_cast<int>(counted[index].size());
        if (counted[index].empty())
            continue;
        group.hosts = compressHostList(counted[index]);
        NodeGroup rest = group;
        rest.id = rest.name = "";
        rest.count = 0;
        rest.hosts = compressHostList(leftOut[index]);
        // An import lists groups in the order of their hosts.
        const bool isFirst = isNaturallyBefore(leftOut[index].front(), counted[index].front());
        m_scenario.groups.insert(m_scenario.groups.end() - (isFirst ? 1 : 0), std::move(rest));
    }
    if (m_scenario.groups.size() > before.size())
        cluster::nameNewGroups(m_scenario, before, {});
}

} // namespace

void settleListedNodes(Scenario &scenario, const Record &record, Names &sentences)
{
    if (std::ranges::any_of(scenario.groups, isInDoubt))
        NodeSettler(scenario, record).settle(sentences);
}

} // namespace corehour::fit
