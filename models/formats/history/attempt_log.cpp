#include "models/formats/history/attempt_log.h"

#include "models/core/quantity_text.h"
#include "models/formats/history/usage_tally.h"

#include <algorithm>
#include <cmath>

namespace corehour {
namespace {

/// Exports of the same jobs need not have the same columns.
bool mayBeSameName(StringId a, StringId b)
{
    return a == b || a == 0 || b == 0;
}

bool haveSameId(const RecordedAttempt &a, const RecordedAttempt &b)
{
    return a.number == b.number && a.task == b.task && mayBeSameName(a.cluster, b.cluster)
           && mayBeSameName(a.user, b.user);
}

/// Puts each id's records together in order of time, with the one that settles most last among repeats.
bool comesBefore(const RecordedAttempt &a, const RecordedAttempt &b)
{
    if (a.number != b.number)
        return a.number < b.number;
    const auto key = [](const RecordedAttempt &attempt) {
        return std::tuple(attempt.task.valueOr(-1), attempt.submit, attempt.outcome != RecordedOutcome::Waiting,
                          attempt.waitSeconds, attempt.cluster, attempt.outcome, attempt.runSeconds, attempt.place);
    };
    return key(a) < key(b);
}

/// As when one export has local times and another seconds since 1970, and the zone given is not the site's.
bool isShiftedCopy(const RecordedAttempt &earlier, const RecordedAttempt &later)
{
    const Seconds shift = later.submit - earlier.submit;
    return earlier.place.file != later.place.file && shift > 0 && shift <= 14 * hour && shift % (15 * minute) == 0
           && earlier.outcome == later.outcome && earlier.outcome != RecordedOutcome::Interrupted
           && earlier.waitSeconds == later.waitSeconds && earlier.runSeconds == later.runSeconds;
}

bool isRepeatedBy(const RecordedAttempt &earlier, const RecordedAttempt &later)
{
    return earlier.submit == later.submit
           && (earlier.outcome == RecordedOutcome::Waiting || !earlier.hasWait
               || earlier.waitSeconds == later.waitSeconds);
}

/// Slurm gives a requeued job the time of the requeue as its submission. Any other return of an id is a new job.
bool isContinuedBy(const RecordedAttempt &earlier, const RecordedAttempt &later)
{

    const double gap = static_cast<double>(later.submit) - earlier.end();
    if (earlier.outcome == RecordedOutcome::Interrupted || earlier.outcome == RecordedOutcome::Resized)
        return gap <= day;
    if (earlier.submit == later.submit)
        return !ranAndEnded(earlier.outcome);
    return ranAndEnded(earlier.outcome) && earlier.hasWait && std::abs(gap) <= minute;
}

RecordedState stateOf(RecordedOutcome outcome)
{
    switch (outcome) {
    case RecordedOutcome::Completed:
        return RecordedState::Completed;
    case RecordedOutcome::TimedOut:
        return RecordedState::TimedOut;
    case RecordedOutcome::GaveUp:
        return RecordedState::GaveUp;
    default:
        return RecordedState::Failed;
    }
}

/// The attempt that shows best what the job needed: the last that ran, if any did.
const RecordedAttempt &decisiveOf(const std::vector<RecordedAttempt> &attempts)
{
    const auto ran = std::find_if(attempts.rbegin(), attempts.rend(),
                                  [](const RecordedAttempt &attempt) { return ranAndEnded(attempt.outcome); });
    return ran == attempts.rend() ? attempts.back() : *ran;
}

Job jobOf(const std::vector<RecordedAttempt> &attempts, const RecordedAttempt &decisive)
{
    double runSeconds = decisive.runSeconds;
    for (const RecordedAttempt &attempt : attempts)
        runSeconds += attempt.outcome == RecordedOutcome::Resized && &attempt != &decisive ? attempt.runSeconds : 0;
    const RecordedAttempt &first = attempts.front();
    return {.number = first.number,
            .task = first.task,
            .request = first.request,
            .submit = first.submit,
            .holdTime = first.holdSeconds,
            .runTime = static_cast<Seconds>(std::ceil(runSeconds)),
            .timeLimit = decisive.limitSeconds ? Maybe<Seconds>(*decisive.limitSeconds) : Maybe<Seconds>(),
            .user = first.user,
            .account = first.account,
            .partitions = first.partitions,
            .qos = first.qos,
            .reservation = first.reservation,
            .state = stateOf(decisive.outcome),
            .recordedWait = first.hasWait ? Maybe<Seconds>(std::llround(first.waitSeconds)) : Maybe<Seconds>()};
}

} // namespace

std::uint32_t AttemptLog::addFile(std::string name)
{
    m_files.push_back(std::move(name));
    return static_cast<std::uint32_t>(m_files.size() - 1);
}

void AttemptLog::note(std::string sentence)
{
    std::vector<std::string> &notes = m_reconciliation.assumptions;
    if (std::ranges::find(notes, sentence) == notes.end())
        notes.push_back(std::move(sentence));
}

Status AttemptLog::checkRoomFor(std::int64_t count) const
{
    if (count > maxJobCount - std::ssize(m_attempts))
        return fail(userText("This makes more jobs than the limit of {}.", formatCount(maxJobCount)));
    return {};
}

Status AttemptLog::add(const RecordedAttempt &attempt)
{
    return checkRoomFor(1).map([&] { m_attempts.push_back(attempt); });
}

void AttemptLog::addDependencies(const RecordedAttempt &attempt, const std::vector<Dependency> &dependencies)
{
    if (!m_links.empty() && m_links.back().submission() == std::pair(attempt.number, attempt.submit))
        return;
    for (const Dependency &dependency : dependencies)
        m_links.push_back({attempt.number, attempt.submit, dependency.onNumber, dependency.kind});
}

void AttemptLog::noteMemoryRequest(Mebibytes wholeJob)
{
    if (wholeJob > m_reconciliation.maxMemoryMib.value_or(0))
        m_reconciliation.maxMemoryMib = wholeJob;
}

AttemptLog::Jobs AttemptLog::finish() &&
{
    std::ranges::sort(m_links);
    m_links.erase(std::ranges::unique(m_links).begin(), m_links.end());
    for (const auto &[number, maxRunning] : m_throttles)
        m_builder.addThrottle({number, maxRunning});
    if (!std::ranges::is_sorted(m_attempts, comesBefore))
        std::ranges::sort(m_attempts, comesBefore);
    m_builder.reserve(m_attempts.size());

    UsageTally tally(m_zone);
    std::vector<RecordedAttempt> attempts;
    while (!m_attempts.empty()) {
        takeNextJob(attempts);
        tally.addJob(attempts);
        addJob(attempts);
    }
    tally.writeTo(m_reconciliation);
    for (const auto &[assumption, rows] : m_assumptions)
        note(describeAssumption(assumption, rows));

    Workload workload = std::move(m_builder).finish();
    if (m_assumptions.contains(Assumption::NoPartition))
        workload.partitionFallback = PartitionFallback::LargestThatFits;
    std::vector<std::string> notes = m_reconciliation.sentences(m_files);
    notes.insert(notes.end(), m_reconciliation.assumptions.begin(), m_reconciliation.assumptions.end());
    workload.origin = {.files = std::move(m_files), .notes = std::move(notes)};
    return {std::move(workload), std::move(m_reconciliation)};
}

void AttemptLog::leaveOut(Omission omission, const RecordedAttempt &attempt)
{
    if (!attempt.sharesRow)
        leaveOut(omission, attempt.place);
}

void AttemptLog::takeNextJob(std::vector<RecordedAttempt> &attempts)
{
    attempts.assign(1, m_attempts.front());
    for (m_attempts.pop_front(); !m_attempts.empty(); m_attempts.pop_front()) {
        RecordedAttempt &last = attempts.back();
        const RecordedAttempt &next = m_attempts.front();
        if (!haveSameId(last, next))
            return;
        if (isShiftedCopy(last, next)) {
            assume(Assumption::ShiftedRepeat);
            leaveOut(Omission::Repeated, next);
        } else if (isRepeatedBy(last, next)) {
            const bool saysMore = std::tie(next.outcome, next.runSeconds, next.hasWait)
                                  > std::tie(last.outcome, last.runSeconds, last.hasWait);
            leaveOut(Omission::Repeated, saysMore ? std::exchange(last, next) : next);
        } else if (isContinuedBy(last, next)) {
            attempts.push_back(next);
        } else {
            return;
        }
    }
}

void AttemptLog::addJob(const std::vector<RecordedAttempt> &attempts)
{
    const RecordedAttempt &last = attempts.back();
    const bool isOver = last.outcome >= RecordedOutcome::GaveUp;
    const RecordedAttempt &decisive = isOver ? decisiveOf(attempts) : last;
    for (const RecordedAttempt &attempt : attempts) {
        if (&attempt != &decisive)
            leaveOut(Omission::OtherAttempt, attempt);
    }
    if (!isOver) {
        leaveOut(last.outcome == RecordedOutcome::Running ? Omission::StillRunning : Omission::StillWaiting, last);
        return;
    }
    ++(ranAndEnded(decisive.outcome) ? m_reconciliation.jobs : m_reconciliation.jobsThatGaveUp);
    const JobIndex job = m_builder.add(jobOf(attempts, decisive));
    if (!ranAndEnded(decisive.outcome))
        return;
    const std::pair submission(attempts.front().number, attempts.front().submit);
    for (const Link &link : std::ranges::equal_range(m_links, submission, {}, &Link::submission))
        m_builder.addDependency({link.onNumber, job, link.kind});
}

} // namespace corehour
