#include "models/formats/history/attempt_log.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/formats/history/job_times.h"
#include "models/formats/history/repeated_ids.h"
#include "models/formats/history/usage_tally.h"

#include <algorithm>
#include <cmath>

namespace corehour {
namespace {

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

/// From the start of the first part to the end of the second, which also says how the job ended.
RecordedAttempt joinedRun(const RecordedAttempt &first, RecordedAttempt second)
{
    second.runSeconds = second.end() - first.start();
    second.waitSeconds = first.waitSeconds;
    second.holdSeconds = first.holdSeconds;
    second.place = first.place;
    if (second.isLimitAssumed)
        second.limitSeconds = static_cast<std::int32_t>(commonLimitFor(second.runSeconds, second.outcome));
    return second;
}

Job jobOf(const std::vector<RecordedAttempt> &attempts, const RecordedAttempt &decisive)
{
    double runSeconds = decisive.runSeconds;
    for (const RecordedAttempt &attempt : attempts)
        runSeconds += attempt.outcome == RecordedOutcome::Resized && &attempt != &decisive ? attempt.runSeconds : 0;
    const RecordedAttempt &first = attempts.front();
    // What a job was given belongs with what it asked for at that time.
    const RecordedAttempt &held = decisive.request == first.request || first.holding == 0 ? decisive : first;
    return {.number = first.number,
            .task = first.task,
            .request = held.request,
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
            .recordedWait = first.hasWait ? Maybe<Seconds>(std::llround(first.waitSeconds)) : Maybe<Seconds>(),
            .holding = held.holding,
            .hosts = held.hosts};
}

} // namespace

std::uint32_t AttemptLog::addFile(std::string name)
{
    beginExport();
    m_files.push_back(std::move(name));
    return static_cast<std::uint32_t>(m_files.size() - 1);
}

void AttemptLog::note(std::string sentence)
{
    std::vector<std::string> &notes = m_reconciliation.assumptions;
    if (std::ranges::find(notes, sentence) == notes.end())
        notes.push_back(std::move(sentence));
}

void AttemptLog::noteUnread(std::string_view column)
{
    constexpr std::size_t mostNames = 2000;
    if (m_unread.size() < mostNames && !m_unread.contains(column))
        m_reconciliation.unreadColumns.push_back(*m_unread.emplace(column).first);
}

Status AttemptLog::checkRoomFor(std::int64_t count) const
{
    if (count > maxJobCount - std::ssize(m_attempts))
        return fail(userText("This makes more jobs than the limit of {}.", formatCount(maxJobCount)));
    return {};
}

Status AttemptLog::add(const RecordedAttempt &attempt)
{
    return checkRoomFor(1).map([&] { m_attempts.emplace_back(attempt).exportIndex = m_exportIndex; });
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
    if (const std::int64_t rows = numberTasksOfSharedIds(m_attempts); rows > 0)
        m_assumptions[Assumption::SharedId] = rows;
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
    if (!m_reconciliation.unreadColumns.empty())
        note(userText("Columns and resources that were not read: {}.", joined(m_reconciliation.unreadColumns)));

    Workload workload = std::move(m_builder).finish();
    if (m_assumptions.contains(Assumption::NoPartition))
        workload.partitionFallback = PartitionFallback::LargestThatFits;
    std::vector<std::string> notes = m_reconciliation.sentences(m_files);
    notes.insert(notes.end(), m_reconciliation.assumptions.begin(), m_reconciliation.assumptions.end());
    workload.origin = {.files = std::move(m_files), .notes = std::move(notes)};
    if (m_reconciliation.leftOut.contains(Omission::Unreadable))
        workload.origin.unreadableRows = m_reconciliation.leftOut.at(Omission::Unreadable).count;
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
            const bool saysMore = std::tuple(next.outcome, next.runSeconds, next.hasWait, next.hosts != 0)
                                  > std::tuple(last.outcome, last.runSeconds, last.hasWait, last.hosts != 0);
            leaveOut(Omission::Repeated, saysMore ? std::exchange(last, next) : next);
        } else if (isCutBefore(last, next)) {
            if (next.end() >= last.end())
                last = joinedRun(last, next);
            leaveOut(Omission::OtherPart, next);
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
