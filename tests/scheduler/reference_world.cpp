#include "tests/scheduler/reference_world.h"

#include "models/scheduler/policies/scheduler.h"
#include "models/scheduler/runtime/machine.h"
#include "models/scheduler/runtime/service_dates.h"
#include "tests/scheduler/trial.h"

namespace corehour::test::reference {
namespace {

NodeSet nodesOfStop(const Stop &stop, const Cluster &cluster)
{
    NodeSet nodes(cluster.size());
    for (const NodeClass &nodeClass : cluster.classes) {
        const bool isMeant = stop.group.empty() || stop.group == nodeClass.group->id;
        double left = isMeant ? std::round(static_cast<double>(nodeClass.nodeCount) * stop.percentOfNodes / 100) : 0;
        nodeClass.nodes.forEach([&](NodeIndex node) {
            if (left-- > 0)
                nodes.insert(node);
        });
    }
    return nodes;
}

Cluster clusterInService(const Scenario &scenario, const ReplayClock &clock, const Circumstances &circumstances,
                         std::vector<Outage> &outages)
{
    Cluster cluster = compileCluster(scenario).value();
    outages = applyServiceDates(cluster, scenario, clock);
    for (const Stop &stop : stopsAsReplayed(scenario.inferred, circumstances)) {
        const NodeSet nodes = nodesOfStop(stop, cluster);
        if (stop.isPlanned && nodes.hasAtLeast(1))
            cluster.reservations.add({stop.start, stop.start + stop.duration, nodes});
    }
    return cluster;
}

} // namespace

World::World(const Scenario &plan, const Workload &jobs, const Circumstances &circumstances)
    : scenario(plan)
    , workload(jobs)
    , clock{jobs.jobs.submit.front(), jobs.jobs.submit.back(), circumstances.calendarShift}
    , cluster(clusterInService(plan, clock, circumstances, schedule.outages))
    , accounts(plan, jobs)
    , traits(definitionOf(plan.scheduling.policy).traits)
    , preemption(PreemptionRules::compile(plan, traits).value())
    , ranking(plan, traits, cluster, accounts, preemption, jobs.jobs.submit.front())
    , placer(cluster)
    , now(jobs.jobs.submit.front())
    , m_classes(jobs, plan.jobClasses)
    , m_undated(compileCluster(circumstances.baseline ? *circumstances.baseline : plan).value())
    , m_runTimes({plan, cluster}, {circumstances.baseline ? *circumstances.baseline : plan, m_undated}, jobs, m_classes)
    , m_admission({plan, cluster}, {circumstances.baseline ? *circumstances.baseline : plan, m_undated}, traits, jobs,
                  accounts, m_classes)
    , m_allocations(plan, cluster, jobs, accounts, clock)
    , m_failures(Failures::compile(plan, cluster, clock, circumstances.seed).value())
    , m_stages(jobs.size(), Stage::Unsubmitted)
    , m_kinds(jobs.size())
    , m_lastEnds(jobs.size())
{
    schedule.fates.resize(jobs.size(), Fate::DependencyNeverMet);
}

Events World::handleEvents()
{
    Events events;
    ranking.advance(now);
    events.release = m_admission.quotas().advance(now)
                     && std::ranges::any_of(m_queue, [](const Waiting &each) { return !each.jobs.empty(); });
    m_allocations.advance(now);
    endJobs(events);
    failNodes(events);
    retireNodes(events);
    payJobs();
    submitJobs(events);
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (m_stages[job] == Stage::Requeued && now == *m_lastEnds[job] + 121) {
            enqueue(job, *m_lastEnds[job]);
            events.queueChange = events.queueChange || m_stages[job] == Stage::Queued;
        }
    }
    dismissJobs(events);
    events.queueChange = releaseJobs() || events.queueChange;
    return events;
}

void World::endJobs(Events &events)
{
    std::erase_if(running, [&](const Running &job) {
        const Attempt &attempt = schedule.attempts[job.attempt];
        if (attempt.end != now)
            return false;
        job.kind->quota->refund(job.placement, job.minutesUsedUp);
        ranking.jobEnded(*job.kind, job.placement);
        m_allocations.charge(static_cast<std::uint32_t>(job.attempt), attempt, *job.kind, job.placement);
        const bool hasFailed = attempt.how == AttemptEnd::NodeFailed;
        if (hasFailed ? m_failuresByJob[attempt.job]++ < scenario.scheduling.requeuesAfterFailure
                      : attempt.how == AttemptEnd::Preempted && preemption.requeues(*job.kind))
            m_stages[attempt.job] = Stage::Requeued;
        else if (hasFailed)
            settle(attempt.job, Fate::LostToFailures);
        else
            settle(attempt.job, attempt.how == AttemptEnd::Finished ? Fate::Finished : Fate::CancelledByPreemption);
        m_lastEnds[attempt.job] = now;
        return events.release = true;
    });
}

void World::failNodes(Events &events)
{
    while (const auto node = m_failures.takeRepaired(now)) {
        down.erase(*node);
        events.release = true;
    }
    while (const auto node = m_failures.takeFailed(now)) {
        down.insert(*node);
        events.release = true;
        for (const Running &job : running) {
            if (nodesOf(job.placement).contains(*node)) {
                schedule.attempts[job.attempt].end = now;
                schedule.attempts[job.attempt].how = AttemptEnd::NodeFailed;
            }
        }
        endJobs(events);
    }
}

void World::retireNodes(Events &events)
{
    const auto retiresNow = [this](const ReservedNodes &each) { return each.start == now && each.end == never; };
    if (std::ranges::none_of(cluster.reservations, retiresNow) || std::exchange(m_lastRetirement, now) == now)
        return;
    events.release = true;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (m_stages[job] == Stage::Queued && !hasNodesLeft(job))
            settle(job, Fate::NodesRetired);
    }
}

bool World::hasNodesLeft(JobIndex job)
{
    return std::ranges::any_of(m_kinds[job], [this](const JobKind *kind) {
        NodeSet nodes = kind->shape->reach->nodes;
        for (const ReservedNodes &reserved : cluster.reservations) {
            if (reserved.start <= now && reserved.end == never)
                nodes -= reserved.nodes;
        }
        return place(*kind, NodeStates(cluster), nodes).has_value();
    });
}

void World::payJobs()
{
    std::erase_if(m_deferred, [this](const auto &entry) {
        return m_allocations.hold(entry.first, m_allocations.billOf(entry.first, *m_kinds[entry.first].front()));
    });
}

bool World::findFunds(JobIndex job)
{
    const Bill &bill = m_allocations.billOf(job, *m_kinds[job].front());
    if (m_allocations.hold(job, bill))
        return true;
    const auto longestWait = m_allocations.longestWaitFor(bill);
    return longestWait && m_deferred.emplace(job, now + *longestWait).second;
}

void World::submitJobs(Events &events)
{
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (m_stages[job] != Stage::Unsubmitted || workload.jobs.submit[job] != now)
            continue;
        if (const auto kinds = m_admission.admit(job)) {
            m_kinds[job].assign(kinds->begin(), kinds->end());
            m_stages[job] = Stage::Held;
            if (findFunds(job))
                events.submission = true;
            else
                settle(job, Fate::OutOfFunds);
        } else {
            settle(job, kinds.error());
        }
    }
}

void World::dismissJobs(Events &events)
{
    for (JobIndex index = 0; index < workload.size(); ++index) {
        const Stage stage = m_stages[index];
        if (stage < Stage::Held || stage > Stage::Queued)
            continue;
        const Job job = workload.job(index);
        if (job.state == RecordedState::GaveUp && !m_lastEnds[index] && now == job.submit + *job.recordedWait) {
            settle(index, Fate::GaveUp);
            events.queueChange = events.queueChange || stage == Stage::Queued;
        } else if (m_deferred.contains(index) && m_deferred[index] == now) {
            settle(index, Fate::OutOfFunds);
        } else if (stage == Stage::Queued && reservationOf(index) && reservationOf(index)->end == now) {
            settle(index, Fate::ReservationEnded);
        }
    }
    if (now > workload.jobs.submit.front() && std::ranges::count(cluster.reservations, now, &ReservedNodes::end) > 0
        && std::exchange(m_lastReservationEnd, now) != now)
        events.release = true;
}

bool World::releaseJobs()
{
    bool anyQueued = false;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (m_stages[job] == Stage::Held && mayLeaveHold(job))
            m_stages[job] = Stage::Unfunded;
        if (m_stages[job] == Stage::Unfunded && !m_deferred.contains(job)) {
            enqueue(job, workload.jobs.submit[job]);
            anyQueued = anyQueued || m_stages[job] == Stage::Queued;
        }
    }
    return anyQueued;
}

bool World::isMet(const Dependency &dependency) const
{
    bool allStarted = true;
    bool allEnded = true;
    bool anyFailed = false;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (workload.jobs.number[job] != dependency.onNumber)
            continue;
        const bool ended = m_stages[job] == Stage::Settled && !isUnrunnable(schedule.fates[job]);
        allStarted = allStarted && (ended || m_stages[job] == Stage::Running || m_lastEnds[job]);
        allEnded = allEnded && ended;
        anyFailed =
            anyFailed || schedule.fates[job] != Fate::Finished || workload.jobs.state[job] != RecordedState::Completed;
    }
    if (dependency.kind == DependencyKind::AfterStart)
        return allStarted;
    return allEnded && dependency.kind != (anyFailed ? DependencyKind::AfterOk : DependencyKind::AfterNotOk);
}

bool World::isOver(const Delay &delay) const
{
    if (delay.follows && scenario.inferred.usesChains)
        return m_stages[*delay.follows] == Stage::Settled;
    const bool holds = delay.isStated != 0 || (!delay.follows && scenario.inferred.usesHolds);
    return !holds || now >= workload.jobs.submit[delay.job] + delay.hold;
}

bool World::awaitsDependency(JobIndex job) const
{
    return std::ranges::any_of(workload.dependencies,
                               [&](const Dependency &each) { return each.job == job && !isMet(each); })
           || std::ranges::any_of(workload.delays, [&](const Delay &each) { return each.job == job && !isOver(each); });
}

bool World::mayLeaveHold(JobIndex job) const
{
    const JobColumns &jobs = workload.jobs;
    if (now < jobs.submit[job] + jobs.holdTime[job] || awaitsReservation(job) || awaitsDependency(job))
        return false;
    const auto throttle = std::ranges::find(workload.throttles, jobs.number[job], &ArrayThrottle::number);
    if (throttle == workload.throttles.end())
        return true;
    std::int64_t active = 0;
    for (JobIndex other = 0; other < workload.size(); ++other) {
        const bool isActive = m_stages[other] > Stage::Held && m_stages[other] < Stage::Settled;
        active += isActive && jobs.number[other] == jobs.number[job] ? 1 : 0;
    }
    return active < throttle->maxRunning;
}

void World::enqueue(JobIndex job, Seconds submit)
{
    if (reservationOf(job) && reservationOf(job)->end <= now) {
        settle(job, Fate::ReservationEnded);
        return;
    }
    if (!hasNodesLeft(job)) {
        settle(job, Fate::NodesRetired);
        return;
    }
    m_stages[job] = Stage::Queued;
    Waiting *last = m_queue.empty() ? nullptr : &m_queue.back();
    if (last && !last->jobs.empty() && last->jobs.back() + 1 == job && last->submit == submit && last->eligible == now
        && workload.jobs.number[job] == workload.jobs.number[job - 1]
        && workload.jobs.state[job] != RecordedState::GaveUp)
        last->jobs.push_back(job);
    else
        m_queue.push_back({{job}, job, m_kinds[job], submit, now});
}

void World::settle(JobIndex job, Fate fate)
{
    m_stages[job] = Stage::Settled;
    schedule.fates[job] = fate;
    m_deferred.erase(job);
    m_allocations.settle(job);
    for (Waiting &waiting : m_queue)
        std::erase(waiting.jobs, job);
}

const ReservedNodes *World::reservationOf(JobIndex job) const
{
    const auto reservation = m_kinds[job].front()->shape->reservation;
    return reservation ? &cluster.reservations[*reservation] : nullptr;
}

bool World::hasEventsNow()
{
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (m_stages[job] == Stage::Held && mayLeaveHold(job))
            return true;
        if (m_deferred.contains(job) && m_allocations.canPay(m_allocations.billOf(job, *m_kinds[job].front())))
            return true;
    }
    return std::ranges::any_of(running,
                               [this](const Running &job) { return schedule.attempts[job.attempt].end == now; });
}

NodeSet World::nodesOf(const Placement &placement) const
{
    NodeSet nodes(cluster.size());
    for (const NodeShare &share : placement)
        nodes.insert(share.firstNode, share.nodeCount);
    return nodes;
}

void World::letJobsAge()
{
    std::map<std::pair<const Qos *, StringId>, std::int64_t> ahead;
    for (Waiting &waiting : m_queue) {
        if (waiting.jobs.empty())
            continue;
        const Qos *qos = waiting.kinds.front()->qos;
        const std::int64_t place = ++ahead[{qos, workload.jobs.user[waiting.firstJob]}];
        if (place <= qos->perUser.accruingJobs.value_or(place))
            waiting.agesFrom = std::min(waiting.agesFrom, now);
    }
}

std::vector<Candidate> World::sortedQueue()
{
    std::erase_if(m_queue, [](const Waiting &waiting) { return waiting.jobs.empty(); });
    std::vector<Candidate> queue;
    for (Waiting &waiting : m_queue) {
        for (const JobKind *kind : waiting.kinds)
            queue.push_back({&waiting, kind});
    }
    std::ranges::stable_sort(queue, {}, [this](const Candidate &each) {
        return std::tuple(-ranking.precedence(*each.kind), -ranking.priority(*each.kind, each.waiting->agesFrom),
                          each.waiting->submit, each.waiting->firstJob);
    });
    return queue;
}

Seconds World::expectedEnd(const Running &job) const
{
    const Seconds limit = schedule.attempts[job.attempt].start + job.timeLimit;
    const Seconds killWait = scenario.scheduling.policy == Policy::Slurm ? scenario.scheduling.preemption.killWait : 0;
    return limit > now ? limit : std::max(limit + killWait, now + 1);
}

NodeStates World::statesWith(const std::function<bool(const Running &)> &stays) const
{
    NodeStates states(cluster);
    for (const NodeIndex node : down)
        states.idle.erase(node);
    for (const Running &job : running) {
        for (const NodeShare &share : stays(job) ? job.placement : Placement()) {
            for (NodeIndex node = share.firstNode; node < share.endNode(); ++node) {
                states.free[node].remove(share.each);
                states.idle.erase(node);
                states.open.insert(node);
            }
        }
    }
    return states;
}

NodeStates World::statesAt(Seconds time) const
{
    return statesWith([&](const Running &job) { return expectedEnd(job) > time; });
}

std::optional<Placement> World::place(const JobKind &kind, const NodeStates &states, const NodeSet &nodes)
{
    Placement placement;
    return placer.place(*kind.shape, states, nodes, placement) ? std::optional(placement) : std::nullopt;
}

NodeSet World::reachLessReserved(const JobKind &kind, Seconds from, Seconds until) const
{
    NodeSet nodes = kind.shape->reach->nodes;
    for (ReservationIndex index = 0; index < cluster.reservations.size(); ++index) {
        const ReservedNodes &reserved = cluster.reservations[index];
        if (reserved.start < until && reserved.end > from && index != kind.shape->reservation)
            nodes -= reserved.nodes;
    }
    return nodes;
}

std::optional<NodeSet> World::unreservedNodes(const JobKind &kind)
{
    const NodeSet nodes = reachLessReserved(kind, now, now + kind.timeLimit);
    NodeSet up = nodes;
    for (const NodeIndex node : down)
        up.erase(node);
    return placer.mayFit(*kind.shape, NodeStates(cluster), up) ? std::optional(nodes) : std::nullopt;
}

bool World::isHeld(const JobKind &kind)
{
    NodeSet nodes = kind.shape->reach->nodes;
    return !kind.hasRoomInQuota()
           || (kind.quota->confine(nodes, kind.shape->fewestNodes)
               && !placer.mayFit(*kind.shape, statesAt(now), nodes));
}

bool World::fitWithinLimits(const JobKind &kind, const NodeSet &nodes, Placement &placement)
{
    NodeSet held = nodes;
    if (!kind.isWithinLimits(placement) && kind.quota->confine(held, totalOf(placement).nodes))
        placement = place(kind, statesAt(now), held).value_or(placement);
    return kind.isWithinLimits(placement);
}

bool World::startWithinLimits(const Candidate &candidate, const NodeSet &nodes, Placement placement)
{
    const bool isAllowed = fitWithinLimits(*candidate.kind, nodes, placement);
    if (isAllowed)
        start(candidate, placement);
    return isAllowed;
}

void World::start(const Candidate &candidate, const Placement &placement)
{
    const JobIndex job = candidate.waiting->jobs.front();
    std::erase(candidate.waiting->jobs, job);
    m_stages[job] = Stage::Running;
    tookLaterChoice = tookLaterChoice || candidate.kind != m_kinds[job].front();
    Timing timing = m_runTimes.timingOf(job, *candidate.kind, placement);
    timing.change.attempt = static_cast<std::uint32_t>(schedule.attempts.size());
    if (!timing.change.isNone())
        schedule.runTimeChanges.push_back(timing.change);
    running.push_back({schedule.attempts.size(), candidate.kind, placement, timing.limit});
    schedule.attempts.push_back({now, now + timing.runTime, job, AttemptEnd::Finished,
                                 static_cast<std::uint16_t>(candidate.kind->shape->partition),
                                 static_cast<std::uint32_t>(schedule.ranges.size()),
                                 static_cast<std::uint32_t>(placement.size())});
    for (const NodeShare &share : placement) {
        schedule.ranges.push_back(
            {share.firstNode, share.nodeCount, share.each.memoryMib, share.each.cores, countOf(share.each.gpus)});
    }
    running.back().minutesUsedUp = candidate.kind->quota->charge(placement, candidate.kind->timeLimit);
    ranking.jobStarted(*candidate.kind, placement);
}

} // namespace corehour::test::reference
