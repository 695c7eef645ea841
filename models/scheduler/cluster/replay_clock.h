#pragma once

#include "models/scenario/hardware/service_life.h"
#include "models/scheduler/cluster/resources.h"

namespace corehour::engine {

/// From one instant up to, but not including, another.
struct TimeSpan {
    Seconds from = -never;
    Seconds until = never;

    bool contains(Seconds time) const { return from <= time && time < until; }
};

/// How a workload's own clock lies on the plan's calendar.
struct ReplayClock {
    Seconds firstSubmission = 0;
    Seconds lastSubmission = 0;
    Seconds calendarShift = 0;

    Seconds instantOf(Date date) const { return startOf(date) - calendarShift; }
    Date dateAt(Seconds instant) const { return dateOf(instant + calendarShift); }

    TimeSpan spanOf(const ServiceLife &life) const
    {
        return {life.from ? instantOf(*life.from) : -never, life.until ? instantOf(*life.until) : never};
    }

    /// From here on no node comes, goes or fails, so that the last jobs do not wait for a distant date.
    Seconds horizon() const { return lastSubmission + 30 * day; }
};

} // namespace corehour::engine
