#include "models/scheduler/policies/closed_nodes.h"

namespace corehour::engine {

void ClosedNodes::find(const Machine &machine, const Shape &shape, Seconds horizon)
{
    const NodeStates &states = machine.pool().states();
    m_nodes.assignDifference(shape.reach->nodes, states.idle);
    m_nodes -= states.open;
    machine.cluster().reservations.eraseFrom(m_nodes, machine.now(), never, shape.reservation);
    for (const auto &[order, job] : machine.preemptable(shape.region)) {
        for (const NodeShare &share : job->placement)
            m_nodes.erase(share.firstNode, share.nodeCount);
    }
    std::int64_t closed = m_nodes.count();
    m_counts.assign({{-never, closed}});
    for (const ReleaseList::Release &release : machine.releases(shape.region)) {
        if (release.time > horizon || closed == 0)
            break;
        const NodeShare &share = release.share;
        m_nodes.forEachRun(share.firstNode, share.endNode(), [&closed](NodeIndex first, NodeIndex end) {
            closed -= end - first;
            return true;
        });
        if (closed == m_counts.back().nodes)
            continue;
        m_nodes.erase(share.firstNode, share.nodeCount);
        m_counts.push_back({release.time, closed});
    }
}

std::int64_t ClosedNodes::at(Seconds time) const
{
    return m_counts[countLeading(m_counts, [time](const Count &count) { return count.from <= time; }) - 1].nodes;
}

} // namespace corehour::engine
