#pragma once

#include "models/scheduler/accounting/job_kind.h"

namespace corehour::engine {

/// The times from which a backfill pass has already found no room at all for a shape of job. They hold for the rest of
/// the pass, and for longer time limits too, because slots and starts only take nodes away.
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
        /// `from` is what skip() last returned.
        void add(Seconds from, Seconds end);

    private:
        friend class InfeasibleStarts;

        struct Interval {
            Seconds from = 0;
            Seconds end = 0;
        };

        std::uint32_t m_victimSet = 0;
        Seconds m_timeLimit = 0;
        std::vector<Interval> m_intervals;
        /// The first interval that the search has not passed.
        std::size_t m_next = 0;
        LastSearch m_lastSearch;
    };

    void clear() { ++m_pass; }
    /// Begins a search. `victimSet` is the job's PreemptionRules::victimSetOf().
    Intervals &of(const JobKind &kind, std::uint32_t victimSet);

private:
    struct OfShape {
        std::uint64_t pass = 0;
        /// Those beyond this count are kept for their memory.
        std::size_t count = 0;
        std::vector<Intervals> all;
    };

    std::uint64_t m_pass = 0;
    std::vector<OfShape> m_byShape;
};

} // namespace corehour::engine
