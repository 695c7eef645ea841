#pragma once

#include "models/scenario/demand/pools.h"
#include "models/workload/workload.h"

namespace corehour {

/// The first that a job names and that the scenario has, or the default for one that names none. It may be null.
const Partition *partitionOfJob(const std::string &named, const Scenario &scenario);

/// Sorts the jobs of a workload into the baseline's pools.
class JobPools
{
public:
    JobPools(const Workload &workload, const Scenario &baseline);

    const std::vector<Pool> &all() const { return m_pools; }
    std::size_t indexOf(JobIndex job) const { return m_indices[job]; }

private:
    std::vector<Pool> m_pools;
    std::vector<std::uint16_t> m_indices;
};

} // namespace corehour
