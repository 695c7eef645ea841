#pragma once

#include "models/scheduler/bank.h"

#include <set>

namespace corehour::engine {

/// The jobs that wait for funds. They are paid in the order of submission, but one that is still too dear holds up no
/// other. Jobs with equal bills stand in one lane, so a refund costs no more than the lanes that it could pay.
class Deferrals
{
public:
    explicit Deferrals(Bank &bank);

    bool isEmpty() const { return m_laneByJob.empty(); }
    bool contains(JobIndex job) const { return m_laneByJob.contains(job); }
    void add(JobIndex job, const Bill &bill);
    void remove(JobIndex job);

    /// When funds may next be found for one.
    Seconds nextChance(Seconds now) const;
    /// Holds funds for all that can now be paid, and returns those jobs. The list is valid until the next call.
    const std::vector<JobIndex> &payWhatCanBe();

private:
    struct Lane {
        Bill bill;
        std::set<JobIndex> jobs;
    };

    /// The lanes that draw on the same purses, by amount.
    using Lanes = std::map<double, Lane>;

    void offer(Lanes &lanes);

    Bank &m_bank;
    std::map<std::vector<PurseIndex>, Lanes> m_lanes;
    std::vector<std::vector<Lanes *>> m_lanesByPurse;
    std::unordered_map<JobIndex, Lane *> m_laneByJob;
    /// The first job of each lane that could be paid.
    std::set<JobIndex> m_candidates;
    std::vector<JobIndex> m_paid;
};

} // namespace corehour::engine
