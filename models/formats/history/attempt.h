#pragma once

#include "models/formats/history/reconciliation.h"
#include "models/workload/job.h"

namespace corehour {

/// The latest instant, the longest duration and the most cores, nodes or GPUs that a record may state.
constexpr Seconds latestInstant = 230 * year;
constexpr Seconds longestDuration = 20 * year;
constexpr std::int32_t largestCount = 1'000'000'000;

/// In order of how much a record settles: of two records of one attempt, the later kind is kept.
enum class RecordedOutcome : std::uint8_t {
    Waiting,
    Running,
    GaveUp,
    /// Requeued, preempted or lost with its node: another attempt may follow.
    Interrupted,
    /// The job goes on in another record, at another size.
    Resized,
    Failed,
    TimedOut,
    Completed,
};

constexpr bool ranAndEnded(RecordedOutcome outcome)
{
    return outcome > RecordedOutcome::GaveUp;
}

/// One record of one attempt to run a job, whatever the file's format. Kept small: there is one for every row.
struct RecordedAttempt {
    std::int64_t number = 0;
    Seconds submit = 0;
    /// Until the start, or the cancellation of a job that gave up. Zero unless `hasWait`.
    double waitSeconds = 0;
    double runSeconds = 0;
    Maybe<std::int32_t> task;
    std::int32_t holdSeconds = 0;
    Maybe<std::int32_t> limitSeconds;
    RequestIndex request = 0;
    HoldingIndex holding = 0;
    StringId hosts = 0;
    /// For the totals: what was asked for stands in where the record does not say what was given.
    std::int32_t allocatedCores = 0;
    std::int32_t allocatedGpus = 0;
    StringId user = 0;
    StringId account = 0;
    StringId partitions = 0;
    StringId qos = 0;
    StringId reservation = 0;
    StringId cluster = 0;
    RowPlace place;
    /// Each file is an export, and so is each further header in one. No export repeats a job by itself.
    std::uint16_t exportIndex = 0;
    RecordedOutcome outcome = RecordedOutcome::Completed;
    bool hasWait = false;
    bool isLimitAssumed = false;
    /// A further task of a row that stands for several.
    bool sharesRow = false;

    double start() const { return static_cast<double>(submit) + waitSeconds; }
    double end() const { return start() + runSeconds; }
};

} // namespace corehour
