#include "models/scheduler/policies/infeasible_starts.h"

#include "models/scheduler/cluster/containers.h"

#include <utility>

namespace corehour::engine {

Seconds InfeasibleStarts::Intervals::skip(Seconds time)
{
    for (; m_next < m_intervals.size() && m_intervals[m_next].from <= time; ++m_next)
        time = std::max(time, m_intervals[m_next].end);
    return time;
}

void InfeasibleStarts::Intervals::add(Seconds from, Seconds end)
{
    if (m_next > 0 && m_intervals[m_next - 1].end == from)
        m_intervals[m_next - 1].end = end;
    else
        m_intervals.insert(m_intervals.begin() + static_cast<std::ptrdiff_t>(m_next++), {from, end});
}

InfeasibleStarts::Intervals &InfeasibleStarts::of(const JobKind &kind, std::uint32_t victimSet)
{
    OfShape &known = grownAt(m_byShape, kind.shape->index);
    if (std::exchange(known.pass, m_pass) != m_pass)
        known.count = 0;
    Intervals &fresh = grownAt(known.all, static_cast<std::uint32_t>(known.count));
    Intervals *nearest = nullptr;
    for (Intervals &each : std::span(known.all).first(known.count)) {
        if (each.m_victimSet == victimSet && each.m_timeLimit <= kind.timeLimit
            && (!nearest || each.m_timeLimit > nearest->m_timeLimit))
            nearest = &each;
    }
    if (!nearest || nearest->m_timeLimit < kind.timeLimit) {
        ++known.count;
        fresh.m_victimSet = victimSet;
        fresh.m_timeLimit = kind.timeLimit;
        fresh.m_intervals.clear();
        fresh.m_lastSearch.tries.clear();
        if (nearest)
            fresh.m_intervals = nearest->m_intervals;
        nearest = &fresh;
    }
    nearest->m_next = 0;
    return *nearest;
}

} // namespace corehour::engine
