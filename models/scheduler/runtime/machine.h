#pragma once

#include "models/scheduler/accounting/ranking.h"
#include "models/scheduler/cluster/containers.h"
#include "models/scheduler/placement/placer.h"
#include "models/scheduler/runtime/job_storage.h"
#include "models/scheduler/runtime/release_list.h"
#include "models/scheduler/runtime/run_time_model.h"
#include "models/scheduler/schedule.h"

namespace corehour::engine {

enum class Verdict {
    Placed,
    NoRoom,
    /// It would fit, but what it would be given exceeds a limit.
    OverLimit,
};

/// An answer that holds while Machine::version() stays the same.
struct KnownFit {
    std::uint64_t version = 0;
    bool mayFit = false;
};

/// What has changed on the nodes since it was last cleared.
struct NodeJournal {
    std::vector<NodeShare> taken;
    std::vector<NodeShare> released;
    bool nodesWentUpOrDown = false;

    void clear()
    {
        taken.clear();
        released.clear();
        nodesWentUpOrDown = false;
    }
};

/// The running jobs and what they hold. It starts what a pass tells it to, and writes the attempts down.
class Machine
{
public:
    /// The order in which jobs are evicted: preemption priority, nodes, attempt.
    using Preemptable = std::map<std::tuple<std::int64_t, std::int64_t, std::uint32_t>, RunningJob *>;

    /// A job that outlives its limit is expected to end `overrunAllowance` after it.
    Machine(const Cluster &cluster, const Workload &workload, const PreemptionRules &preemption, Ranking &ranking,
            RunTimeModel &runTimes, JobStorage &storage, Seconds overrunAllowance);

    const Cluster &cluster() const { return m_cluster; }
    const NodePool &pool() const { return m_pool; }
    JobStorage &storage() { return m_storage; }
    std::span<const ReleaseList::Release> releases(DomainIndex domain) const
    {
        return m_domains[domain].releases.all();
    }
    const Preemptable &preemptable(DomainIndex domain) const { return m_domains[domain].preemptable; }
    /// Rises whenever a job starts or ends there.
    std::uint64_t version(DomainIndex domain) const { return m_domains[domain].version; }
    const std::vector<Attempt> &attempts() const { return m_schedule.attempts; }

    Seconds now() const { return m_now; }
    Seconds nextEnd() const { return nextTimeIn(m_ends); }
    void advance(Seconds now);
    /// Ends the job whose time is nextEnd(). What it returns is valid until the next start.
    const RunningJob &endNext();

    /// Makes the node's jobs end now. Once they have, setDown() keeps others off it.
    void killJobsOn(NodeIndex node);
    /// For idle nodes of one class.
    void setDown(NodeIndex first, std::uint32_t count, bool isDown);
    const NodeSet &downNodes() const { return m_down; }
    /// Keeps a free share from all jobs, or gives it back. No pass knows when it will be.
    void setAside(const NodeShare &share, bool isAside);
    /// What the jobs of a reservation of cores hold on a node.
    std::int32_t coresHeldIn(ReservationIndex reservation, NodeIndex node) const;

    /// Whether a usage limit or a full tier keeps the job from starting. Such a job blocks nobody.
    bool isHeld(const JobKind &kind) { return m_storage.isFull(kind.tier) || isAtLimit(kind); }
    bool isAtLimit(const JobKind &kind);
    /// False only if the job fits nowhere in its reach. The answer is kept until something changes.
    bool mayFitNow(const Shape &shape);
    /// Sets `nodes` to the job's reach less what reservations will take while it runs. Returns false if too few of them
    /// are up, even if they were empty; such a job blocks nobody.
    bool findUnreserved(const JobKind &kind, NodeSet &nodes);
    Verdict place(const JobKind &kind, const NodeSet &nodes, Placement &placement);

    /// Returns its expected end, which lies beyond its kind's limit if it is slowed.
    Seconds start(JobIndex job, const JobKind &kind, const Placement &placement);
    /// Makes it end after its grace time, unless it ends by then anyway.
    void evict(RunningJob &victim);

    /// The journal must outlive the machine's use.
    void keepJournal(NodeJournal &journal) { m_journal = &journal; }
    /// With only the attempts and their ranges.
    Schedule takeSchedule() { return std::move(m_schedule); }

private:
    struct Domain {
        ReleaseList releases;
        Preemptable preemptable;
        std::uint64_t version = 1;
    };

    struct Timer {
        Seconds time = 0;
        std::uint32_t attempt = 0;
        RunningJob *job = nullptr;

        auto operator<=>(const Timer &) const = default;
    };

    struct Timers : EarliestFirst<Timer> {
        const std::vector<Timer> &all() const { return c; }
    };

    bool findWhetherItMayFit(const Shape &shape);
    void noteChangeOn(NodeIndex node);
    void countInReservation(const RunningJob &job, int sign);
    void cutShort(RunningJob &job, Seconds end, AttemptEnd how);
    Preemptable::key_type evictionOrder(const RunningJob &job) const;

    const Cluster &m_cluster;
    const PreemptionRules &m_preemption;
    Ranking &m_ranking;
    RunTimeModel &m_runTimes;
    JobStorage &m_storage;
    Seconds m_overrunAllowance;
    Seconds m_now = 0;
    NodePool m_pool;
    /// With no job running, but the nodes down that are.
    NodeStates m_empty;
    NodeSet m_down;
    std::int64_t m_downCount = 0;
    std::map<std::pair<ReservationIndex, NodeIndex>, std::int32_t> m_coresInReservations;
    NodeJournal *m_journal = nullptr;
    Placer m_placer;
    NodeSet m_confined;
    std::vector<Domain> m_domains;
    std::vector<KnownFit> m_fitByShape;
    ObjectPool<RunningJob> m_running;
    /// The first timer of a job that was cut short stays here, but never at the top.
    Timers m_ends;
    EarliestFirst<Timer> m_overruns;
    Schedule m_schedule;
};

} // namespace corehour::engine
