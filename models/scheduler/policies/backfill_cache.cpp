#include "models/scheduler/policies/backfill_cache.h"

namespace corehour::engine {

BackfillCache::BackfillCache(const Machine &machine, RegionIndex domain, const Backfill &settings)
    : m_machine(machine)
    , m_domain(domain)
    , m_settings(settings)
{
}

void BackfillCache::beginPass()
{
    m_next = 0;
    m_isFollowing = true;
    if (m_version == m_machine.version(m_domain) && m_machine.now() < m_staleFrom)
        return;
    m_entries.clear();
    m_version = m_machine.version(m_domain);
    m_staleFrom = std::min(nextCrossing(0), nextCrossing(m_settings.window));

    const ReleaseList &releases = m_machine.releases(m_domain);
    const Seconds beyondWindow = releases.firstTimeAfter(m_machine.now() + m_settings.window);
    m_staleFrom = std::min({m_staleFrom, releases.firstTimeAfter(-never), beyondWindow - m_settings.window});
}

std::optional<BackfillCache::Outcome> BackfillCache::find(const Search &search)
{
    if (!isFollowing() || m_next == m_entries.size())
        return std::nullopt;
    const Entry &entry = m_entries[m_next];
    if (entry.search != search || m_machine.now() >= entry.staleFrom)
        return std::nullopt;
    const std::size_t first = firstShareOf(m_next++);
    return Outcome{entry.finding, entry.start, std::span(m_shares).subspan(first, entry.endShare - first)};
}

void BackfillCache::store(const Search &search, const Outcome &outcome)
{
    m_isFollowing = isFollowing() && outcome.finding <= Finding::Slot;
    if (!m_isFollowing)
        return;
    m_entries.resize(m_next);
    m_shares.resize(firstShareOf(m_next++));
    if (outcome.finding == Finding::Slot)
        m_shares.insert(m_shares.end(), outcome.placement.begin(), outcome.placement.end());
    m_entries.push_back({search, nextCrossing(search.timeLimit), outcome.finding, outcome.start, m_shares.size()});
}

/// When the instant this far ahead of the clock next reaches a time at which a slot or reservation may begin or end.
Seconds BackfillCache::nextCrossing(Seconds ahead) const
{
    const Seconds instant = m_machine.now() + ahead;
    const Seconds edge = roundedDown(instant, m_settings.resolution) + m_settings.resolution;
    return std::min(edge, m_machine.cluster().reservations.nextEdge(instant)) - ahead;
}

} // namespace corehour::engine
