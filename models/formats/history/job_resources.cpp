#include "models/formats/history/job_resources.h"

#include "models/core/host_list.h"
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

void applyTasks(const SubmitLine &line, std::int32_t leastCores, Request &request)
{
    const Count leastNodes = positiveIn(line.nodes.substr(0, line.nodes.find('-')));
    const Count mostNodes = positiveIn(line.nodes.substr(line.nodes.find('-') + 1));
    const Count perNode = positiveIn(line.tasksPerNode);
    const Count stated = positiveIn(line.tasks);
    std::int32_t perTask = positiveIn(line.cpusPerTask).value_or(1);

    request.minNodes = leastNodes.value_or(request.minNodes);
    const std::int32_t tasks = stated.value_or(capped(std::int64_t{request.minNodes} * perNode.value_or(1)));
    // As with --cpus-per-gpu: the tasks are as typed, but each is larger.
    if (line.isComplete && (stated || perNode) && leastCores % tasks == 0)
        perTask = std::max(perTask, leastCores / tasks);
    const std::int32_t cores = capped(std::int64_t{tasks} * perTask);
    if (line.isComplete)
        request.cores = std::max(cores, stated || perNode ? leastCores : request.cores);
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

void applyGpus(const SubmitLine &line, std::int32_t leastGpus, Request &request, AttemptLog &log)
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
    if (std::int64_t{request.gpus} * (request.gpuBasis == GpuBasis::PerNode ? request.minNodes : 1) < leastGpus) {
        request.gpus = leastGpus;
        request.gpuBasis = GpuBasis::PerJob;
    }
}

void applyMemory(const SubmitLine &line, Mebibytes leastMib, Request &request)
{
    const auto use = [&](std::optional<Mebibytes> amount, MemoryBasis basis, std::int64_t times) {
        // sacct rounds a total to two decimals of its unit. Zero is all that a node has.
        if (!amount || (*amount > 0 && capped(*amount) * times < leastMib - leastMib / 100))
            return;
        request.memoryMib = capped(*amount);
        request.memoryBasis = basis;
    };
    // A job with GPUs may have had a default for each GPU, which a partition here does not have.
    if (line.isComplete && line.memoryPerGpu.empty() && line.memoryPerCpu.empty() && line.memoryPerNode.empty()
        && request.gpus == 0) {
        request.memoryMib = request.memoryBasis == MemoryBasis::PerJob ? request.memoryMib : 0;
        request.memoryBasis = MemoryBasis::Default;
    }
    use(firstPositive({parseSlurmMemory(line.memoryPerCpu)}), MemoryBasis::PerCore, request.cores);
    use(parseSlurmMemory(line.memoryPerNode), MemoryBasis::PerNode, request.minNodes);
}

void applyHosts(const SubmitLine &line, std::optional<std::int32_t> recordedNodes, Request &request, AttemptLog &log)
{
    // With a slash, it names a file of hosts.
    if (line.hosts.empty() || line.hosts.find('/') != std::string_view::npos)
        return;
    request.requiredHosts = log.intern(line.hosts);
    const auto names = expandHostList(line.hosts);
    if (names && recordedNodes && std::ssize(*names) > *recordedNodes) {
        request.maxNodes = std::max(*recordedNodes, request.minNodes);
        request.mayTakeMoreNodes = false;
    }
}

/// Slurm numbers the resources that a site adds, such as GPUs, from 1001.
bool isNumberOfSite(const std::string &name)
{
    return isDigit(name.front()) && name.size() > 3;
}

} // namespace

JobResources JobResources::readFrom(JobRow &row)
{
    const Tres asked = row.tres(Column::RequestedTres);
    const Tres given = row.tres(Column::AllocatedTres);
    // Large counts are exact in a TRES list, but rounded to 1.02K in their own columns.
    const Count askedNodes = firstPositive({asked.nodes, row.count(Column::RequestedNodes)});
    const Count givenNodes = firstPositive({given.nodes, row.count(Column::Nodes)});
    JobResources resources;
    resources.allocatedNodes = firstPositive({givenNodes, askedNodes});
    resources.requestedNodes = firstPositive({askedNodes, givenNodes});

    const std::int64_t nodes = resources.allocatedNodes.value_or(1);
    const auto total = [&](Column column) {
        return row.count(column).value_or(0) * (row.basisOf(column) == CountedPer::Node ? nodes : 1);
    };
    const Count askedCpus = firstPositive({asked.cpus, total(Column::RequestedCpus)});
    const Count givenCpus = firstPositive({given.cpus, total(Column::Cpus)});
    resources.allocatedCpus = firstPositive({givenCpus, askedCpus});
    resources.requestedCpus = firstPositive({askedCpus, givenCpus});

    const GresGpus gres = row.gres(Column::RequestedGres);
    const GpuCount inGres = totalOf(gres.gpus);
    const Count askedGpus =
        firstPositive({asked.gpus, total(Column::RequestedGpus), inGres.count * (gres.isPerJob ? 1 : nodes)});
    const Count givenGpus =
        firstPositive({given.gpus, total(Column::Gpus), totalOf(row.gres(Column::AllocatedGres).gpus).count});
    resources.allocatedGpus = firstPositive({givenGpus, askedGpus}).value_or(0);
    resources.requestedGpus = askedGpus.value_or(resources.allocatedGpus);
    resources.gpuModel = asked.gpus ? totalOf(asked.gpusByModel).model : inGres.model;

    resources.statedRequest = {.memoryMib = asked.memoryMib.value_or(0),
                               .cores = askedCpus.value_or(0),
                               .nodes = askedNodes.value_or(0),
                               .gpus = firstPositive({asked.gpus}).value_or(0)};
    resources.statedHolding = {.memoryMib = given.memoryMib.value_or(0),
                               .cores = givenCpus.value_or(0),
                               .nodes = givenNodes.value_or(0),
                               .gpus = givenGpus.value_or(0)};
    resources.sharing = parseExclusive(row.text(Column::Exclusive));
    resources.hasNumberedResource = !givenGpus && std::ranges::any_of(given.others, isNumberOfSite);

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
                    .features = log.intern(resources.constraints),
                    .sharing = resources.sharing};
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

Request shapedRequest(const SubmitLine &line, const JobResources &resources, AttemptLog &log)
{
    Request request = recordedRequest(resources, log);
    applyTasks(line, resources.statedRequest.cores, request);
    applyGpus(line, resources.statedRequest.gpus, request, log);
    applyMemory(line, resources.statedRequest.memoryMib, request);
    applyHosts(line, resources.allocatedNodes, request, log);
    if (!line.constraint.empty())
        request.features = log.intern(line.constraint);
    return request;
}

} // namespace corehour
