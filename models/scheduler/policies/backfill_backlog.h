#pragma once

#include "models/scheduler/policies/backfill_planner.h"
#include "models/scheduler/policies/closed_nodes.h"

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
        /// So many of them will count towards the depth, wherever the slots come to lie.
        std::int64_t sureJobs = 0;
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
    /// Finds more jobs that are sure to count, given the most nodes that earlier jobs, not planned yet, could take.
    void findSureJobs(BackfillPlanner &planner, std::int64_t nodesTaken);
    std::int64_t sureJobs() const { return m_sureJobs; }
    std::int64_t jobsInDoubt() const { return m_jobs - m_sureJobs; }

private:
    std::int64_t widthOf(const Postponed &postponed) const;
    const ClosedNodes &closedNodesOf(const Shape &shape, Seconds horizon);

    const Machine &m_machine;
    RegionIndex m_region;
    std::vector<Postponed> m_batches;
    std::size_t m_next = 0;
    std::int64_t m_jobs = 0;
    std::int64_t m_mostNodes = 0;
    std::int64_t m_sureJobs = 0;
    bool m_hasChanged = false;
    std::uint64_t m_clearings = 1;
    /// Each with the count of clearings at which it was found.
    std::map<const Reach *, std::pair<std::uint64_t, ClosedNodes>> m_closedNodes;
    NodeSet m_nodes;
};

} // namespace corehour::engine
