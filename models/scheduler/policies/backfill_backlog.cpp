#include "models/scheduler/policies/backfill_backlog.h"

namespace corehour::engine {
namespace {

/// Whether any `fewestNodes` empty nodes of its reach will do.
bool takesAnyNodes(const Shape &shape)
{
    return shape.reach->classes.size() == 1 && shape.requiredNodes.empty() && !shape.choosesNetwork;
}

} // namespace

Backlog::Backlog(const Machine &machine, DomainIndex domain)
    : m_machine(machine)
    , m_domain(domain)
{
}

void Backlog::clear()
{
    m_batches.clear();
    m_next = 0;
    m_jobs = 0;
    m_knowsNodesThatOpen = false;
}

void Backlog::add(const Postponed &postponed)
{
    if (postponed.jobs > 0)
        m_batches.push_back(postponed);
    m_jobs += postponed.jobs;
}

void Backlog::pop(bool gotSlot)
{
    Postponed &first = m_batches[m_next];
    const std::int64_t done = gotSlot ? 1 : first.jobs;
    first.jobs -= done;
    m_jobs -= done;
    if (first.jobs == 0)
        ++m_next;
}

/// A job counts if enough nodes are unpromised at the end of the window, and each job before it takes at most its own
/// count of them. It also gets a slot, so that its array goes on, if all running jobs have ended by then.
std::int64_t Backlog::jobsSureToCount(BackfillPlanner &planner)
{
    if (isEmpty())
        return 0;
    if (!std::exchange(m_knowsNodesThatOpen, true))
        findNodesThatOpen(planner.horizon());
    const auto releases = m_machine.releases(m_domain);
    const bool allEnd = releases.empty() || std::max(releases.back().time, m_machine.now() + 1) <= planner.horizon();

    std::int64_t sure = 0;
    std::int64_t taken = 0;
    const Shape *counted = nullptr;
    SpareNodes spare;
    for (const Postponed &postponed : std::span(m_batches).subspan(m_next)) {
        const Shape &shape = *postponed.kind->shape;
        if (!counted || counted->reach != shape.reach || counted->reservation != shape.reservation) {
            spare = countSpareNodes(shape, planner);
            counted = &shape;
        }
        const std::int64_t left = std::max<std::int64_t>(spare.unpromised - taken, 0);
        const std::int64_t widest = std::min<std::int64_t>(shape.maxNodes, m_machine.cluster().size());
        if (left >= shape.fewestNodes && allEnd && postponed.getsSlots && takesAnyNodes(shape))
            sure += std::min(postponed.jobs, 1 + (left - shape.fewestNodes) / widest);
        else if (left + spare.busy >= shape.fewestNodes)
            ++sure;
        taken += postponed.jobs * widest;
    }
    return sure;
}

/// Once a pass is enough: a job that starts in it takes only such nodes.
void Backlog::findNodesThatOpen(Seconds horizon)
{
    const NodeStates &states = m_machine.pool().states();
    m_nodesThatOpen = states.idle;
    m_nodesThatOpen |= states.open;
    for (const ReleaseList::Release &release : m_machine.releases(m_domain)) {
        if (release.time > horizon)
            break;
        m_nodesThatOpen.insert(release.share.firstNode, release.share.nodeCount);
    }
    for (const auto &[order, job] : m_machine.preemptable(m_domain)) {
        for (const NodeShare &share : job->placement)
            m_nodesThatOpen.insert(share.firstNode, share.nodeCount);
    }
}

Backlog::SpareNodes Backlog::countSpareNodes(const Shape &shape, BackfillPlanner &planner)
{
    planner.findNeverTakenAgain(shape, m_nodes);
    const std::int64_t all = m_nodes.count();
    m_nodes &= m_nodesThatOpen;
    const std::int64_t opening = m_nodes.count();
    return {.busy = all - opening, .unpromised = opening};
}

} // namespace corehour::engine
