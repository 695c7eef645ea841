#include "models/scheduler/policies/ordered_pass.h"

namespace corehour::engine {

OrderedPass::OrderedPass(PassContext context, Preemptor *preemptor)
    : m_context(std::move(context))
    , m_preemptor(preemptor)
    , m_closed(m_context.machine.cluster().size())
{
}

bool OrderedPass::run(std::optional<std::int64_t> depth)
{
    if (m_context.queue.isEmpty())
        return false;
    const Cluster &cluster = m_context.machine.cluster();
    m_closed.clear();
    m_closedCount = 0;
    m_closedPartitions.assign(cluster.partitions.size(), false);
    m_closedReservations.assign(cluster.reservations.size(), false);

    std::int64_t left = depth.value_or(std::numeric_limits<std::int64_t>::max());
    bool tookLaterChoice = false;
    m_context.queue.beginWalk();
    while (const JobQueue::Entry *entry = left > 0 && !isAllClosed() ? m_context.queue.next() : nullptr) {
        while (m_context.hasJobToStart(*entry) && left-- > 0 && examine(*entry))
            tookLaterChoice = tookLaterChoice || !entry->isFirstChoice();
        // The rest of the lane would fare no better, but it counts towards a depth.
        const JobKind &kind = entry->kind();
        if (!depth && (isClosed(*kind.shape) || !kind.hasRoomInQuota()))
            m_context.queue.skipLane();
    }
    return tookLaterChoice;
}

bool OrderedPass::examine(const JobQueue::Entry &entry)
{
    Machine &machine = m_context.machine;
    const JobKind &kind = entry.kind();
    const Shape &shape = *kind.shape;
    if (isClosed(shape) || machine.isHeld(kind) || !machine.findUnreserved(kind, m_nodes))
        return false;
    if (!shape.reservation)
        m_nodes -= m_closed;

    const Verdict verdict = machine.mayFitNow(shape) ? machine.place(kind, m_nodes, m_placement) : Verdict::NoRoom;
    if (verdict == Verdict::Placed)
        m_context.start(entry, m_placement);
    if (verdict != Verdict::NoRoom)
        return verdict == Verdict::Placed;
    if (m_preemptor && m_preemptor->place(kind, m_nodes, m_placement))
        m_preemptor->evict(entry.batch(), kind, m_placement);
    block(shape);
    return false;
}

void OrderedPass::block(const Shape &shape)
{
    const NodeSet &partition = m_context.machine.cluster().partitions[shape.partition].nodes;
    if (shape.reservation) {
        m_closedReservations[*shape.reservation] = true;
    } else if (shape.reach->nodes == partition || (m_preemptor && !shape.namesAllItsNodes())) {
        m_closed |= partition;
        m_closedPartitions[shape.partition] = true;
        ++m_closedCount;
    } else {
        m_closed |= shape.reach->nodes;
    }
}

bool OrderedPass::isAllClosed() const
{
    return m_closedCount == m_context.queue.partitionsInUse() && m_closedReservations.empty();
}

bool OrderedPass::isClosed(const Shape &shape) const
{
    return shape.reservation ? m_closedReservations[*shape.reservation] : m_closedPartitions[shape.partition];
}

} // namespace corehour::engine
