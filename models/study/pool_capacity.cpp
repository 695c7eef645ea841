#include "models/study/pool_capacity.h"

#include "models/core/strings.h"
#include "models/scenario/hardware/group_type.h"
#include "models/scenario/hardware/node_speed.h"
#include "models/scenario/hardware/service_life.h"
#include "models/study/planned_jobs.h"
#include "models/workload/job_classes.h"
#include "models/workload/job_pools.h"
#include "models/workload/request_totals.h"

#include <cmath>

namespace corehour {

namespace {

/// Of a node that an earlier pool wants, as one with GPUs, a later pool gets about this much.
constexpr double shareLeftOver = 0.4;
/// Nodes that can run this share of a pool's work find enough of it to keep busy.
constexpr double shareThatKeepsBusy = 0.5;

double nodesTakenBy(const Request &request, const NodeType &type)
{
    const double nodes = std::max({static_cast<double>(request.cores) / type.schedulableCores(),
                                   static_cast<double>(totalMemoryMib(request))
                                       / static_cast<double>(std::max<Mebibytes>(type.schedulableMemoryMib(), 1)),
                                   static_cast<double>(totalGpus(request)) / std::max(type.gpuCount(), 1)});
    return request.sharing == Sharing::Nobody ? std::ceil(nodes) : nodes;
}

} // namespace

PoolCapacity::PoolCapacity(const Scenario &baseline, const Workload &history, const Period &period)
    : m_baseline(baseline)
    , m_pools(poolsOf(baseline))
    , m_poolCount(m_pools.size())
    , m_needs(m_poolCount * (1 + baseline.demand.planned.size()))
    , m_jobsPerDay(m_poolCount)
{
    addNeeds(0, history, period);
    constexpr int sampleWeeks = 4;
    for (std::size_t index = 0; index < baseline.demand.planned.size(); ++index) {
        const Workload jobs = plannedJobsOf(baseline.demand.planned[index], baseline, sampleWeeks);
        if (jobs.size() > 0)
            addNeeds(1 + index, jobs, {jobs.jobs.submit.front(), jobs.jobs.submit.front() + sampleWeeks * week});
    }
}

void PoolCapacity::addNeeds(std::size_t stream, const Workload &jobs, const Period &period)
{
    const JobPools pools(jobs, m_baseline);
    const JobClasses classes(jobs, m_baseline.jobClasses);
    const auto length = static_cast<double>(period.length());
    std::map<std::tuple<RequestIndex, StringId, JobClassIndex>, std::size_t> places;
    for (JobIndex job = 0; job < jobs.size(); ++job) {
        if (!period.contains(jobs.jobs.submit[job]) || jobs.gaveUp(job))
            continue;
        std::vector<Need> &needs = m_needs[stream * m_poolCount + pools.indexOf(job)];
        const auto [entry, isNew] =
            places.try_emplace({jobs.jobs.request[job], jobs.jobs.partitions[job], classes.indexOf(job)}, needs.size());
        if (isNew) {
            const Request &request = jobs.requestOf(job);
            needs.push_back({request, partitionOfJob(jobs.strings[jobs.jobs.partitions[job]], m_baseline),
                             jobs.strings[request.gpuModel], jobs.strings[request.features], classes.of(job).id});
        }
        needs[entry->second].running += static_cast<double>(std::max<Seconds>(jobs.jobs.runTime[job], 1)) / length;
        m_jobsPerDay[pools.indexOf(job)] += day / length;
    }
}

bool PoolCapacity::serves(const NodeGroup &group, const NodeType &type, const Need &need)
{
    const Request &request = need.request;
    const std::int64_t nodes = request.maxNodes.valueOr(request.cores);
    const auto isModel = [&need](const std::string &name) { return equalsIgnoringCase(name, need.gpuModel); };
    const auto isAskedFor = [&need](const std::string &feature) {
        return need.features.find(feature) != std::string::npos;
    };
    return (need.partition ? std::ranges::count(group.partitions, need.partition->id) > 0 : !group.partitions.empty())
           && type.schedulableCores() > 0
           && (request.mayTakeMoreNodes || request.cores <= nodes * type.schedulableCores())
           && totalMemoryMib(request) <= nodes * type.schedulableMemoryMib()
           && totalGpus(request) <= nodes * type.gpuCount()
           && (need.gpuModel.empty() || std::ranges::any_of(type.gpus, isModel, &Gpu::name)
               || std::ranges::any_of(group.standsInForGpus, isModel))
           && (need.features.empty() || std::ranges::any_of(group.features, isAskedFor));
}

PoolCapacity::Supply PoolCapacity::supplyOfNode(const NodeGroup &group, const Scenario &scenario) const
{
    const NodeType &type = typeOf(group, scenario);
    Supply supply(m_needs.size());
    std::size_t firstServed = m_poolCount;
    for (std::size_t index = 0; index < m_needs.size(); ++index) {
        double work = 0;
        double served = 0;
        double nodes = 0;
        for (const Need &need : m_needs[index]) {
            work += need.running * need.request.cores;
            if (!serves(group, type, need))
                continue;
            served += need.running * need.request.cores;
            nodes += need.running * nodesTakenBy(need.request, type) / speedFor(type, need.jobClass);
        }
        if (nodes == 0)
            continue;
        supply[index] = std::min(served / work / shareThatKeepsBusy, 1.0) * served / work / nodes;
        firstServed = std::min(firstServed, index % m_poolCount);
    }
    for (std::size_t index = 0; index < m_needs.size(); ++index)
        supply[index] *= index % m_poolCount > firstServed ? shareLeftOver : 1;
    return supply;
}

PoolCapacity::Supply PoolCapacity::supplyOf(const Scenario &design, Date date) const
{
    Supply supply(m_needs.size());
    for (const NodeGroup &group : design.groups) {
        if (group.count > 0 && serviceLifeOf(group, design).covers(date))
            supply += supplyOfNode(group, design) * static_cast<double>(group.count);
    }
    return supply;
}

bool PoolCapacity::sharesNodes(const Scenario &design, std::size_t pool, std::size_t other) const
{
    return std::ranges::any_of(design.groups, [&](const NodeGroup &group) {
        const Supply supply = supplyOfNode(group, design);
        return group.count > 0 && sizeOf(supply, pool) > 0 && sizeOf(supply, other) > 0;
    });
}

double PoolCapacity::unitsIn(std::size_t index) const
{
    const bool countsGpus = m_pools[index % m_poolCount].needsGpus;
    double units = 0;
    for (const Need &need : m_needs[index])
        units += need.running * static_cast<double>(countsGpus ? totalGpus(need.request) : need.request.cores);
    return units;
}

double PoolCapacity::plannedUnits(std::size_t pool, Date date) const
{
    double units = 0;
    for (std::size_t index = 0; index < m_baseline.demand.planned.size(); ++index) {
        const PlannedDemand &demand = m_baseline.demand.planned[index];
        if (!m_needs[(1 + index) * m_poolCount + pool].empty())
            units += demand.runningOn(date) * (m_pools[pool].needsGpus ? demand.gpus : demand.cores);
    }
    return units;
}

double PoolCapacity::fullUnits(const Supply &supply, std::size_t pool) const
{
    for (std::size_t index = pool; index < m_needs.size(); index += m_poolCount) {
        if (!m_needs[index].empty())
            return supply[index] * unitsIn(index);
    }
    return 0;
}

double PoolCapacity::sizeOf(const Supply &supply, std::size_t pool) const
{
    for (std::size_t index = pool; index < m_needs.size(); index += m_poolCount) {
        if (!m_needs[index].empty())
            return supply[index];
    }
    return 0;
}

double PoolCapacity::utilisation(const Supply &supply, std::size_t pool, double load, Date date) const
{
    double sum = 0;
    for (std::size_t stream = 0; stream * m_poolCount < m_needs.size(); ++stream) {
        const std::size_t index = stream * m_poolCount + pool;
        if (m_needs[index].empty() || (stream > 0 && m_baseline.demand.planned[stream - 1].from.value_or(date) > date))
            continue;
        if (supply[index] <= 0)
            return std::numeric_limits<double>::infinity();
        sum += (stream == 0 ? load : 1) / supply[index];
    }
    return sum;
}

double PoolCapacity::loadAt(double utilisation, const Supply &supply, std::size_t pool, Date date) const
{
    const double planned = this->utilisation(supply, pool, 0, date);
    return planned < utilisation ? (utilisation - planned) * supply[pool] : 0;
}

} // namespace corehour
