#pragma once

#include "models/scheduler/accounting/preemption_rules.h"

namespace corehour::engine {

/// The times from which a backfill pass has already found no room at all for a job. They hold for the rest of
/// the pass, and for those of its family that ask for more memory or time, because slots and starts only take nodes
/// away.
class InfeasibleStarts
{
public:
    /// The times from which the last search for just this shape and limit tried, and the state that it saw.
    struct LastSearch {
        std::vector<Seconds> tries;
        std::uint32_t slotCount = 0;
        std::uint64_t version = 0;
    };

    class Intervals
    {
    public:
        LastSearch &lastSearch() { return m_lastSearch; }
        /// The first time from this one that is still worth a try. Within one search, times must not go back.
        Seconds skip(Seconds time);
        /// Where the next that skip() would pass over begins.
        Seconds nextKnown() const { return m_next < m_intervals.size() ? m_intervals[m_next].from : never; }
        /// `from` is what skip() last returned.
        void add(Seconds from, Seconds end);

    private:
        friend class InfeasibleStarts;

        struct Interval {
            Seconds from = 0;
            Seconds end = 0;
        };

        VictimSet m_victims = noVictims;
        Seconds m_timeLimit = 0;
        Mebibytes m_memoryMib = 0;
        /// The end of the last interval.
        Seconds m_knownUntil = -never;
        std::vector<Interval> m_intervals;
        /// The first interval that the search has not passed.
        std::size_t m_next = 0;
        LastSearch m_lastSearch;
    };

    /// No search of the next pass goes beyond the horizon.
    void clear(Seconds horizon);
    /// Begins a search.
    Intervals &of(const JobKind &kind, Mebibytes memoryMib, VictimSet victims);

private:
    struct OfFamily {
        std::uint64_t pass = 0;
        /// Those beyond this count are kept for their memory.
        std::size_t count = 0;
        std::vector<Intervals> all;
    };

    std::uint64_t m_pass = 0;
    Seconds m_horizon = 0;
    std::vector<OfFamily> m_byFamily;
};

} // namespace corehour::engine
