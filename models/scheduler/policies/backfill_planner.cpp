#include "models/scheduler/policies/backfill_planner.h"

namespace corehour::engine {
namespace {

/// The first step of Slurm's search for a start; each later step reaches twice as far.
constexpr Seconds firstSearchStep = 30;

} // namespace

BackfillPlanner::BackfillPlanner(Machine &machine, Preemptor &preemptor, const Backfill &settings)
    : m_machine(machine)
    , m_cluster(machine.cluster())
    , m_preemptor(preemptor)
    , m_settings(settings)
    , m_whatIf(m_cluster, machine.pool())
    , m_slots(m_cluster)
{
    for (VictimSet victims = 0; victims < machine.preemption().victimSetCount(); ++victims)
        m_profiles.emplace_back(machine, victims);
    for (RegionIndex domain = 0; domain < m_cluster.domainCount; ++domain)
        m_caches.emplace_back(machine, domain, settings);
}

void BackfillPlanner::clear()
{
    m_infeasible.clear(horizon());
    m_shortOfNodes.clear(horizon());
    m_slots.clear();
    for (BackfillCache &cache : m_caches)
        cache.beginPass();
}

void BackfillPlanner::findUnpromised(const JobKind &kind, Seconds from, NodeSet &nodes)
{
    const Shape &shape = *kind.shape;
    nodes = shape.reach->nodes;
    m_cluster.reservations.eraseFrom(nodes, from, from + kind.timeLimit + 1, shape.reservation);
    m_slots.timelineOf(shape.region).erasePromised(nodes, from, kind.timeLimit);
}

void BackfillPlanner::findNeverTakenAgain(const Shape &shape, NodeSet &nodes)
{
    nodes = shape.reach->nodes;
    m_cluster.reservations.eraseFrom(nodes, m_machine.now(), never, shape.reservation);
    m_slots.timelineOf(shape.region).erasePromised(nodes, horizon(), never - 1 - horizon());
}

Finding BackfillPlanner::find(const JobKind &kind)
{
    const RegionIndex domain = kind.shape->domain;
    const BackfillCache::Search asked{kind.shape, kind.timeLimit, m_machine.preemption().victimSetOf(kind),
                                      m_slots.countIn(domain)};
    if (const auto known = m_caches[domain].find(asked)) {
        m_start = known->start;
        m_placement.assign(known->placement.begin(), known->placement.end());
        return known->finding;
    }
    const Finding finding = findAfresh(kind, asked.victims);
    m_caches[domain].store(asked, {finding, m_start, m_placement});
    return finding;
}

Finding BackfillPlanner::findAfresh(const JobKind &kind, VictimSet victims)
{
    m_profile = &m_profiles[victims];
    m_profile->focusOn(*kind.shape);
    const Finding finding = search(kind, m_infeasible.of(kind, kind.shape->memoryMib(), victims));
    return finding != Finding::NoSlot || isEverLeftEnoughNodes(kind) ? finding : Finding::TooFewNodes;
}

Finding BackfillPlanner::search(const JobKind &kind, InfeasibleStarts::Intervals &infeasible)
{
    const Shape &shape = *kind.shape;
    for (Seconds from = infeasible.skip(resume(kind, infeasible.lastSearch()));; from = infeasible.skip(m_start)) {
        infeasible.lastSearch().tries.push_back(from);
        if (from > horizon())
            return Finding::NoSlot;
        const Seconds nextTry = findNodesOfTry(kind, from, infeasible.nextKnown());
        m_whatIf.clear(shape, m_nodes);
        m_profile->searchOn(m_nodes);
        m_start = from;
        std::optional<Seconds> start;
        if (shape.fewestNodes == 1 || m_nodes.hasAtLeast(shape.fewestNodes)) {
            if (const auto finding = findAtOnce(kind, from))
                return *finding;
            start = expectedStart(std::min(nextTry, horizon()));
        }
        if (!m_whatIf.hasEnough())
            infeasible.add(from, nextTry);
        m_start = std::max(start.value_or(nextTry), from);
        if (start && (m_start == from || staysUnpromised(kind)))
            return Finding::Slot;
    }
}

/// A try fails as it did for the last such job if it ends before all slots given since. Returns the first that may not.
Seconds BackfillPlanner::resume(const JobKind &kind, InfeasibleStarts::LastSearch &lastSearch)
{
    const Timeline &timeline = m_slots.timelineOf(kind.shape->region);
    const Seconds firstChange = timeline.earliestStartAfter(std::exchange(lastSearch.slotCount, timeline.slotCount()));
    const std::uint64_t version = m_machine.version(kind.shape->region);
    if (std::exchange(lastSearch.version, version) != version)
        lastSearch.tries.clear();
    while (!lastSearch.tries.empty()) {
        const Seconds from = lastSearch.tries.back();
        lastSearch.tries.pop_back();
        if (firstChange == never || from + kind.timeLimit <= firstChange)
            return from;
    }
    return m_machine.now();
}

bool BackfillPlanner::isEverLeftEnoughNodes(const JobKind &kind)
{
    InfeasibleStarts::Intervals &known = m_shortOfNodes.of(kind, 0, noVictims);
    for (Seconds from = known.skip(m_machine.now()); from <= horizon(); from = known.skip(from)) {
        const Seconds nextTry = findNodesOfTry(kind, from, known.nextKnown());
        if (m_nodes.hasAtLeast(kind.shape->fewestNodes))
            return true;
        known.add(from, nextTry);
        from = nextTry;
    }
    return false;
}

/// For a job that m_nodes can take as they are, or after an eviction.
std::optional<Finding> BackfillPlanner::findAtOnce(const JobKind &kind, Seconds from)
{
    const bool isNow = from == m_machine.now();

    if (assumeOpenings(AvailabilityProfile::already) && m_whatIf.place(m_placement))
        return isNow ? Finding::StartsNow : Finding::Slot;
    if (assumeOpenings(m_machine.now()) && m_whatIf.hasEnough() && m_preemptor.place(kind, m_nodes, m_placement))
        return isNow ? Finding::AfterEviction : Finding::Slot;
    return std::nullopt;
}

/// Slurm lets running jobs go in ever longer steps, and expects the start at the last end of the step that made room.
/// Finds nothing if that is after `latest`.
std::optional<Seconds> BackfillPlanner::expectedStart(Seconds latest)
{
    while (assumeNextOpening(latest)) {
        if (!m_whatIf.hasEnough())
            continue;
        const Seconds base = -roundedDown(-m_profile->firstEnd(), firstSearchStep);
        const auto firstSteps = divideRoundingUp(std::max<Seconds>(m_lastOpening - base, 1), firstSearchStep);
        const Seconds step =
            firstSearchStep * static_cast<Seconds>(std::bit_ceil(static_cast<std::uint64_t>(firstSteps)));
        const Seconds start = m_profile->lastEnd(base + step);
        if (start > latest)
            break;
        assumeOpenings(start);
        if (m_whatIf.place(m_placement))
            return start;
    }
    return std::nullopt;
}

/// Takes the next opening on m_nodes into m_whatIf, if there is one by then.
bool BackfillPlanner::assumeNextOpening(Seconds until)
{
    const AvailabilityProfile::Step *step = m_profile->nextOpening(until);
    if (!step)
        return false;
    m_whatIf.assume(step->free);
    m_lastOpening = step->time;
    return true;
}

/// Returns whether there were any.
bool BackfillPlanner::assumeOpenings(Seconds until)
{
    bool any = false;
    while (assumeNextOpening(until))
        any = true;
    return any;
}

/// Whether the placement, found among the nodes of an earlier try, is still to be had from m_start.
bool BackfillPlanner::staysUnpromised(const JobKind &kind)
{
    findUnpromised(kind, m_start, m_nodes);
    return std::ranges::all_of(m_placement, [this](const NodeShare &share) {
        return m_nodes.firstAbsent(share.firstNode, share.endNode()) == share.endNode();
    });
}

Seconds BackfillPlanner::promise(const JobKind &kind)
{
    const Seconds step = m_settings.resolution;
    const Seconds start = roundedDown(m_start, step);
    const Seconds end = std::max(roundedDown(m_start + kind.timeLimit, step), start + step);
    m_slots.add(*kind.shape, m_placement, start, end);
    return start;
}

/// Slurm tries again whenever a slot or a reservation gives back a node in reach. Tries on the same nodes all find the
/// same start, so they are made as one. Sets m_nodes, and returns the time of the next try that may have others,
/// or of the first from `farEnough` on.
Seconds BackfillPlanner::findNodesOfTry(const JobKind &kind, Seconds from, Seconds farEnough)
{
    const Shape &shape = *kind.shape;
    const NodeSet &reach = shape.reach->nodes;
    const Seconds end = from + kind.timeLimit;
    Seconds nextReturn = never;
    Seconds alikeUntil = std::min(horizon(), farEnough);
    // A reservation that starts after this is beyond the horizon, or out of reach of any try before the next return.
    Seconds until = horizon() + kind.timeLimit + 1;
    m_cluster.reservations.forEachDuring(from, until, [&](ReservationIndex index) {
        const ReservedNodes &reserved = m_cluster.reservations[index];
        if (!reserved.nodes.intersects(reach))
            return;
        nextReturn = std::min(nextReturn, reserved.end);
        until = std::min(until, nextReturn + kind.timeLimit + 1);
        alikeUntil = std::min(alikeUntil, reserved.start > end ? reserved.start - kind.timeLimit : reserved.end);
    });
    Timeline &timeline = m_slots.timelineOf(shape.region);
    m_nodes = reach;
    timeline.erasePromised(m_nodes, from, kind.timeLimit);
    nextReturn = std::min(nextReturn, timeline.nextChange(reach, alikeUntil));
    m_cluster.reservations.eraseFrom(m_nodes, from, end + 1, shape.reservation);
    return nextReturn;
}

} // namespace corehour::engine
