#include "models/scheduler/cluster/reservations.h"

namespace corehour::engine {

void Reservations::add(ReservedNodes reserved)
{
    splitAt(reserved.start);
    splitAt(reserved.end);
    const auto index = static_cast<ReservationIndex>(size());
    std::size_t period = periodAt(reserved.start);
    m_periods[period].starting.push_back(index);
    while (++period < periodAt(reserved.end))
        m_periods[period].continuing.push_back(index);
    m_all.push_back(std::move(reserved));
}

Seconds Reservations::nextEdge(Seconds after) const
{
    const std::size_t next = periodAt(after) + 1;
    return next < m_periods.size() ? m_periods[next].from : never;
}

bool Reservations::eraseFrom(NodeSet &set, Seconds from, Seconds until, std::optional<ReservationIndex> own) const
{
    bool erased = false;
    forEachDuring(from, until, [&](ReservationIndex index) {
        const ReservedNodes &reserved = m_all[index];
        if (index != own && !reserved.coresPerNode && set.intersects(reserved.nodes)) {
            set -= reserved.nodes;
            erased = true;
        }
    });
    return erased;
}

std::size_t Reservations::periodAt(Seconds time) const
{
    return countLeading(m_periods, [time](const Period &period) { return period.from <= time; }) - 1;
}

void Reservations::splitAt(Seconds time)
{
    const std::size_t earlier = periodAt(time);
    if (m_periods[earlier].from == time)
        return;
    Period later{time};
    forEachDuring(time, time, [&later](ReservationIndex index) { later.continuing.push_back(index); });
    m_periods.insert(m_periods.begin() + static_cast<std::ptrdiff_t>(earlier + 1), std::move(later));
}

} // namespace corehour::engine
