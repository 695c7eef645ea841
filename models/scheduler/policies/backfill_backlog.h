#pragma once

#include "models/scheduler/policies/backfill_planner.h"

namespace corehour::engine {

/// The jobs of one region that a backfill pass has passed over, as they cannot start now, and has not planned yet.
class Backlog
{
public:
    /// Jobs of one batch.
    struct Postponed {
        const JobKind *kind = nullptr;
        std::int64_t jobs = 0;
        bool getsSlots = true;
    };

    Backlog(const Machine &machine, RegionIndex region);

    void clear();
    void add(const Postponed &postponed);
    bool wasUsed() const { return !m_batches.empty(); }
    bool isEmpty() const { return m_jobs == 0; }
    std::int64_t jobs() const { return m_jobs; }
    const Postponed &front() const { return m_batches[m_next]; }
    /// Takes out the first job. An array stops at the first task that gets no slot.
    void pop(bool gotSlot);

    /// The most nodes that the jobs' slots could take.
    std::int64_t mostNodes() const { return m_mostNodes; }
    /// How many of the jobs would count towards the depth, wherever their slots came to lie, if earlier jobs that are
    /// not planned yet take at most so many nodes. The answer is kept until the backlog changes.
    std::int64_t jobsSureToCount(BackfillPlanner &planner, std::int64_t nodesTaken);
    /// As of that call.
    std::int64_t jobsInDoubt() const { return m_jobs - m_sure.value_or(0); }

private:
    std::int64_t countSure(BackfillPlanner &planner, std::int64_t taken);
    std::int64_t widthOf(const Postponed &postponed) const;
    const NodeSet &nodesThatOpen(Seconds horizon);

    const Machine &m_machine;
    RegionIndex m_region;
    std::vector<Postponed> m_batches;
    std::size_t m_next = 0;
    std::int64_t m_jobs = 0;
    std::int64_t m_mostNodes = 0;
    std::optional<std::int64_t> m_sure;
    bool m_knowsNodesThatOpen = false;
    NodeSet m_nodesThatOpen;
    NodeSet m_nodes;
};

} // namespace corehour::engine
