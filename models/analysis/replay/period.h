#pragma once

#include "models/scheduler/schedule.h"
#include "models/workload/workload.h"

#include <span>

namespace corehour {

/// The stretch of a replay that is scored, the same for every option. Never empty.
struct Period {
    Seconds begin = 0;
    Seconds end = 1;

    Seconds length() const { return end - begin; }
    bool contains(Seconds time) const { return time >= begin && time < end; }
    Seconds overlapWith(Seconds from, Seconds until) const;
};

/// An export from some date holds the older jobs only if they lasted until then, so the time before is incomplete.
std::optional<Seconds> firstRecordedEnd(const Workload &workload);

/// From the end of the warm-up to the last submission, which leaves out the empty start and the final drain.
/// It never begins before the first recorded end, as a history is complete only from there.
/// There is no steady state where the jobs all arrive within a day, or where that stretch holds under a tenth of the
/// first schedule's running time. The whole replay is then scored.
Period scoredPeriod(const Workload &workload, Seconds warmUp, std::span<const Schedule *const> schedules);

/// An amount for each of some equal steps of time.
class TimeSeries
{
public:
    /// Hours, days or weeks, whichever gives a readable chart. A last step that is not whole is left out.
    explicit TimeSeries(Period period);
    TimeSeries()
        : TimeSeries(Period())
    {
    }

    Seconds begin() const { return m_period.begin; }
    Seconds step() const { return m_step; }
    const std::vector<double> &values() const { return m_values; }

    void addAt(Seconds time, double amount);
    /// Adds `level` times the share of each step that the interval covers, so a step holds the mean level.
    void addLevel(Seconds from, Seconds until, double level);

private:
    Period m_period;
    Seconds m_step;
    std::vector<double> m_values;
};

} // namespace corehour
