#include "models/formats/history/repeated_ids.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace corehour {
namespace {

using AttemptRange = std::ranges::subrange<std::deque<RecordedAttempt>::iterator>;

/// Exports of the same jobs need not have the same columns.
bool mayBeSameName(StringId a, StringId b)
{
    return a == b || a == 0 || b == 0;
}

bool isLastWord(const RecordedAttempt &attempt)
{
    return attempt.outcome == RecordedOutcome::GaveUp || attempt.outcome >= RecordedOutcome::Failed;
}

auto runOf(const RecordedAttempt &attempt)
{
    return std::tuple(attempt.waitSeconds, attempt.runSeconds, attempt.outcome, attempt.hosts);
}

/// One job ends only once, so two different ends in one export are those of two jobs.
bool endsMoreThanOnce(const AttemptRange &submission)
{
    std::map<std::uint16_t, const RecordedAttempt *> lastOfExport;
    for (const RecordedAttempt &attempt : submission) {
        if (!isLastWord(attempt))
            continue;
        const RecordedAttempt *last = std::exchange(lastOfExport[attempt.exportIndex], &attempt);
        if (last && runOf(*last) != runOf(attempt) && !isCutBefore(*last, attempt))
            return true;
    }
    return false;
}

/// Equal records in one export are tasks that ran alike. Those of another export get the same indices again.
std::int64_t numberTasks(AttemptRange submission)
{
    using Run = std::tuple<double, double, RecordedOutcome>;
    std::map<std::pair<Run, std::uint16_t>, std::int32_t> copiesInExport;
    std::map<std::pair<Run, std::int32_t>, std::int32_t> taskOfCopy;
    std::int64_t count = 0;
    for (RecordedAttempt &attempt : submission) {
        if (!isLastWord(attempt))
            continue;
        const Run run(attempt.waitSeconds, attempt.runSeconds, attempt.outcome);
        const std::int32_t copy = copiesInExport[{run, attempt.exportIndex}]++;
        attempt.task = taskOfCopy.try_emplace({run, copy}, static_cast<std::int32_t>(taskOfCopy.size())).first->second;
        ++count;
    }
    return count;
}

} // namespace

bool haveSameId(const RecordedAttempt &a, const RecordedAttempt &b)
{
    return a.number == b.number && a.task == b.task && mayBeSameName(a.cluster, b.cluster)
           && mayBeSameName(a.user, b.user);
}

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

bool isContinuedBy(const RecordedAttempt &earlier, const RecordedAttempt &later)
{
    const double gap = static_cast<double>(later.submit) - earlier.end();
    if (earlier.outcome == RecordedOutcome::Interrupted || earlier.outcome == RecordedOutcome::Resized)
        return gap <= day;
    if (earlier.submit == later.submit)
        return !ranAndEnded(earlier.outcome);
    return ranAndEnded(earlier.outcome) && earlier.hasWait && std::abs(gap) <= minute;
}

bool isCutBefore(const RecordedAttempt &earlier, const RecordedAttempt &later)
{
    if (earlier.submit != later.submit || !earlier.hasWait || earlier.runSeconds == 0 || !(later.runSeconds > 0)
        || earlier.outcome == RecordedOutcome::Interrupted || later.start() <= earlier.start())
        return false;
    // Windows begin at a round time in any zone, and may end a second before the next.
    const double gap = later.start() - earlier.end();
    return std::llround(later.start()) % (15 * minute) == 0 && gap <= 1
           && (gap >= 0 || earlier.exportIndex != later.exportIndex);
}

std::int64_t numberTasksOfSharedIds(std::deque<RecordedAttempt> &attempts)
{
    std::int64_t count = 0;
    for (auto first = attempts.begin(); first != attempts.end();) {
        const auto last = std::find_if(std::next(first), attempts.end(), [&first](const RecordedAttempt &next) {
            return !haveSameId(*first, next) || next.submit != first->submit;
        });
        if (!first->task && std::next(first) != last && endsMoreThanOnce({first, last}))
            count += numberTasks({first, last});
        first = last;
    }
    if (count > 0)
        std::ranges::sort(attempts, comesBefore);
    return count;
}

} // namespace corehour
