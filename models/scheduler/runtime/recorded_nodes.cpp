#include "models/scheduler/runtime/recorded_nodes.h"

#include "models/scheduler/cluster/containers.h"

#include <numeric>

namespace corehour::engine {
namespace {

/// The partition itself, else one whose jobs it takes over.
std::optional<PartitionIndex> predecessorOf(const Partition &partition, const std::vector<Partition> &partitions)
{
    auto found = std::ranges::find(partitions, partition.id, &Partition::id);
    if (found == partitions.end()) {
        found = std::ranges::find_if(partitions, [&partition](const Partition &old) {
            return nameOf(old) == nameOf(partition) || std::ranges::count(partition.formerNames, nameOf(old)) > 0;
        });
    }
    if (found == partitions.end())
        return std::nullopt;
    return static_cast<PartitionIndex>(found - partitions.begin());
}

/// Leaves the classes as they are if none passes.
template <typename Test>
void prefer(std::vector<ClassIndex> &classes, Test passes)
{
    if (std::ranges::any_of(classes, passes))
        std::erase_if(classes, std::not_fn(passes));
}

} // namespace

RecordedNodes::RecordedNodes(const Scenario &scenario, CompiledScenario baseline, const Workload &workload)
    : m_scenario(scenario)
    , m_baseline(baseline)
    , m_workload(workload)
    , m_shapes(baseline, baseline.scenario, workload)
{
}

const std::vector<RecordedNodes::Portion> &RecordedNodes::of(RequestIndex request, const Shape &shape)
{
    std::vector<Portion> &portions = grownAt(m_portionsByShape, shape.index);
    if (portions.empty())
        portions = weigh(suitableClasses(request, m_scenario.partitions[shape.partition]),
                         m_workload.requests[request].gpus > 0);
    return portions;
}

/// For a job that the baseline cannot run, all of its partition; without that, all of the cluster.
std::vector<ClassIndex> RecordedNodes::suitableClasses(RequestIndex request, const Partition &partition)
{
    if (const auto index = predecessorOf(partition, m_baseline.scenario.partitions)) {
        if (const auto shape = m_shapes.find(
                {.request = request, .partition = *index, .maxNodes = m_baseline.scenario.partitions[*index].maxNodes}))
            return (*shape)->reach->classes;
        if (const std::vector<ClassIndex> &classes = m_baseline.cluster.partitions[*index].classes; !classes.empty())
            return classes;
    }
    std::vector<ClassIndex> all(m_baseline.cluster.classes.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

std::vector<RecordedNodes::Portion> RecordedNodes::weigh(std::vector<ClassIndex> classes, bool usesGpus) const
{
    const std::vector<NodeClass> &all = m_baseline.cluster.classes;
    const Date firstDay = m_baseline.scenario.study.firstDay();
    std::erase_if(classes, [&](ClassIndex index) { return all[index].nodeCount == 0; });
    // No history was recorded on nodes that are yet to come.
    prefer(classes, [&](ClassIndex index) { return all[index].group->inServiceFrom <= firstDay; });
    if (usesGpus)
        prefer(classes, [&](ClassIndex index) { return all[index].capacity.gpus != 0; });

    std::vector<Portion> portions;
    double total = 0;
    for (const ClassIndex index : classes) {
        const Resources &each = all[index].capacity;
        const std::int64_t units = std::max(usesGpus ? countOf(each.gpus) : each.cores, 1) * all[index].nodeCount;
        portions.push_back({index, static_cast<double>(units)});
        total += portions.back().share;
    }
    for (Portion &portion : portions)
        portion.share /= total;
    return portions;
}

} // namespace corehour::engine
