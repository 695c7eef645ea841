#pragma once

#include "models/scheduler/policies/backfill_backlog.h"
#include "models/scheduler/queue/pass_context.h"

namespace corehour::engine {

/// One pass of Slurm's backfill scheduler: each job in turn starts, or gets a slot that later jobs may not delay.
/// A slot matters only to a later job that could start now, so jobs are planned only when such a job comes up, and
/// only until the plan has ruled it out. The result is that of planning every job.
class BackfillPass
{
public:
    BackfillPass(PassContext context, Preemptor &preemptor, const AccountTree &accounts, const Backfill &settings);

    void run();

private:
    struct RuledOut {
        std::uint64_t pass = 0;
        Seconds shortestLimit = 0;
    };

    void examine(const JobQueue::Entry &entry);
    bool countForUser(const JobKind &kind);
    bool mayStartNow(const JobKind &kind);
    bool hasRoomNow(const JobKind &kind);
    bool planLeavesRoom(const JobKind &kind);
    void postpone(const Backlog::Postponed &postponed);
    std::optional<Seconds> planNext(Backlog &backlog);
    Finding findAndCount(const JobKind &kind);
    bool isWithinDepth();
    bool isPastDepth() const { return m_isSurelyPastDepth || m_examinedJobs >= m_settings.maxJobs; }
    bool isDepthInDoubt() const;
    Backlog *countBacklogs();

    PassContext m_context;
    Preemptor &m_preemptor;
    const AccountTree &m_accounts;
    Backfill m_settings;
    BackfillPlanner m_planner;
    Placer m_placer;
    /// By domain.
    std::vector<Backlog> m_backlogs;
    std::int64_t m_postponedJobs = 0;
    std::int64_t m_examinedJobs = 0;
    bool m_isSurelyPastDepth = false;
    std::vector<int> m_jobsByUser;
    std::uint64_t m_pass = 0;
    /// By shape: the limits with which the plan leaves it no free resources now.
    std::vector<RuledOut> m_ruledOut;
    NodeSet m_nodes;
    Placement m_placement;
};

} // namespace corehour::engine
