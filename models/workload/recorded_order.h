#pragma once

#include "models/workload/workload.h"
#include <algorithm>

namespace corehour {

/// The jobs that have a recorded start, in the order in which things happened to them.
class RecordedOrder
{
public:
    explicit RecordedOrder(const Workload &workload);

    Seconds startOf(JobIndex job) const { return m_jobs.submit[job] + *m_jobs.recordedWait[job]; }
    /// Always after its start.
    Seconds endOf(JobIndex job) const { return startOf(job) + std::max<Seconds>(m_jobs.runTime[job], 1); }

    const std::vector<JobIndex> &byStart() const { return m_byStart; }
    const std::vector<JobIndex> &byEnd() const { return m_byEnd; }

    /// Calls `onEnd(job)` and `onStart(job)` in order of time. Ends come first within a second.
    template <typename OnEnd, typename OnStart>
    void follow(OnEnd onEnd, OnStart onStart) const
    {
        auto ending = m_byEnd.begin();
        for (const JobIndex job : m_byStart) {
            for (const Seconds start = startOf(job); endOf(*ending) <= start; ++ending)
                onEnd(*ending);
            onStart(job);
        }
        std::for_each(ending, m_byEnd.end(), onEnd);
    }

private:
    const JobColumns &m_jobs;
    std::vector<JobIndex> m_byStart;
    std::vector<JobIndex> m_byEnd;
};

} // namespace corehour
