#include "tests/scheduler/reference_world.h"

namespace corehour::test::reference {

void World::noteWaits()
{
    for (JobIndex job = 0; job < workload.size(); ++job) {
        const bool waits = m_stages[job] >= Stage::Held && m_stages[job] <= Stage::Queued && !m_lastEnds[job];
        if (waits && now >= workload.jobs.submit[job] + workload.jobs.holdTime[job])
            ++m_waits[{job, causeOf(job)}];
    }
}

WaitCause World::causeOf(JobIndex job)
{
    if (awaitsDependency(job))
        return WaitCause::Dependency;
    if (m_stages[job] == Stage::Held && !awaitsReservation(job))
        return WaitCause::Limit;
    if (m_deferred.contains(job))
        return WaitCause::Allocation;
    if (awaitsReservation(job))
        return WaitCause::Maintenance;
    WaitCause nearest = WaitCause::Limit;
    for (const JobKind *kind : m_kinds[job])
        nearest = std::max(nearest, causeOf(*kind));
    return nearest;
}

WaitCause World::causeOf(const JobKind &kind)
{
    if (isHeld(kind))
        return WaitCause::Limit;
    const std::optional<NodeSet> nodes = unreservedNodes(kind);
    if (!nodes)
        return WaitCause::Maintenance;

    const NodeStates states = statesAt(now);
    NodeStates gpusOnly = states;
    for (NodeIndex node = 0; node < cluster.size(); ++node) {
        gpusOnly.free[node] = cluster.capacityOf(node);
        gpusOnly.free[node].gpus = states.free[node].gpus;
    }
    if (!placer.mayFit(*kind.shape, gpusOnly, *nodes))
        return WaitCause::Gpus;
    if (placer.mayFit(*kind.shape, states, *nodes))
        return WaitCause::Priority;
    Shape frugal = *kind.shape;
    frugal.scratchPerCoreMb = 0;
    if (placer.mayFit(frugal, states, *nodes))
        return WaitCause::Storage;
    frugal.memoryPerCoreMib = frugal.memoryPerNodeMib = 0;
    frugal.allMemory = false;
    if (placer.mayFit(frugal, states, *nodes))
        return WaitCause::Memory;
    return WaitCause::Cores;
}

Schedule World::finish()
{
    for (const auto &[key, time] : m_waits) {
        if (m_lastEnds[key.first])
            schedule.waitParts.push_back({time, key.first, key.second});
    }
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (m_stages[job] == Stage::Queued)
            schedule.fates[job] = Fate::OverUsageLimit;
    }
    schedule.outages.clear();
    m_allocations.writeTo(schedule);
    return schedule;
}

} // namespace corehour::test::reference
