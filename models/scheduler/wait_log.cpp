#include "models/scheduler/wait_log.h"

namespace corehour::engine {

void WaitLog::Line::advance(Seconds now)
{
    clocks[indexOf(cause)] += now - std::exchange(since, now);
}

WaitLog::WaitLog(Machine &machine, std::size_t jobCount)
    : m_machine(machine)
    , m_shortages(machine)
    , m_waiterByJob(jobCount)
{
}

void WaitLog::noteQueued(JobIndex job, JobKinds kinds, const Milestones &milestones)
{
    Line &line = lineOf(kinds);
    line.advance(m_machine.now());
    if (line.jobs++ == 0) {
        for (const Way &way : line.ways)
            m_shortages.watch(*way.need);
    }
    if (!std::exchange(line.isListed, true))
        m_listed.push_back(&line);

    Waiter &waiter = m_waiters.take();
    waiter.line = &line;
    std::ranges::transform(waitBeforeQueue(job, milestones), line.clocks, waiter.offsets.begin(), std::minus());
    m_waiterByJob[job] = &waiter;
}

/// A job comes to its array's throttle when its dependencies are met and its reservation has begun.
WaitLog::Clocks WaitLog::waitBeforeQueue(JobIndex job, const Milestones &milestones)
{
    const Seconds now = m_machine.now();
    const auto entry = m_deferred.extract(job);
    const Deferred deferred = entry ? entry.mapped() : Deferred();
    const Seconds independent = std::max(milestones.arrival, milestones.dependenciesMet);
    const Seconds atThrottle = std::max(independent, milestones.reservationBegan);
    const Seconds passed = deferred.passed.value_or(now);
    const Seconds fundedBefore = std::clamp(deferred.funded, independent, atThrottle);

    Clocks wait{};
    wait[indexOf(WaitCause::Dependency)] = independent - milestones.arrival;
    wait[indexOf(WaitCause::Limit)] = passed - atThrottle;
    wait[indexOf(WaitCause::Allocation)] = fundedBefore - independent + now - passed;
    wait[indexOf(WaitCause::Maintenance)] = atThrottle - fundedBefore;
    return wait;
}

WaitLog::Line &WaitLog::lineOf(JobKinds kinds)
{
    Line *&ofKind = grownAt(m_lineByKind, kinds.front()->index);
    if (kinds.size() == 1 && ofKind)
        return *ofKind;
    std::vector<Way> ways;
    decltype(m_lines)::key_type key;
    for (const JobKind *kind : kinds) {
        ways.push_back({kind, &m_shortages.needOf(*kind)});
        key.emplace_back(ways.back().need, kind->quota->isEmpty() ? nullptr : kind->quota,
                         kind->tier ? std::optional(*kind->tier) : std::nullopt);
    }
    Line &line = m_lines.try_emplace(key, Line{.ways = ways}).first->second;
    if (kinds.size() == 1)
        ofKind = &line;
    return line;
}

void WaitLog::noteStarted(JobIndex job)
{
    const Waiter &waiter = *m_waiterByJob[job];
    waiter.line->advance(m_machine.now());
    for (const WaitCause cause : waitCauses) {
        if (const Seconds time = waiter.line->clocks[indexOf(cause)] + waiter.offsets[indexOf(cause)]; time > 0)
            m_parts.push_back({time, job, cause});
    }
    leave(job);
}

void WaitLog::noteGone(JobIndex job)
{
    m_deferred.erase(job);
    if (m_waiterByJob[job])
        leave(job);
}

void WaitLog::leave(JobIndex job)
{
    Waiter &waiter = *std::exchange(m_waiterByJob[job], nullptr);
    if (--waiter.line->jobs == 0) {
        for (const Way &way : waiter.line->ways)
            Shortages::unwatch(*way.need);
    }
    m_waiters.giveBack(waiter);
}

void WaitLog::review(Seconds nextEvent)
{
    std::erase_if(m_listed, [](Line *line) { return !(line->isListed = line->jobs > 0); });
    for (Seconds time = m_machine.now(); time < nextEvent; time = m_shortages.nextChange())
        reviewAt(time);
}

void WaitLog::reviewAt(Seconds time)
{
    m_shortages.review(time);
    for (Line *line : m_listed) {
        if (const WaitCause cause = causeOf(*line); cause != line->cause) {
            line->advance(time);
            line->cause = cause;
        }
    }
}

/// With several partitions, the one in which the job is nearest to starting counts.
WaitCause WaitLog::causeOf(const Line &line)
{
    WaitCause nearest = WaitCause::Limit;
    for (const Way &way : line.ways) {
        if (m_machine.isAtLimit(*way.kind))
            continue;
        const WaitCause shortage = way.need->cause();
        nearest = std::max(nearest, m_machine.storage().isFull(way.kind->tier) ? std::min(shortage, WaitCause::Storage)
                                                                               : shortage);
    }
    return nearest;
}

std::vector<WaitPart> WaitLog::takeParts()
{
    std::ranges::sort(m_parts, {}, [](const WaitPart &part) { return std::pair(part.job, part.cause); });
    return std::move(m_parts);
}

} // namespace corehour::engine
