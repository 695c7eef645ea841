#pragma once

#include "models/core/units.h"

#include <vector>

namespace corehour {

/// A table of a place's offsets from UTC. Wall time is what its clocks show, counted as if that were UTC.
class TimeZone
{
public:
    struct Change {
        Seconds instant = 0;
        Seconds offset = 0;
    };

    /// UTC.
    TimeZone() = default;
    /// The changes are in order of time.
    TimeZone(Seconds firstOffset, std::vector<Change> changes);

    Seconds wallTimeAt(Seconds instant) const { return instant + offsetAt(instant); }

    /// A wall time that comes twice, as clocks go back, is the earlier instant unless that is before `notBefore`.
    /// One that never comes, as clocks go forward, is read with the old offset.
    Seconds instantAt(Seconds wallTime, Seconds notBefore = 0) const;

private:
    Seconds offsetAt(Seconds instant) const;

    Seconds m_firstOffset = 0;
    std::vector<Change> m_changes;
};

} // namespace corehour
