#include "models/scheduler/runtime/io_slowdown.h"

#include "models/scenario/hardware/totals.h"

namespace corehour::engine {

IoSlowdown::IoSlowdown(const Cluster &cluster, const IoDesign &simulated, const IoDesign &baseline)
    : m_cluster(cluster)
    , m_baseline(baseline.scenario)
    , m_classes(simulated.classes)
    , m_baselineClasses(baseline.classes)
    , m_load(simulated.scenario, simulated.overheads, cluster.partitions.size())
    , m_baselineLoad(baseline.scenario, baseline.overheads, cluster.partitions.size())
    , m_baselineCores(static_cast<double>(schedulableCoresOf(m_baseline)))
    , m_busyCores(cluster.partitions.size())
    , m_ones(cluster.partitions.size(), 1)
    , m_baselineWeights(m_ones)
{
    for (const Partition &partition : simulated.scenario.partitions) {
        const auto cores = static_cast<double>(schedulableCoresOf(nodesIn(m_baseline, partition)));
        m_baselineCoresIn.push_back(cores > 0 ? cores : m_baselineCores);
    }
}

void IoSlowdown::count(const Run &run, std::int64_t cores)
{
    m_load.add(m_classes.indexOf(run.job), run.partition, cores);
    m_baselineLoad.add(m_baselineClasses.indexOf(run.job), run.partition, cores);
    m_busyCores[run.partition] += cores;
}

double IoSlowdown::factorOf(const Run &run, const Placement &placement)
{
    const JobClassIndex now = m_classes.indexOf(run.job);
    const JobClassIndex then = m_baselineClasses.indexOf(run.job);
    if (m_classes.of(run.job).data.tier.empty())
        return 1;
    weighBaseline();
    double load = m_load.loadOf(now, m_ones);
    double baselineLoad = m_baselineLoad.loadOf(then, m_baselineWeights);
    const std::vector<Sharing> &sharing = sharingOf(now, then);
    for (const NodeShare &share : placement) {
        const Sharing &link = sharing[m_cluster.classOf(share)];
        load = std::max(load, m_load.gbPerCoreSecond(now) * link.simulated);
        baselineLoad = std::max(baselineLoad, m_baselineLoad.gbPerCoreSecond(then) * link.baseline);
    }
    const double ioShare = m_baselineLoad.ioShare(then);
    // Faster storage saves a job at most the time that it spent on it.
    const double contention =
        std::max(1 - ioShare, slowdownUnder(load, m_load.ioShare(now)) / slowdownUnder(baselineLoad, ioShare));
    return contention * (m_load.purgeSlowdown(now, run.cores) / m_baselineLoad.purgeSlowdown(then, run.cores));
}

void IoSlowdown::weighBaseline()
{
    double total = 0;
    for (std::size_t partition = 0; partition < m_busyCores.size(); ++partition) {
        const auto busy = static_cast<double>(m_busyCores[partition]);
        const double fitting = std::min(busy, m_baselineCoresIn[partition]);
        m_baselineWeights[partition] = busy > 0 ? fitting / busy : 1;
        total += fitting;
    }
    if (total > m_baselineCores) {
        for (double &weight : m_baselineWeights)
            weight *= m_baselineCores / total;
    }
}

/// A link that is known on one side only is taken to be the same on the other.
const std::vector<IoSlowdown::Sharing> &IoSlowdown::sharingOf(JobClassIndex jobClass, JobClassIndex baselineClass)
{
    std::vector<Sharing> &sharing = m_sharing[{jobClass, baselineClass}];
    while (sharing.size() < m_cluster.classes.size()) {
        const NodeGroup &group = *m_cluster.classes[sharing.size()].group;
        const auto now = m_load.coresPerLink(jobClass, group);
        const auto then = baselineSharing(baselineClass, group);
        sharing.push_back({now.value_or(then.value_or(0)), then.value_or(now.value_or(0))});
    }
    return sharing;
}

/// A group that the baseline lacks is compared with the mean of the nodes that share a partition with it there.
std::optional<double> IoSlowdown::baselineSharing(JobClassIndex jobClass, const NodeGroup &group) const
{
    if (const NodeGroup *same = findById(m_baseline.groups, group.id); same && same->count > 0)
        return m_baselineLoad.coresPerLink(jobClass, *same);
    double sum = 0;
    double nodes = 0;
    for (const NodeGroup &old : m_baseline.groups) {
        const auto sharing = m_baselineLoad.coresPerLink(jobClass, old);
        if (sharing && std::ranges::find_first_of(old.partitions, group.partitions) != old.partitions.end()) {
            sum += *sharing * old.count;
            nodes += old.count;
        }
    }
    return nodes > 0 ? std::optional(sum / nodes) : std::nullopt;
}

} // namespace corehour::engine
