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

struct RunningJob {
    const JobKind *kind = nullptr;
    std::uint32_t attempt = 0;
    Placement placement;
    /// When the scheduler, which knows only time limits, thinks that it will end.
    Seconds expectedEnd = 0;
    /// What Quota::charge() returned.
    Seconds minutesUsedUp = 0;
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
    /// With victims, as it would be if they were gone.
    const NodePool &pool(VictimSet victims = noVictims) const { return m_pools[victims]; }
    const PreemptionRules &preemption() const { return m_preemption; }
    JobStorage &storage() { return m_storage; }
    const ReleaseList &releases(RegionIndex region) const { return m_regions[region].releases; }
    const Preemptable &preemptable(RegionIndex region) const { return m_regions[region].preemptable; }
    /// Rises whenever a job starts or ends there.
    std::uint64_t version(RegionIndex region) const { return m_regions[region].version; }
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
    bool mayFitNow(const Shape &shape, VictimSet victims = noVictims);
    /// The same with all the jobs gone that it may preempt.
    bool mayGetRoomNow(const JobKind &kind) { return mayFitNow(*kind.shape, m_preemption.victimSetOf(kind)); }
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
    /// What is known of a family of shapes at one version of its region.
    struct KnownFit {
        std::uint64_t version = 0;
        Mebibytes fitsUpTo = -1;
        Mebibytes failsFrom = std::numeric_limits<Mebibytes>::max();
    };

    struct RegionState {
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

    bool findWhetherItMayFit(const Shape &shape, const NodePool &pool);
    void noteChange(RunningJob &job, bool isRunning);
    void listReleases(const RunningJob &job, bool isListed);
    void withhold(const NodeShare &share, bool isWithheld);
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
    /// By VictimSet.
    std::vector<NodePool> m_pools;
    /// With no job running, but the nodes down that are.
    NodeStates m_empty;
    NodeSet m_down;
    std::int64_t m_downCount = 0;
    std::map<std::pair<ReservationIndex, NodeIndex>, std::int32_t> m_coresInReservations;
    NodeJournal *m_journal = nullptr;
    Placer m_placer;
    NodeSet m_confined;
    std::vector<RegionState> m_regions;
    /// By VictimSet, then by family.
    std::vector<std::vector<KnownFit>> m_fits;
    ObjectPool<RunningJob> m_running;
    /// The first timer of a job that was cut short stays here, but never at the top.
    Timers m_ends;
    EarliestFirst<Timer> m_overruns;
    Schedule m_schedule;
};

} // namespace corehour::engine
