#include "models/scheduler/policies/preemptor.h"

namespace corehour::engine {
namespace {

constexpr int mostReorderings = 2;

std::int64_t nodesInBoth(const Placement &a, const Placement &b)
{
    std::int64_t count = 0;
    for (auto first = a.begin(), second = b.begin(); first != a.end() && second != b.end();) {
        const NodeIndex from = std::max(first->firstNode, second->firstNode);
        const NodeIndex end = std::min(first->endNode(), second->endNode());
        count += end > from ? end - from : 0;
        ++(first->endNode() == end ? first : second);
    }
    return count;
}

} // namespace

Preemptor::Preemptor(Machine &machine, const Preemption &settings)
    : m_machine(machine)
    , m_pause(settings.killWait + settings.messageTimeout)
    , m_finder(machine.cluster())
    , m_whatIf(machine.cluster(), machine.pool())
{
}

/// The job that made it fit is surely needed. Searching again with that one first often spares the others.
bool Preemptor::place(const JobKind &kind, const NodeSet &nodes, Placement &placement)
{
    const VictimSet victims = m_machine.preemption().victimSetOf(kind);
    if (victims == noVictims || !m_machine.mayFitNow(*kind.shape, victims)
        || !m_finder.mayFit(*kind.shape, m_machine.pool(victims).states(), nodes))
        return false;
    findCandidates(kind.shape->region, victims, nodes);
    for (int reorderings = 0;; ++reorderings) {
        if (!removeUntilItFits(*kind.shape, nodes, placement))
            return false;
        if (reorderings == mostReorderings || m_candidates.size() == 1)
            return true;
        std::rotate(m_candidates.begin(), m_candidates.end() - 1, m_candidates.end());
        std::ranges::stable_sort(m_candidates.begin() + 1, m_candidates.end(), std::greater(),
                                 &Candidate::chosenNodesHeld);
    }
}

void Preemptor::evict(Batch &batch, const JobKind &kind, const Placement &placement)
{
    if (m_machine.now() < batch.mayEvictFrom || !kind.isWithinLimits(placement))
        return;
    for (const Candidate &candidate : m_candidates) {
        if (candidate.chosenNodesHeld > 0)
            m_machine.evict(*candidate.job);
    }
    batch.mayEvictFrom = m_machine.now() + m_pause;
    if (m_pause > 0)
        m_pauses.push_back(batch.mayEvictFrom);
}

bool Preemptor::endPauses()
{
    const bool anyEnded = nextEndOfPause() <= m_machine.now();
    while (nextEndOfPause() <= m_machine.now())
        m_pauses.pop_front();
    return anyEnded;
}

void Preemptor::findCandidates(RegionIndex region, VictimSet victims, const NodeSet &nodes)
{
    m_candidates.clear();
    for (const auto &[order, job] : m_machine.preemptable(region)) {
        if (m_machine.preemption().isIn(victims, *job->kind) && anyTouches(job->placement, nodes))
            m_candidates.push_back({job});
    }
}

/// Leaves only the candidates that were removed.
bool Preemptor::removeUntilItFits(const Shape &shape, const NodeSet &nodes, Placement &placement)
{
    m_whatIf.reset(shape, nodes);
    const auto last = std::ranges::find_if(m_candidates, [&](const Candidate &candidate) {
        for (const NodeShare &share : candidate.job->placement)
            m_whatIf.release(share);
        return m_whatIf.place(placement);
    });
    if (last == m_candidates.end())
        return false;
    m_candidates.erase(last + 1, m_candidates.end());
    for (Candidate &candidate : m_candidates)
        candidate.chosenNodesHeld = nodesInBoth(candidate.job->placement, placement);
    return true;
}

} // namespace corehour::engine
