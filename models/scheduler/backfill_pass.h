#pragma once

#include "models/scheduler/backfill_planner.h"
#include "models/scheduler/scheduler.h"

namespace corehour::engine {

/// One pass of Slurm's backfill scheduler: each job in turn starts, or gets a slot that later jobs may not delay.
/// A slot matters only to a later job that could start now, so jobs are planned only when such a job comes up, and
/// only until the plan has ruled it out. The result is that of planning every job.
class BackfillPass
{
public:
    BackfillPass(Floor floor, Preemptor &preemptor, const AccountTree &accounts, const Backfill &settings);

    void run();

private:
    /// Jobs of one batch that cannot start now and have not been planned yet.
    struct Postponed {
        const JobKind *kind = nullptr;
        std::int64_t jobs = 0;
        bool getsSlots = true;
    };

    struct Backlog {
        std::vector<Postponed> batches;
        std::size_t next = 0;

        bool isEmpty() const { return next == batches.size(); }
    };

    void examine(const JobQueue::Entry &entry);
    bool takeTurnOfUser(const JobKind &kind);
    bool mayStartNow(const JobKind &kind);
    bool planLeavesRoom(const JobKind &kind);
    void postpone(const Postponed &postponed);
    std::optional<Seconds> planNext(Backlog &backlog);
    BackfillPlanner::Finding findAndCount(const JobKind &kind);
    bool isWithinDepth();

    Floor m_floor;
    Preemptor &m_preemptor;
    const AccountTree &m_accounts;
    Backfill m_settings;
    BackfillPlanner m_planner;
    Placer m_placer;
    /// By island.
    std::vector<Backlog> m_backlogs;
    std::int64_t m_postponedJobs = 0;
    std::int64_t m_examinedJobs = 0;
    std::vector<int> m_turnsByUser;
    NodeSet m_nodes;
    Placement m_placement;
};

} // namespace corehour::engine
