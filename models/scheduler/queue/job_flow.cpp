#include "models/scheduler/queue/job_flow.h"

namespace corehour::engine {
namespace {

/// Slurm holds a requeued job back until its launch credential has expired.
constexpr Seconds requeueDelay = 121;

Seconds after(Seconds instant, Seconds duration)
{
    return instant + std::clamp<Seconds>(duration, 0, longestDuration);
}

} // namespace

JobFlow::JobFlow(const Workload &workload, const Services &services, PassContext context)
    : m_workload(workload)
    , m_services(services)
    , m_context(std::move(context))
    , m_gates(workload, services.inferred)
    , m_deferrals(services.allocations)
    , m_retirements(m_context.machine.cluster())
    , m_reservedCores(m_context)
    , m_stages(workload.size(), Stage::Held)
    , m_fates(workload.size())
{
    const Reservations &reservations = m_context.machine.cluster().reservations;
    for (ReservationIndex index = 0; index < reservations.size(); ++index) {
        if (reservations[index].end > workload.jobs.submit.front() && reservations[index].end != never)
            m_timers.push({reservations[index].end, TimerKind::ReservationEnds, index});
        if (reservations[index].coresPerNode && reservations[index].start > workload.jobs.submit.front())
            m_timers.push({reservations[index].start, TimerKind::CoresReserved, index});
    }
}

Seconds JobFlow::nextEvent() const
{
    const Seconds now = m_context.machine.now();
    if (m_gates.hasPassed())
        return now;
    if (m_settled == m_workload.size())
        return never;
    const Seconds submission = m_nextSubmission < m_workload.size() ? m_workload.jobs.submit[m_nextSubmission] : never;
    const Seconds decay = m_context.queue.isEmpty() ? never : m_services.admission.quotas().nextDecay();
    return std::min({m_context.machine.nextEnd(), submission, decay, nextTimeIn(m_timers), m_services.failures.next(),
                     m_services.downtime.next(), m_retirements.next(), m_deferrals.nextRetry(now),
                     m_context.machine.storage().nextRoom()});
}

Events JobFlow::handleEvents()
{
    const Seconds now = m_context.machine.now();
    m_events = {.release = m_context.machine.storage().advance(now)};
    if (m_services.admission.quotas().advance(now) && !m_context.queue.isEmpty())
        m_events.release = true;
    m_services.allocations.advance(now);
    endJobs();
    if (m_services.failures.next() == now)
        failAndRepairNodes();
    if (m_retirements.advance(now))
        dropJobsOfRetiredNodes();
    if (!m_services.allocations.credited().empty())
        payDeferredJobs();
    while (m_nextSubmission < m_workload.size() && m_workload.jobs.submit[m_nextSubmission] == now
           && !m_context.stop.stop_requested())
        submit(m_nextSubmission++);
    while (nextTimeIn(m_timers) == now) {
        const Timer timer = m_timers.top();
        m_timers.pop();
        handle(timer);
    }
    enqueuePassed();
    if (m_services.downtime.update(m_context.machine))
        m_events.release = true;
    m_reservedCores.update();
    // A stop also takes the cores that a reservation has just given back.
    m_services.downtime.update(m_context.machine);
    return m_events;
}

void JobFlow::endJobs()
{
    while (m_context.machine.nextEnd() == m_context.machine.now() && !m_context.stop.stop_requested())
        end(m_context.machine.endNext());
}

void JobFlow::end(const RunningJob &ended)
{
    const Attempt &attempt = m_context.machine.attempts()[ended.attempt];
    m_events.release = true;
    m_services.allocations.charge(ended.attempt, attempt, *ended.kind, ended.placement);
    if (attempt.how == AttemptEnd::Finished)
        settle(attempt.job, Fate::Finished);
    else if (attempt.how == AttemptEnd::Preempted && !m_services.preemption.requeues(*ended.kind))
        settle(attempt.job, Fate::CancelledByPreemption);
    else if (attempt.how == AttemptEnd::NodeFailed && ++m_failuresByJob[attempt.job] > m_services.requeuesAfterFailure)
        settle(attempt.job, Fate::LostToFailures);
    else
        m_timers.push({attempt.end + requeueDelay, TimerKind::RequeueEnds, attempt.job});
}

void JobFlow::failAndRepairNodes()
{
    Machine &machine = m_context.machine;
    m_events.release = true;
    m_reservedCores.releaseAll();
    m_services.downtime.releaseAll(machine);
    while (const auto node = m_services.failures.takeRepaired(machine.now()))
        machine.setDown(*node, 1, false);
    while (const auto node = m_services.failures.takeFailed(machine.now())) {
        machine.killJobsOn(*node);
        endJobs();
        machine.setDown(*node, 1, true);
    }
}

void JobFlow::dropJobsOfRetiredNodes()
{
    m_events.release = true;
    m_context.queue.beginWalk();
    while (const JobQueue::Entry *entry = m_context.queue.next()) {
        if (m_retirements.leaveRoomFor(*entry->kind().shape))
            m_context.queue.skipLane();
        else if (!hasNodesLeft(*m_services.admission.admit(entry->batch().nextJob)))
            while (entry->batch().size() > 0)
                settle(m_context.queue.takeJob(*entry), Fate::NodesRetired);
    }
}

bool JobFlow::hasNodesLeft(JobKinds kinds)
{
    return std::ranges::any_of(kinds, [this](const JobKind *kind) { return m_retirements.leaveRoomFor(*kind->shape); });
}

void JobFlow::payDeferredJobs()
{
    for (const JobIndex job : m_deferrals.payAffordable()) {
        if (m_services.waitLog)
            m_services.waitLog->noteFunded(job);
        if (m_stages[job] == Stage::Unfunded)
            m_funded.push_back(job);
    }
}

void JobFlow::submit(JobIndex job)
{
    const JobColumns &jobs = m_workload.jobs;
    const OrFate<JobKinds> kinds = m_services.admission.admit(job);
    if (!kinds || !findFunds(job, *kinds->front())) {
        settle(job, kinds ? Fate::OutOfFunds : kinds.error());
        return;
    }
    m_events.submission = true;
    if (jobs.state[job] == RecordedState::GaveUp)
        m_timers.push({after(jobs.submit[job], jobs.recordedWait[job].valueOr(0)), TimerKind::GivesUp, job});

    Seconds free = std::max(after(jobs.submit[job], jobs.holdTime[job]), m_gates.heldUntil(job));
    if (const auto reservation = kinds->front()->shape->reservation)
        free = std::max(free, m_context.machine.cluster().reservations[*reservation].start);
    if (free > jobs.submit[job])
        m_timers.push({free, TimerKind::HoldEnds, job});
    else
        m_gates.arrive(job);
}

/// Returns false if the job is refused.
bool JobFlow::findFunds(JobIndex job, const JobKind &kind)
{
    AllocationLedger &allocations = m_services.allocations;
    if (!allocations.isInUse())
        return true;
    const Bill &bill = allocations.billOf(job, kind);
    if (allocations.hold(job, bill))
        return true;
    const std::optional<Seconds> longestWait = allocations.longestWaitFor(bill);
    if (longestWait) {
        m_deferrals.add(job, bill);
        m_timers.push({after(m_context.machine.now(), *longestWait), TimerKind::FundsLapse, job});
    }
    return longestWait.has_value();
}

void JobFlow::handle(const Timer &timer)
{
    switch (timer.kind) {
    case TimerKind::HoldEnds:
        if (m_stages[timer.subject] == Stage::Held)
            m_gates.arrive(timer.subject);
        break;
    case TimerKind::RequeueEnds:
        enqueue(timer.subject, timer.time - requeueDelay);
        break;
    case TimerKind::GivesUp:
        if (m_stages[timer.subject] >= Stage::Started)
            break;
        m_events.queueChange = m_events.queueChange || m_stages[timer.subject] == Stage::Queued;
        m_context.queue.withdraw(timer.subject);
        settle(timer.subject, Fate::GaveUp);
        break;
    case TimerKind::FundsLapse:
        if (m_deferrals.contains(timer.subject))
            settle(timer.subject, Fate::OutOfFunds);
        break;
    case TimerKind::ReservationEnds:
        m_events.release = true;
        for (const JobIndex job : m_context.queue.withdrawAllOf(timer.subject))
            settle(job, Fate::ReservationEnded);
        break;
    case TimerKind::CoresReserved:
        break;
    }
}

void JobFlow::enqueuePassed()
{
    while (m_gates.hasPassed() || !m_funded.empty() || m_submissions.mayHaveNext()) {
        m_gates.takePassed(m_passed);
        std::ranges::copy(m_funded, std::back_inserter(m_passed));
        m_funded.clear();
        while (const auto job = m_submissions.takeNext())
            m_passed.push_back(*job);
        std::ranges::sort(m_passed);
        for (const JobIndex job : m_passed) {
            if (m_stages[job] >= Stage::Queued || m_context.stop.stop_requested())
                continue;
            m_stages[job] = stageAfterGates(job);
            if (m_stages[job] == Stage::Queued)
                enqueue(job, m_workload.jobs.submit[job]);
            else if (m_services.waitLog && m_stages[job] == Stage::Unfunded)
                m_services.waitLog->notePassed(job);
        }
    }
}

/// Slurm refuses a job over a limit on submitted jobs, and its user submits it again once there is room.
JobFlow::Stage JobFlow::stageAfterGates(JobIndex job)
{
    if (m_deferrals.contains(job))
        return Stage::Unfunded;
    return m_submissions.join(job, *m_services.admission.admit(job)->front()->quota) ? Stage::Queued : Stage::InLine;
}

void JobFlow::enqueue(JobIndex job, Seconds submit)
{
    const Seconds now = m_context.machine.now();
    const JobKinds kinds = *m_services.admission.admit(job);
    const auto reservation = kinds.front()->shape->reservation;
    const ReservedNodes *reserved = reservation ? &m_context.machine.cluster().reservations[*reservation] : nullptr;
    const bool isReservationOver = reserved && reserved->end <= now;
    if (isReservationOver || !hasNodesLeft(kinds)) {
        settle(job, isReservationOver ? Fate::ReservationEnded : Fate::NodesRetired);
        return;
    }
    m_context.queue.add(job, kinds, submit, now);
    m_events.queueChange = true;
    if (m_services.waitLog && m_stages[job] == Stage::Queued) {
        m_services.waitLog->noteQueued(job, kinds,
                                       {.arrival = after(submit, m_workload.jobs.holdTime[job]),
                                        .dependenciesMet = m_gates.dependenciesMetAt(job),
                                        .reservationBegan = reserved ? reserved->start : -never});
    }
}

void JobFlow::noteStarts()
{
    const std::vector<Attempt> &attempts = m_context.machine.attempts();
    for (; m_startsNoted < attempts.size(); ++m_startsNoted) {
        const JobIndex job = attempts[m_startsNoted].job;
        if (std::exchange(m_stages[job], Stage::Started) == Stage::Started)
            continue;
        m_gates.started(job, m_context.machine.now());
        if (m_services.waitLog)
            m_services.waitLog->noteStarted(job);
    }
}

void JobFlow::settle(JobIndex job, Fate fate)
{
    EligibilityGates::Ending ending = EligibilityGates::Ending::Failed;
    if (isUnrunnable(fate))
        ending = EligibilityGates::Ending::NeverRuns;
    else if (fate == Fate::GaveUp)
        ending = EligibilityGates::Ending::CancelledUnstarted;
    else if (fate == Fate::Finished && m_workload.jobs.state[job] == RecordedState::Completed)
        ending = EligibilityGates::Ending::Succeeded;
    m_stages[job] = Stage::Settled;
    m_fates[job] = fate;
    ++m_settled;
    m_gates.ended(job, ending, m_context.machine.now());
    m_deferrals.remove(job);
    m_submissions.leave(job);
    m_services.allocations.settle(job);
    if (m_services.waitLog)
        m_services.waitLog->noteGone(job);
}

/// Every job fits the empty cluster, so one that is still queued then is kept there by a full tier or a limit.
std::vector<Fate> JobFlow::takeFates()
{
    for (JobIndex job = 0; job < m_workload.size(); ++job) {
        if (m_stages[job] == Stage::Held) {
            m_fates[job] = Fate::DependencyNeverMet;
        } else if (m_stages[job] != Stage::Settled) {
            const bool hasNoRoom = m_context.machine.storage().isFull(m_services.admission.admit(job)->front()->tier);
            m_fates[job] = hasNoRoom ? Fate::StorageFull : Fate::OverUsageLimit;
        }
    }
    return std::move(m_fates);
}

} // namespace corehour::engine
