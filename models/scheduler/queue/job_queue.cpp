#include "models/scheduler/queue/job_queue.h"

namespace corehour::engine {

JobQueue::JobQueue(const Workload &workload, Ranking &ranking, const Machine &machine)
    : m_workload(workload)
    , m_ranking(ranking)
    , m_machine(machine)
{
}

void JobQueue::add(JobIndex job, JobKinds kinds, Seconds submit, Seconds eligible)
{
    const bool mayGiveUp = m_workload.jobs.state[job] == RecordedState::GaveUp;
    if (!mayGiveUp && extendsLastBatch(job, kinds, submit, eligible)) {
        ++m_lastAdded->endJob;
        return;
    }
    StoredBatch &stored = m_batches.take();
    static_cast<Batch &>(stored) = {.firstJob = job,
                                    .nextJob = job,
                                    .endJob = job + 1,
                                    .isArray = static_cast<bool>(m_workload.jobs.task[job]),
                                    .submit = submit,
                                    .eligible = eligible};
    if (m_accruals.join(job, *kinds.front()->quota))
        stored.agesFrom = eligible;
    else
        m_notAgeing[job] = &stored;
    stored.entries.resize(kinds.size());
    for (std::uint32_t choice = 0; choice < kinds.size(); ++choice) {
        stored.entries[choice].m_batch = &stored;
        stored.entries[choice].m_choice = choice;
        append(stored.entries[choice], *kinds[choice]);
    }
    ++m_batchCount;
    m_lastAdded = stored.isArray && !mayGiveUp ? &stored : nullptr;
    if (mayGiveUp)
        m_mayGiveUp.emplace(job, &stored);
}

bool JobQueue::extendsLastBatch(JobIndex job, JobKinds kinds, Seconds submit, Seconds eligible) const
{
    return m_lastAdded && m_lastAdded->endJob == job && m_workload.jobs.number[job] == m_workload.jobs.number[job - 1]
           && m_lastAdded->submit == submit && m_lastAdded->eligible == eligible
           && std::ranges::equal(m_lastAdded->entries, kinds, {}, [](const Entry &entry) { return &entry.kind(); });
}

/// A job that was submitted before the last of its lane but became eligible later could pass it, so it opens a lane.
void JobQueue::append(Entry &entry, const JobKind &kind)
{
    const auto arrival = [](const Entry &each) { return std::pair(each.batch().submit, each.batch().firstJob); };
    Lane *&lane = grownAt(m_openLanes, kind.index);
    if (!lane || (lane->tail && arrival(entry) < arrival(*lane->tail))) {
        lane = &m_lanes.take();
        *lane = {.kind = &kind};
        m_unsorted.push_back(lane);
        m_partitionsInUse += grownAt(m_lanesByPartition, kind.shape->partition)++ == 0 ? 1 : 0;
    }
    entry.m_lane = lane;
    entry.m_previous = lane->tail;
    entry.m_next = nullptr;
    (lane->tail ? lane->tail->m_next : lane->head) = &entry;
    lane->tail = &entry;
}

void JobQueue::withdraw(JobIndex job)
{
    if (const auto found = m_mayGiveUp.find(job); found != m_mayGiveUp.end())
        close(*found->second);
}

std::vector<JobIndex> JobQueue::withdrawAllOf(ReservationIndex reservation)
{
    std::vector<JobIndex> jobs;
    for (const auto *lanes : {&m_order, &m_unsorted}) {
        for (const Lane *lane : *lanes) {
            if (lane->kind->shape->reservation != reservation)
                continue;
            for (const Entry *entry = lane->head; entry; entry = entry->m_next) {
                while (entry->batch().size() > 0)
                    jobs.push_back(takeJob(*entry));
            }
        }
    }
    return jobs;
}

JobIndex JobQueue::takeJob(const Entry &entry)
{
    StoredBatch &stored = *entry.m_batch;
    const JobIndex job = stored.nextJob++;
    if (stored.size() == 0)
        close(stored);
    return job;
}

/// Its entries stay linked for now, as a walk may be standing on them.
void JobQueue::close(StoredBatch &stored)
{
    stored.nextJob = stored.endJob;
    --m_batchCount;
    m_emptied.push_back(&stored);
    if (!m_mayGiveUp.empty())
        m_mayGiveUp.erase(stored.firstJob);
    if (m_lastAdded == &stored)
        m_lastAdded = nullptr;
    if (stored.agesFrom == never)
        m_notAgeing.erase(stored.firstJob);
    m_accruals.leave(stored.firstJob);
    // Age counts from the next refresh, so no key changes under a walk.
    while (const auto next = m_accruals.takeNext())
        m_notAgeing.extract(*next).mapped()->agesFrom = m_machine.now();
}

void JobQueue::dropEmptyBatches()
{
    for (StoredBatch *stored : m_emptied) {
        for (const Entry &entry : stored->entries)
            unlink(entry);
        m_batches.giveBack(*stored);
    }
    m_emptied.clear();
}

void JobQueue::unlink(const Entry &entry)
{
    Lane &lane = *entry.m_lane;
    if (lane.head == &entry && lane.isSorted) {
        m_order.erase(positionOf(lane));
        lane.isSorted = false;
        m_unsorted.push_back(&lane);
    }
    (entry.m_previous ? entry.m_previous->m_next : lane.head) = entry.m_next;
    (entry.m_next ? entry.m_next->m_previous : lane.tail) = entry.m_previous;
}

void JobQueue::sortLanes()
{
    std::erase_if(m_unsorted, [this](Lane *lane) { return closeIfEmpty(*lane); });
    constexpr std::size_t mostInsertions = 64;
    const bool sortsAll = needsRanking() || m_unsorted.size() > mostInsertions;
    m_hasOneLane = m_order.size() + m_unsorted.size() <= 1;
    m_rankedAt = m_hasOneLane ? std::nullopt : std::optional(m_ranking.lastRefresh());
    for (Lane *lane : m_unsorted) {
        lane->key = sortKeyOf(*lane->head);
        lane->isSorted = true;
        m_order.insert(sortsAll ? m_order.end() : positionOf(*lane), lane);
    }
    m_unsorted.clear();
    if (!sortsAll)
        return;
    for (Lane *lane : m_order)
        lane->key = sortKeyOf(*lane->head);
    std::ranges::sort(m_order, {}, &Lane::key);
}

bool JobQueue::closeIfEmpty(Lane &lane)
{
    if (lane.head)
        return false;
    if (m_openLanes[lane.kind->index] == &lane)
        m_openLanes[lane.kind->index] = nullptr;
    m_partitionsInUse -= --m_lanesByPartition[lane.kind->shape->partition] == 0 ? 1 : 0;
    m_lanes.giveBack(lane);
    return true;
}

JobQueue::SortKey JobQueue::sortKeyOf(const Entry &entry)
{
    if (m_hasOneLane)
        return {};
    const Batch &batch = entry.batch();
    return {-m_ranking.precedence(entry.kind()), -m_ranking.priority(entry.kind(), batch.agesFrom), batch.submit,
            batch.firstJob, entry.m_choice};
}

std::vector<JobQueue::Lane *>::iterator JobQueue::positionOf(const Lane &lane)
{
    return std::ranges::lower_bound(m_order, lane.key, {}, &Lane::key);
}

void JobQueue::beginWalk()
{
    dropEmptyBatches();
    sortLanes();
    m_nextLane = 0;
    m_endOfMatches = m_order.size();
    m_current = nullptr;
    m_cursors.clear();
}

const JobQueue::Entry *JobQueue::next()
{
    do {
        if (m_current && m_current->m_next) {
            m_cursors.push_back({sortKeyOf(*m_current->m_next), m_current->m_next});
            std::push_heap(m_cursors.begin(), m_cursors.end());
        }
        const bool lanesLeft = m_nextLane < m_order.size();
        if (!m_cursors.empty() && (!lanesLeft || m_cursors.front().key < m_order[m_nextLane]->key)) {
            std::pop_heap(m_cursors.begin(), m_cursors.end());
            m_current = m_cursors.back().entry;
            m_cursors.pop_back();
        } else {
            m_current = lanesLeft ? m_order[m_nextLane++]->head : nullptr;
        }
    } while (m_current && m_current->batch().size() == 0);
    return m_current;
}

} // namespace corehour::engine
