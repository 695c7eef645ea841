#include "models/formats/history/attempt_log.h"

#include "models/core/quantity_text.h"
#include "models/formats/history/usage_tally.h"

#include <algorithm>
#include <cmath>

namespace corehour {
namespace {

bool haveSameId(const Attempt &a, const Attempt &b)
{
    return a.number == b.number && a.task == b.task && a.cluster == b.cluster;
}

/// Puts each id's records together in order of time, with the one that settles most last among repeats.
bool comesBefore(const Attempt &a, const Attempt &b)
{
    if (a.number != b.number)
        return a.number < b.number;
    const auto key = [](const Attempt &attempt) {
        return std::tuple(attempt.cluster, attempt.task.valueOr(-1), attempt.submit,
                          attempt.outcome != Outcome::Waiting, attempt.waitSeconds, attempt.outcome, attempt.runSeconds,
                          attempt.place);
    };
    return key(a) < key(b);
}

bool isRepeatedBy(const Attempt &earlier, const Attempt &later)
{
    return earlier.submit == later.submit && earlier.user == later.user
           && (earlier.outcome == Outcome::Waiting || earlier.waitSeconds == later.waitSeconds);
}

/// Slurm gives a requeued job the time of the requeue as its submission. Any other return of an id is a new job.
bool isContinuedBy(const Attempt &earlier, const Attempt &later)
{
    const bool mayGoOn = earlier.outcome == Outcome::Interrupted || earlier.outcome == Outcome::Resized;
    return earlier.user == later.user
           && (earlier.submit == later.submit || (mayGoOn && static_cast<double>(later.submit - day) <= earlier.end()));
}

RecordedState stateOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Completed:
        return RecordedState::Completed;
    case Outcome::TimedOut:
        return RecordedState::TimedOut;
    case Outcome::GaveUp:
        return RecordedState::GaveUp;
    default:
        return RecordedState::Failed;
    }
}

/// The attempt that shows best what the job needed: the last that ran, if any did.
const Attempt &decisiveOf(const std::vector<Attempt> &attempts)
{
    const auto ran = std::find_if(attempts.rbegin(), attempts.rend(),
                                  [](const Attempt &attempt) { return ranAndEnded(attempt.outcome); });
    return ran == attempts.rend() ? attempts.back() : *ran;
}

Job jobOf(const std::vector<Attempt> &attempts, const Attempt &decisive)
{
    double runSeconds = decisive.runSeconds;
    for (const Attempt &attempt : attempts)
        runSeconds += attempt.outcome == Outcome::Resized && &attempt != &decisive ? attempt.runSeconds : 0;
    const Attempt &first = attempts.front();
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

std::optional<Mebibytes> largestMemoryRequest(const Workload &workload)
{
    Mebibytes largest = 0;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (workload.jobs.state[job] == RecordedState::GaveUp)
            continue;
        const Request &request = workload.requestOf(job);
        const std::int64_t perNode = request.memoryBasis == MemoryBasis::PerNode ? request.minNodes : 1;
        const std::int64_t times = request.memoryBasis == MemoryBasis::PerCore ? request.cores : perNode;
        largest = std::max(largest, request.memoryMib * times);
    }
    return largest > 0 ? std::optional(largest) : std::nullopt;
}

} // namespace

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

Status AttemptLog::add(const Attempt &attempt)
{
    return checkRoomFor(1).map([&] { m_attempts.push_back(attempt); });
}

void AttemptLog::setPrerequisites(const Attempt &attempt, const Prerequisites &prerequisites)
{
    if (!prerequisites.dependencies.empty() || prerequisites.maxRunningTasks)
        m_prerequisites.try_emplace({attempt.number, attempt.submit}, prerequisites);
}

AttemptLog::Jobs AttemptLog::finish(const TimeZone &zone) &&
{
    if (!std::ranges::is_sorted(m_attempts, comesBefore))
        std::ranges::sort(m_attempts, comesBefore);
    m_builder.reserve(m_attempts.size());

    UsageTally tally(zone);
    std::vector<Attempt> attempts;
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
    m_reconciliation.maxMemoryMib = largestMemoryRequest(workload);
    return {std::move(workload), std::move(m_reconciliation)};
}

void AttemptLog::takeNextJob(std::vector<Attempt> &attempts)
{
    attempts.assign(1, m_attempts.front());
    for (m_attempts.pop_front(); !m_attempts.empty(); m_attempts.pop_front()) {
        Attempt &last = attempts.back();
        const Attempt &next = m_attempts.front();
        if (!haveSameId(last, next) || !isContinuedBy(last, next))
            return;
        if (!isRepeatedBy(last, next))
            attempts.push_back(next);
        else if (next.outcome == last.outcome && next.runSeconds == last.runSeconds)
            leaveOut(Omission::Repeated, next.place);
        else
            leaveOut(Omission::Repeated, std::exchange(last, next).place);
    }
}

void AttemptLog::addJob(const std::vector<Attempt> &attempts)
{
    const Attempt &last = attempts.back();
    const bool isOver = last.outcome >= Outcome::GaveUp;
    const Attempt &decisive = isOver ? decisiveOf(attempts) : last;
    for (const Attempt &attempt : attempts) {
        if (&attempt != &decisive)
            leaveOut(Omission::OtherAttempt, attempt.place);
    }
    if (!isOver) {
        leaveOut(last.outcome == Outcome::Running ? Omission::StillRunning : Omission::StillWaiting, last.place);
        return;
    }
    ++(ranAndEnded(decisive.outcome) ? m_reconciliation.jobs : m_reconciliation.jobsThatGaveUp);
    addPrerequisites(attempts.front(), m_builder.add(jobOf(attempts, decisive)));
}

void AttemptLog::addPrerequisites(const Attempt &first, JobIndex job)
{
    const auto entry = m_prerequisites.find({first.number, first.submit});
    if (entry == m_prerequisites.end())
        return;
    for (const Dependency &dependency : entry->second.dependencies)
        m_builder.addDependency({dependency.onNumber, job, dependency.kind});
    if (const auto maxRunning = std::exchange(entry->second.maxRunningTasks, std::nullopt))
        m_builder.addThrottle({first.number, *maxRunning});
}

} // namespace corehour
