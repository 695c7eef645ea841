#include "models/scheduler/job_flow.h"

namespace corehour::engine {
namespace {

/// Slurm holds a requeued job back until its launch credential has expired.
constexpr Seconds requeueDelay = 121;

Seconds after(Seconds instant, Seconds duration)
{
    return instant + std::clamp<Seconds>(duration, 0, longestDuration);
}

} // namespace

JobFlow::JobFlow(const Workload &workload, Admission &admission, const PreemptionRules &preemption, Floor floor)
    : m_workload(workload)
    , m_admission(admission)
    , m_preemption(preemption)
    , m_floor(std::move(floor))
    , m_gates(workload)
    , m_stages(workload.size(), Stage::Held)
    , m_fates(workload.size())
{
    const std::vector<ReservedNodes> &reservations = m_floor.machine.cluster().reservations;
    for (ReservationIndex index = 0; index < reservations.size(); ++index) {
        if (reservations[index].end > workload.jobs.submit.front())
            m_events.push({reservations[index].end, Alarm::ReservationEnds, index});
    }
}

Seconds JobFlow::nextEvent() const
{
    if (m_gates.hasPassed())
        return m_floor.machine.now();
    const Seconds submission = m_nextSubmission < m_workload.size() ? m_workload.jobs.submit[m_nextSubmission] : never;
    return std::min({m_floor.machine.nextEnd(), submission, m_events.empty() ? never : m_events.top().time});
}

News JobFlow::handleEvents()
{
    const Seconds now = m_floor.machine.now();
    m_news = {};
    while (m_floor.machine.nextEnd() == now && !m_floor.stop.stop_requested())
        end(m_floor.machine.endNext());
    while (m_nextSubmission < m_workload.size() && m_workload.jobs.submit[m_nextSubmission] == now
           && !m_floor.stop.stop_requested())
        submit(m_nextSubmission++);
    while (!m_events.empty() && m_events.top().time == now) {
        const Event event = m_events.top();
        m_events.pop();
        handle(event);
    }
    enqueuePassed();
    return m_news;
}

void JobFlow::end(const Machine::Ended &ended)
{
    const Attempt &attempt = ended.attempt;
    m_news.release = true;
    if (attempt.how == AttemptEnd::Finished)
        settle(attempt.job, Fate::Finished);
    else if (m_preemption.requeues(*ended.kind))
        m_events.push({attempt.end + requeueDelay, Alarm::RequeueEnds, attempt.job});
    else
        settle(attempt.job, Fate::CancelledByPreemption);
}

void JobFlow::submit(JobIndex job)
{
    const JobColumns &jobs = m_workload.jobs;
    const OrFate<JobKinds> kinds = m_admission.admit(job);
    if (!kinds) {
        settle(job, kinds.error());
        return;
    }
    m_news.submission = true;
    if (jobs.state[job] == RecordedState::GaveUp)
        m_events.push({after(jobs.submit[job], jobs.recordedWait[job].valueOr(0)), Alarm::GivesUp, job});

    Seconds free = after(jobs.submit[job], jobs.holdTime[job]);
    if (const auto reservation = kinds->front()->shape->reservation)
        free = std::max(free, m_floor.machine.cluster().reservations[*reservation].start);
    if (free > jobs.submit[job])
        m_events.push({free, Alarm::HoldEnds, job});
    else
        m_gates.arrive(job);
}

void JobFlow::handle(const Event &event)
{
    switch (event.alarm) {
    case Alarm::HoldEnds:
        if (m_stages[event.subject] == Stage::Held)
            m_gates.arrive(event.subject);
        break;
    case Alarm::RequeueEnds:
        enqueue(event.subject, event.time - requeueDelay);
        break;
    case Alarm::GivesUp:
        if (m_stages[event.subject] >= Stage::Started)
            break;
        m_news.queueChange = m_news.queueChange || m_stages[event.subject] == Stage::Queued;
        m_floor.queue.withdraw(event.subject);
        settle(event.subject, Fate::GaveUp);
        break;
    case Alarm::ReservationEnds:
        m_news.release = true;
        for (const JobIndex job : m_floor.queue.withdrawAllOf(event.subject))
            settle(job, Fate::ReservationEnded);
        break;
    }
}

void JobFlow::enqueuePassed()
{
    while (m_gates.hasPassed()) {
        m_gates.takePassed(m_passed);
        for (const JobIndex job : m_passed) {
            if (m_stages[job] != Stage::Held || m_floor.stop.stop_requested())
                continue;
            m_stages[job] = Stage::Queued;
            enqueue(job, m_workload.jobs.submit[job]);
        }
    }
}

void JobFlow::enqueue(JobIndex job, Seconds submit)
{
    const Seconds now = m_floor.machine.now();
    const OrFate<JobKinds> kinds = m_admission.admit(job);
    const auto reservation = kinds->front()->shape->reservation;
    if (reservation && m_floor.machine.cluster().reservations[*reservation].end <= now) {
        settle(job, Fate::ReservationEnded);
        return;
    }
    m_floor.queue.add(job, *kinds, submit, now);
    m_news.queueChange = true;
}

void JobFlow::noteStarts()
{
    const std::vector<Attempt> &attempts = m_floor.machine.attempts();
    for (; m_startsNoted < attempts.size(); ++m_startsNoted) {
        const JobIndex job = attempts[m_startsNoted].job;
        if (std::exchange(m_stages[job], Stage::Started) != Stage::Started)
            m_gates.started(job);
    }
}

void JobFlow::settle(JobIndex job, Fate fate)
{
    Gates::Ending ending = Gates::Ending::Failed;
    if (isUnrunnable(fate))
        ending = Gates::Ending::NeverRuns;
    else if (fate == Fate::GaveUp)
        ending = Gates::Ending::CancelledUnstarted;
    else if (fate == Fate::Finished && m_workload.jobs.state[job] == RecordedState::Completed)
        ending = Gates::Ending::Succeeded;
    m_stages[job] = Stage::Settled;
    m_fates[job] = fate;
    ++m_settled;
    m_gates.ended(job, ending);
}

/// Every job fits the empty cluster, so one that is still queued then is kept there by a limit.
std::vector<Fate> JobFlow::takeFates()
{
    for (JobIndex job = 0; job < m_workload.size(); ++job) {
        if (m_stages[job] != Stage::Settled)
            m_fates[job] = m_stages[job] == Stage::Held ? Fate::DependencyNeverMet : Fate::OverUsageLimit;
    }
    return std::move(m_fates);
}

} // namespace corehour::engine
