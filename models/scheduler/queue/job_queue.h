#pragma once

#include "models/scheduler/accounting/admission.h"
#include "models/scheduler/accounting/ranking.h"
#include "models/scheduler/cluster/containers.h"
#include "models/scheduler/queue/demand_tree.h"
#include "models/scheduler/queue/quota_line.h"
#include "models/scheduler/runtime/machine.h"

#include <boost/container/small_vector.hpp>

namespace corehour::engine {

/// One eligible job, or consecutive tasks of an array that are alike and became eligible together.
struct Batch {
    JobIndex firstJob = 0;
    /// The jobs from here up to `endJob` still wait. They start in order.
    JobIndex nextJob = 0;
    JobIndex endJob = 0;
    bool isArray = false;
    Seconds submit = 0;
    Seconds eligible = 0;
    /// Later than `eligible` under a limit on the jobs that gain age, for which a batch counts as one.
    Seconds agesFrom = never;
    /// Having evicted jobs, it evicts no others before this time.
    Seconds mayEvictFrom = -never;

    std::int64_t size() const { return endJob - nextJob; }
};

/// The eligible jobs, each once for every partition that it may run in.
/// Jobs of one family that came in order never change places, so they form a cohort, and only the cohorts are sorted.
/// Those of one kind in it form a lane. A pass can leave out a lane, or all the lanes that ask for too much, in one
/// step: a deep queue costs little more than the families of job in it.
class JobQueue
{
    struct Cohort;
    struct Lane;
    struct StoredBatch;

    /// Lower goes first.
    struct SortKey {
        std::int64_t precedence = 0;
        std::int64_t priority = 0;
        Seconds submit = 0;
        JobIndex job = 0;
        std::uint32_t choice = 0;

        auto operator<=>(const SortKey &) const = default;
    };

public:
    /// A batch in one of its partitions.
    class Entry
    {
    public:
        const JobKind &kind() const { return *m_kind; }
        Batch &batch() const { return *m_batch; }
        bool isFirstChoice() const { return m_choice == 0; }

    private:
        friend class JobQueue;
        StoredBatch *m_batch = nullptr;
        const JobKind *m_kind = nullptr;
        Cohort *m_cohort = nullptr;
        Lane *m_lane = nullptr;
        Entry *m_previous = nullptr;
        Entry *m_next = nullptr;
        /// Its place among the partitions that the job names.
        std::uint32_t m_choice = 0;
        /// In its cohort.
        std::uint32_t m_slot = 0;
        /// The key is of this ranking of the queue; zero for none.
        std::uint64_t m_ranking = 0;
        SortKey m_key;
    };

    JobQueue(const Workload &workload, Ranking &ranking, const Machine &machine);

    /// Jobs must be added in the order in which they become eligible.
    void add(JobIndex job, JobKinds kinds, Seconds submit, Seconds eligible);
    /// Takes out a job that gave up in the history, if it waits here.
    void withdraw(JobIndex job);
    std::vector<JobIndex> withdrawAllOf(ReservationIndex reservation);
    /// Takes out and returns the batch's next job.
    JobIndex takeJob(const Entry &entry);

    bool isEmpty() const { return m_batchCount == 0; }
    /// Whether the next walk must first work out every priority again.
    bool needsRanking() const { return m_rankedAt != m_ranking.lastRefresh(); }

    /// Not during a walk.
    bool hasKind(const KindTest &test);

    /// A walk visits the entries in the order of the queue. While it lasts, jobs may be taken but not added.
    /// It may leave out the lanes that fail `matters`, which must then fail it for the rest of the walk.
    void beginWalk(KindTest matters = {});
    /// Null at the end.
    const Entry *next();
    /// Leaves out the rest of the lane of the entry last returned.
    void skipLane() { m_followsLane = false; }
    /// For when lanes that were left out may matter after all. The walk may then begin again.
    void reconsider();
    /// Whether the walk had got past the entry last returned before it began again.
    bool hadPassed() const { return m_passedUpTo && m_last->m_key <= *m_passedUpTo; }

    /// False only if no kind in the rest of the walk passes. One that fails must fail for all the walk.
    bool mayHaveKindAhead(const KindTest &test);

private:
    struct Lane {
        Entry *head = nullptr;
        Entry *tail = nullptr;
    };

    struct Cohort {
        /// Set while the cohort is in m_order.
        Entry *first = nullptr;
        std::uint32_t laneCount = 0;
        std::uint32_t family = 0;
        /// In the order of the queue, with null where one has left.
        std::vector<Entry *> bySlot;
        /// Holds the heads of the lanes.
        DemandTree heads;
        std::pair<Seconds, JobIndex> lastArrival;

        const SortKey &key() const { return first->m_key; }
    };

    struct StoredBatch : Batch {
        /// Its first job would not do, as that can be requeued while the rest still wait.
        std::uint32_t ticket = 0;
        boost::container::small_vector<Entry, 1> entries;
    };

    struct Cursor {
        const Entry *entry = nullptr;
        bool mayLeadToMatch = true;

        bool operator<(const Cursor &other) const { return other.entry->m_key < entry->m_key; }
    };

    bool extendsLastBatch(JobIndex job, JobKinds kinds, Seconds submit, Seconds eligible) const;
    void append(Entry &entry, const JobKind &kind);
    Cohort &cohortFor(const Batch &batch, const JobKind &kind);
    static void compact(Cohort &cohort);
    void close(StoredBatch &stored);
    void dropEmptyBatches();
    void unlink(const Entry &entry);
    void sortCohorts();
    bool closeIfEmpty(Cohort &cohort);
    void updateKey(Entry &entry);
    std::vector<Cohort *>::iterator positionOf(const Cohort &cohort);
    void rewind();
    void followCurrent();
    void addCursor(Entry &entry);

    const Workload &m_workload;
    Ranking &m_ranking;
    const Machine &m_machine;
    std::uint32_t m_tickets = 0;
    /// These two know a batch by its ticket.
    QuotaLine m_accruals{Headcount::Accruing};
    std::unordered_map<JobIndex, Batch *> m_notAgeing;
    ObjectPool<StoredBatch> m_batches;
    ObjectPool<Lane> m_lanes;
    ObjectPool<Cohort> m_cohorts;
    std::size_t m_batchCount = 0;
    StoredBatch *m_lastAdded = nullptr;
    std::unordered_map<JobIndex, StoredBatch *> m_mayGiveUp;
    std::vector<StoredBatch *> m_emptied;
    /// By kind: the lane that new jobs join.
    std::vector<Lane *> m_openLanes;
    std::vector<std::vector<Cohort *>> m_cohortsByFamily;
    std::vector<Cohort *> m_order;
    std::vector<Cohort *> m_unsorted;
    std::optional<Seconds> m_rankedAt;
    std::uint64_t m_rankings = 1;
    /// Then no priority need be worked out.
    bool m_hasOneCohort = false;

    KindTest m_matters;
    bool m_mayHaveLeftOut = false;
    std::size_t m_nextCohort = 0;
    std::size_t m_endOfMatches = 0;
    std::size_t m_lookAheads = 0;
    /// The entry last returned. The second is null once the cursors that follow it have been added.
    const Entry *m_last = nullptr;
    const Entry *m_current = nullptr;
    bool m_followsLane = false;
    std::optional<SortKey> m_passedUpTo;
    /// A heap with the next entry of each lane, and the next head of each cohort, that the walk has entered.
    std::vector<Cursor> m_cursors;
    /// One that goes before all those. Most entries come straight after the last, and so never enter the heap.
    Cursor m_leader;
};

} // namespace corehour::engine
