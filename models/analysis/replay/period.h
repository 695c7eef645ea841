#pragma once

#include "models/scheduler/schedule.h"
#include "models/workload/workload.h"

#include <span>

namespace corehour {

/// The time of a replay that is scored, the same for every option. Never empty.
struct Period {
    Seconds begin = 0;
    Seconds end = 1;
    /// Within it, in order, and no part of it: the history lacks their jobs.
    std::vector<std::pair<Seconds, Seconds>> holes;

    Seconds length() const { return overlapWith(begin, end); }
    bool contains(Seconds time) const { return overlapWith(time, time + 1) > 0; }

    Seconds overlapWith(Seconds from, Seconds until) const
    {
        Seconds overlap = std::max<Seconds>(0, std::min(until, end) - std::max(from, begin));
        for (const auto &[holeBegin, holeEnd] : holes)
            overlap -= std::max<Seconds>(0, std::min(until, holeEnd) - std::max(from, holeBegin));
        return overlap;
    }

    /// The part between these times, which may be empty.
    Period within(Seconds from, Seconds until) const;
    /// Adds a later stretch, with a hole before it.
    void extendBy(Seconds from, Seconds until);
};

/// From the end of the warm-up to the last submission, which leaves out the empty start and the final drain.
/// It never begins before the history is complete, and the warm-up comes again after each hole in it.
/// There is no steady state where the jobs all arrive within a day, or where that stretch holds under a tenth of the
/// first schedule's running time. The whole replay is then scored.
Period scoredPeriod(const Workload &workload, Seconds warmUp, std::span<const Schedule *const> schedules);

/// An amount for each of some equal steps of time.
class TimeSeries
{
public:
    /// Hours, days or weeks, whichever gives a readable chart. A last step that is not whole is left out.
    explicit TimeSeries(const Period &period);
    TimeSeries()
        : TimeSeries(Period())
    {
    }

    Seconds begin() const { return m_period.begin; }
    Seconds step() const { return m_step; }
    /// A step that touches a hole has no number.
    const std::vector<double> &values() const { return m_values; }

    void addAt(Seconds time, double amount);
    /// Adds `level` times the share of each step that the interval covers, so a step holds the mean level.
    void addLevel(Seconds from, Seconds until, double level);

private:
    /// Without holes.
    Period m_period;
    Seconds m_step;
    std::vector<double> m_values;
};

} // namespace corehour
