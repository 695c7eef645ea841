#pragma once

#include "models/formats/history/assumption.h"
#include "models/formats/history/attempt.h"
#include "models/workload/time_zone.h"
#include "models/workload/workload_builder.h"

#include <deque>
#include <map>
#include <set>

namespace corehour {

/// Collects the records of all files, then merges repeats and requeues into jobs and accounts for every row.
class AttemptLog
{
public:
    /// The zone says when months begin.
    explicit AttemptLog(const TimeZone &zone)
        : m_zone(zone)
    {
    }

    const TimeZone &zone() const { return m_zone; }
    /// Returns the index by which a RowPlace knows it.
    std::uint32_t addFile(std::string name);
    /// The records from here on may repeat those before, as after a further header.
    void beginExport() { ++m_exportIndex; }

    StringId intern(std::string_view text) { return m_builder.intern(text); }
    RequestIndex intern(const Request &request) { return m_builder.intern(request); }
    HoldingIndex intern(const RecordedHolding &holding) { return m_builder.intern(holding); }
    StringId internHosts(std::string_view hostList) { return m_builder.internHosts(hostList); }

    void countRow() { ++m_reconciliation.rowsRead; }
    void leaveOut(Omission omission, RowPlace place) { m_reconciliation.leftOut[omission].add(place); }
    void assume(Assumption assumption) { ++m_assumptions[assumption]; }
    /// An assumption about a whole file. Each sentence is kept once.
    void note(std::string sentence);
    void noteUnread(std::string_view column);
    void noteEpochTimes() { m_reconciliation.hasEpochTimes = true; }

    /// Fails if so many more records would be past the limit on jobs.
    Status checkRoomFor(std::int64_t count) const;
    Status add(const RecordedAttempt &attempt);
    /// They hold for every task of the attempt's submission. Their `job` is not used.
    void addDependencies(const RecordedAttempt &attempt, const std::vector<Dependency> &dependencies);
    void addThrottle(const ArrayThrottle &throttle) { m_throttles.try_emplace(throttle.number, throttle.maxRunning); }
    void noteMemoryRequest(Mebibytes wholeJob);

    struct Jobs {
        Workload workload;
        Reconciliation reconciliation;
    };
    Jobs finish() &&;

private:
    struct Link {
        std::int64_t number = 0;
        Seconds submit = 0;
        std::int64_t onNumber = 0;
        DependencyKind kind = DependencyKind::AfterAny;

        std::pair<std::int64_t, Seconds> submission() const { return {number, submit}; }
        auto operator<=>(const Link &) const = default;
    };

    void leaveOut(Omission omission, const RecordedAttempt &attempt);
    void takeNextJob(std::vector<RecordedAttempt> &attempts);
    void addJob(const std::vector<RecordedAttempt> &attempts);

    const TimeZone &m_zone;
    std::vector<std::string> m_files;
    std::uint16_t m_exportIndex = 0;
    std::set<std::string, std::less<>> m_unread;
    WorkloadBuilder m_builder;
    std::deque<RecordedAttempt> m_attempts;
    std::vector<Link> m_links;
    std::map<std::int64_t, std::int64_t> m_throttles;
    std::map<Assumption, std::int64_t> m_assumptions;
    Reconciliation m_reconciliation;
};

} // namespace corehour
