#include "models/scheduler/dead_ends.h"

#include "models/scheduler/containers.h"

#include <utility>

namespace corehour::engine {

Seconds DeadEnds::Stretches::skip(Seconds time)
{
    for (; m_next < m_stretches.size() && m_stretches[m_next].from <= time; ++m_next)
        time = std::max(time, m_stretches[m_next].end);
    return time;
}

void DeadEnds::Stretches::add(Seconds from, Seconds end)
{
    if (m_next > 0 && m_stretches[m_next - 1].end == from)
        m_stretches[m_next - 1].end = end;
    else
        m_stretches.insert(m_stretches.begin() + static_cast<std::ptrdiff_t>(m_next++), {from, end});
}

DeadEnds::Stretches &DeadEnds::of(const JobKind &kind, std::uint32_t power)
{
    OfShape &known = grownAt(m_byShape, kind.shape->index);
    if (std::exchange(known.pass, m_pass) != m_pass)
        known.count = 0;
    Stretches &fresh = grownAt(known.all, static_cast<std::uint32_t>(known.count));
    Stretches *nearest = nullptr;
    for (Stretches &each : std::span(known.all).first(known.count)) {
        if (each.m_power == power && each.m_timeLimit <= kind.timeLimit
            && (!nearest || each.m_timeLimit > nearest->m_timeLimit))
            nearest = &each;
    }
    if (!nearest || nearest->m_timeLimit < kind.timeLimit) {
        ++known.count;
        fresh.m_power = power;
        fresh.m_timeLimit = kind.timeLimit;
        fresh.m_stretches.clear();
        fresh.m_trail.tries.clear();
        if (nearest)
            fresh.m_stretches = nearest->m_stretches;
        nearest = &fresh;
    }
    nearest->m_next = 0;
    return *nearest;
}

} // namespace corehour::engine
