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

    NodeStates states = statesAt(now);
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
    for (NodeIndex node = 0; node < cluster.size(); ++node) {
        states.free[node].cores = cluster.capacityOf(node).cores;
        states.free[node].memoryMib = cluster.capacityOf(node).memoryMib;
        states.free[node].scratchMb = cluster.capacityOf(node).scratchMb;
    }
    return placer.mayFit(*kind.shape, states, *nodes) ? WaitCause::Cores : WaitCause::Gpus;
}

Schedule World::finish()
{
    for (const auto &[key, time] : m_waits) {
        if (m_lastEnds[key.first])
            schedule.waitParts.push_back({time, key.first, key.second});
    }
    schedule.outages.clear();
    m_allocations.writeTo(schedule);
    return schedule;
}

} // namespace corehour::test::reference
