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
    , m_slots(m_cluster.islands.size())
{
}

void BackfillPlanner::clear()
{
    for (std::vector<Slot> &slots : m_slots)
        slots.clear();
}

void BackfillPlanner::findUnpromised(const JobKind &kind, Seconds from, NodeSet &nodes) const
{
    const Shape &shape = *kind.shape;
    const Seconds end = from + kind.timeLimit;
    nodes = shape.reach->nodes;
    m_cluster.eraseReserved(nodes, from, end + 1, shape.reservation);
    for (const Slot &slot : slotsEndingAfter(shape.island, from)) {
        if (slot.start <= end)
            nodes.erase(slot.firstNode, slot.nodeCount);
    }
}

BackfillPlanner::Finding BackfillPlanner::find(const JobKind &kind)
{
    const Shape &shape = *kind.shape;
    const Seconds horizon = m_machine.now() + m_settings.window;
    const PreemptionRules &rules = m_preemptor.rules();
m_outlook = &m_outlooks.try_emplace(rules.powerOf(kind), m_machine, rules).first->second;
m_outlook->focusOn(kind);
Finding failure = Finding::TooFewNodes;
    for (Seconds from = m_machine.now(); from <= horizon;) {
        findUnpromised(kind, from, m_nodes);
        const Seconds nextTry = nextReturnOfNodes(shape, from);
        if (!m_nodes.hasAtLeast(shape.fewestNodes)) {
            from = nextTry;
            continue;
        }
        failure = Finding::NoSlot;
        m_start = from;
        if (const auto finding = findAtOnce(kind, from))
            return *finding;
        const auto start = expectedStart(std::min(nextTry, horizon));
        m_start = std::max(start.value_or(nextTry), from);
        if (start && (m_start == from || isUnpromised(kind, m_start)))
            return Finding::Slot;
        from = m_start;
    }
    return failure;
}

/// For a job that m_nodes can take as they are, or after an eviction.
std::optional<BackfillPlanner::Finding> BackfillPlanner::findAtOnce(const JobKind &kind, Seconds from)
{
    const bool isNow = from == m_machine.now();
    m_projection.clear(*kind.shape, m_nodes);
    m_openingCount = 0;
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
        const Seconds base = -roundedDown(-m_outlook->firstEndOn(m_nodes), firstSearchStep);
        Seconds step = firstSearchStep;
        while (base + step < m_lastOpening)
            step *= 2;
        const Seconds start = m_outlook->lastEndOn(m_nodes, base + step);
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
    while (const Outlook::Step *step = m_outlook->opening(m_openingCount, until)) {
        ++m_openingCount;
        if (m_nodes.containsAny(step->free.firstNode, step->free.nodeCount)) {
            m_projection.assume(step->free);
            m_lastOpening = step->time;
            return true;
        }
    }
    return false;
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
    std::vector<Slot> &slots = m_slots[kind.shape->island];
    const auto place = slots.insert(std::ranges::upper_bound(slots, end, {}, &Slot::end), m_placement.size(), {});
    std::ranges::transform(m_placement, place,
                           [&](const Share &share) { return Slot{start, end, share.firstNode, share.nodeCount}; });
    return start;
}

std::span<const BackfillPlanner::Slot> BackfillPlanner::slotsEndingAfter(IslandIndex island, Seconds time) const
{
    return {std::ranges::upper_bound(m_slots[island], time, {}, &Slot::end), m_slots[island].end()};
}

/// When a slot or a reservation next gives back a node in the job's reach.
Seconds BackfillPlanner::nextReturnOfNodes(const Shape &shape, Seconds after) const
{
    const NodeSet &reach = shape.reach->nodes;
    const auto slots = slotsEndingAfter(shape.island, after);
    const auto slot = std::ranges::find_if(
        slots, [&reach](const Slot &each) { return reach.containsAny(each.firstNode, each.nodeCount); });
    Seconds next = slot == slots.end() ? never : slot->end;
    for (const ReservedNodes &reserved : m_cluster.reservations) {
        if (reserved.end > after && reserved.end < next && reserved.nodes.intersects(reach))
            next = reserved.end;
    }
    return next;
}

} // namespace corehour::engine
