#include "models/workload/time_zone.h"

#include <algorithm>

namespace corehour {

TimeZone::TimeZone(Seconds firstOffset, std::vector<Change> changes)
    : m_firstOffset(firstOffset)
    , m_changes(std::move(changes))
{
}

Seconds TimeZone::instantAt(Seconds wallTime, Seconds notBefore) const
{
    const Seconds byOldOffset = wallTime - offsetAt(wallTime - day);
    const Seconds byNewOffset = wallTime - offsetAt(wallTime + day);
    if (byOldOffset == byNewOffset || wallTimeAt(byNewOffset) != wallTime)
        return byOldOffset;
    return wallTimeAt(byOldOffset) == wallTime && byOldOffset >= notBefore ? byOldOffset : byNewOffset;
}

Seconds TimeZone::offsetAt(Seconds instant) const
{
    const auto next = std::ranges::upper_bound(m_changes, instant, {}, &Change::instant);
    return next == m_changes.begin() ? m_firstOffset : std::prev(next)->offset;
}

} // namespace corehour
