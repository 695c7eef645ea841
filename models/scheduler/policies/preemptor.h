#pragma once

#include "models/scheduler/placement/what_if_nodes.h"
#include "models/scheduler/queue/job_queue.h"
#include "models/scheduler/runtime/machine.h"

namespace corehour::engine {

/// Finds the running jobs that must go for a waiting one to start, and evicts them.
class Preemptor
{
public:
    Preemptor(Machine &machine, const Preemption &settings);

    /// Chooses nodes, and victims for evict(). Returns whether there are any.
    bool place(const JobKind &kind, const NodeSet &nodes, Placement &placement);
    /// Evicts the victims of the last place(), unless a limit forbids the placement or the batch has just evicted.
    void evict(Batch &batch, const JobKind &kind, const Placement &placement);

    /// The next time at which a job that has evicted may do so again.
    Seconds nextEndOfPause() const { return m_pauses.empty() ? never : m_pauses.front(); }
    /// Returns whether any pause has ended.
    bool endPauses();

private:
    struct Candidate {
        RunningJob *job = nullptr;
        std::int64_t chosenNodesHeld = 0;
    };

    void findCandidates(RegionIndex region, VictimSet victims, const NodeSet &nodes);
    bool removeUntilItFits(const Shape &shape, const NodeSet &nodes, Placement &placement);

    Machine &m_machine;
    Seconds m_pause;
    NodeFitFinder m_finder;
    WhatIfNodes m_whatIf;
    std::vector<Candidate> m_candidates;
    std::deque<Seconds> m_pauses;
};

} // namespace corehour::engine
