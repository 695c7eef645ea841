#pragma once

#include "models/formats/history/history_options.h"
#include "models/formats/history/job_id.h"
#include "models/formats/history/job_resources.h"

namespace corehour {

/// Turns one file's rows into attempts, by the meaning that sacct gives its fields.
class RowReader
{
public:
    RowReader(AttemptLog &log, const HistoryOptions &options)
        : m_log(log)
        , m_options(options)
    {
    }

    Status read(JobRow &row, RowPlace place);

private:
    Result<JobId> idOf(JobRow &row, RowPlace place) const;
    void settleNumberAfterDot(const JobRow &row, JobId &id) const;
    bool isStep(const JobRow &row, const JobId &id) const;
    void readNames(const JobRow &row, const SubmitLine &line, RecordedAttempt &attempt);
    void readRequest(JobResources &resources, const std::optional<SubmitLine> &line, RecordedAttempt &attempt);
    void readHolding(const JobRow &row, RecordedHolding holding, bool hasStartOrWait, RecordedAttempt &attempt);
    void readPrerequisites(const JobId &id, const SubmitLine &line, RecordedAttempt &attempt);
    Status add(const JobId &id, RecordedAttempt attempt);
    void assumeIf(bool holds, Assumption assumption, const RecordedAttempt &attempt);

    AttemptLog &m_log;
    const HistoryOptions &m_options;
    /// Of the last row that was not a step.
    std::optional<std::int64_t> m_lastNumber;
    bool m_lastHadJobOnlyCells = false;
    /// It was a task written as 17.3.
    bool m_lastHadDot = false;
};

} // namespace corehour
