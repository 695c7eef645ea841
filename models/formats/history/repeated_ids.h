#pragma once

#include "models/formats/history/attempt.h"

#include <deque>

// What it means when records have the same id.

namespace corehour {

/// Puts each id's records together in order of time, with the one that settles most last among repeats.
bool comesBefore(const RecordedAttempt &a, const RecordedAttempt &b);
bool haveSameId(const RecordedAttempt &a, const RecordedAttempt &b);

/// As when one export has local times and another seconds since 1970, and the zone given is not the site's.
bool isShiftedCopy(const RecordedAttempt &earlier, const RecordedAttempt &later);
bool isRepeatedBy(const RecordedAttempt &earlier, const RecordedAttempt &later);
/// sacct --truncate cuts a run at the edge of its window, and the next export has the rest.
bool isCutBefore(const RecordedAttempt &earlier, const RecordedAttempt &later);
/// Slurm gives a requeued job the time of the requeue as its submission. Any other return of an id is a new job.
bool isContinuedBy(const RecordedAttempt &earlier, const RecordedAttempt &later);

/// Gives an index to each task of the arrays that were exported without them, and returns how many records that was.
/// The records are in order, and stay so.
std::int64_t numberTasksOfSharedIds(std::deque<RecordedAttempt> &attempts);

} // namespace corehour
