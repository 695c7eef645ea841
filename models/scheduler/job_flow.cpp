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

JobFlow::JobFlow(const Workload &workload, const Offices &offices, Floor floor)
    : m_workload(workload)
    , m_offices(offices)
    , m_floor(std::move(floor))
    , m_gates(workload)
    , m_deferrals(offices.bank)
    , m_retirements(m_floor.machine.cluster())
    , m_stages(workload.size(), Stage::Held)
    , m_fates(workload.size())
{
    const std::vector<ReservedNodes> &reservations = m_floor.machine.cluster().reservations;
    for (ReservationIndex index = 0; index < reservations.size(); ++index) {
        if (reservations[index].end > workload.jobs.submit.front() && reservations[index].end != never)
            m_events.push({reservations[index].end, Alarm::ReservationEnds, index});
    }
}

Seconds JobFlow::nextEvent() const
{
    const Seconds now = m_floor.machine.now();
    if (m_gates.hasPassed())
        return now;
    if (m_settled == m_workload.size())
        return never;
    const Seconds submission = m_nextSubmission < m_workload.size() ? m_workload.jobs.submit[m_nextSubmission] : never;
    return std::min({m_floor.machine.nextEnd(), submission, m_events.empty() ? never : m_events.top().time,
                     m_offices.failures.next(), m_retirements.next(), m_deferrals.nextChance(now),
                     m_floor.machine.storage().nextRoom()});
}

News JobFlow::handleEvents()
{
    const Seconds now = m_floor.machine.now();
    m_news = {.release = m_floor.machine.storage().advance(now)};
    m_offices.bank.advance(now);
    endJobs();
    if (m_offices.failures.next() == now)
        failAndRepairNodes();
    if (m_retirements.advance(now))
        dropJobsOfRetiredNodes();
    if (!m_offices.bank.richer().empty())
        payDeferredJobs();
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

void JobFlow::endJobs()
{
    while (m_floor.machine.nextEnd() == m_floor.machine.now() && !m_floor.stop.stop_requested())
        end(m_floor.machine.endNext());
}

void JobFlow::end(const RunningJob &ended)
{
    const Attempt &attempt = m_floor.machine.attempts()[ended.attempt];
    m_news.release = true;
    m_offices.bank.charge(ended.attempt, attempt, *ended.kind, ended.placement);
    if (attempt.how == AttemptEnd::Finished)
        settle(attempt.job, Fate::Finished);
    else if (attempt.how == AttemptEnd::Preempted && !m_offices.preemption.requeues(*ended.kind))
        settle(attempt.job, Fate::CancelledByPreemption);
    else if (attempt.how == AttemptEnd::NodeFailed && ++m_failuresByJob[attempt.job] > m_offices.requeuesAfterFailure)
        settle(attempt.job, Fate::LostToFailures);
    else
        m_events.push({attempt.end + requeueDelay, Alarm::RequeueEnds, attempt.job});
}

void JobFlow::failAndRepairNodes()
{
    Machine &machine = m_floor.machine;
    m_news.release = true;
    while (const auto node = m_offices.failures.takeRepaired(machine.now()))
        machine.repair(*node);
    while (const auto node = m_offices.failures.takeFailed(machine.now())) {
        machine.killJobsOn(*node);
        endJobs();
        machine.takeDown(*node);
    }
}

void JobFlow::dropJobsOfRetiredNodes()
{
    m_news.release = true;
    m_floor.queue.beginWalk();
    while (const JobQueue::Entry *entry = m_floor.queue.next()) {
        if (m_retirements.leaveRoomFor(*entry->kind().shape))
            m_floor.queue.skipLane();
        else if (!hasNodesLeft(*m_offices.admission.admit(entry->batch().nextJob)))
            while (entry->batch().size() > 0)
                settle(m_floor.queue.takeJob(*entry), Fate::NodesRetired);
    }
}

bool JobFlow::hasNodesLeft(JobKinds kinds)
{
    return std::ranges::any_of(kinds, [this](const JobKind *kind) { return m_retirements.leaveRoomFor(*kind->shape); });
}

void JobFlow::payDeferredJobs()
{
    for (const JobIndex job : m_deferrals.payWhatCanBe()) {
        if (m_offices.waitLog)
            m_offices.waitLog->noteFunded(job);
        if (m_stages[job] == Stage::Unfunded)
            m_funded.push_back(job);
    }
}

void JobFlow::submit(JobIndex job)
{
    const JobColumns &jobs = m_workload.jobs;
    const OrFate<JobKinds> kinds = m_offices.admission.admit(job);
    if (!kinds || !findFunds(job, *kinds->front())) {
        settle(job, kinds ? Fate::OutOfFunds : kinds.error());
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

/// Returns false if the job is refused.
bool JobFlow::findFunds(JobIndex job, const JobKind &kind)
{
    Bank &bank = m_offices.bank;
    if (!bank.isInUse())
        return true;
    const Bill &bill = bank.billOf(job, kind);
    if (bank.hold(job, bill))
        return true;
    const std::optional<Seconds> patience = bank.patienceWith(bill);
    if (patience) {
        m_deferrals.add(job, bill);
        m_events.push({after(m_floor.machine.now(), *patience), Alarm::FundsLapse, job});
    }
    return patience.has_value();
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
    case Alarm::FundsLapse:
        if (m_deferrals.contains(event.subject))
            settle(event.subject, Fate::OutOfFunds);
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
    while (m_gates.hasPassed() || !m_funded.empty()) {
        m_gates.takePassed(m_passed);
        std::ranges::copy(m_funded, std::back_inserter(m_passed));
        m_funded.clear();
        std::ranges::sort(m_passed);
        for (const JobIndex job : m_passed) {
            if (m_stages[job] >= Stage::Queued || m_floor.stop.stop_requested())
                continue;
            m_stages[job] = m_deferrals.contains(job) ? Stage::Unfunded : Stage::Queued;
            if (m_stages[job] == Stage::Queued)
                enqueue(job, m_workload.jobs.submit[job]);
            else if (m_offices.waitLog)
                m_offices.waitLog->notePassed(job);
        }
    }
}

void JobFlow::enqueue(JobIndex job, Seconds submit)
{
    const Seconds now = m_floor.machine.now();
    const JobKinds kinds = *m_offices.admission.admit(job);
    const auto reservation = kinds.front()->shape->reservation;
    const ReservedNodes *reserved = reservation ? &m_floor.machine.cluster().reservations[*reservation] : nullptr;
    const bool isReservationOver = reserved && reserved->end <= now;
    if (isReservationOver || !hasNodesLeft(kinds)) {
        settle(job, isReservationOver ? Fate::ReservationEnded : Fate::NodesRetired);
        return;
    }
    m_floor.queue.add(job, kinds, submit, now);
    m_news.queueChange = true;
    if (m_offices.waitLog && m_stages[job] == Stage::Queued) {
        m_offices.waitLog->noteQueued(job, kinds,
                                      {.arrival = after(submit, m_workload.jobs.holdTime[job]),
                                       .dependenciesMet = m_gates.dependenciesMetAt(job).value_or(-never),
                                       .reservationBegan = reserved ? reserved->start : -never});
    }
}

void JobFlow::noteStarts()
{
    const std::vector<Attempt> &attempts = m_floor.machine.attempts();
    for (; m_startsNoted < attempts.size(); ++m_startsNoted) {
        const JobIndex job = attempts[m_startsNoted].job;
        if (std::exchange(m_stages[job], Stage::Started) == Stage::Started)
            continue;
        m_gates.started(job, m_floor.machine.now());
        if (m_offices.waitLog)
            m_offices.waitLog->noteStarted(job);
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
    m_gates.ended(job, ending, m_floor.machine.now());
    m_deferrals.remove(job);
    m_offices.bank.settle(job);
    if (m_offices.waitLog)
        m_offices.waitLog->noteGone(job);
}

/// Every job fits the empty cluster, so one that is still queued then is kept there by a full tier or a limit.
std::vector<Fate> JobFlow::takeFates()
{
    for (JobIndex job = 0; job < m_workload.size(); ++job) {
        if (m_stages[job] == Stage::Held) {
            m_fates[job] = Fate::DependencyNeverMet;
        } else if (m_stages[job] != Stage::Settled) {
            const bool hasNoRoom = m_floor.machine.storage().isFull(m_offices.admission.admit(job)->front()->tier);
            m_fates[job] = hasNoRoom ? Fate::StorageFull : Fate::OverUsageLimit;
        }
    }
    return std::move(m_fates);
}

} // namespace corehour::engine
