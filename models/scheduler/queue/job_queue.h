#pragma once

#include "models/scheduler/accounting/admission.h"
#include "models/scheduler/accounting/ranking.h"
#include "models/scheduler/cluster/containers.h"
#include "models/scheduler/queue/quota_line.h"
#include "models/scheduler/runtime/machine.h"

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
/// Jobs of one kind never change places, so they form a lane. Only the lanes are sorted, and a pass can leave out
/// all of a lane in one step: a deep queue costs no more than the kinds of job in it.
class JobQueue
{
    struct Lane;
    struct StoredBatch;

public:
    /// A batch in one of its partitions.
    class Entry
    {
    public:
        const JobKind &kind() const { return *m_lane->kind; }
        Batch &batch() const { return *m_batch; }
        bool isFirstChoice() const { return m_choice == 0; }

    private:
        friend class JobQueue;
        StoredBatch *m_batch = nullptr;
        Lane *m_lane = nullptr;
        Entry *m_previous = nullptr;
        Entry *m_next = nullptr;
        /// Its place among the partitions that the job names.
        std::uint32_t m_choice = 0;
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

    /// The partitions for which jobs waited when the walk began.
    std::size_t partitionsInUse() const { return m_partitionsInUse; }

    /// In no particular order, and not during a walk.
    template <typename Predicate>
    bool hasKind(Predicate predicate)
    {
        dropEmptyBatches();
        const auto matches = [&](const Lane *lane) { return lane->head && predicate(*lane->kind); };
        return std::ranges::any_of(m_order, matches) || std::ranges::any_of(m_unsorted, matches);
    }

    /// A walk visits the entries in the order of the queue. While it lasts, jobs may be taken but not added.
    void beginWalk();
    /// Null at the end.
    const Entry *next();
    /// Leaves out the rest of the lane of the entry last returned.
    void skipLane() { m_current = nullptr; }

    /// Whether the rest of the walk has such a kind. A kind that fails the predicate must fail it for all the walk.
    template <typename Predicate>
    bool hasKindAhead(Predicate predicate)
    {
        while (m_endOfMatches > m_nextLane && !predicate(*m_order[m_endOfMatches - 1]->kind))
            --m_endOfMatches;
        return m_endOfMatches > m_nextLane || (m_current && m_current->m_next && predicate(m_current->kind()))
               || std::ranges::any_of(m_cursors, [&](const Cursor &cursor) { return predicate(cursor.entry->kind()); });
    }

private:
    /// Lower goes first.
    struct SortKey {
        std::int64_t precedence = 0;
        std::int64_t priority = 0;
        Seconds submit = 0;
        JobIndex job = 0;
        std::uint32_t choice = 0;

        auto operator<=>(const SortKey &) const = default;
    };

    struct Lane {
        const JobKind *kind = nullptr;
        Entry *head = nullptr;
        Entry *tail = nullptr;
        /// Of the head, while the lane is in m_order.
        SortKey key;
        bool isSorted = false;
    };

    struct StoredBatch : Batch {
        std::vector<Entry> entries;
    };

    struct Cursor {
        SortKey key;
        const Entry *entry = nullptr;

        bool operator<(const Cursor &other) const { return other.key < key; }
    };

    bool extendsLastBatch(JobIndex job, JobKinds kinds, Seconds submit, Seconds eligible) const;
    void append(Entry &entry, const JobKind &kind);
    void close(StoredBatch &stored);
    void dropEmptyBatches();
    void unlink(const Entry &entry);
    void sortLanes();
    bool closeIfEmpty(Lane &lane);
    SortKey sortKeyOf(const Entry &entry);
    std::vector<Lane *>::iterator positionOf(const Lane &lane);

    const Workload &m_workload;
    Ranking &m_ranking;
    const Machine &m_machine;
    /// These two know a batch by its first job.
    QuotaLine m_accruals{Headcount::Accruing};
    std::unordered_map<JobIndex, Batch *> m_notAgeing;
    ObjectPool<StoredBatch> m_batches;
    ObjectPool<Lane> m_lanes;
    std::size_t m_batchCount = 0;
    StoredBatch *m_lastAdded = nullptr;
    std::unordered_map<JobIndex, StoredBatch *> m_mayGiveUp;
    std::vector<StoredBatch *> m_emptied;
    /// By kind: the lane that new jobs join.
    std::vector<Lane *> m_openLanes;
    std::vector<std::uint32_t> m_lanesByPartition;
    std::size_t m_partitionsInUse = 0;
    std::vector<Lane *> m_order;
    std::vector<Lane *> m_unsorted;
    std::optional<Seconds> m_rankedAt;
    /// Then no priority need be worked out.
    bool m_hasOneLane = false;

    std::size_t m_nextLane = 0;
    std::size_t m_endOfMatches = 0;
    const Entry *m_current = nullptr;
    /// A heap of the lanes that the walk has entered.
    std::vector<Cursor> m_cursors;
};

} // namespace corehour::engine
