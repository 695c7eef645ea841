#pragma once

#include "models/workload/workload.h"

namespace corehour {

/// A time for which a history has the submissions.
struct Stretch {
    /// Its first submission, and just after its last.
    Seconds begin = 0;
    Seconds end = 0;
    /// The first recorded end of a job that was submitted in it or later.
    std::optional<Seconds> firstEnd;

    /// An export from some date holds the older jobs only if they lasted until then, so the time before is incomplete.
    Seconds completeFrom() const { return firstEnd && *firstEnd + day <= end ? *firstEnd : begin; }
};

/// In order of time; none only for a workload without jobs. Between and around them lie the days on which next to
/// nothing was submitted, where so many follow each other that they are a hole in the record and not low demand: the
/// time after a stray old row, between two exports, or of a month whose export failed.
std::vector<Stretch> coveredStretches(const Workload &workload);

} // namespace corehour
