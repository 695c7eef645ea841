#include "models/formats/history/job_times.h"

#include <algorithm>
#include <cmath>

namespace corehour {
namespace {

struct RecordedTimes {
    std::optional<Seconds> submit;
    std::optional<Seconds> eligible;
    std::optional<Seconds> start;
    std::optional<Seconds> end;
    std::optional<double> wait;
    std::optional<double> elapsed;
    std::optional<RecordedOutcome> state;
};

RecordedTimes recordedIn(JobRow &row)
{
    RecordedTimes times;
    times.submit = row.instant(Column::Submit);
    times.eligible = row.instant(Column::Eligible, times.submit.value_or(0));
    times.start = row.instant(Column::Start, times.submit.value_or(0));
    times.end = row.instant(Column::End, times.start.value_or(times.submit.value_or(0)));
    times.wait = row.duration(Column::Wait);
    times.elapsed = row.duration(Column::Elapsed);
    times.state = row.state();
    return times;
}

/// Slurm gives a start, equal to the end, to a job that it rejects and, before 22.05, to one cancelled in the queue.
bool hasStarted(JobRow &row, const RecordedTimes &times)
{
    if (times.state == RecordedOutcome::Waiting || row.text(Column::NodeList).starts_with("None"))
        return false;
    if (row.has(Column::Start) && !times.start)
        return row.text(Column::Start).empty() && times.elapsed > 0;
    if (times.elapsed ? *times.elapsed > 0 : times.end != times.start)
        return true;
    if (!row.text(Column::NodeList).empty())
        return true;
    if (row.has(Column::AllocatedTres))
        return !row.text(Column::AllocatedTres).empty();
    return times.state != RecordedOutcome::GaveUp && row.count(Column::Cpus) != 0;
}

bool isOver(const JobRow &row, const RecordedTimes &times)
{
    if (times.state == RecordedOutcome::Running || times.state == RecordedOutcome::Waiting)
        return false;
    return times.end || !row.has(Column::End) || (times.state && row.text(Column::End).empty());
}

std::optional<double> secondsBetween(std::optional<Seconds> from, std::optional<Seconds> until)
{
    return from && until ? std::optional(static_cast<double>(*until - *from)) : std::nullopt;
}

void settleUnstarted(const RecordedTimes &recorded, bool over, JobTimes &times)
{
    const auto patience = secondsBetween(recorded.submit, recorded.end ? recorded.end : recorded.start);
    times.waitSeconds = patience ? patience : recorded.wait;
    if (!over)
        times.outcome = RecordedOutcome::Waiting;
    else if (recorded.state.value_or(RecordedOutcome::GaveUp) == RecordedOutcome::GaveUp && times.waitSeconds > 0)
        times.outcome = RecordedOutcome::GaveUp;
}

Status settleRun(JobRow &row, const RecordedTimes &recorded, JobTimes &times)
{
    times.outcome = recorded.state == RecordedOutcome::GaveUp ? RecordedOutcome::Failed
                                                              : recorded.state.value_or(RecordedOutcome::Completed);
    if (!recorded.state)
        times.assumptions.push_back(Assumption::NoState);
    if (recorded.elapsed) {
        times.runSeconds = *recorded.elapsed;
        return {};
    }
    const auto span = secondsBetween(recorded.start, recorded.end);
    if (!span)
        return fail(userText("The row has no run time, nor a start and an end."));
    if (*span < 0 || *span > longestDuration)
        return fail(
            userText("The row has no run time, and its end does not follow its start. Is the time zone right?"));
    times.runSeconds = std::max(*span - row.duration(Column::Suspended).value_or(0), 0.0);
    times.assumptions.push_back(Assumption::RunFromEnd);
    return {};
}

/// Where there is no time of submission, the earliest time known.
std::optional<Seconds> arrivalOf(const RecordedTimes &times)
{
    if (times.submit || times.eligible)
        return times.submit ? times.submit : times.eligible;
    const Seconds wait = std::llround(std::max(times.wait.value_or(0), 0.0));
    if (times.start)
        return *times.start - wait;
    return times.end ? std::optional(*times.end - std::llround(times.elapsed.value_or(0)) - wait) : std::nullopt;
}

} // namespace

Result<JobTimes> JobTimes::readFrom(JobRow &row)
{
    RecordedTimes recorded = recordedIn(row);
    const bool started = hasStarted(row, recorded);
    const bool over = isOver(row, recorded);
    if (!row.status())
        return failureOf(row.status());
    const auto arrival = arrivalOf(recorded);
    const bool hasDates = std::ranges::any_of(std::array{Column::Submit, Column::Eligible, Column::Start, Column::End},
                                              [&row](Column column) { return row.has(column); });
    if (started && hasDates && arrival.value_or(-1) < 0)
        return fail(userText("The row has no time of submission."));

    JobTimes times{.submit = std::max<Seconds>(arrival.value_or(0), 0)};
    if (!recorded.submit)
        times.assumptions.push_back(hasDates ? Assumption::NoSubmit : Assumption::NoDates);
    if (started && !recorded.start && recorded.end && recorded.elapsed && !recorded.wait)
        recorded.start = *recorded.end - std::llround(*recorded.elapsed);
    const auto wait = secondsBetween(recorded.submit, recorded.start);
    times.waitSeconds = wait ? wait : recorded.wait;
    times.hasStartOrWait = recorded.start || recorded.wait;

    if (!started) {
        settleUnstarted(recorded, over, times);
    } else if (!over) {
        times.outcome = RecordedOutcome::Running;
        times.runSeconds = recorded.elapsed.value_or(0);
    } else if (const Status status = settleRun(row, recorded, times); !status) {
        return failureOf(status);
    }

    if (times.waitSeconds && *times.waitSeconds < 0) {
        times.waitSeconds = 0;
        times.assumptions.push_back(Assumption::NegativeWait);
    }
    // A job that was never eligible was held until it gave up.
    const double never = row.has(Column::Eligible) && !started ? longestDuration : 0;
    const double hold = secondsBetween(times.submit, recorded.eligible).value_or(never);
    times.holdSeconds = std::llround(std::clamp<double>(hold, 0, times.waitSeconds.value_or(longestDuration)));
    if (times.waitSeconds > longestDuration)
        return fail(userText("The job waits for more than {} years.", longestDuration / year));
    return times;
}

Seconds commonLimitFor(double runSeconds, RecordedOutcome outcome)
{
    constexpr auto limits = std::to_array<Seconds>({5 * minute, 10 * minute, 15 * minute, 20 * minute, 30 * minute,
                                                    hour, 2 * hour, 3 * hour, 4 * hour, 6 * hour, 8 * hour, 10 * hour,
                                                    12 * hour, 18 * hour, day, 36 * hour});
    // A job that meets its limit is killed a little after it.
    const Seconds overrun = outcome == RecordedOutcome::TimedOut ? 2 * minute : 0;
    const Seconds needed = static_cast<Seconds>(std::ceil(runSeconds)) - overrun;
    const auto *limit = std::ranges::lower_bound(limits, needed);
    return limit != limits.end() ? *limit : divideRoundingUp(needed, day) * day;
}

} // namespace corehour
