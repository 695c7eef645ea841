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
    /// The plan leaves no room now for a job of some family that asks for this much or more.
    struct RuledOut {
        std::uint64_t pass = 0;
        Seconds timeLimit = 0;
        Mebibytes memoryMib = 0;
    };

    void examine(const JobQueue::Entry &entry);
    bool hasTurnsLeft(const JobKind &kind) const;
    bool countForUser(const JobKind &kind);
    bool mayStartNow(const JobKind &kind);
    bool hasRoomNow(const JobKind &kind);
    bool planLeavesRoom(const JobKind &kind);
    Backlog *nextToPlanFor(const Shape &shape);
    void postpone(const Backlog::Postponed &postponed);
    std::optional<Seconds> planNext(Backlog &backlog);
    Finding findAndCount(const JobKind &kind);
    bool isWithinDepth();
    bool isPastDepth() const { return m_examinedJobs + m_sureJobs >= m_settings.maxJobs; }
    bool isDepthInDoubt() const;
    std::int64_t countBacklogs();
    void planSome(const Backlog &backlog);

    PassContext m_context;
    Preemptor &m_preemptor;
    const AccountTree &m_accounts;
    Backfill m_settings;
    BackfillPlanner m_planner;
    NodeFitFinder m_finder;
    /// By region. The jobs in an enclave's come before all those in its domain's, which takes any job once it has one.
    std::vector<Backlog> m_backlogs;
    /// By domain: those whose backlogs may have jobs.
    std::vector<std::vector<RegionIndex>> m_enclavesInUse;
    std::int64_t m_postponedJobs = 0;
    std::int64_t m_examinedJobs = 0;
    /// Those of the postponed jobs that will count as examined.
    std::int64_t m_sureJobs = 0;
    std::vector<int> m_jobsByUser;
    std::uint64_t m_pass = 0;
    /// By VictimSet, then by family of shapes.
    std::vector<std::vector<RuledOut>> m_ruledOut;
    NodeSet m_nodes;
    Placement m_placement;
};

} // namespace corehour::engine
