#include "models/scheduler/policies/slurm_scheduler.h"

namespace corehour::engine {

Seconds SlurmScheduler::Timer::firstTickFrom(Seconds time) const
{
    return time <= due ? due : due + divideRoundingUp(time - due, interval) * interval;
}

SlurmScheduler::SlurmScheduler(const Inputs &inputs)
    : m_context(inputs.context)
    , m_settings(inputs.settings)
    , m_ranking(inputs.ranking)
    , m_preemptor(m_context.machine, m_settings.preemption)
    , m_mainPass(m_context, &m_preemptor)
    , m_backfillPass(m_context, m_preemptor, inputs.accounts, m_settings.backfill)
    , m_mainTimer{.interval = m_settings.mainPass.interval, .due = inputs.origin}
    , m_backfillTimer{.interval = m_settings.backfill.interval, .due = inputs.origin}
{
}

void SlurmScheduler::run(const Events &events)
{
    if (m_preemptor.endPauses() || events.release || events.queueChange)
        ++m_eventCount;
    runMainPass(events);
    if (m_settings.backfill.enabled)
        runBackfillPass();
}

void SlurmScheduler::runMainPass(const Events &events)
{
    const Seconds now = m_context.machine.now();
    m_mainTimer.due = m_mainTimer.firstTickFrom(now);
    if (m_mainTimer.due == now) {
        m_submissionPassDue = never;
        if (takeTick(m_mainTimer))
            m_mainPass.run();
        return;
    }
    if (events.submission && m_submissionPassDue == never) {
        const Seconds lastPass = std::max(m_lastSubmissionPass, m_mainTimer.due - m_mainTimer.interval);
        m_submissionPassDue = std::max(now, lastPass + m_settings.mainPass.submitDelay);
        // The timer's pass will come first, and serve as well.
        if (m_submissionPassDue >= m_mainTimer.due)
            m_submissionPassDue = m_mainTimer.due;
    }
    const bool servesSubmission = m_submissionPassDue == now;
    if (servesSubmission) {
        m_lastSubmissionPass = now;
        m_submissionPassDue = never;
    }
    if ((servesSubmission || events.release) && (!m_context.queue.needsRanking() || mayAnyJobStart()))
        m_mainPass.run(m_settings.mainPass.depth);
}

/// The timer lapses while no job waits.
void SlurmScheduler::runBackfillPass()
{
    const Seconds now = m_context.machine.now();
    if (m_jobsWaited)
        m_backfillTimer.due = m_backfillTimer.firstTickFrom(now);
    if (!m_context.queue.isEmpty() && m_backfillTimer.due <= now && takeTick(m_backfillTimer))
        m_backfillPass.run();
    m_jobsWaited = !m_context.queue.isEmpty();
}

/// Returns whether the pass is worth running.
bool SlurmScheduler::takeTick(Timer &timer)
{
    const bool isStale = timer.changes != changes() || timer.refresh != m_ranking.lastRefresh();
    timer.due = m_context.machine.now() + timer.interval;
    timer.changes = changes();
    timer.refresh = m_ranking.lastRefresh();
    return isStale && mayAnyJobStart();
}

bool SlurmScheduler::mayAnyJobStart()
{
    Machine &machine = m_context.machine;
    const auto mayStart = [&](const JobKind &kind) {
        return machine.mayGetRoomNow(kind) && !machine.isHeld(kind) && machine.findUnreserved(kind, m_nodes);
    };
    if (m_stuckAt != changes() && !m_context.queue.hasKind(mayStart))
        m_stuckAt = changes();
    return m_stuckAt != changes();
}

Seconds SlurmScheduler::nextPass(bool isIdle) const
{
    Seconds next = std::min(m_submissionPassDue, m_preemptor.nextEndOfPause());
    if (m_context.queue.isEmpty() || m_stuckAt == changes())
        return next;
    next = std::min(next, nextUsefulTick(m_mainTimer, isIdle));
    return m_settings.backfill.enabled ? std::min(next, nextUsefulTick(m_backfillTimer, isIdle)) : next;
}

Seconds SlurmScheduler::nextUsefulTick(const Timer &timer, bool isIdle) const
{
    // A job that an empty cluster has turned down would be turned down again at each refresh of the priorities.
    if (isIdle && timer.changes == changes())
        return never;
    if (timer.changes != changes() || timer.refresh != m_ranking.lastRefresh())
        return timer.due;
    return m_ranking.nextRefresh() == never ? never : timer.firstTickFrom(m_ranking.nextRefresh());
}

} // namespace corehour::engine
