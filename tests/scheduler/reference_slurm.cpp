#include "tests/scheduler/reference_world.h"

#include "models/scheduler/runtime/machine.h"

namespace corehour::test::reference {
namespace {

struct Eviction {
    Placement placement;
    std::vector<const Running *> victims;
};

std::int64_t nodesInCommon(const World &world, const Placement &a, const Placement &b)
{
    std::int64_t count = 0;
    world.nodesOf(a).forEach([&, other = world.nodesOf(b)](NodeIndex node) { count += other.contains(node) ? 1 : 0; });
    return count;
}

std::optional<Eviction> removeOneByOne(World &world, const JobKind &kind, const NodeSet &nodes,
                                       const std::vector<const Running *> &candidates)
{
    std::vector<const Running *> removed;
    for (const Running *candidate : candidates) {
        removed.push_back(candidate);
        const auto stays = [&](const Running &job) { return std::ranges::count(removed, &job) == 0; };
        if (const auto placement = world.place(kind, world.statesWith(stays), nodes))
            return Eviction{*placement, removed};
    }
    return std::nullopt;
}

std::optional<Eviction> findEviction(World &world, const JobKind &kind, const NodeSet &nodes)
{
    const PreemptionRules &rules = world.preemption;
    std::vector<const Running *> candidates;
    for (const Running &job : world.running) {
        if (world.mayPreempt(kind, job) && world.nodesOf(job.placement).intersects(nodes))
            candidates.push_back(&job);
    }
    std::ranges::stable_sort(candidates, {}, [&](const Running *job) {
        return std::pair(rules.preemptionPriorityOf(*job->kind), totalOf(job->placement).nodes);
    });
    auto eviction = removeOneByOne(world, kind, nodes, candidates);
    for (int reordering = 0; eviction && reordering < 2; ++reordering) {
        candidates = eviction->victims;
        candidates.pop_back();
        std::ranges::stable_sort(candidates, std::greater(), [&](const Running *job) {
            return nodesInCommon(world, job->placement, eviction->placement);
        });
        candidates.insert(candidates.begin(), eviction->victims.back());
        eviction = removeOneByOne(world, kind, nodes, candidates);
    }
    return eviction;
}

void evict(World &world, const Candidate &candidate, const Eviction &eviction)
{
    if (world.now < candidate.waiting->mayEvictFrom || !candidate.kind->isWithinLimits(eviction.placement))
        return;
    for (const Running *victim : eviction.victims) {
        Attempt &attempt = world.schedule.attempts[victim->attempt];
        const Seconds end = world.now + world.preemption.graceTimeOf(*victim->kind) + 1;
        if (end < attempt.end && nodesInCommon(world, victim->placement, eviction.placement) > 0) {
            attempt.end = end;
            attempt.how = AttemptEnd::Preempted;
        }
    }
    const Preemption &settings = world.scenario.scheduling.preemption;
    candidate.waiting->mayEvictFrom = world.now + settings.killWait + settings.messageTimeout;
    world.endsOfPauses.insert(candidate.waiting->mayEvictFrom);
}

/// FCFS, or Slurm's main pass.
void runInOrder(World &world, std::int64_t depth)
{
    const bool isSlurm = world.scenario.scheduling.policy == Policy::Slurm;
    NodeSet closed(world.cluster.size());
    std::set<PartitionIndex> closedPartitions;
    std::set<ReservationIndex> closedReservations;
    const auto tryToStart = [&](const Candidate &candidate) {
        const JobKind &kind = *candidate.kind;
        const Shape &shape = *kind.shape;
        auto nodes = world.unreservedNodes(kind);
        if (world.isHeld(kind) || !nodes
            || (shape.reservation ? closedReservations.contains(*shape.reservation)
                                  : closedPartitions.contains(shape.partition)))
            return false;
        if (!shape.reservation)
            *nodes -= closed;
        if (const auto placement = world.place(kind, world.statesAt(world.now), *nodes))
            return world.startWithinLimits(candidate, *nodes, *placement);
        if (const auto eviction = findEviction(world, kind, *nodes))
            evict(world, candidate, *eviction);
        if (shape.reservation) {
            closedReservations.insert(*shape.reservation);
        } else if (isSlurm && !shape.namesAllItsNodes()) {
            closed |= world.cluster.partitions[shape.partition].nodes;
            closedPartitions.insert(shape.partition);
        } else {
            closed |= shape.reach->nodes;
        }
        return false;
    };
    for (const Candidate &candidate : world.sortedQueue()) {
        while (!candidate.waiting->jobs.empty() && depth-- > 0 && tryToStart(candidate)) {
        }
    }
}

class BackfillPass
{
public:
    explicit BackfillPass(World &world)
        : m_world(world)
        , m_settings(world.scenario.scheduling.backfill)
    {
    }

    void run()
    {
        std::map<std::uint32_t, int> turns;
        for (const Candidate &candidate : m_world.sortedQueue()) {
            const Waiting &waiting = *candidate.waiting;
            int maxSlots = m_world.workload.jobs.task[waiting.firstJob] ? m_settings.maxArraySlots : 1;
            if (candidate.kind->qos->getsNoSlots)
                maxSlots = 0;
            int &turnsOfUser = turns[m_world.accounts[candidate.kind->association].user];
            Outcome outcome = Outcome::Started;
            while (outcome == Outcome::Started && !waiting.jobs.empty() && !m_world.isHeld(*candidate.kind)
                   && turnsOfUser++ < m_settings.maxJobsPerUser.value_or(std::numeric_limits<int>::max()))
                outcome = examine(candidate, maxSlots > 0, true);
            for (int planned = 1; outcome == Outcome::Slot && planned < maxSlots && planned < std::ssize(waiting.jobs);
                 ++planned)
                outcome = examine(candidate, true, false);
        }
    }

private:
    enum class Outcome { Nothing, Slot, Started };

    struct Slot {
        Seconds start = 0;
        Seconds end = 0;
        NodeSet nodes;
    };

    struct Start {
        Seconds time = 0;
        Placement placement;
        std::optional<Eviction> eviction;
    };

    Outcome examine(const Candidate &candidate, bool mayHaveSlot, bool isFirst)
    {
        const JobKind &kind = *candidate.kind;
        if (m_examined >= m_settings.maxJobs || m_examined == m_world.scenario.inferred.backfillReach)
            return Outcome::Nothing;
        const auto start = findStart(kind);
        if (start && start->time == m_world.now && isFirst) {
            if (!start->eviction) {
                const NodeSet nodes = unpromised(kind, m_world.now);
                return m_world.startWithinLimits(candidate, nodes, start->placement) ? Outcome::Started
                                                                                     : Outcome::Nothing;
            }
            evict(m_world, candidate, *start->eviction);
        }
        if (!start || !mayHaveSlot)
            return Outcome::Nothing;
        const Seconds step = m_settings.resolution;
        const Seconds from = start->time / step * step;
        m_slots.push_back({from, std::max((start->time + kind.timeLimit) / step * step, from + step),
                           m_world.nodesOf(start->placement)});
        return Outcome::Slot;
    }

    std::optional<Start> findStart(const JobKind &kind)
    {
        const Seconds horizon = m_world.now + m_settings.window;
        bool counted = false;
        for (Seconds from = m_world.now; from <= horizon;) {
            if (unpromised(kind, from).hasAtLeast(kind.shape->fewestNodes) && !std::exchange(counted, true))
                ++m_examined;
            auto start = findAtOnce(kind, from);
            if (!start)
                start = findLater(kind, from);
            if (const Seconds later = nextReturn(kind, from); !start || start->time > later) {
                from = later;
                continue;
            }
            NodeSet promised = m_world.nodesOf(start->placement);
            promised -= unpromised(kind, start->time);
            if (start->time <= horizon && !promised.hasAtLeast(1))
                return start;
            from = start->time;
        }
        return std::nullopt;
    }

    std::optional<Start> findAtOnce(const JobKind &kind, Seconds from)
    {
        const NodeSet nodes = unpromised(kind, from);
        if (const auto placement = m_world.place(kind, m_world.statesAt(m_world.now), nodes))
            return Start{from, *placement};
        if (const auto eviction = findEviction(m_world, kind, nodes))
            return Start{from, eviction->placement, eviction};
        return std::nullopt;
    }

    std::optional<Start> findLater(const JobKind &kind, Seconds from)
    {
        const NodeSet nodes = unpromised(kind, from);
        std::set<Seconds> ends;
        for (const Running &job : m_world.running) {
            if (!m_world.mayPreempt(kind, job) && m_world.nodesOf(job.placement).intersects(nodes))
                ends.insert(m_world.expectedEnd(job));
        }
        for (Seconds step = 30; !ends.empty(); step *= 2) {
            const Seconds test = divideRoundingUp<Seconds>(*ends.begin(), 30) * 30 + step;
            const auto stays = [&](const Running &job) {
                return !m_world.mayPreempt(kind, job) && m_world.expectedEnd(job) > test;
            };
            if (const auto placement = m_world.place(kind, m_world.statesWith(stays), nodes))
                return Start{std::max(from, *std::prev(ends.upper_bound(test))), *placement};
            if (test >= *ends.rbegin())
                break;
        }
        return std::nullopt;
    }

    NodeSet unpromised(const JobKind &kind, Seconds from) const
    {
        NodeSet nodes = m_world.reachLessReserved(kind, from, from + kind.timeLimit + 1);
        for (const Slot &slot : m_slots) {
            if (slot.start <= from + kind.timeLimit && slot.end > from)
                nodes -= slot.nodes;
        }
        return nodes;
    }

    Seconds nextReturn(const JobKind &kind, Seconds after) const
    {
        Seconds next = never;
        const auto consider = [&](const auto &held) {
            if (held.end > after && held.nodes.intersects(kind.shape->reach->nodes))
                next = std::min(next, held.end);
        };
        std::ranges::for_each(m_slots, consider);
        std::ranges::for_each(m_world.cluster.reservations, consider);
        return next;
    }

    World &m_world;
    const Backfill &m_settings;
    std::vector<Slot> m_slots;
    int m_examined = 0;
};

class SlurmTimers
{
public:
    explicit SlurmTimers(World &world)
        : m_world(world)
        , m_settings(world.scenario.scheduling)
        , m_nextFullPass(world.now)
    {
    }

    void tick(const Events &events)
    {
        const Seconds now = m_world.now;
        const bool pauseEnded = m_world.endsOfPauses.erase(now) > 0;
        m_events += events.release || events.queueChange || pauseEnded ? 1 : 0;
        m_submissionWaits = m_submissionWaits || events.submission;
        const bool isFull = now == m_nextFullPass;
        const bool servesSubmission = m_submissionWaits && now >= m_lastCausedPass + m_settings.mainPass.submitDelay;
        if (isFull || servesSubmission) {
            m_submissionWaits = false;
            m_lastCausedPass = now;
        }
        m_nextFullPass += isFull ? m_settings.mainPass.interval : 0;
        if (isFull && hasChangedSince(m_atFullPass))
            runInOrder(m_world, std::numeric_limits<int>::max());
        else if (!isFull && (servesSubmission || events.release))
            runInOrder(m_world, m_settings.mainPass.depth);

        if (m_settings.backfill.enabled && now >= m_lastBackfill + m_settings.backfill.interval
            && !m_world.sortedQueue().empty()) {
            m_lastBackfill = now;
            if (hasChangedSince(m_atBackfill))
                BackfillPass(m_world).run();
        }
    }

private:
    using State = std::tuple<std::size_t, std::size_t, Seconds>;

    bool hasChangedSince(State &then) const
    {
        const State state{m_events, m_world.schedule.attempts.size(), m_world.ranking.lastRefresh()};
        return std::exchange(then, state) != state;
    }

    World &m_world;
    const Scheduling &m_settings;
    Seconds m_nextFullPass;
    Seconds m_lastCausedPass = -never;
    Seconds m_lastBackfill = -never;
    bool m_submissionWaits = false;
    std::size_t m_events = 0;
    State m_atFullPass;
    State m_atBackfill;
};

/// Any policy but Slurm.
void runUntilSettled(World &world)
{
    do {
        if (world.scenario.scheduling.policy != Policy::Fcfs)
            runEasyPass(world);
        else
            runInOrder(world, std::numeric_limits<int>::max());
    } while (std::exchange(world.tookLaterChoice, false));
}

} // namespace

Schedule simulate(const Scenario &scenario, const Workload &workload, const Circumstances &circumstances, Seconds until)
{
    World world(scenario, workload, circumstances);
    SlurmTimers timers(world);
    while (world.now <= until) {
        const Events events = world.handleEvents();
        if (scenario.scheduling.policy == Policy::Slurm)
            timers.tick(events);
        else if (events.release || events.queueChange)
            runUntilSettled(world);
        if (world.hasEventsNow())
            continue;
        world.letJobsAge();
        if (circumstances.explainsWaits)
            world.noteWaits();
        ++world.now;
    }
    return world.finish();
}

} // namespace corehour::test::reference
