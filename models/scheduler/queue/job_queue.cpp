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
    stored.ticket = m_tickets++;
    if (m_accruals.join(stored.ticket, *kinds.front()->quota))
        stored.agesFrom = eligible;
    else
        m_notAgeing[stored.ticket] = &stored;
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

void JobQueue::append(Entry &entry, const JobKind &kind)
{
    Cohort &cohort = cohortFor(entry.batch(), kind);
    if (cohort.bySlot.size() == cohort.heads.capacity())
        compact(cohort);
    entry.m_slot = static_cast<std::uint32_t>(cohort.bySlot.size());
    cohort.bySlot.push_back(&entry);
    Lane *&lane = grownAt(m_openLanes, kind.index);
    if (!lane || lane->tail->m_cohort != &cohort) {
        lane = &m_lanes.take();
        *lane = {};
        ++cohort.laneCount;
        cohort.heads.set(entry.m_slot, &kind);
    }
    entry.m_ranking = 0;
    entry.m_kind = &kind;
    entry.m_cohort = &cohort;
    entry.m_lane = lane;
    entry.m_previous = lane->tail;
    entry.m_next = nullptr;
    (lane->tail ? lane->tail->m_next : lane->head) = &entry;
    lane->tail = &entry;
}

/// A job that was submitted before the last of a cohort but became eligible later could pass it, so it joins another.
JobQueue::Cohort &JobQueue::cohortFor(const Batch &batch, const JobKind &kind)
{
    const std::pair arrival(batch.submit, batch.firstJob);
    std::vector<Cohort *> &cohorts = grownAt(m_cohortsByFamily, kind.family);
    auto found = std::ranges::find_if(cohorts, [&arrival](const Cohort *each) { return each->lastArrival < arrival; });
    if (found == cohorts.end()) {
        Cohort &cohort = m_cohorts.take();
        cohort.family = kind.family;
        cohort.bySlot.clear();
        cohort.heads.reset(1);
        m_unsorted.push_back(&cohort);
        cohorts.push_back(&cohort);
        found = cohorts.end() - 1;
    }
    (*found)->lastArrival = arrival;
    return **found;
}

/// Closes the gaps, and leaves room for as many entries again.
void JobQueue::compact(Cohort &cohort)
{
    std::erase(cohort.bySlot, nullptr);
    cohort.heads.reset(std::bit_ceil(2 * cohort.bySlot.size() + 1));
    for (std::uint32_t slot = 0; slot < cohort.bySlot.size(); ++slot) {
        Entry &entry = *cohort.bySlot[slot];
        entry.m_slot = slot;
        if (!entry.m_previous)
            cohort.heads.set(slot, &entry.kind());
    }
}

void JobQueue::withdraw(JobIndex job)
{
    if (const auto found = m_mayGiveUp.find(job); found != m_mayGiveUp.end())
        close(*found->second);
}

std::vector<JobIndex> JobQueue::withdrawAllOf(ReservationIndex reservation)
{
    std::vector<JobIndex> jobs;
    for (const auto *cohorts : {&m_order, &m_unsorted}) {
        for (const Cohort *cohort : *cohorts) {
            for (const Entry *entry : cohort->bySlot) {
                if (entry && entry->kind().shape->reservation != reservation)
                    break;
                while (entry && entry->batch().size() > 0)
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
        m_notAgeing.erase(stored.ticket);
    m_accruals.leave(stored.ticket);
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
    Cohort &cohort = *entry.m_cohort;
    if (cohort.first == &entry) {
        m_order.erase(positionOf(cohort));
        cohort.first = nullptr;
        m_unsorted.push_back(&cohort);
    }
    cohort.bySlot[entry.m_slot] = nullptr;
    (entry.m_previous ? entry.m_previous->m_next : lane.head) = entry.m_next;
    (entry.m_next ? entry.m_next->m_previous : lane.tail) = entry.m_previous;
    if (entry.m_previous)
        return;
    if (lane.head) {
        cohort.heads.set(lane.head->m_slot, entry.m_kind);
    } else {
        --cohort.laneCount;
        if (m_openLanes[entry.m_kind->index] == &lane)
            m_openLanes[entry.m_kind->index] = nullptr;
        m_lanes.giveBack(lane);
    }
    cohort.heads.set(entry.m_slot, nullptr);
}

void JobQueue::sortCohorts()
{
    std::erase_if(m_unsorted, [this](Cohort *cohort) { return closeIfEmpty(*cohort); });
    constexpr std::size_t mostInsertions = 64;
    const bool sortsAll = needsRanking() || m_unsorted.size() > mostInsertions;
    m_hasOneCohort = sortsAll && m_order.size() + m_unsorted.size() <= 1;
    m_rankedAt = m_hasOneCohort ? std::nullopt : std::optional(m_ranking.lastRefresh());
    if (sortsAll) {
        ++m_rankings;
        for (Cohort *cohort : m_order)
            updateKey(*cohort->first);
    }
    for (Cohort *cohort : m_unsorted) {
        cohort->first = cohort->bySlot[*cohort->heads.find(0)];
        updateKey(*cohort->first);
        m_order.insert(sortsAll ? m_order.end() : positionOf(*cohort), cohort);
    }
    m_unsorted.clear();
    if (sortsAll && !std::ranges::is_sorted(m_order, {}, &Cohort::key))
        std::ranges::sort(m_order, {}, &Cohort::key);
}

bool JobQueue::closeIfEmpty(Cohort &cohort)
{
    if (cohort.laneCount > 0)
        return false;
    std::erase(m_cohortsByFamily[cohort.family], &cohort);
    m_cohorts.giveBack(cohort);
    return true;
}

void JobQueue::updateKey(Entry &entry)
{
    if (std::exchange(entry.m_ranking, m_rankings) == m_rankings)
        return;
    const Batch &batch = entry.batch();
    entry.m_key = {0, 0, batch.submit, batch.firstJob, entry.m_choice};
    if (!m_hasOneCohort) {
        entry.m_key.precedence = -m_ranking.precedence(entry.kind());
        entry.m_key.priority = -m_ranking.priority(entry.kind(), batch.agesFrom);
    }
}

std::vector<JobQueue::Cohort *>::iterator JobQueue::positionOf(const Cohort &cohort)
{
    return std::ranges::lower_bound(m_order, cohort.key(), {}, &Cohort::key);
}

bool JobQueue::hasKind(const KindTest &test)
{
    dropEmptyBatches();
    const auto hasMatch = [&test](const Cohort *cohort) { return cohort->heads.find(0, test).has_value(); };
    return std::ranges::any_of(m_unsorted, hasMatch) || std::ranges::any_of(m_order, hasMatch);
}

void JobQueue::beginWalk(KindTest matters)
{
    dropEmptyBatches();
    sortCohorts();
    m_matters = std::move(matters);
    m_passedUpTo.reset();
    rewind();
}

void JobQueue::reconsider()
{
    if (!m_mayHaveLeftOut)
        return;
    m_passedUpTo = m_last->m_key;
    rewind();
}

void JobQueue::rewind()
{
    m_mayHaveLeftOut = false;
    m_nextCohort = 0;
    m_endOfMatches = m_order.size();
    m_lookAheads = 0;
    m_current = nullptr;
    m_cursors.clear();
    m_leader = {};
}

const JobQueue::Entry *JobQueue::next()
{
    do {
        followCurrent();
        const Cohort *cohort = m_nextCohort < m_order.size() ? m_order[m_nextCohort] : nullptr;
        if (!m_leader.entry && !m_cursors.empty()) {
            std::pop_heap(m_cursors.begin(), m_cursors.end());
            m_leader = m_cursors.back();
            m_cursors.pop_back();
        }
        if (m_leader.entry && (!cohort || m_leader.entry->m_key < cohort->key())) {
            m_current = std::exchange(m_leader, {}).entry;
        } else if (cohort) {
            m_current = cohort->first;
            ++m_nextCohort;
            // A long walk mostly waits for memory, and each of these leads to the next.
            if (const auto ahead = std::span(m_order).subspan(m_nextCohort); ahead.size() > 7) {
                prefetch(ahead[7]);
                prefetch(ahead[5]->first);
                prefetch(ahead[3]->first->m_kind);
                prefetch(ahead[3]->first->m_batch);
                prefetch(ahead[1]->first->m_kind->shape);
            }
        }
        m_followsLane = true;
    } while (m_current && m_current->batch().size() == 0);
    return m_last = m_current;
}

void JobQueue::followCurrent()
{
    const Entry *entry = std::exchange(m_current, nullptr);
    if (!entry)
        return;
    if (m_followsLane && entry->m_next)
        addCursor(*entry->m_next);
    const Cohort &cohort = *entry->m_cohort;
    if (entry->m_previous || cohort.laneCount == 1 || entry->m_slot + 1 == cohort.bySlot.size())
        return;
    m_mayHaveLeftOut = true;
    if (const auto slot = cohort.heads.find(entry->m_slot + 1, m_matters))
        addCursor(*cohort.bySlot[*slot]);
}

void JobQueue::addCursor(Entry &entry)
{
    updateKey(entry);
    Cursor cursor{&entry};
    if (m_leader.entry ? m_leader < cursor : m_cursors.empty() || m_cursors.front() < cursor)
        std::swap(cursor, m_leader);
    if (cursor.entry) {
        m_cursors.push_back(cursor);
        std::push_heap(m_cursors.begin(), m_cursors.end());
    }
}

bool JobQueue::mayHaveKindAhead(const KindTest &test)
{
    // Looking costs more than a few steps do.
    constexpr std::size_t callsPerLook = 8;
    if (m_lookAheads++ % callsPerLook != 0)
        return true;
    while (m_endOfMatches > m_nextCohort && !m_order[m_endOfMatches - 1]->heads.find(0, test))
        --m_endOfMatches;
    if (m_endOfMatches > m_nextCohort)
        return true;
    followCurrent();
    const auto leadsToMatch = [&test](Cursor &cursor) {
        const Entry &entry = *cursor.entry;
        cursor.mayLeadToMatch =
            cursor.mayLeadToMatch
            && (entry.m_previous ? test(entry.kind()) : entry.m_cohort->heads.find(entry.m_slot, test).has_value());
        return cursor.mayLeadToMatch;
    };
    return (m_leader.entry && leadsToMatch(m_leader)) || std::ranges::any_of(m_cursors, leadsToMatch);
}

} // namespace corehour::engine
