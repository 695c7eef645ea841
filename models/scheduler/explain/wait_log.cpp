#include "models/scheduler/explain/wait_log.h"

namespace corehour::engine {

void WaitLog::Lane::advance(Seconds now)
{
    clocks[indexOf(cause)] += now - std::exchange(since, now);
}

WaitLog::WaitLog(Machine &machine, std::size_t jobCount)
    : m_machine(machine)
    , m_shortages(machine)
    , m_waitingByJob(jobCount)
{
}

void WaitLog::noteQueued(JobIndex job, JobKinds kinds, const Milestones &milestones)
{
    Lane &lane = laneOf(kinds);
    lane.advance(m_machine.now());
    if (lane.jobs++ == 0) {
        for (const Choice &choice : lane.choices)
            m_shortages.watch(*choice.need);
    }
    if (!std::exchange(lane.isListed, true))
        m_listed.push_back(&lane);

    WaitingJob &waiting = m_waiting.take();
    waiting.lane = &lane;
    std::ranges::transform(waitBeforeQueue(job, milestones), lane.clocks, waiting.offsets.begin(), std::minus());
    m_waitingByJob[job] = &waiting;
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

WaitLog::Lane &WaitLog::laneOf(JobKinds kinds)
{
    Lane *&ofKind = grownAt(m_laneByKind, kinds.front()->index);
    if (kinds.size() == 1 && ofKind)
        return *ofKind;
    std::vector<Choice> choices;
    decltype(m_lanes)::key_type key;
    for (const JobKind *kind : kinds) {
        choices.push_back({kind, &m_shortages.needOf(*kind)});
        key.emplace_back(choices.back().need, kind->quota->isEmpty() ? nullptr : kind->quota,
                         kind->quota->countsTimeLimits() ? kind->timeLimit : 0,
                         kind->tier ? std::optional(*kind->tier) : std::nullopt);
    }
    Lane &lane = m_lanes.try_emplace(key, Lane{.choices = choices}).first->second;
    if (kinds.size() == 1)
        ofKind = &lane;
    return lane;
}

void WaitLog::noteStarted(JobIndex job)
{
    const WaitingJob &waiting = *m_waitingByJob[job];
    waiting.lane->advance(m_machine.now());
    for (const WaitCause cause : waitCauses) {
        if (const Seconds time = waiting.lane->clocks[indexOf(cause)] + waiting.offsets[indexOf(cause)]; time > 0)
            m_parts.push_back({time, job, cause});
    }
    leave(job);
}

void WaitLog::noteGone(JobIndex job)
{
    m_deferred.erase(job);
    if (m_waitingByJob[job])
        leave(job);
}

void WaitLog::leave(JobIndex job)
{
    WaitingJob &waiting = *std::exchange(m_waitingByJob[job], nullptr);
    if (--waiting.lane->jobs == 0) {
        for (const Choice &choice : waiting.lane->choices)
            Shortages::unwatch(*choice.need);
    }
    m_waiting.giveBack(waiting);
}

void WaitLog::review(Seconds nextEvent)
{
    std::erase_if(m_listed, [](Lane *lane) { return !(lane->isListed = lane->jobs > 0); });
    for (Seconds time = m_machine.now(); time < nextEvent; time = m_shortages.nextChange())
        reviewAt(time);
}

void WaitLog::reviewAt(Seconds time)
{
    m_shortages.review(time);
    for (Lane *lane : m_listed) {
        if (const WaitCause cause = causeOf(*lane); cause != lane->cause) {
            lane->advance(time);
            lane->cause = cause;
        }
    }
}

/// With several partitions, the one in which the job is nearest to starting counts.
WaitCause WaitLog::causeOf(const Lane &lane)
{
    WaitCause nearest = WaitCause::Limit;
    for (const Choice &choice : lane.choices) {
        if (m_machine.isAtLimit(*choice.kind))
            continue;
        const WaitCause shortage = choice.need->cause();
        nearest = std::max(
            nearest, m_machine.storage().isFull(choice.kind->tier) ? std::min(shortage, WaitCause::Storage) : shortage);
    }
    return nearest;
}

std::vector<WaitPart> WaitLog::takeParts()
{
    std::ranges::sort(m_parts, {}, [](const WaitPart &part) { return std::pair(part.job, part.cause); });
    return std::move(m_parts);
}

} // namespace corehour::engine
