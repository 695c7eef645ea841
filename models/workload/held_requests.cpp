#include "models/workload/held_requests.h"

#include "models/core/bytes.h"
#include "models/core/strings.h"
#include "models/workload/request_totals.h"

#include <map>
#include <set>
#include <unordered_map>

namespace corehour {
namespace {

using Sizes = std::set<std::int64_t>;

/// The nodes of the partitions that some jobs name.
struct NodesKnown {
    Sizes cores;
    Sizes memoryMib;
    /// What a request for all of a node's memory shows on each node: that of the partition's first.
    Sizes memoryShownForAll;
    /// The most threads that the site's rules round a job up to.
    int coreStep = 1;
    bool goWhole = false;
    bool areOnSite = false;
};

/// Whether so many nodes, of one or two of these sizes, have just this amount.
bool fillsNodes(std::int64_t amount, std::int64_t nodes, const Sizes &sizes)
{
    return std::ranges::any_of(sizes, [&](std::int64_t small) {
        const std::int64_t more = amount - nodes * small;
        return more == 0 || (more > 0 && std::any_of(sizes.upper_bound(small), sizes.end(), [&](std::int64_t large) {
                                 return more % (large - small) == 0 && more / (large - small) < nodes;
                             }));
    });
}

NodesKnown nodesOnSite(const Scenario &site, const std::string &partitionNames)
{
    const Names names = splitList(partitionNames);
    NodesKnown known{.goWhole = true};
    for (const Partition &partition : site.partitions) {
        const auto isCalled = [&partition](const std::string &name) {
            return nameOf(partition) == name || std::ranges::count(partition.formerNames, name) > 0;
        };
        if (!names.empty() && std::ranges::none_of(names, isCalled))
            continue;
        known.goWhole &= site.scheduling.wholeNodes || partition.wholeNodes;
        for (const NodeGroup &group : site.groups) {
            const NodeType *type = findById(site.nodeTypes, group.type);
            if (!type || group.count == 0 || std::ranges::count(group.partitions, partition.id) == 0)
                continue;
            known.cores.insert(type->schedulableCores());
            known.memoryMib.insert({type->memoryMib, type->schedulableMemoryMib()});
            known.coreStep = std::max(known.coreStep, site.scheduling.wholeCores ? type->threadsPerCore : 1);
        }
    }
    known.areOnSite = !known.cores.empty();
    return known.areOnSite ? known : NodesKnown();
}

Mebibytes askedMemoryOf(const Request &request)
{
    return request.memoryBasis == MemoryBasis::Default ? request.memoryMib : totalMemoryMib(request);
}

std::int64_t nodeCountOf(const RecordedHolding &given, const Request &asked)
{
    return std::max(given.nodes > 0 ? given.nodes : asked.minNodes, 1);
}

/// Adds what one job shows of its partition's nodes.
void learnFrom(const RecordedHolding &given, const Request &asked, NodesKnown &known)
{
    const std::int64_t nodes = nodeCountOf(given, asked);
    if (const std::int64_t cores = given.cores / nodes;
        !known.areOnSite && known.cores.lower_bound(cores) == known.cores.end())
        known.cores = {cores};
    const Mebibytes shown = askedMemoryOf(asked) / nodes;
    const bool areAllAlike = known.memoryMib.size() == 1;
    if (known.memoryMib.contains(shown) && fillsNodes(given.memoryMib, nodes, known.memoryMib)
        && (areAllAlike || given.memoryMib != shown * nodes))
        known.memoryShownForAll.insert(shown);
}

void raiseCores(Request &request, std::int32_t cores, const NodesKnown &known)
{
    if (request.memoryBasis == MemoryBasis::PerCore) {
        request.memoryMib = totalMemoryMib(request);
        request.memoryBasis = MemoryBasis::PerJob;
    }
    const std::int32_t tasks = std::max(request.cores / std::max(request.coresPerTask, 1), 1);
    request.cores = cores;
    const bool keepsItsTasks = cores % tasks == 0 && (!known.areOnSite || cores / tasks <= *known.cores.rbegin());
    request.coresPerTask = keepsItsTasks ? cores / tasks : 1;
    if (!keepsItsTasks)
        request.tasksPerNode = {};
}

void holdCores(Request &request, const RecordedHolding &given, const NodesKnown &known)
{
    const std::int64_t nodes = nodeCountOf(given, request);
    const std::int64_t extra = given.cores - request.cores;
    if (extra <= 0 || known.goWhole || request.sharing == Sharing::Nobody || extra <= (known.coreStep - 1) * nodes)
        return;
    // Without the site's nodes, a second thread for each core, or for the last on each node, is the likelier reason.
    const bool mayBeThreads = !known.areOnSite && (extra == request.cores || extra <= nodes);
    if (!mayBeThreads && fillsNodes(given.cores, nodes, known.cores))
        request.sharing = Sharing::Nobody;
    else
        raiseCores(request, given.cores, known);
}

void holdMemory(Request &request, const RecordedHolding &given, const NodesKnown &known, bool hasWholeNodes)
{
    const std::int64_t nodes = nodeCountOf(given, request);
    const Mebibytes asked = askedMemoryOf(request);
    if (given.memoryMib == 0 || (request.memoryBasis == MemoryBasis::PerNode && asked == 0))
        return;
    if ((asked == 0 || known.memoryShownForAll.contains(asked / nodes))
        && fillsNodes(given.memoryMib, nodes, known.memoryMib)) {
        request.memoryMib = 0;
        request.memoryBasis = MemoryBasis::PerNode;
        return;
    }
    // An amount for each node is multiplied by the nodes that the job got, and the record may round it.
    const Mebibytes expected = request.memoryBasis == MemoryBasis::PerNode ? request.memoryMib * nodes : asked;
    const bool differs = std::abs(given.memoryMib - expected) > expected / 100;
    if (differs && request.memoryBasis != MemoryBasis::Default && (given.memoryMib < expected || !hasWholeNodes)) {
        request.memoryMib = given.memoryMib;
        request.memoryBasis = MemoryBasis::PerJob;
    }
}

Request heldRequest(Request request, const RecordedHolding &given, const NodesKnown &known)
{
    holdCores(request, given, known);
    const bool hasWholeNodes = known.goWhole || request.sharing == Sharing::Nobody;
    holdMemory(request, given, known, hasWholeNodes);
    const std::int64_t nodes = nodeCountOf(given, request);
    if (!hasWholeNodes && given.gpus > request.gpus * (request.gpuBasis == GpuBasis::PerNode ? nodes : 1)) {
        request.gpus = given.gpus;
        request.gpuBasis = GpuBasis::PerJob;
    }
    return request;
}

} // namespace

Workload withHeldRequests(Workload workload, const Scenario &site)
{
    JobColumns &jobs = workload.jobs;
    const auto caseOf = [&jobs](JobIndex job) {
        return std::uint64_t{jobs.partitions[job]} << 32U | jobs.holding[job];
    };
    std::map<StringId, NodesKnown> nodesByPartitions;
    std::unordered_map<std::uint64_t, std::optional<RequestIndex>> requestByCase;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (jobs.holding[job] == 0 || !requestByCase.try_emplace(caseOf(job)).second)
            continue;
        const auto [known, isNew] = nodesByPartitions.try_emplace(jobs.partitions[job]);
        if (isNew)
            known->second = nodesOnSite(site, workload.strings[jobs.partitions[job]]);
        learnFrom(workload.holdingOf(job), workload.requests[workload.holdingOf(job).asked], known->second);
    }

    std::unordered_map<std::string, RequestIndex> indexes;
    for (RequestIndex index = 0; index < workload.requests.size(); ++index)
        indexes.emplace(bytesOf(workload.requests[index]), index);
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (jobs.holding[job] == 0)
            continue;
        std::optional<RequestIndex> &index = requestByCase.at(caseOf(job));
        if (!index) {
            const RecordedHolding &given = workload.holdingOf(job);
            const Request held =
                heldRequest(workload.requests[given.asked], given, nodesByPartitions.at(jobs.partitions[job]));
            const auto [entry, isNew] =
                indexes.emplace(bytesOf(held), static_cast<RequestIndex>(workload.requests.size()));
            if (isNew)
                workload.requests.push_back(held);
            index = entry->second;
        }
        jobs.request[job] = *index;
    }
    return workload;
}

HeldRequestCounts countHeldRequests(const Workload &workload)
{
    HeldRequestCounts counts;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (workload.jobs.holding[job] == 0)
            continue;
        const Request &asked = workload.requests[workload.holdingOf(job).asked];
        const Request &held = workload.requestOf(job);
        if (held.sharing != asked.sharing)
            ++counts.wholeNodes;
        else if (held.memoryMib == 0 && held.memoryBasis == MemoryBasis::PerNode && held != asked)
            ++counts.allMemory;
        else if (held != asked)
            ++counts.otherAmounts;
    }
    return counts;
}

} // namespace corehour
