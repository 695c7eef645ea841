#pragma once

#include "models/workload/workload.h"

#include <unordered_map>

namespace corehour {

/// Collects jobs in any order and makes a Workload of them.
class WorkloadBuilder
{
public:
    StringId intern(std::string_view text) { return m_strings.intern(text); }
    RequestIndex intern(const Request &request);

    std::size_t size() const { return m_workload.size(); }

    void reserve(std::size_t jobs);
    /// Returns the index by which addDependency() knows the job.
    JobIndex add(const Job &job);
    void addDependency(const Dependency &dependency) { m_workload.dependencies.push_back(dependency); }
    void addThrottle(const ArrayThrottle &throttle) { m_workload.throttles.push_back(throttle); }

    Workload finish() &&;

private:
    struct RequestHash {
        std::size_t operator()(const Request &request) const;
    };

    Workload m_workload;
    StringPool m_strings;
    std::unordered_map<Request, RequestIndex, RequestHash> m_requests;
};

} // namespace corehour
