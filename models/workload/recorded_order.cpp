#include "models/workload/recorded_order.h"

namespace corehour {

RecordedOrder::RecordedOrder(const Workload &workload)
    : m_jobs(workload.jobs)
{
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (workload.hasRecordedStart(job))
            m_byStart.push_back(job);
    }
    std::ranges::stable_sort(m_byStart, {}, [this](JobIndex job) { return startOf(job); });
    m_byEnd = m_byStart;
    std::ranges::stable_sort(m_byEnd, {}, [this](JobIndex job) { return endOf(job); });
}

} // namespace corehour
