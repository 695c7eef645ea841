#include "models/scheduler/explain/shortages.h"

namespace corehour::engine {
namespace {

std::optional<Shape> withoutMemory(Shape shape)
{
    if (shape.memoryPerCoreMib == 0 && shape.memoryPerNodeMib == 0 && !shape.allMemory)
        return std::nullopt;
    shape.memoryPerCoreMib = 0;
    shape.memoryPerNodeMib = 0;
    shape.allMemory = false;
    return shape;
}

std::optional<Shape> withoutScratch(Shape shape)
{
    return std::exchange(shape.scratchPerCoreMb, 0) > 0 ? std::optional(shape) : std::nullopt;
}

} // namespace

Shortages::Shortages(Machine &machine)
    : m_machine(machine)
    , m_cluster(machine.cluster())
    , m_empty(m_cluster)
    , m_gpuStates(m_cluster)
    , m_finder(m_cluster)
{
    machine.keepJournal(m_journal);
}

Shortages::Need &Shortages::needOf(const JobKind &kind)
{
    const Seconds timeLimit = m_cluster.reservations.empty() ? 0 : kind.timeLimit;
    const auto [entry, isNew] = m_needs.try_emplace({kind.shape->index, timeLimit});
    Need &need = entry->second;
    if (isNew) {
        need.m_shape = kind.shape;
        need.m_withoutScratch = withoutScratch(*kind.shape);
        need.m_withoutMemory = withoutMemory(need.m_withoutScratch.value_or(*kind.shape));
        need.m_timeLimit = timeLimit;
    }
    return need;
}

void Shortages::watch(Need &need)
{
    ++need.m_watchers;
    if (!std::exchange(need.m_isListed, true)) {
        need.m_nodesLastUntil = -never;
        m_watched.push_back(&need);
    }
}

void Shortages::review(Seconds now)
{
    trackGpus();
    std::erase_if(m_watched, [](Need *need) { return !(need->m_isListed = need->m_watchers > 0); });
    const bool jobsHaveChanged = !m_journal.taken.empty() || !m_journal.released.empty();
    m_nextChange = never;
    for (Need *need : m_watched) {
        const bool hasOtherNodes = need->m_nodesLastUntil <= now || m_journal.nodesWentUpOrDown;
        if (hasOtherNodes)
            findNodes(*need, now);
        if (hasOtherNodes || jobsHaveChanged)
            need->m_cause = causeOf(*need);
        m_nextChange = std::min(m_nextChange, need->m_nodesLastUntil);
    }
    m_journal.clear();
}

void Shortages::trackGpus()
{
    for (const std::vector<NodeShare> *shares : {&m_journal.released, &m_journal.taken}) {
        for (const NodeShare &share : *shares) {
            for (NodeIndex node = share.firstNode; share.each.gpus != 0 && node < share.endNode(); ++node) {
                m_gpuStates.free[node].gpus ^= share.each.gpus;
                m_gpuStates.idle.erase(node);
                m_gpuStates.open.insert(node);
            }
        }
    }
}

void Shortages::findNodes(Need &need, Seconds now)
{
    const Shape &shape = *need.m_shape;
    need.m_nodes = shape.reach->nodes;
    need.m_nodes -= m_machine.downNodes();
    m_cluster.reservations.eraseFrom(need.m_nodes, now, now + need.m_timeLimit, shape.reservation);
    need.m_hasEnoughNodes = m_finder.mayFit(shape, m_empty, need.m_nodes);
    need.m_gpus = need.m_cores = need.m_memory = need.m_all = {};
    const Seconds ahead = need.m_timeLimit - 1;
    const Seconds comesInReach = m_cluster.reservations.nextEdge(now + ahead);
    need.m_nodesLastUntil =
        std::min(m_cluster.reservations.nextEdge(now), comesInReach == never ? never : comesInReach - ahead);
}

WaitCause Shortages::causeOf(Need &need)
{
    if (!need.m_hasEnoughNodes)
        return WaitCause::Maintenance;
    const Shape &shape = *need.m_shape;
    const NodeStates &states = m_machine.pool().states();
    forgetIfChanged(need.m_gpus, shape, m_gpuStates, need.m_nodes);
    forgetIfChanged(need.m_all, shape, states, need.m_nodes);
    if (need.m_withoutScratch)
        forgetIfChanged(need.m_memory, *need.m_withoutScratch, states, need.m_nodes);
    if (need.m_withoutMemory)
        forgetIfChanged(need.m_cores, *need.m_withoutMemory, states, need.m_nodes);

    if (shape.gpusPerNode > 0 && !fits(need.m_gpus, shape, m_gpuStates, need.m_nodes))
        return WaitCause::Gpus;
    if (need.m_withoutMemory && !fits(need.m_cores, *need.m_withoutMemory, states, need.m_nodes))
        return WaitCause::Cores;
    if (fits(need.m_all, shape, states, need.m_nodes))
        return WaitCause::Priority;
    if (need.m_withoutScratch && fits(need.m_memory, *need.m_withoutScratch, states, need.m_nodes))
        return WaitCause::Storage;
    return need.m_withoutMemory ? WaitCause::Memory : WaitCause::Cores;
}

/// Only a start can end a fit, and only an end that leaves a node of use can make one.
void Shortages::forgetIfChanged(Need::Fit &fit, const Shape &shape, const NodeStates &states,
                                const NodeSet &nodes) const
{
    const auto isOfUse = [&](const NodeShare &share) {
        return share.touches(nodes) && (share.nodeCount > 1 || tasksOn(share.firstNode, shape, states) > 0);
    };
    if (fit && (*fit ? anyTouches(m_journal.taken, nodes) : std::ranges::any_of(m_journal.released, isOfUse)))
        fit = {};
}

bool Shortages::fits(Need::Fit &fit, const Shape &shape, const NodeStates &states, const NodeSet &nodes)
{
    if (!fit)
        fit = m_finder.mayFit(shape, states, nodes);
    return *fit;
}

std::int64_t Shortages::tasksOn(NodeIndex node, const Shape &shape, const NodeStates &states) const
{
    if (states.idle.contains(node))
        return shape.tasksOn(m_cluster.capacityOf(node), m_cluster, node);
    return states.open.contains(node) ? shape.tasksOn(states.free[node], m_cluster, node) : 0;
}

} // namespace corehour::engine
