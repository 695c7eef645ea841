#include "models/scheduler/queue/reserved_cores.h"

namespace corehour::engine {

ReservedCores::ReservedCores(PassContext context)
    : m_context(std::move(context))
{
    const Reservations &reservations = m_context.machine.cluster().reservations;
    for (ReservationIndex index = 0; index < reservations.size(); ++index) {
        if (!reservations[index].coresPerNode)
            continue;
        Holder &holder = m_holders.emplace_back(Holder{index});
        reservations[index].nodes.forEach([&holder](NodeIndex node) { holder.shares.push_back({node, 1}); });
    }
}

void ReservedCores::update()
{
    const Seconds now = m_context.machine.now();
    for (Holder &holder : m_holders) {
        const ReservedNodes &reserved = m_context.machine.cluster().reservations[holder.reservation];
        const bool isInForce = reserved.start <= now && now < reserved.end;
        if (isInForce)
            startOwnJobs(holder);
        hold(holder, isInForce);
    }
}

void ReservedCores::releaseAll()
{
    for (Holder &holder : m_holders)
        hold(holder, false);
}

void ReservedCores::startOwnJobs(Holder &holder)
{
    const auto isOwn = [&holder](const JobKind &kind) { return kind.shape->reservation == holder.reservation; };
    if (!m_context.queue.hasKind(isOwn))
        return;
    hold(holder, false);
    m_context.queue.beginWalk();
    while (const JobQueue::Entry *entry = m_context.queue.next()) {
        while (isOwn(entry->kind()) && m_context.hasJobToStart(*entry) && placeInUnused(entry->kind(), holder))
            m_context.start(*entry, m_placement);
        if (entry->batch().size() > 0)
            m_context.queue.skipLane();
    }
}

bool ReservedCores::placeInUnused(const JobKind &kind, const Holder &holder)
{
    Machine &machine = m_context.machine;
    if (machine.isHeld(kind) || !machine.findUnreserved(kind, m_nodes))
        return false;
    for (const NodeShare &share : holder.shares) {
        if (unusedOn(share.firstNode, holder) < kind.shape->leastCoresPerNode)
            m_nodes.erase(share.firstNode);
    }
    return machine.place(kind, m_nodes, m_placement) == Verdict::Placed;
}

std::int32_t ReservedCores::unusedOn(NodeIndex node, const Holder &holder) const
{
    const Cluster &cluster = m_context.machine.cluster();
    const std::int32_t step = cluster.classes[cluster.nodes[node].nodeClass].coreStep;
    return divideRoundingUp(*cluster.reservations[holder.reservation].coresPerNode, step) * step
           - m_context.machine.coresHeldIn(holder.reservation, node);
}

void ReservedCores::hold(Holder &holder, bool isWanted)
{
    if (!std::exchange(holder.holdsAny, isWanted) && !isWanted)
        return;
    for (NodeShare &share : holder.shares) {
        const NodeIndex node = share.firstNode;
        const std::int32_t cores =
            isWanted ? std::clamp(unusedOn(node, holder), 0, share.each.cores + freeCoresOn(node)) : 0;
        if (cores != share.each.cores)
            resize(share, cores);
    }
}

void ReservedCores::resize(NodeShare &share, std::int32_t cores)
{
    Machine &machine = m_context.machine;
    if (share.each.cores > 0)
        machine.setAside(share, false);
    const NodeStates &states = machine.pool().states();
    share.each = {.cores = cores,
                  .tenant = states.open.contains(share.firstNode) ? states.free[share.firstNode].tenant : 0};
    if (cores > 0)
        machine.setAside(share, true);
}

std::int32_t ReservedCores::freeCoresOn(NodeIndex node) const
{
    const NodeStates &states = m_context.machine.pool().states();
    if (states.idle.contains(node))
        return m_context.machine.cluster().capacityOf(node).cores;
    return states.open.contains(node) ? states.free[node].cores : 0;
}

} // namespace corehour::engine
