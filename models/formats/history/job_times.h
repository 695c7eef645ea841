#pragma once

#include "models/formats/history/assumption.h"
#include "models/formats/history/job_row.h"

namespace corehour {

/// When a row's job came, ran and ended, with the gaps filled from the other columns.
struct JobTimes {
    Seconds submit = 0;
    std::optional<double> waitSeconds;
    /// So far, of a job that is still running.
    double runSeconds = 0;
    Seconds holdSeconds = 0;
    /// Nothing for a job that is over, though it neither ran nor is known to have waited.
    std::optional<RecordedOutcome> outcome;
    bool hasStartOrWait = false;
    std::vector<Assumption> assumptions;

    static Result<JobTimes> readFrom(JobRow &row);
};

/// The shortest limit of those that users commonly ask for, and that sites commonly set, within which the job ran.
Seconds commonLimitFor(double runSeconds, RecordedOutcome outcome);

} // namespace corehour
