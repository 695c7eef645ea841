#include "models/scheduler/policies/backfill_backlog.h"

namespace corehour::engine {
namespace {

/// Whether any `fewestNodes` empty nodes of its reach will do.
bool takesAnyNodes(const Shape &shape)
{
    return shape.reach->classes.size() == 1 && shape.requiredNodes.empty() && !shape.choosesNetwork;
}

} // namespace

Backlog::Backlog(const Machine &machine, RegionIndex region)
    : m_machine(machine)
    , m_region(region)
{
}

void Backlog::clear()
{
    m_batches.clear();
    m_next = 0;
    m_jobs = 0;
    m_mostNodes = 0;
    m_sure.reset();
    m_knowsNodesThatOpen = false;
}

void Backlog::add(const Postponed &postponed)
{
    if (postponed.jobs > 0)
        m_batches.push_back(postponed);
    m_jobs += postponed.jobs;
    m_mostNodes += postponed.jobs * widthOf(postponed);
    m_sure.reset();
}

void Backlog::pop(bool gotSlot)
{
    Postponed &first = m_batches[m_next];
    const std::int64_t done = gotSlot ? 1 : first.jobs;
    first.jobs -= done;
    m_jobs -= done;
    m_mostNodes -= done * widthOf(first);
    m_sure.reset();
    if (first.jobs == 0)
        ++m_next;
}

std::int64_t Backlog::widthOf(const Postponed &postponed) const
{
    return std::min<std::int64_t>(postponed.kind->shape->maxNodes, m_machine.cluster().size());
}

std::int64_t Backlog::jobsSureToCount(BackfillPlanner &planner, std::int64_t nodesTaken)
{
    if (!m_sure)
        m_sure = countSure(planner, nodesTaken);
    return *m_sure;
}

/// A job counts if enough nodes are unpromised at the end of the window, and each job before it takes at most its own
/// count of them. It also gets a slot, so that its array goes on, if all running jobs have ended by then.
std::int64_t Backlog::countSure(BackfillPlanner &planner, std::int64_t taken)
{
    const Seconds horizon = planner.horizon();
    const auto allEnd = [&] {
        return m_machine.now() < horizon && m_machine.releases(m_region).firstTimeAfter(horizon) == never;
    };
    std::int64_t sure = 0;
    const Reach *counted = nullptr;
    std::int64_t spare = 0;
    // Only these can a slot take, as the others have no core free within the window.
    std::optional<std::int64_t> opening;
    for (const Postponed &postponed : std::span(m_batches).subspan(m_next)) {
        const Shape &shape = *postponed.kind->shape;
        if (std::exchange(counted, shape.reach) != shape.reach) {
            planner.findNeverTakenAgain(shape, m_nodes);
            spare = m_nodes.count();
            opening.reset();
        }
        if (!opening && (postponed.jobs > 1 || spare - taken < shape.fewestNodes)) {
            m_nodes &= nodesThatOpen(horizon);
            opening = m_nodes.count();
        }
        const std::int64_t left = opening.value_or(spare) - taken;
        if (postponed.jobs > 1 && left >= shape.fewestNodes && postponed.getsSlots && takesAnyNodes(shape) && allEnd())
            sure += std::min(postponed.jobs, 1 + (left - shape.fewestNodes) / widthOf(postponed));
        else if (spare - std::min(taken, opening.value_or(spare)) >= shape.fewestNodes)
            ++sure;
        taken += postponed.jobs * widthOf(postponed);
    }
    return sure;
}

/// Once a pass is enough: a job that starts in it takes only such nodes.
const NodeSet &Backlog::nodesThatOpen(Seconds horizon)
{
    if (std::exchange(m_knowsNodesThatOpen, true))
        return m_nodesThatOpen;
    const NodeStates &states = m_machine.pool().states();
    m_nodesThatOpen.assignEither(states.idle, states.open);
    for (const ReleaseList::Release &release : m_machine.releases(m_region)) {
        if (release.time > horizon)
            break;
        m_nodesThatOpen.insert(release.share.firstNode, release.share.nodeCount);
    }
    for (const auto &[order, job] : m_machine.preemptable(m_region)) {
        for (const NodeShare &share : job->placement)
            m_nodesThatOpen.insert(share.firstNode, share.nodeCount);
    }
    return m_nodesThatOpen;
}

} // namespace corehour::engine
