#include "models/scheduler/policies/infeasible_starts.h"

#include "models/scheduler/cluster/containers.h"

#include <utility>

namespace corehour::engine {

Seconds InfeasibleStarts::Intervals::skip(Seconds time)
{
    if (m_next > 0)
        time = std::max(time, m_intervals[m_next - 1].end);
    for (; m_next < m_intervals.size() && m_intervals[m_next].from <= time; ++m_next)
        time = std::max(time, m_intervals[m_next].end);
    return time;
}

void InfeasibleStarts::Intervals::add(Seconds from, Seconds end)
{
    m_knownUntil = std::max(m_knownUntil, end);
    if (m_next > 0 && m_intervals[m_next - 1].end == from)
        m_intervals[m_next - 1].end = end;
    else
        m_intervals.insert(m_intervals.begin() + static_cast<std::ptrdiff_t>(m_next++), {from, end});
    // Joined to those that it meets, so that they stay few.
    Interval &added = m_intervals[m_next - 1];
    while (m_next < m_intervals.size() && nextKnown() <= added.end) {
        added.end = std::max(added.end, m_intervals[m_next].end);
        m_intervals.erase(m_intervals.begin() + static_cast<std::ptrdiff_t>(m_next));
    }
}

void InfeasibleStarts::clear(Seconds horizon)
{
    ++m_pass;
    m_horizon = horizon;
}

InfeasibleStarts::Intervals &InfeasibleStarts::of(const JobKind &kind, Mebibytes memoryMib, VictimSet victims)
{
    // More would take longer to look through than they save.
    constexpr std::size_t mostKept = 16;
    OfFamily &known = grownAt(m_byFamily, kind.shape->family);
    if (std::exchange(known.pass, m_pass) != m_pass)
        known.count = 0;
    Intervals *fresh = &grownAt(known.all, static_cast<std::uint32_t>(known.count));
    const std::span kept = std::span(known.all).first(known.count);
    const Intervals *best = nullptr;
    for (Intervals &each : kept) {
        if (each.m_victims != victims || each.m_timeLimit > kind.timeLimit || each.m_memoryMib > memoryMib)
            continue;
        if (each.m_timeLimit == kind.timeLimit && each.m_memoryMib == memoryMib) {
            each.m_next = 0;
            return each;
        }
        best = !best || each.m_knownUntil >= best->m_knownUntil ? &each : best;
    }
    const auto worth = [this](const Intervals &each) {
        return std::pair(std::min(each.m_knownUntil, m_horizon), -each.m_timeLimit);
    };
    if (known.count == mostKept)
        fresh = &*std::ranges::min_element(kept, {}, worth);
    else
        ++known.count;
    fresh->m_victims = victims;
    fresh->m_timeLimit = kind.timeLimit;
    fresh->m_memoryMib = memoryMib;
    fresh->m_next = 0;
    fresh->m_lastSearch.tries.clear();
    fresh->m_knownUntil = best ? best->m_knownUntil : -never;
    if (best)
        fresh->m_intervals = best->m_intervals;
    else
        fresh->m_intervals.clear();
    return *fresh;
}

} // namespace corehour::engine
