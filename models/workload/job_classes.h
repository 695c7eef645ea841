#pragma once

#include "models/scenario/demand/job_class.h"
#include "models/workload/workload.h"

namespace corehour {

using JobClassIndex = std::uint32_t;

/// Sorts the jobs of a workload into a scenario's classes.
class JobClasses
{
public:
    JobClasses(const Workload &workload, std::vector<JobClass> classes);

    /// The scenario's, and then one with no name and default values for the jobs that match none.
    const std::vector<JobClass> &all() const { return m_classes; }
    JobClassIndex indexOf(JobIndex job) const { return m_indices.empty() ? 0 : m_indices[job]; }
    const JobClass &of(JobIndex job) const { return m_classes[indexOf(job)]; }

private:
    std::vector<JobClass> m_classes;
    /// Empty where there is only the last class.
    std::vector<JobClassIndex> m_indices;
};

} // namespace corehour
