#include "models/scheduler/queue/quota_line.h"

namespace corehour::engine {

bool QuotaLine::join(JobIndex job, const Quota &quota)
{
    if (!quota.counts(m_count))
        return true;
    const auto [entry, isNew] = m_places.try_emplace(job, Place{&quota});
    Place &place = entry->second;
    if (isNew && quota.hasRoomFor(m_count) && !m_waiting.contains(&quota)) {
        quota.addTo(m_count, 1);
    } else if (isNew) {
        place.turn = m_turns++;
        m_waiting[&quota].emplace(*place.turn, job);
    }
    return !place.turn;
}

void QuotaLine::leave(JobIndex job)
{
    if (m_places.empty())
        return;
    auto entry = m_places.extract(job);
    if (entry && entry.mapped().turn) {
        stopWaiting(entry.mapped());
    } else if (entry) {
        entry.mapped().quota->addTo(m_count, -1);
        m_hasRoomFreed = !m_waiting.empty();
    }
}

std::optional<JobIndex> QuotaLine::takeNext()
{
    if (!m_hasRoomFreed)
        return std::nullopt;
    std::optional<std::pair<std::uint64_t, JobIndex>> first;
    for (const auto &[quota, jobs] : m_waiting) {
        if ((!first || jobs.begin()->first < first->first) && quota->hasRoomFor(m_count))
            first = *jobs.begin();
    }
    m_hasRoomFreed = first.has_value();
    if (!first)
        return std::nullopt;
    Place &place = m_places.at(first->second);
    stopWaiting(place);
    place.quota->addTo(m_count, 1);
    return first->second;
}

void QuotaLine::stopWaiting(Place &place)
{
    const auto line = m_waiting.find(place.quota);
    line->second.erase(*std::exchange(place.turn, std::nullopt));
    if (line->second.empty())
        m_waiting.erase(line);
}

} // namespace corehour::engine
