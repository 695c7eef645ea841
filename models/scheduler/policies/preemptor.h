#pragma once

#include "models/scheduler/placement/what_if_nodes.h"
#include "models/scheduler/queue/job_queue.h"
#include "models/scheduler/runtime/machine.h"

namespace corehour::engine {

/// Finds the running jobs that must go for a waiting one to start, and evicts them.
class Preemptor
{
public:
    Preemptor(Machine &machine, const PreemptionRules &rules, const Preemption &settings);

    const PreemptionRules &rules() const { return m_rules; }

    /// False only if the job would not fit on these nodes even with every job gone that it may preempt.
    bool mayFit(const JobKind &kind, const NodeSet &nodes);
    /// The same for all of its reach. The answer is kept until something changes.
    bool mayFit(const JobKind &kind);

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

    void findCandidates(const JobKind &kind, const NodeSet &nodes);
    bool removeUntilItFits(const Shape &shape, const NodeSet &nodes, Placement &placement);

    Machine &m_machine;
    const PreemptionRules &m_rules;
    Seconds m_pause;
    WhatIfNodes m_whatIf;
    std::vector<Candidate> m_candidates;
    std::vector<KnownFit> m_fitByKind;
    std::deque<Seconds> m_pauses;
};

} // namespace corehour::engine
