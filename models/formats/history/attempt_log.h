#pragma once

#include "models/core/progress.h"
#include "models/formats/history/assumption.h"
#include "models/formats/history/attempt.h"
#include "models/workload/time_zone.h"
#include "models/workload/workload_builder.h"

#include <deque>
#include <map>

namespace corehour {

/// What all the tasks of one submission wait for.
struct Prerequisites {
    /// Their `job` is not used.
    std::vector<Dependency> dependencies;
    std::optional<std::int64_t> maxRunningTasks;
};

/// Collects the records of all files, then merges repeats and requeues into jobs and accounts for every row.
class AttemptLog
{
public:
    StringId intern(std::string_view text) { return m_builder.intern(text); }
    RequestIndex intern(const Request &request) { return m_builder.intern(request); }

    void countRow() { ++m_reconciliation.rowsRead; }
    void leaveOut(Omission omission, RowPlace place) { m_reconciliation.leftOut[omission].add(place); }
    void assume(Assumption assumption) { ++m_assumptions[assumption]; }
    /// An assumption about a whole file. Each sentence is kept once.
    void note(std::string sentence);

    /// Fails if so many more records would be past the limit on jobs.
    Status checkRoomFor(std::int64_t count) const;
    Status add(const Attempt &attempt);
    /// Keeps those of the first attempt given for each job number and time of submission.
    void setPrerequisites(const Attempt &attempt, const Prerequisites &prerequisites);

    struct Jobs {
        Workload workload;
        Reconciliation reconciliation;
    };
    /// The zone says when months begin.
    Jobs finish(const TimeZone &zone) &&;

private:
    void takeNextJob(std::vector<Attempt> &attempts);
    void addJob(const std::vector<Attempt> &attempts);
    void addPrerequisites(const Attempt &first, JobIndex job);

    WorkloadBuilder m_builder;
    std::deque<Attempt> m_attempts;
    std::map<std::pair<std::int64_t, Seconds>, Prerequisites> m_prerequisites;
    std::map<Assumption, std::int64_t> m_assumptions;
    Reconciliation m_reconciliation;
};

} // namespace corehour
