#include "models/formats/history/job_resources.h"

#include "models/core/strings.h"

#include <algorithm>

namespace corehour {
namespace {

using Count = std::optional<std::int32_t>;

std::int32_t capped(std::int64_t count)
{
    return static_cast<std::int32_t>(std::min<std::int64_t>(count, largestCount));
}

Count firstPositive(std::initializer_list<std::optional<std::int64_t>> counts)
{
    const auto *found = std::ranges::find_if(counts, [](const auto &count) { return count > 0; });
    return found == counts.end() ? std::nullopt : Count(capped(**found));
}

Count positiveIn(std::string_view text)
{
    return firstPositive({parseSlurmCount(text)});
}

/// The sum, with the model if there is only one.
GpuCount totalOf(const std::vector<GpuCount> &gpus)
{
    GpuCount total{.model = gpus.size() == 1 ? gpus.front().model : ""};
    for (const GpuCount &gpu : gpus)
        total.count = capped(total.count + gpu.count);
    return total;
}

GpuCount gpusIn(std::string_view gres)
{
    return gres.empty() ? GpuCount() : totalOf(parseGresGpus(gres).value_or(std::vector<GpuCount>()));
}

/// Of an option such as --gpus, which takes [type:]count.
GpuCount gpusInOption(std::string_view list)
{
    std::string gres;
    for (const std::string &item : splitList(list))
        gres += "gpu:" + item + ",";
    return gpusIn(gres);
}

void applyTasks(const SubmitLine &line, Request &request)
{
    const Count leastNodes = positiveIn(line.nodes.substr(0, line.nodes.find('-')));
    const Count mostNodes = positiveIn(line.nodes.substr(line.nodes.find('-') + 1));
    const Count perNode = positiveIn(line.tasksPerNode);
    const Count stated = positiveIn(line.tasks);
    const std::int32_t perTask = positiveIn(line.cpusPerTask).value_or(1);

    request.minNodes = leastNodes.value_or(request.minNodes);
    const std::int32_t tasks = stated.value_or(capped(std::int64_t{request.minNodes} * perNode.value_or(1)));
    const std::int32_t cores = capped(std::int64_t{tasks} * perTask);
    if (line.isComplete)
        request.cores = stated || perNode ? cores : std::max(cores, request.cores);
    request.coresPerTask = request.cores % perTask == 0 ? perTask : 1;
    const std::int32_t taskCount = request.cores / request.coresPerTask;
    if (perNode && request.cores == cores) {
        request.tasksPerNode = *perNode;
        request.minNodes = std::max(request.minNodes, divideRoundingUp(tasks, *perNode));
    }
    request.minNodes = std::min(request.minNodes, taskCount);
    if (!leastNodes && !line.isComplete)
        return;

    request.mayTakeMoreNodes = false;
    if (perNode && !stated)
        request.maxNodes = request.minNodes;
    else if (!leastNodes && !stated && !line.gpus.empty())
        request.maxNodes = {};
    else
        request.maxNodes = std::clamp(mostNodes.value_or(taskCount), request.minNodes, taskCount);
}

void applyGpus(const SubmitLine &line, Request &request, AttemptLog &log)
{
    const auto use = [&](const GpuCount &gpus, std::int64_t times, GpuBasis basis) {
        if (gpus.count == 0)
            return;
        request.gpus = capped(gpus.count * times);
        request.gpuModel = log.intern(gpus.model);
        request.gpuBasis = basis;
    };
    if (line.isComplete)
        use(gpusInOption(line.gpusPerTask), request.cores / request.coresPerTask, GpuBasis::PerJob);
    use(gpusIn(line.gres), 1, GpuBasis::PerNode);
    use(gpusInOption(line.gpusPerNode), 1, GpuBasis::PerNode);
    use(gpusInOption(line.gpus), 1, GpuBasis::PerJob);
}

void applyMemory(const SubmitLine &line, Request &request)
{
    const auto use = [&request](std::optional<Mebibytes> amount, MemoryBasis basis) {
        if (!amount)
            return;
        request.memoryMib = capped(*amount);
        request.memoryBasis = basis;
    };
    if (line.isComplete && line.memoryPerGpu.empty())
        use(request.memoryBasis == MemoryBasis::PerJob ? request.memoryMib : 0, MemoryBasis::Default);
    use(firstPositive({parseSlurmMemory(line.memoryPerCpu)}), MemoryBasis::PerCore);
    use(parseSlurmMemory(line.memoryPerNode), MemoryBasis::PerNode);
}

} // namespace

JobResources JobResources::readFrom(JobRow &row)
{
    const Tres asked = row.tres(Column::RequestedTres);
    const Tres given = row.tres(Column::AllocatedTres);
    // Large counts are exact in a TRES list, but rounded to 1.02K in their own columns.
    const Count askedCpus = firstPositive({asked.cpus, row.count(Column::RequestedCpus)});
    const Count askedNodes = firstPositive({asked.nodes, row.count(Column::RequestedNodes)});

    JobResources resources;
    resources.allocatedCpus = firstPositive({given.cpus, row.count(Column::Cpus), askedCpus});
    resources.requestedCpus = firstPositive({askedCpus, resources.allocatedCpus});
    resources.allocatedNodes = firstPositive({given.nodes, row.count(Column::Nodes), askedNodes});
    resources.requestedNodes = firstPositive({askedNodes, resources.allocatedNodes});

    const GpuCount perNode = totalOf(row.gres(Column::RequestedGres));
    const Count askedGpus = firstPositive({asked.gpus, perNode.count * resources.allocatedNodes.value_or(1)});
    const Count givenGpus =
        firstPositive({given.gpus, row.count(Column::Gpus), totalOf(row.gres(Column::AllocatedGres)).count});
    resources.allocatedGpus = firstPositive({givenGpus, askedGpus}).value_or(0);
    resources.requestedGpus = askedGpus.value_or(resources.allocatedGpus);
    resources.gpuModel = asked.gpus ? totalOf(asked.gpusByModel).model : perNode.model;

    resources.memory = row.memory();
    const bool isTotal = !resources.memory || resources.memory->basis == MemoryBasis::PerJob;
    if (isTotal && asked.memoryMib > 0)
        resources.memory = {*asked.memoryMib};
    else if (!resources.memory && given.memoryMib > 0)
        resources.memory = {*given.memoryMib};

    if (!row.isCut(Column::Constraints) && !isBlankCell(row.text(Column::Constraints)))
        resources.constraints = row.text(Column::Constraints);
    return resources;
}

Mebibytes JobResources::totalMemoryMib() const
{
    if (!memory)
        return 0;
    if (memory->basis == MemoryBasis::PerCore)
        return memory->mib * requestedCpus.value_or(1);
    return memory->mib * (memory->basis == MemoryBasis::PerNode ? allocatedNodes.value_or(1) : 1);
}

void JobResources::askForAllocatedCpus()
{
    if (memory && memory->basis == MemoryBasis::PerCore)
        memory = {totalMemoryMib()};
    requestedCpus = allocatedCpus;
    requestedNodes = allocatedNodes;
}

Request recordedRequest(const JobResources &resources, AttemptLog &log)
{
    Request request{.cores = resources.requestedCpus.value_or(1),
                    .gpus = resources.requestedGpus,
                    .gpuModel = log.intern(resources.gpuModel),
                    .features = log.intern(resources.constraints)};
    request.minNodes = std::min(resources.requestedNodes.value_or(1), request.cores);
    // A job that was given more nodes than its record asks for named no number of them.
    if (resources.requestedNodes && resources.allocatedNodes <= resources.requestedNodes) {
        request.maxNodes = request.minNodes;
        request.mayTakeMoreNodes = true;
    }
    if (request.maxNodes && request.gpus % request.minNodes == 0)
        request.gpus /= request.minNodes;
    else if (request.gpus > 0)
        request.gpuBasis = GpuBasis::PerJob;
    if (resources.memory) {
        request.memoryMib = resources.memory->mib;
        request.memoryBasis = resources.memory->basis;
    }
    return request;
}

Request shapedBy(const SubmitLine &line, Request request, AttemptLog &log)
{
    applyTasks(line, request);
    applyGpus(line, request, log);
    applyMemory(line, request);
    request.sharing = line.exclusive ? Sharing::Nobody : Sharing::Anyone;
    if (!line.constraint.empty())
        request.features = log.intern(line.constraint);
    // With a slash, it names a file of hosts.
    if (line.hosts.find('/') == std::string_view::npos)
        request.requiredHosts = log.intern(line.hosts);
    return request;
}

} // namespace corehour
