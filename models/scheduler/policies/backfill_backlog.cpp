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
    m_sureJobs = 0;
    ++m_clearings;
}

void Backlog::add(const Postponed &postponed)
{
    if (postponed.jobs > 0)
        m_batches.push_back(postponed);
    m_jobs += postponed.jobs;
    m_mostNodes += postponed.jobs * widthOf(postponed);
    m_hasChanged = true;
}

void Backlog::pop(bool gotSlot)
{
    Postponed &first = m_batches[m_next];
    const std::int64_t done = gotSlot ? 1 : first.jobs;
    first.jobs -= done;
    m_jobs -= done;
    m_mostNodes -= done * widthOf(first);
    m_sureJobs -= first.sureJobs;
    first.sureJobs = std::max<std::int64_t>(first.sureJobs - done, 0);
    m_sureJobs += first.sureJobs;
    m_hasChanged = true;
    if (first.jobs == 0)
        ++m_next;
}

std::int64_t Backlog::widthOf(const Postponed &postponed) const
{
    return std::min<std::int64_t>(postponed.kind->shape->maxNodes, m_machine.cluster().size());
}

/// A job counts if enough nodes stay closed for as long as it would run from now. It also does if enough are unpromised
/// at the end of the window, where each job before it takes at most its own count of those that open. It then gets a
/// slot, so that its array goes on, if all running jobs have ended by then.
void Backlog::findSureJobs(BackfillPlanner &planner, std::int64_t nodesTaken)
{
    if (!std::exchange(m_hasChanged, false))
        return;
    const Seconds horizon = planner.horizon();
    const auto allEnd = [&] {
        return m_machine.now() < horizon && m_machine.releases(m_region).firstTimeAfter(horizon) == never;
    };
    const Reach *counted = nullptr;
    std::int64_t spare = 0;
    for (Postponed &postponed : std::span(m_batches).subspan(m_next)) {
        const std::int64_t taken = std::exchange(nodesTaken, nodesTaken + postponed.jobs * widthOf(postponed));
        if (postponed.sureJobs == postponed.jobs)
            continue;
        const Shape &shape = *postponed.kind->shape;
        if (std::exchange(counted, shape.reach) != shape.reach) {
            planner.findNeverTakenAgain(shape, m_nodes);
            spare = m_nodes.count();
        }
        const auto closedAt = [&](Seconds time) { return closedNodesOf(shape, horizon).at(time); };
        const std::int64_t left = postponed.jobs > 1 ? spare - closedAt(horizon) - taken : 0;
        std::int64_t sure = 0;
        if (left >= shape.fewestNodes && postponed.getsSlots && takesAnyNodes(shape) && allEnd())
            sure = std::min(postponed.jobs, 1 + (left - shape.fewestNodes) / widthOf(postponed));
        else if (spare - taken >= shape.fewestNodes
                 || closedAt(planner.lastStartInTheWayOf(*postponed.kind)) >= shape.fewestNodes)
            sure = 1;
        if (sure > postponed.sureJobs)
            m_sureJobs += sure - std::exchange(postponed.sureJobs, sure);
    }
}

const ClosedNodes &Backlog::closedNodesOf(const Shape &shape, Seconds horizon)
{
    auto &[clearing, closed] = m_closedNodes[shape.reach];
    if (std::exchange(clearing, m_clearings) != m_clearings)
        closed.find(m_machine, shape, horizon);
    return closed;
}

} // namespace corehour::engine
