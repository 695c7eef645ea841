#include "models/analysis/replay/period.h"

#include <algorithm>

namespace corehour {
namespace {

Seconds stepFor(Seconds length)
{
    constexpr Seconds mostSteps = 260;
    if (length < 4 * day)
        return std::clamp<Seconds>(length / 12, 1, hour);
    return length <= 17 * week ? day : divideRoundingUp(length, mostSteps * week) * week;
}

bool holdsEnoughOf(const Schedule &schedule, Period period)
{
    double inside = 0;
    double all = 0;
    for (const Attempt &attempt : schedule.attempts) {
        inside += static_cast<double>(period.overlapWith(attempt.start, attempt.end));
        all += static_cast<double>(attempt.end - attempt.start);
    }
    return inside >= all / 10;
}

} // namespace

Seconds Period::overlapWith(Seconds from, Seconds until) const
{
    return std::max<Seconds>(0, std::min(until, end) - std::max(from, begin));
}

std::optional<Seconds> firstRecordedEnd(const Workload &workload)
{
    const JobColumns &jobs = workload.jobs;
    std::optional<Seconds> first;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (jobs.recordedWait[job] && !workload.gaveUp(job)) {
            const Seconds end = jobs.submit[job] + *jobs.recordedWait[job] + jobs.runTime[job];
            first = std::min(first.value_or(end), end);
        }
    }
    return first;
}

Period scoredPeriod(const Workload &workload, Seconds warmUp, std::span<const Schedule *const> schedules)
{
    if (workload.size() == 0)
        return {};
    Period period{workload.jobs.submit.front(), workload.jobs.submit.back() + 1};
    if (period.length() >= day) {
        Period steady{period.begin + std::min(warmUp, period.length() / 4), period.end};
        if (const Seconds exportBegins = firstRecordedEnd(workload).value_or(steady.begin);
            exportBegins + day <= steady.end)
            steady.begin = std::max(steady.begin, exportBegins);
        if (schedules.empty() || holdsEnoughOf(*schedules.front(), steady))
            return steady;
    }
    for (const Schedule *schedule : schedules) {
        for (const Attempt &attempt : schedule->attempts)
            period.end = std::max(period.end, attempt.end + 1);
    }
    return period;
}

TimeSeries::TimeSeries(Period period)
    : m_period(period)
    , m_step(stepFor(period.length()))
    , m_values(period.length() / m_step)
{
    m_period.end = period.begin + m_step * std::ssize(m_values);
}

void TimeSeries::addAt(Seconds time, double amount)
{
    if (m_period.contains(time))
        m_values[(time - m_period.begin) / m_step] += amount;
}

void TimeSeries::addLevel(Seconds from, Seconds until, double level)
{
    until = std::min(until, m_period.end);
    for (from = std::max(from, m_period.begin); from < until;) {
        const Seconds index = (from - m_period.begin) / m_step;
        const Seconds stop = std::min(until, m_period.begin + (index + 1) * m_step);
        m_values[index] += level * static_cast<double>(stop - from) / static_cast<double>(m_step);
        from = stop;
    }
}

} // namespace corehour
