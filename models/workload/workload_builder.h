#pragma once

#include "models/workload/workload.h"

#include "models/core/bytes.h"

#include <unordered_map>

namespace corehour {

/// Collects jobs in any order and makes a Workload of them.
class WorkloadBuilder
{
public:
    StringId intern(std::string_view text) { return m_strings.intern(text); }
    RequestIndex intern(const Request &request);
    /// Never zero.
    HoldingIndex intern(const RecordedHolding &holding);
    /// Only for a job that has a holding.
    StringId internHosts(std::string_view hostList) { return m_hostLists.intern(hostList); }

    std::size_t size() const { return m_workload.size(); }

    void reserve(std::size_t jobs);
    /// Returns the index by which addDependency() knows the job.
    JobIndex add(const Job &job);
    void addDependency(const Dependency &dependency) { m_workload.dependencies.push_back(dependency); }
    void addThrottle(const ArrayThrottle &throttle) { m_workload.throttles.push_back(throttle); }

    Workload finish() &&;

private:
    struct BytesHash {
        template <typename Plain>
        std::size_t operator()(const Plain &value) const
        {
            return std::hash<std::string_view>()(bytesOf(value));
        }
    };

    Workload m_workload;
    StringPool m_strings;
    StringPool m_hostLists;
    std::unordered_map<Request, RequestIndex, BytesHash> m_requests;
    std::unordered_map<RecordedHolding, HoldingIndex, BytesHash> m_holdings;
};

} // namespace corehour
