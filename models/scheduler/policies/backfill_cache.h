#pragma once

#include "models/scheduler/runtime/machine.h"

namespace corehour::engine {

constexpr Seconds roundedDown(Seconds time, Seconds step)
{
    const Seconds rest = time % step;
    return time - (rest < 0 ? rest + step : rest);
}

/// What the search for a job's start has found.
enum class Finding {
    /// The plan never leaves it enough nodes, so it does not count as examined.
    TooFewNodes,
    NoSlot,
    Slot,
    /// Also has a slot, from now.
    AfterEviction,
    StartsNow,
};

/// What earlier backfill passes found in one domain. A later pass finds the same for the same jobs in the same order,
/// as long as no job has started or ended there, and the clock has carried no period that it looks at over the edge of
/// a slot, a reservation or a running job.
class BackfillCache
{
public:
    struct Search {
        const Shape *shape = nullptr;
        Seconds timeLimit = 0;
        VictimSet victims = noVictims;
        /// The slots given before it.
        std::uint32_t slotCount = 0;

        bool operator==(const Search &) const = default;
    };

    struct Outcome {
        Finding finding = Finding::NoSlot;
        /// Of a slot.
        Seconds start = 0;
        std::span<const NodeShare> placement;
    };

    BackfillCache(const Machine &machine, RegionIndex domain, const Backfill &settings);

    void beginPass();
    /// Finds nothing unless this search came next before, too. If not, its outcome must be given to store().
    std::optional<Outcome> find(const Search &search);
    void store(const Search &search, const Outcome &outcome);

private:
    struct Entry {
        Search search;
        Seconds staleFrom = 0;
        Finding finding = Finding::NoSlot;
        Seconds start = 0;
        /// Its shares begin where those of the entry before it end.
        std::size_t endShare = 0;
    };

    Seconds nextCrossing(Seconds ahead) const;
    std::size_t firstShareOf(std::size_t entry) const { return entry == 0 ? 0 : m_entries[entry - 1].endShare; }
    bool isFollowing() const { return m_isFollowing && m_version == m_machine.version(m_domain); }

    const Machine &m_machine;
    RegionIndex m_domain;
    Backfill m_settings;
    std::uint64_t m_version = 0;
    Seconds m_staleFrom = 0;
    std::vector<Entry> m_entries;
    std::vector<NodeShare> m_shares;
    std::size_t m_next = 0;
    /// Until a job could start or evict, which is not cached.
    bool m_isFollowing = false;
};

} // namespace corehour::engine
