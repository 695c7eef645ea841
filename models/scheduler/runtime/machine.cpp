#include "models/scheduler/runtime/machine.h"

namespace corehour::engine {

Machine::Machine(const Cluster &cluster, const Workload &workload, const PreemptionRules &preemption, Ranking &ranking,
                 RunTimeModel &runTimes, JobStorage &storage, Seconds overrunAllowance)
    : m_cluster(cluster)
    , m_preemption(preemption)
    , m_ranking(ranking)
    , m_runTimes(runTimes)
    , m_storage(storage)
    , m_overrunAllowance(overrunAllowance)
    , m_pools(preemption.victimSetCount(), NodePool(cluster))
    , m_empty(cluster)
    , m_down(cluster.size())
    , m_placer(cluster)
    , m_regions(cluster.regions.size())
    , m_fits(m_pools.size())
{
    m_schedule.attempts.reserve(workload.size());
    m_schedule.ranges.reserve(workload.size());
}

void Machine::advance(Seconds now)
{
    m_now = now;
    m_ranking.advance(now);
    for (; nextTimeIn(m_overruns) <= now; m_overruns.pop()) {
        const Timer &overrun = m_overruns.top();
        if (m_schedule.attempts[overrun.attempt].end <= now)
            continue;
        RunningJob &job = *overrun.job;
        listReleases(job, false);
        job.expectedEnd += m_overrunAllowance;
        listReleases(job, true);
    }
}

const RunningJob &Machine::endNext()
{
    RunningJob &job = *m_ends.top().job;
    do {
        m_ends.pop();
    } while (!m_ends.empty() && m_ends.top().time != m_schedule.attempts[m_ends.top().attempt].end);

    noteChange(job, false);
    job.kind->quota->refund(job.placement, job.minutesUsedUp);
    m_ranking.jobEnded(*job.kind, job.placement);
    m_storage.leave(m_schedule.attempts[job.attempt].job, *job.kind, job.placement);
    m_running.giveBack(job);
    return job;
}

void Machine::noteChange(RunningJob &job, bool isRunning)
{
    listReleases(job, isRunning);
    for (VictimSet victims = 0; victims < m_pools.size(); ++victims) {
        if (victims == noVictims || !m_preemption.isIn(victims, *job.kind))
            isRunning ? m_pools[victims].take(job.placement) : m_pools[victims].giveBack(job.placement);
    }
    const bool isPreemptable = m_preemption.isPreemptable(*job.kind);
    const auto order = isPreemptable ? evictionOrder(job) : Preemptable::key_type();
    for (const NodeShare &share : job.placement) {
        for (const RegionIndex index : m_cluster.classes[m_cluster.classOf(share)].regions) {
            RegionState &region = m_regions[index];
            ++region.version;
            if (isPreemptable && isRunning)
                region.preemptable.try_emplace(order, &job);
            else if (isPreemptable)
                region.preemptable.erase(order);
        }
    }
    countInReservation(job, isRunning ? 1 : -1);
    if (m_journal)
        std::ranges::copy(job.placement, std::back_inserter(isRunning ? m_journal->taken : m_journal->released));
}

void Machine::listReleases(const RunningJob &job, bool isListed)
{
    for (const NodeShare &share : job.placement) {
        const ReleaseList::Release release{job.expectedEnd,
                                           job.attempt,
                                           m_cluster.classOf(share),
                                           job.kind,
                                           {share.firstNode, share.nodeCount, pool().blockedBy(share)}};
        for (const RegionIndex region : m_cluster.classes[release.nodeClass].regions)
            isListed ? m_regions[region].releases.add(release) : m_regions[region].releases.remove(release);
    }
}

void Machine::killJobsOn(NodeIndex node)
{
    const auto hasNode = [node](const NodeShare &share) { return share.firstNode <= node && node < share.endNode(); };
    std::vector<RunningJob *> victims;
    for (const Timer &timer : m_ends.all()) {
        if (timer.time > m_now && timer.time == m_schedule.attempts[timer.attempt].end
            && std::ranges::any_of(timer.job->placement, hasNode))
            victims.push_back(timer.job);
    }
    for (RunningJob *victim : victims)
        cutShort(*victim, m_now, AttemptEnd::NodeFailed);
}

/// As in Slurm, no pass knows when the node will be back.
void Machine::setDown(NodeIndex first, std::uint32_t count, bool isDown)
{
    withhold({first, count, m_cluster.capacityOf(first)}, isDown);
    if (isDown) {
        m_empty.idle.erase(first, count);
        m_down.insert(first, count);
    } else {
        m_empty.idle.insert(first, count);
        m_down.erase(first, count);
    }
    m_downCount += (isDown ? 1 : -1) * std::int64_t{count};
    if (m_journal)
        m_journal->nodesWentUpOrDown = true;
}

void Machine::setAside(const NodeShare &share, bool isAside)
{
    withhold(share, isAside);
    if (m_journal)
        (isAside ? m_journal->taken : m_journal->released).push_back(share);
}

void Machine::withhold(const NodeShare &share, bool isWithheld)
{
    for (NodePool &pool : m_pools)
        isWithheld ? pool.take({&share, 1}) : pool.giveBack({&share, 1});
    for (const RegionIndex region : m_cluster.classes[m_cluster.classOf(share)].regions)
        ++m_regions[region].version;
}

std::int32_t Machine::coresHeldIn(ReservationIndex reservation, NodeIndex node) const
{
    const auto held = m_coresInReservations.find({reservation, node});
    return held == m_coresInReservations.end() ? 0 : held->second;
}

void Machine::countInReservation(const RunningJob &job, int sign)
{
    const std::optional<ReservationIndex> reservation = job.kind->shape->reservation;
    if (!reservation || !m_cluster.reservations[*reservation].coresPerNode)
        return;
    for (const NodeShare &share : job.placement) {
        for (NodeIndex node = share.firstNode; node < share.endNode(); ++node)
            m_coresInReservations[{*reservation, node}] += sign * share.each.cores;
    }
}

bool Machine::isAtLimit(const JobKind &kind)
{
    if (kind.quota->isEmpty())
        return false;
    const Shape &shape = *kind.shape;
    if (!kind.hasRoomInQuota())
        return true;
    m_confined = shape.reach->nodes;
    return kind.quota->confine(m_confined, shape.fewestNodes) && !m_placer.mayFit(shape, pool().states(), m_confined);
}

bool Machine::mayFitNow(const Shape &shape, VictimSet victims)
{
    KnownFit &known = grownAt(m_fits[victims], shape.family);
    if (known.version != version(shape.region))
        known = {version(shape.region)};
    const Mebibytes memory = shape.memoryMib();
    if (memory > known.fitsUpTo && memory < known.failsFrom)
        (findWhetherItMayFit(shape, pool(victims)) ? known.fitsUpTo : known.failsFrom) = memory;
    return memory <= known.fitsUpTo;
}

bool Machine::findWhetherItMayFit(const Shape &shape, const NodePool &pool)
{
    std::int64_t lacking = std::max(shape.tasks * shape.coresPerTask, shape.fewestNodes);
    const auto makesUpTheCores = [&](ClassIndex nodeClass) { return (lacking -= pool.freeIn(nodeClass).cores) <= 0; };
    return std::ranges::any_of(shape.reach->classes, makesUpTheCores)
           && (shape.anyFreeCoresWillDo || m_placer.mayFit(shape, pool.states(), shape.reach->nodes));
}

bool Machine::findUnreserved(const JobKind &kind, NodeSet &nodes)
{
    const Shape &shape = *kind.shape;
    nodes = shape.reach->nodes;
    if (std::ranges::any_of(shape.requiredNodes, [this](NodeIndex node) { return m_down.contains(node); }))
        return false;
    const bool someAreReserved =
        m_cluster.reservations.eraseFrom(nodes, m_now, m_now + kind.timeLimit, shape.reservation);
    return (!someAreReserved && m_downCount == 0) || m_placer.mayFit(shape, m_empty, nodes);
}

Verdict Machine::place(const JobKind &kind, const NodeSet &nodes, Placement &placement)
{
    if (!m_placer.place(*kind.shape, pool().states(), nodes, placement))
        return Verdict::NoRoom;
    if (kind.isWithinLimits(placement))
        return Verdict::Placed;
    m_confined = nodes;
    const bool fitsOnHeldNodes = kind.quota->confine(m_confined, totalOf(placement).nodes)
                                 && m_placer.place(*kind.shape, pool().states(), m_confined, placement);
    return fitsOnHeldNodes && kind.isWithinLimits(placement) ? Verdict::Placed : Verdict::OverLimit;
}

Seconds Machine::start(JobIndex job, const JobKind &kind, const Placement &placement)
{
    RunningJob &running = m_running.take();
    running.kind = &kind;
    running.attempt = static_cast<std::uint32_t>(m_schedule.attempts.size());
    running.placement = placement;
    Timing timing = m_runTimes.timingOf(job, kind, placement, m_storage.join(job, kind, placement));
    m_storage.beginWriting(job, timing.runTime);
    running.expectedEnd = m_now + timing.limit;
    if (!timing.change.isNone()) {
        timing.change.attempt = running.attempt;
        m_schedule.runTimeChanges.push_back(timing.change);
    }

    const Seconds end = m_now + timing.runTime;
    m_schedule.attempts.push_back({.start = m_now,
                                   .end = end,
                                   .job = job,
                                   .partition = static_cast<std::uint16_t>(kind.shape->partition),
                                   .firstRange = static_cast<std::uint32_t>(m_schedule.ranges.size()),
                                   .rangeCount = static_cast<std::uint32_t>(placement.size())});
    for (const NodeShare &share : placement) {
        m_schedule.ranges.push_back(
            {share.firstNode, share.nodeCount, share.each.memoryMib, share.each.cores, countOf(share.each.gpus)});
    }
    m_ends.push({end, running.attempt, &running});
    if (end > running.expectedEnd && m_overrunAllowance > 0)
        m_overruns.push({running.expectedEnd, running.attempt, &running});

    noteChange(running, true);
    running.minutesUsedUp = kind.quota->charge(placement, kind.timeLimit);
    m_ranking.jobStarted(kind, placement);
    return running.expectedEnd;
}

void Machine::evict(RunningJob &victim)
{
    const Seconds end = m_now + std::min(m_preemption.graceTimeOf(*victim.kind), longestDuration) + 1;
    if (end < m_schedule.attempts[victim.attempt].end)
        cutShort(victim, end, AttemptEnd::Preempted);
}

void Machine::cutShort(RunningJob &job, Seconds end, AttemptEnd how)
{
    Attempt &attempt = m_schedule.attempts[job.attempt];
    attempt.end = end;
    attempt.how = how;
    m_ends.push({end, job.attempt, &job});
}

Machine::Preemptable::key_type Machine::evictionOrder(const RunningJob &job) const
{
    return {m_preemption.preemptionPriorityOf(*job.kind), totalOf(job.placement).nodes, job.attempt};
}

} // namespace corehour::engine
