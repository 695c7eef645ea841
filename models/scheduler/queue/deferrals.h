#pragma once

#include "models/scheduler/accounting/allocation_ledger.h"

#include <set>

namespace corehour::engine {

/// The jobs that wait for funds. They are paid in the order of submission, but one that is still too expensive holds up
/// no other. Jobs with equal bills stand in one lane, so a refund costs no more than the lanes that it could pay.
class Deferrals
{
public:
    explicit Deferrals(AllocationLedger &allocations);

    bool isEmpty() const { return m_laneByJob.empty(); }
    bool contains(JobIndex job) const { return m_laneByJob.contains(job); }
    void add(JobIndex job, const Bill &bill);
    void remove(JobIndex job);

    /// When funds may next be found for one.
    Seconds nextRetry(Seconds now) const;
    /// Holds funds for all that can now be paid, and returns those jobs. The list is valid until the next call.
    const std::vector<JobIndex> &payAffordable();

private:
    struct Lane {
        Bill bill;
        std::set<JobIndex> jobs;
    };

    /// The lanes that draw on the same balances, by amount.
    using Lanes = std::map<double, Lane>;

    void addCandidates(Lanes &lanes);

    AllocationLedger &m_allocations;
    std::map<std::vector<BalanceIndex>, Lanes> m_lanes;
    std::vector<std::vector<Lanes *>> m_lanesByBalance;
    std::unordered_map<JobIndex, Lane *> m_laneByJob;
    /// The first job of each lane that could be paid.
    std::set<JobIndex> m_candidates;
    std::vector<JobIndex> m_paid;
};

} // namespace corehour::engine
