#include "models/formats/site/fit/recorded_hardware.h"

#include "models/core/strings.h"
#include "models/formats/cluster/group_names.h"
#include "models/formats/cluster/id_pool.h"
#include "models/formats/cluster/node_folding.h"
#include "models/formats/cluster/other_scheduler.h"

namespace corehour::fit {
namespace {

struct GpuUse {
    Peak peak;
    StringId model = 0;
};

std::map<std::uint32_t, GpuUse> gpuUseByNode(const Record &record)
{
    std::map<std::uint32_t, GpuUse> uses;
    for (const Run &run : record.runs()) {
        const Record::Nodes nodes = run.gpus > 0 ? record.nodesOf(run) : Record::Nodes();
        // Grid Engine names only the first of a job's hosts.
        const auto spread = std::max<std::int64_t>(std::ssize(nodes), record.workload().holdingOf(run.job).nodes);
        for (const std::uint32_t node : nodes) {
            uses[node].peak.add(run, run.gpus / spread);
            uses[node].model = std::max(uses[node].model, record.workload().requestOf(run.job).gpuModel);
        }
    }
    return uses;
}

void addGpusInUse(Scenario &scenario, const Record &record, Names &sentences)
{
    constexpr std::int64_t mostGpus = 1024;
    const NodeLayout layout = layOutNodes(scenario).value_or(NodeLayout());
    const std::vector<cluster::NodeFacts> ofGroups = cluster::factsOfGroups(scenario);
    cluster::NodeTable table;
    for (std::size_t node = 0; node < layout.names.size(); ++node)
        table.update({table.findOrAdd(layout.names[node])},
                     [&](cluster::NodeFacts &facts) { facts = ofGroups[layout.groups[node]]; });

    Names raised;
    for (auto &[node, use] : gpuUseByNode(record)) {
        cluster::GpuCounts gpus = table.facts(node).gpus.value_or(cluster::GpuCounts());
        const auto lacking = static_cast<int>(std::min(use.peak.value(), mostGpus)) - cluster::totalOf(gpus);
        if (lacking <= 0)
            continue;
        gpus[gpus.empty() ? record.workload().strings[use.model] : gpus.begin()->first] += lacking;
        table.update({node}, [&gpus](cluster::NodeFacts &facts) { facts.gpus = gpus; });
        raised.push_back(layout.names[node]);
    }
    if (raised.empty())
        return;
    const Scenario before = scenario;
    cluster::foldNodes(table, before, scenario);
    cluster::nameNewGroups(scenario, before.groups, {});
    sentences.push_back(userText("Jobs held more GPUs than the files show for some nodes, which now have the most that "
                                 "were held at once: {}.",
                                 cluster::someOf(raised)));
}

struct QueueUse {
    std::set<StringId> hostLists;
    std::int64_t mostCores = 0;
    std::int64_t mostGpus = 0;
};

std::map<std::string, QueueUse> useOfUnknownQueues(const Scenario &scenario, const Record &record)
{
    const Workload &workload = record.workload();
    std::map<StringId, QueueUse> byText;
    for (const StringId text : workload.jobs.partitions)
        byText[text];
    for (const Run &run : record.runs()) {
        QueueUse &use = byText[workload.jobs.partitions[run.job]];
        use.hostLists.insert(workload.jobs.hosts[run.job]);
        use.mostCores = std::max<std::int64_t>(use.mostCores, run.cores);
        use.mostGpus = std::max<std::int64_t>(use.mostGpus, run.gpus);
    }
    std::map<std::string, QueueUse> uses;
    for (const auto &[text, use] : byText) {
        for (const std::string &name : splitList(workload.strings[text])) {
            if (uses[name].hostLists.empty())
                uses[name] = use;
        }
    }
    for (const Partition &partition : scenario.partitions) {
        uses.erase(nameOf(partition));
        for (const std::string &name : partition.formerNames)
            uses.erase(name);
    }
    return uses;
}

/// A queue is taken to have whole groups, as no history shows every node of each. It gets all of them where those on
/// which its jobs ran are unknown, or too few for its largest job.
std::set<std::size_t> groupsServing(const QueueUse &use, const Scenario &scenario, const NodeLayout &layout,
                                    const Record &record)
{
    std::set<std::size_t> groups;
    for (const StringId list : use.hostLists) {
        for (const std::uint32_t node : record.nodesIn(record.workload().hostLists[list]))
            groups.insert(layout.groups[node]);
    }
    std::int64_t cores = 0;
    std::int64_t gpus = 0;
    for (const std::size_t index : groups) {
        const std::int64_t count = scenario.groups[index].count;
        const NodeType *type = findById(scenario.nodeTypes, scenario.groups[index].type);
        cores += type ? count * type->schedulableCores() : 0;
        gpus += type ? count * type->gpuCount() : 0;
    }
    if (groups.empty() || cores < use.mostCores || gpus < use.mostGpus)
        groups.insert(layout.groups.begin(), layout.groups.end());
    return groups;
}

void addQueuesInUse(Scenario &scenario, const Record &record, Names &sentences)
{
    const NodeLayout layout = layOutNodes(scenario).value_or(NodeLayout());
    cluster::IdPool ids(scenario.partitions);
    Names added;
    for (const auto &[name, use] : useOfUnknownQueues(scenario, record)) {
        scenario.partitions.push_back({.id = ids.make(name), .name = name});
        for (const std::size_t group : groupsServing(use, scenario, layout, record))
            scenario.groups[group].partitions.push_back(scenario.partitions.back().id);
        added.push_back(name);
    }
    if (!added.empty())
        sentences.push_back(userText("Queues that only the history names became partitions with no limits, on the node "
                                     "groups where their jobs ran or else on all: {}.",
                                     cluster::someOf(added)));
}

} // namespace

void completeOtherScheduler(Scenario &scenario, const Record &record, Names &sentences)
{
    if (!cluster::runsOtherScheduler(scenario.scheduling))
        return;
    addGpusInUse(scenario, record, sentences);
    addQueuesInUse(scenario, record, sentences);
}

} // namespace corehour::fit
