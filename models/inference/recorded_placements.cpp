#include "models/inference/recorded_placements.h"

#include "models/core/host_list.h"
#include "models/scenario/hardware/group_type.h"
#include "models/scheduler/simulate.h"

namespace corehour::inference {

namespace {

/// Of the jobs that ran. With fewer on known nodes, the room that the others took would look free.
constexpr double leastShareOnNamedNodes = 0.99;

} // namespace

Result<RecordedPlacements> RecordedPlacements::of(const Scenario &site, const Workload &jobs, const Progress &progress)
{
    auto layout = layOutNodes(site);
    if (!layout)
        return failureOf(layout);
    RecordedPlacements placements;
    placements.m_layout = std::move(*layout);
    for (const NodeGroup &group : site.groups) {
        const NodeType &type = typeOf(group, site);
        placements.m_groups.push_back({group.count, type.schedulableCores(), type.gpuCount(),
                                       site.scheduling.countMemory ? type.schedulableMemoryMib() : 0});
    }
    const auto isOnlyGroupOfOneCoreNodes = [&](const GroupNodes &group) {
        return group.cores == 1 && group.count == std::ssize(placements.m_layout.groups);
    };
    if (std::ranges::any_of(placements.m_groups, isOnlyGroupOfOneCoreNodes)) {
        placements.placeByCount(jobs);
    } else if (!placements.placeOnNamedNodes(jobs)) {
        if (const Status placed = placements.placeByReplay(site, jobs, progress); !placed)
            return failureOf(placed);
    }
    return placements;
}

void RecordedPlacements::placeByCount(const Workload &jobs)
{
    for (JobIndex job = 0; job < jobs.size(); ++job) {
        if (jobs.hasRecordedStart(job))
            m_ranges.push_back({.nodeCount = static_cast<std::uint32_t>(jobs.requestOf(job).cores), .cores = 1});
        endJob();
    }
}

/// The record gives only a job's totals, which are taken to be spread evenly.
bool RecordedPlacements::placeOnNamedNodes(const Workload &jobs)
{
    std::int64_t ran = 0;
    std::int64_t placed = 0;
    for (JobIndex job = 0; job < jobs.size(); ++job) {
        const bool hasRun = jobs.hasRecordedStart(job);
        std::vector<NodeRange> ranges = rangesNamed(jobs.hostLists[hasRun ? jobs.jobs.hosts[job] : 0]);
        std::int32_t nodes = 0;
        for (const NodeRange &range : ranges)
            nodes += static_cast<std::int32_t>(range.nodeCount);
        const RecordedHolding &held = jobs.holdingOf(job);
        for (NodeRange &range : ranges) {
            const GroupNodes &group = m_groups[groupOf(range)];
            const std::int32_t cores = std::max(held.cores, jobs.requestOf(job).cores);
            range.cores = std::min<std::int32_t>(divideRoundingUp(cores, nodes), group.cores);
            range.gpus = std::min<std::int32_t>(divideRoundingUp(held.gpus, nodes), group.gpus);
            range.memoryMib = std::min(held.memoryMib / nodes, group.memoryMib);
            m_ranges.push_back(range);
        }
        endJob();
        ran += hasRun ? 1 : 0;
        placed += nodes > 0 ? 1 : 0;
    }
    return static_cast<double>(placed) >= leastShareOnNamedNodes * static_cast<double>(ran);
}

/// Without the nodes that the cluster no longer has.
std::vector<NodeRange> RecordedPlacements::rangesNamed(const std::string &hostList) const
{
    std::vector<NodeRange> ranges;
    const Names &names = m_layout.names;
    std::uint32_t next = 0;
    for (const std::string &name : expandHostList(hostList).value_or(Names())) {
        const bool isNext = next < names.size() && names[next] == name;
        const auto node =
            isNext
                ? next
                : static_cast<std::uint32_t>(std::ranges::lower_bound(names, name, isNaturallyBefore) - names.begin());
        if (node == names.size() || names[node] != name)
            continue;
        if (isNext && !ranges.empty() && groupOf(ranges.back()) == m_layout.groups[node])
            ++ranges.back().nodeCount;
        else
            ranges.push_back({node, 1});
        next = node + 1;
    }
    return ranges;
}

/// Each job is held until its recorded start, with nothing else in its way.
Status RecordedPlacements::placeByReplay(Scenario site, Workload jobs, const Progress &progress)
{
    m_areGuessed = true;
    site.scheduling.policy = Policy::Easy;
    site.scheduling.enforceLimits = false;
    site.inferred = {};
    site.allocations.clear();
    site.reservations.clear();
    jobs.dependencies.clear();
    jobs.throttles.clear();
    for (JobIndex job = 0; job < jobs.size(); ++job) {
        jobs.jobs.holdTime[job] = jobs.jobs.recordedWait[job].valueOr(0) + (jobs.gaveUp(job) ? 1 : 0);
        if (!jobs.hasRecordedStart(job))
            jobs.jobs.runTime[job] = 0;
    }
    return simulate(site, jobs, progress).map([&](const Schedule &schedule) {
        std::vector<const Attempt *> attempts(jobs.size());
        for (const Attempt &attempt : schedule.attempts)
            attempts[attempt.job] = &attempt;
        m_ranges.clear();
        m_firstRange = {0};
        for (JobIndex job = 0; job < jobs.size(); ++job) {
            if (attempts[job] && jobs.hasRecordedStart(job))
                std::ranges::copy(schedule.rangesOf(*attempts[job]), std::back_inserter(m_ranges));
            endJob();
        }
    });
}

} // namespace corehour::inference
