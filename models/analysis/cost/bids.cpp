#include "models/analysis/cost/bids.h"

#include "models/scenario/hardware/node_speed.h"
#include "models/scenario/hardware/totals.h"
#include "models/workload/job_classes.h"
#include "models/workload/request_totals.h"

#include <cmath>
#include <map>

namespace corehour {
namespace {

WorkKind kindOf(const Request &request)
{
    return request.gpus > 0 ? WorkKind::Gpu : WorkKind::Cpu;
}

/// Its GPUs if it has any, else its cores.
double unitsOf(const Request &request)
{
    return static_cast<double>(request.gpus > 0 ? totalGpus(request) : request.cores);
}

double mostNodesFor(const Request &request, const NodeType &type)
{
    const bool asksPerNode =
        request.memoryBasis == MemoryBasis::PerNode || (request.gpus > 0 && request.gpuBasis == GpuBasis::PerNode);
    const double forCores = std::ceil(static_cast<double>(request.cores) / type.schedulableCores());
    if (request.maxNodes && !request.mayTakeMoreNodes && request.sharing != Sharing::Nobody)
        return *request.maxNodes;
    if (request.maxNodes || asksPerNode)
        return std::max<double>(request.maxNodes.valueOr(request.minNodes), forCores);
    return std::max(request.cores / std::max(request.coresPerTask, 1), 1);
}

/// The cores or GPUs that such jobs keep busy on a node full of them, once the scarcest resource has run out.
/// None if they do not fit.
double usableUnits(const Request &request, const NodeType &type)
{
    if (type.schedulableCores() <= 0 || type.schedulableMemoryMib() <= 0 || (request.gpus > 0 && type.gpus.empty()))
        return 0;
    const double nodes =
        std::max({static_cast<double>(request.cores) / type.schedulableCores(),
                  static_cast<double>(totalMemoryMib(request)) / static_cast<double>(type.schedulableMemoryMib()),
                  request.gpus > 0 ? unitsOf(request) / type.gpuCount() : 0});
    if (nodes <= 0 || nodes > mostNodesFor(request, type))
        return 0;
    return unitsOf(request) / nodes;
}

/// Speeds are averaged over time, not over work: a node that is slow at half the work spends most of its time on it.
std::optional<Bid> bidOf(const NodeType &type, WorkKind kind, const WorkMix &mix)
{
    double all = 0;
    double nodeSeconds = 0;
    Bid bid{type.id, kind, *type.price + type.feePerNode};
    for (const WorkPart &part : mix) {
        if (kindOf(part.request) != kind)
            continue;
        all += part.work;
        bid.benchmarked += benchmarkFor(type, part.jobClass) ? part.work : 0;
        if (const double units = usableUnits(part.request, type); units > 0) {
            bid.fitting += part.work;
            nodeSeconds += part.work / (units * speedFor(type, part.jobClass));
        }
    }
    if (all == 0)
        return std::nullopt;
    bid.capacity = nodeSeconds > 0 ? bid.fitting / nodeSeconds * bid.fitting / all : 0;
    bid.fitting /= all;
    bid.benchmarked /= all;
    return bid;
}

bool statesSpeed(const NodeType &type)
{
    return type.speed != 1 || !type.benchmarks.empty();
}

bool isMadeFor(const NodeType &type, WorkKind kind)
{
    return type.gpus.empty() == (kind == WorkKind::Cpu);
}

std::string processorOf(const NodeType &type, WorkKind kind)
{
    return kind == WorkKind::Cpu ? type.cpu : type.gpus.front().name;
}

/// The bids are those of one kind of work.
void settleSpeeds(std::span<Bid> bids, const Scenario &scenario, const RatedSpeed &rated)
{
    const WorkKind kind = bids.front().kind;
    const auto typeOfBid = [&scenario](const Bid &bid) -> const NodeType & {
        return *findById(scenario.nodeTypes, bid.typeId);
    };
    const auto ratingOf = [&](const NodeType &type) { return rated(type, kind == WorkKind::Gpu); };
    const bool anyIsStated = std::ranges::any_of(bids, statesSpeed, typeOfBid);
    // Where nothing is stated, any scale will do, so it is that of a type that has a rating.
    const NodeType &scale = *std::ranges::max_element(scenario.nodeTypes, {}, [&](const NodeType &type) {
        const bool isCandidate = isMadeFor(type, kind) && !statesSpeed(type);
        return std::tuple(isCandidate, isCandidate && !anyIsStated && ratingOf(type), anyIsStated || type.price,
                          nodesOfType(scenario, type.id));
    });
    bool allAreKnown = true;
    for (Bid &bid : bids) {
        const NodeType &type = typeOfBid(bid);
        const bool isLikeScale = &type == &scale
                                 || (isMadeFor(scale, kind) && !processorOf(type, kind).empty()
                                     && processorOf(type, kind) == processorOf(scale, kind));
        if (statesSpeed(type) || isLikeScale)
            continue;
        const auto own = ratingOf(type);
        const auto unit = ratingOf(scale);
        bid.speed = own && unit ? SpeedBasis::Assumed : SpeedBasis::Unknown;
        bid.capacity *= own && unit ? *own / *unit : 1;
        allAreKnown = allAreKnown && (bid.speed != SpeedBasis::Unknown || !isMadeFor(type, kind));
    }
    for (Bid &bid : bids)
        bid.isRanked = allAreKnown && bid.speed != SpeedBasis::Unknown;
}

WorkMix evenMix(const std::vector<JobClass> &classes)
{
    WorkMix mix;
    for (const int gpus : {0, 1}) {
        const std::size_t before = mix.size();
        for (const JobClass &jobClass : classes) {
            if (jobClass.gpus != (gpus > 0 ? GpuUse::Without : GpuUse::With))
                mix.push_back({jobClass.id, {.gpus = gpus}, 1});
        }
        if (mix.size() == before)
            mix.push_back({{}, {.gpus = gpus}, 1});
    }
    return mix;
}

} // namespace

WorkMix workMixOf(const Workload *workload, const std::vector<JobClass> &classes)
{
    if (!workload || workload->size() == 0)
        return evenMix(classes);
    const JobClasses sorted(*workload, classes);
    std::map<std::pair<JobClassIndex, RequestIndex>, double> seconds;
    for (JobIndex job = 0; job < workload->size(); ++job) {
        if (!workload->gaveUp(job))
            seconds[{sorted.indexOf(job), workload->jobs.request[job]}] +=
                static_cast<double>(workload->jobs.runTime[job]);
    }
    WorkMix mix;
    for (const auto &[key, total] : seconds) {
        const Request &request = workload->requests[key.second];
        mix.push_back({sorted.all()[key.first].id, request, total * unitsOf(request)});
    }
    return mix;
}

std::vector<Bid> bidsOf(const Scenario &scenario, const WorkMix &mix, const RatedSpeed &rated)
{
    std::vector<Bid> bids;
    for (const NodeType &type : scenario.nodeTypes) {
        for (const WorkKind kind : {WorkKind::Cpu, WorkKind::Gpu}) {
            const bool competes = type.price > Money() && (kind == WorkKind::Cpu || !type.gpus.empty());
            if (const auto bid = competes ? bidOf(type, kind, mix) : std::nullopt)
                bids.push_back(*bid);
        }
    }
    std::ranges::stable_sort(bids, {}, &Bid::kind);
    for (const WorkKind kind : {WorkKind::Cpu, WorkKind::Gpu}) {
        if (const auto own = std::ranges::equal_range(bids, kind, {}, &Bid::kind); !own.empty())
            settleSpeeds({own.begin(), own.end()}, scenario, rated);
    }
    std::ranges::stable_sort(
        bids, {}, [](const Bid &bid) { return std::pair(bid.kind, bid.isRanked ? -bid.capacityPerMoney() : 1); });
    return bids;
}

Scenario withAllNodeTypes(std::span<const Scenario *const> designs)
{
    Scenario all = *designs.front();
    for (const Scenario *design : designs) {
        for (const NodeType &type : design->nodeTypes) {
            if (!findById(all.nodeTypes, type.id))
                all.nodeTypes.push_back(type);
        }
    }
    return all;
}

} // namespace corehour
