#include "models/scheduler/placement/shape_rules.h"

#include "models/core/host_list.h"
#include "models/scenario/policy/default_memory.h"

namespace corehour::engine {
namespace {

/// More than any node has, and small enough to multiply by a core count.
constexpr Mebibytes hugeMemoryMib = Mebibytes{1} << 31U;

void sizeMemory(const Request &request, const MemoryRules &rules, Shape &shape)
{
    // Without a default Slurm gives a job all of each node's memory, and the record shows how much that was.
    switch (request.memoryBasis == MemoryBasis::Default && rules == MemoryRules() ? MemoryBasis::PerJob
                                                                                  : request.memoryBasis) {
    case MemoryBasis::Default: {
        const DefaultMemory given = defaultMemoryUnder(rules);
        shape.memoryPerNodeMib = given.perNodeMib;
        shape.memoryPerCoreMib = given.perCoreMib;
        break;
    }
    case MemoryBasis::PerCore:
        shape.memoryPerCoreMib = request.memoryMib;
        break;
    case MemoryBasis::PerNode:
        shape.memoryPerNodeMib = request.memoryMib;
        shape.allMemory = request.memoryMib == 0;
        break;
    case MemoryBasis::PerJob:
        if (shape.minNodes == shape.maxNodes)
            shape.memoryPerNodeMib = request.memoryMib / shape.minNodes;
        else
            shape.memoryPerCoreMib = request.memoryMib / (shape.tasks * shape.coresPerTask);
        break;
    }
    shape.memoryPerCoreMib = std::clamp<Mebibytes>(shape.memoryPerCoreMib, 0, hugeMemoryMib);
    shape.memoryPerNodeMib = std::clamp<Mebibytes>(shape.memoryPerNodeMib, 0, hugeMemoryMib);
}

void raiseCoresForMemory(Mebibytes maxPerCoreMib, Shape &shape)
{
    shape.coresForMemory = divideRoundingUp(shape.memoryPerNodeMib, maxPerCoreMib);
    if (shape.memoryPerCoreMib > maxPerCoreMib) {
        const std::int64_t factor = divideRoundingUp(shape.memoryPerCoreMib, maxPerCoreMib);
        shape.coresPerTask = std::min(shape.coresPerTask * factor, hugeMemoryMib);
        shape.memoryPerCoreMib /= factor;
    }
}

/// Each step becomes one task. The job keeps the memory that it asked for.
void roundUpToSteps(std::int64_t step, Shape &shape)
{
    const auto stepsFor = [step](std::int64_t cores) { return divideRoundingUp(cores, step); };
    const std::int64_t cores = shape.tasks * shape.coresPerTask;
    const std::int64_t tasksPerNode = std::min(shape.mostTasksPerNode, shape.tasks);
    const std::int64_t stepsPerNode = stepsFor(tasksPerNode * shape.coresPerTask);
    const std::int64_t steps =
        shape.tasks / tasksPerNode * stepsPerNode + stepsFor(shape.tasks % tasksPerNode * shape.coresPerTask);
    shape.tasks = std::max(steps, shape.minNodes * stepsFor(shape.leastCoresPerNode));
    shape.coresPerTask = step;
    shape.mostTasksPerNode = std::max(stepsPerNode, stepsFor(shape.leastCoresPerNode));
    shape.coresForMemory = stepsFor(shape.coresForMemory) * step;
    shape.leastCoresPerNode = stepsFor(shape.leastCoresPerNode) * step;
    const double dilution = static_cast<double>(cores) / static_cast<double>(shape.tasks * step);
    shape.memoryPerCoreMib = static_cast<Mebibytes>(static_cast<double>(shape.memoryPerCoreMib) * dilution);
    if (shape.totalGpus == 0)
        shape.maxNodes = std::min(shape.maxNodes, shape.tasks);
}

} // namespace

Shape sizeShape(const Request &request, const Partition &partition, const Scheduling &scheduling)
{
    Shape shape;
    shape.exclusive = request.sharing == Sharing::Nobody || partition.wholeNodes || scheduling.wholeNodes;
    shape.coresPerTask = std::max(request.coresPerTask, 1);
    shape.minNodes = std::max(request.minNodes, 1);
    shape.tasks = std::max(divideRoundingUp<std::int64_t>(request.cores, shape.coresPerTask), shape.minNodes);

    const bool spreadsGpus = request.gpus > 0 && request.gpuBasis == GpuBasis::PerJob;
    shape.totalGpus = spreadsGpus ? request.gpus : 0;
    shape.gpusPerNode = spreadsGpus ? 1 : std::max(request.gpus, 0);
    const std::int64_t mostUseful = spreadsGpus ? shape.totalGpus : shape.tasks;
    shape.maxNodes =
        std::max(std::min<std::int64_t>(request.maxNodes.valueOr(maxNodeCount), mostUseful), shape.minNodes);
    if (spreadsGpus && shape.totalGpus < shape.minNodes)
        shape.totalGpus = shape.minNodes;

    const MemoryRules rules = memoryRulesOf(partition, scheduling);
    if (scheduling.countMemory)
        sizeMemory(request, rules, shape);
    if (rules.maxPerCoreMib)
        raiseCoresForMemory(*rules.maxPerCoreMib, shape);

    std::int64_t leastTasks = 1;
    if (request.tasksPerNode.valueOr(0) > 0) {
        shape.mostTasksPerNode = *request.tasksPerNode;
        leastTasks = std::min(shape.mostTasksPerNode, shape.tasks / shape.minNodes);
    }
    shape.leastCoresPerNode = std::max(leastTasks * shape.coresPerTask, shape.coresForMemory);
    if (partition.coreStep && !shape.exclusive)
        roundUpToSteps(*partition.coreStep, shape);
    return shape;
}

Request withFreeNodeCount(Request request)
{
    const std::int64_t nodes = std::max(request.minNodes, 1);
    if (request.memoryBasis == MemoryBasis::PerNode && request.memoryMib > 0) {
        request.memoryBasis = MemoryBasis::PerJob;
        request.memoryMib = std::min(request.memoryMib, hugeMemoryMib) * nodes;
    }
    if (request.gpuBasis == GpuBasis::PerNode) {
        request.gpuBasis = GpuBasis::PerJob;
        request.gpus = static_cast<std::int32_t>(
            std::min<std::int64_t>(request.gpus * nodes, std::numeric_limits<std::int32_t>::max()));
    }
    request.tasksPerNode = {};
    request.maxNodes = {};
    return request;
}

} // namespace corehour::engine
