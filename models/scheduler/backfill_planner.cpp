#include "models/scheduler/backfill_planner.h"

namespace corehour::engine {
namespace {

/// The first step of Slurm's search for a start; each later step reaches twice as far.
constexpr Seconds firstSearchStep = 30;

Seconds roundedDown(Seconds time, Seconds step)
{
    return time - ((time % step) + step) % step;
}

} // namespace

BackfillPlanner::BackfillPlanner(Machine &machine, Preemptor &preemptor, const Backfill &settings)
    : m_machine(machine)
    , m_cluster(machine.cluster())
    , m_preemptor(preemptor)
    , m_settings(settings)
    , m_projection(m_cluster, machine.pool())
{
    for (const NodeSet &island : m_cluster.islands)
        m_timelines.emplace_back(island);
}

void BackfillPlanner::clear()
{
    m_deadEnds.clear();
    m_shortOfNodes.clear();
    for (Timeline &timeline : m_timelines)
        timeline.clear();
}

void BackfillPlanner::findUnpromised(const JobKind &kind, Seconds from, NodeSet &nodes)
{
    const Shape &shape = *kind.shape;
    const Seconds end = from + kind.timeLimit;
    nodes = shape.reach->nodes;
    m_cluster.eraseReserved(nodes, from, end + 1, shape.reservation);
    m_timelines[shape.island].erasePromised(nodes, from, end);
}

BackfillPlanner::Finding BackfillPlanner::find(const JobKind &kind)
{
    const std::uint32_t power = m_preemptor.rules().powerOf(kind);
    m_outlook = &m_outlooks.try_emplace(power, m_machine, m_preemptor.rules()).first->second;
    m_outlook->focusOn(kind);
    const Finding finding = search(kind, m_deadEnds.of(kind, power));
    return finding != Finding::NoSlot || isEverLeftEnoughNodes(kind) ? finding : Finding::TooFewNodes;
}

BackfillPlanner::Finding BackfillPlanner::search(const JobKind &kind, DeadEnds::Stretches &dead)
{
    const Shape &shape = *kind.shape;
    for (Seconds from = dead.skip(m_machine.now()); from <= horizon(); from = dead.skip(m_start)) {
        findUnpromised(kind, from, m_nodes);
        const Seconds nextTry = nextReturnOfNodes(shape, from);
        m_projection.clear(shape, m_nodes);
        m_outlook->searchOn(m_nodes);
        m_start = from;
        std::optional<Seconds> start;
        if (shape.fewestNodes == 1 || m_nodes.hasAtLeast(shape.fewestNodes)) {
            if (const auto finding = findAtOnce(kind, from))
                return *finding;
            start = expectedStart(std::min(nextTry, horizon()));
        }
        if (!m_projection.hasEnough())
            dead.add(from, nextTry);
        m_start = std::max(start.value_or(nextTry), from);
        if (start && (m_start == from || isUnpromised(kind, m_start)))
            return Finding::Slot;
    }
    return Finding::NoSlot;
}

bool BackfillPlanner::isEverLeftEnoughNodes(const JobKind &kind)
{
    DeadEnds::Stretches &known = m_shortOfNodes.of(kind, 0);
    for (Seconds from = known.skip(m_machine.now()); from <= horizon(); from = known.skip(from)) {
        findUnpromised(kind, from, m_nodes);
        if (m_nodes.hasAtLeast(kind.shape->fewestNodes))
            return true;
        const Seconds nextTry = nextReturnOfNodes(*kind.shape, from);
        known.add(from, nextTry);
        from = nextTry;
    }
    return false;
}

/// For a job that m_nodes can take as they are, or after an eviction.
std::optional<BackfillPlanner::Finding> BackfillPlanner::findAtOnce(const JobKind &kind, Seconds from)
{
    const bool isNow = from == m_machine.now();

    if (assumeOpenings(Outlook::already) && m_projection.place(m_placement))
        return isNow ? Finding::StartsNow : Finding::Slot;
    if (assumeOpenings(m_machine.now()) && m_projection.hasEnough() && m_preemptor.place(kind, m_nodes, m_placement))
        return isNow ? Finding::AfterEviction : Finding::Slot;
    return std::nullopt;
}

/// Slurm lets running jobs go in ever longer steps, and expects the start at the last end of the step that made room.
/// Finds nothing if that is after `latest`.
std::optional<Seconds> BackfillPlanner::expectedStart(Seconds latest)
{
    while (assumeNextOpening(latest)) {
        if (!m_projection.hasEnough())
            continue;
        const Seconds base = -roundedDown(-m_outlook->firstEnd(), firstSearchStep);
        Seconds step = firstSearchStep;
        while (base + step < m_lastOpening)
            step *= 2;
        const Seconds start = m_outlook->lastEnd(base + step);
        if (start > latest)
            break;
        assumeOpenings(start);
        if (m_projection.place(m_placement))
            return start;
    }
    return std::nullopt;
}

/// Takes the next opening on m_nodes into the projection, if there is one by then.
bool BackfillPlanner::assumeNextOpening(Seconds until)
{
    const Outlook::Step *step = m_outlook->nextOpening(until);
    if (!step)
        return false;
    m_projection.assume(step->free);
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

bool BackfillPlanner::isUnpromised(const JobKind &kind, Seconds from)
{
    findUnpromised(kind, from, m_nodes);
    return std::ranges::all_of(m_placement, [this](const Share &share) {
        return m_nodes.firstAbsent(share.firstNode, share.endNode()) == share.endNode();
    });
}

Seconds BackfillPlanner::promise(const JobKind &kind)
{
    const Seconds step = m_settings.resolution;
    const Seconds start = roundedDown(m_start, step);
    const Seconds end = std::max(roundedDown(m_start + kind.timeLimit, step), start + step);
    m_timelines[kind.shape->island].promise(m_placement, start, end);
    return start;
}

/// When a slot or a reservation next gives back a node in the job's reach.
Seconds BackfillPlanner::nextReturnOfNodes(const Shape &shape, Seconds after) const
{
    const NodeSet &reach = shape.reach->nodes;
    Seconds next = m_timelines[shape.island].nextReturn(reach, after);
    for (const ReservedNodes &reserved : m_cluster.reservations) {
        if (reserved.end > after && reserved.end < next && reserved.nodes.intersects(reach))
            next = reserved.end;
    }
    return next;
}

} // namespace corehour::engine
