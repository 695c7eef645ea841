#include "models/formats/cluster/read_cluster.h"

#include "models/core/host_list.h"
#include "models/formats/cluster/association_import.h"
#include "models/formats/cluster/group_names.h"
#include "models/formats/cluster/node_folding.h"
#include "models/formats/cluster/node_import.h"
#include "models/formats/cluster/other_scheduler.h"
#include "models/formats/cluster/partition_import.h"
#include "models/formats/cluster/readers/cluster_files.h"
#include "models/formats/cluster/reservation_import.h"
#include "models/formats/cluster/scheduling_import.h"

namespace corehour {
namespace {

using namespace cluster;

/// Lays what the files say over a baseline. A first import is the same over an empty one.
class Importer
{
public:
    Importer(const Scenario &baseline, const Records &records, Findings &findings)
        : m_baseline(records.otherScheduler() && !records.mentions(Subject::Scheduler)
                         ? withStandInPolicy(baseline, *records.otherScheduler(), findings)
                         : baseline)
        , m_records(records)
        , m_findings(findings)
        , m_partitions(partitionEntries(records))
        , m_scenario(m_baseline)
    {
    }

    Scenario run(const std::optional<TimeZone> &timeZone);
    const SettledTotals &settled() const { return m_settled; }

private:
    void importHardware();
    void noteGaps(const NodeTable &table);
    void putAllInOnePartition(NodeTable &table);
    void listNotModelled();

    Scenario m_baseline;
    const Records &m_records;
    Findings &m_findings;
    std::vector<Entry> m_partitions;
    Scenario m_scenario;
    SettledTotals m_settled;
};

Scenario Importer::run(const std::optional<TimeZone> &timeZone)
{
    for (const std::string &note : m_records.notes())
        m_findings.note(note);
    m_scenario.scheduling = importScheduling(m_baseline.scheduling, m_records, m_findings);
    m_scenario.reservations = importReservations(m_baseline.reservations, m_records, timeZone, m_findings);
    QosBook qos(m_baseline.qos, m_records, m_findings);
    const auto preemption =
        m_records.mentions(Subject::Scheduler) ? std::optional(m_scenario.scheduling.preemption) : std::nullopt;
    m_scenario.partitions = importPartitions(m_baseline.partitions, m_partitions, preemption, qos, m_findings);
    m_scenario.associations =
        importAssociations(m_baseline.associations, m_scenario.partitions, m_records, qos, m_findings);
    m_scenario.qos = std::move(qos).finish(m_scenario, m_findings);
    m_settled.partitions = !m_partitions.empty();
    if (m_records.mentions(Subject::Node) || m_records.mentions(Subject::DownNodes) || m_records.mentions(Subject::Gres)
        || !m_partitions.empty())
        importHardware();
    listNotModelled();
    return std::move(m_scenario);
}

void Importer::importHardware()
{
    m_baseline = withAllListedNodes(std::move(m_baseline));
    NodeTable table;
    importNodes(m_baseline, m_records, m_partitions, table, m_findings);
    if (!m_findings.status() || table.size() == 0)
        return;
    // LSF lists the GPUs of all its hosts in a table of their own.
    if (m_records.otherScheduler() && m_records.mentions(Subject::Gres))
        table.update(table.all(), [](NodeFacts &facts) { facts.fillFrom({.gpus = GpuCounts()}); });
    noteGaps(table);
    if (m_scenario.partitions.empty())
        putAllInOnePartition(table);
    else if (m_records.otherScheduler())
        joinQueues(table, m_scenario.partitions, m_partitions);
    for (TopologySwitch &leaf : m_scenario.scheduling.topology)
        leaf.hosts = withFeaturesSpeltOut(leaf.hosts, table);
    foldNodes(table, m_baseline, m_scenario);

    std::set<std::string> outOfSight;
    for (const Entry &partition : m_partitions) {
        if (isOutOfSight(partition))
            outOfSight.insert(partition.name);
    }
    nameNewGroups(m_scenario, m_baseline.groups, outOfSight);
    if (!m_records.mentions(Subject::Node))
        return;
    for (NodeGroup &group : m_scenario.groups) {
        const Names hosts = expandHostList(group.hosts).value_or(Names());
        group.owned |= group.count > 0 && !hosts.empty() && table.find(hosts.front());
    }
    if (std::ranges::none_of(m_baseline.groups, &NodeGroup::count) && !m_records.mentions(Subject::Scheduler)
        && !m_records.otherScheduler()) {
        m_scenario.scheduling.policy = Policy::Slurm;
        m_findings.note(userText("The files do not give the scheduler's settings. Add slurm.conf or the output of "
                                 "scontrol show config."));
    }
}

void Importer::noteGaps(const NodeTable &table)
{
    const auto countOf = [&table](auto lacks) {
        return std::ranges::count_if(table.all(), lacks,
                                     [&table](std::uint32_t node) -> const NodeFacts & { return table.facts(node); });
    };
    const auto noCores = countOf([](const NodeFacts &facts) { return !facts.cores; });
    const auto noMemory = countOf([](const NodeFacts &facts) { return !facts.memoryMib; });
    const auto noGpus = countOf([](const NodeFacts &facts) { return !facts.gpus; });
    m_settled = {true, noCores == 0, noMemory == 0, noGpus == 0, m_settled.partitions};
    if (noCores > 0)
        m_findings.note(userPlural("The files do not settle the cores of {} node, so it has the least that the files "
                                   "show, or one. Add slurm.conf or the output of scontrol show nodes.",
                                   "The files do not settle the cores of {} nodes, so they have the least that the "
                                   "files show, or one. Add slurm.conf or the output of scontrol show nodes.",
                                   noCores));
    if (noMemory > 0)
        m_findings.note(userPlural("The files do not settle the memory of {} node: it is missing, summed up, or may be "
                                   "cut short by its column. The node has the least that the files show.",
                                   "The files do not settle the memory of {} nodes: it is missing, summed up, or may "
                                   "be cut short by its column. They have the least that the files show.",
                                   noMemory));
    if (noGpus > 0)
        m_findings.note(userPlural("The files do not say whether {} node has GPUs, so it has none.",
                                   "The files do not say whether {} nodes have GPUs, so they have none.", noGpus));
    if (countOf([](const NodeFacts &facts) { return !facts.memoryMib && facts.leastMemoryMib == 1; }) > 0
        && !m_records.mentions(Subject::Scheduler)) {
        m_scenario.scheduling.countMemory = false;
        m_findings.note(userText("Memory is not counted, as some nodes show none."));
    }
}

void Importer::putAllInOnePartition(NodeTable &table)
{
    m_findings.note(userText("The files name no partition, so all nodes are put into one."));
    m_scenario.partitions.push_back({.id = "all", .name = "all", .isDefault = true});
    table.update(table.all(), [](NodeFacts &facts) { facts.partitions = std::set<std::string>{"all"}; });
}

/// What was listed of a subject stays listed until files that define it are read again.
void Importer::listNotModelled()
{
    std::set<std::string> names = m_findings.omitted();
    for (const std::string &name : m_baseline.scheduling.notModelled) {
        const Subject subject = Findings::subjectOf(name);
        const auto entries = m_records.about(subject);
        const bool isSinfoOnly = (subject == Subject::Node || subject == Subject::Partition) && !entries.empty()
                                 && entries.back().source == Source::Listing;
        if (!m_records.mentions(subject) || isSinfoOnly)
            names.insert(name);
    }
    if (m_records.mentions(Subject::Switch) && !m_scenario.scheduling.topology.empty())
        names.erase("TopologyPlugin");
    m_scenario.scheduling.notModelled.assign(names.begin(), names.end());
}

} // namespace

bool isClusterFile(std::string_view head)
{
    return hasKnownForm(head);
}

Result<ClusterImport> readCluster(std::span<const std::string> paths, const std::optional<TimeZone> &timeZone)
{
    auto records = readRecords(paths);
    if (!records)
        return failureOf(records);
    const Scenario empty{.scheduling = {.policy = Policy::Slurm}};
    Findings findings;
    Importer importer(empty, *records, findings);
    Scenario scenario = importer.run(timeZone);
    if (!findings.status())
        return failureOf(findings.status());
    return ClusterImport{std::move(scenario), findings.notes(), importer.settled(),
                         std::make_shared<const Records>(std::move(*records)), timeZone};
}

Scenario withImportedCluster(const Scenario &baseline, const ClusterImport &import)
{
    // Whatever is wrong with the files was refused when they were read.
    Findings findings;
    return Importer(baseline, *import.records, findings).run(import.timeZone);
}

Names notesOnUpdate(const Scenario &baseline, const ClusterImport &import)
{
    Findings findings;
    Importer(baseline, *import.records, findings).run(import.timeZone);
    return findings.notes();
}

} // namespace corehour
