#include "models/analysis/replay/period.h"

#include "models/workload/coverage.h"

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

bool holdsEnoughOf(const Schedule &schedule, const Period &period)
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

Period Period::within(Seconds from, Seconds until) const
{
    Period part{std::max(from, begin), std::min(until, end)};
    for (const auto &[holeBegin, holeEnd] : holes) {
        if (holeBegin < part.end && holeEnd > part.begin)
            part.holes.emplace_back(std::max(holeBegin, part.begin), std::min(holeEnd, part.end));
    }
    return part;
}

void Period::extendBy(Seconds from, Seconds until)
{
    holes.emplace_back(std::exchange(end, until), from);
}

Period scoredPeriod(const Workload &workload, Seconds warmUp, std::span<const Schedule *const> schedules)
{
    if (workload.size() == 0)
        return {};
    std::optional<Period> steady;
    for (const Stretch &stretch : coveredStretches(workload)) {
        const Seconds length = stretch.end - stretch.begin;
        const Seconds from = std::max(stretch.begin + std::min(warmUp, length / 4), stretch.completeFrom());
        if (length >= day && steady)
            steady->extendBy(from, stretch.end);
        else if (length >= day)
            steady = Period{from, stretch.end};
    }
    if (steady && (schedules.empty() || holdsEnoughOf(*schedules.front(), *steady)))
        return *steady;
    Period period{coveredStretches(workload).front().begin, workload.jobs.submit.back() + 1};
    for (const Schedule *schedule : schedules) {
        for (const Attempt &attempt : schedule->attempts)
            period.end = std::max(period.end, attempt.end + 1);
    }
    return period;
}

TimeSeries::TimeSeries(const Period &period)
    : m_period{period.begin, period.end}
    , m_step(stepFor(m_period.length()))
    , m_values(m_period.length() / m_step)
{
    m_period.end = period.begin + m_step * std::ssize(m_values);
    for (Seconds from = period.begin; double &value : m_values) {
        value = period.overlapWith(from, from + m_step) < m_step ? std::numeric_limits<double>::quiet_NaN() : 0;
        from += m_step;
    }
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
