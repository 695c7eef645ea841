#pragma once

#include "models/scheduler/policies/backfill_planner.h"

namespace corehour::engine {

/// The jobs of one domain that a backfill pass has passed over, as they cannot start now, and has not planned yet.
class Backlog
{
public:
    /// Jobs of one batch.
    struct Postponed {
        const JobKind *kind = nullptr;
        std::int64_t jobs = 0;
        bool getsSlots = true;
    };

    Backlog(const Machine &machine, DomainIndex domain);

    void clear();
    void add(const Postponed &postponed);
    bool isEmpty() const { return m_jobs == 0; }
    std::int64_t jobs() const { return m_jobs; }
    const Postponed &front() const { return m_batches[m_next]; }
    /// Takes out the first job. An array stops at the first task that gets no slot.
    void pop(bool gotSlot);

    /// How many of the jobs would count towards the depth, wherever their slots came to lie.
    std::int64_t jobsSureToCount(BackfillPlanner &planner);

private:
    /// Of the nodes in a job's reach that no reservation takes.
    struct SpareNodes {
        /// No slot can take these, as no core of theirs is free within the window.
        std::int64_t busy = 0;
        /// The others that the plan so far has given back by the end of the window.
        std::int64_t unpromised = 0;
    };

    void findNodesThatOpen(Seconds horizon);
    SpareNodes countSpareNodes(const Shape &shape, BackfillPlanner &planner);

    const Machine &m_machine;
    DomainIndex m_domain;
    std::vector<Postponed> m_batches;
    std::size_t m_next = 0;
    std::int64_t m_jobs = 0;
    bool m_knowsNodesThatOpen = false;
    NodeSet m_nodesThatOpen;
    NodeSet m_nodes;
};

} // namespace corehour::engine
