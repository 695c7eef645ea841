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
    m_closed.clear();
    m_closedPartitions.assign(m_context.machine.cluster().partitions.size(), false);
    m_closedReservations.clear();

    const KindTest isInTheRunning = [this](const JobKind &kind) {
        return !isClosed(*kind.shape) && kind.hasRoomInQuota();
    };
    // Jobs that cannot start only hold up later ones.
    const KindTest mayStart = [&](const JobKind &kind) {
        return isInTheRunning(kind) && m_context.machine.mayGetRoomNow(kind);
    };
    std::int64_t left = depth.value_or(std::numeric_limits<std::int64_t>::max());
    bool tookLaterChoice = false;
    // Jobs that are out of the running still count towards a depth.
    m_context.queue.beginWalk(depth ? KindTest() : isInTheRunning);
    while (const JobQueue::Entry *entry = left > 0 ? m_context.queue.next() : nullptr) {
        while (m_context.hasJobToStart(*entry) && left-- > 0 && examine(*entry))
            tookLaterChoice = tookLaterChoice || !entry->isFirstChoice();
        if (entry->batch().size() == 0)
            continue;
        if (!depth && !isInTheRunning(entry->kind()))
            m_context.queue.skipLane();
        if (!m_context.queue.mayHaveKindAhead(mayStart))
            break;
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
    if (!machine.mayGetRoomNow(kind)) {
        block(shape);
        return false;
    }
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
        m_closedReservations.push_back(*shape.reservation);
    } else if ((m_preemptor && !shape.namesAllItsNodes()) || shape.reach->nodes == partition) {
        m_closed |= partition;
        m_closedPartitions[shape.partition] = true;
    } else {
        m_closed |= shape.reach->nodes;
    }
}

bool OrderedPass::isClosed(const Shape &shape) const
{
    return shape.reservation ? std::ranges::count(m_closedReservations, *shape.reservation) > 0
                             : m_closedPartitions[shape.partition];
}

} // namespace corehour::engine
