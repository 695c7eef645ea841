#include "models/workload/job_pools.h"

#include "models/core/strings.h"
#include "models/workload/request_totals.h"

#include <unordered_map>

namespace corehour {

namespace {

bool isInPool(const Pool &pool, const Request &request, const Partition *partition, const Workload &workload)
{
    if ((pool.needsGpus && request.gpus == 0)
        || (!pool.partitions.empty() && (!partition || std::ranges::count(pool.partitions, partition->id) == 0)))
        return false;
    if (!pool.memoryAboveMib && pool.features.empty())
        return true;
    const auto isAskedFor = [&](const std::string &feature) {
        return workload.strings[request.features].find(feature) != std::string::npos;
    };
    return (pool.memoryAboveMib && totalMemoryMib(request) / std::max(request.minNodes, 1) > *pool.memoryAboveMib)
           || std::ranges::any_of(pool.features, isAskedFor);
}

} // namespace

const Partition *partitionOfJob(const std::string &named, const Scenario &scenario)
{
    const Names names = named.empty() ? Names{""} : splitList(named);
    for (const std::string &name : names) {
        const auto partition = std::ranges::find_if(scenario.partitions, [&name](const Partition &each) {
            return name.empty()
                       ? each.isDefault
                       : nameOf(each) == name || each.id == name || std::ranges::count(each.formerNames, name) > 0;
        });
        if (partition != scenario.partitions.end())
            return &*partition;
    }
    return nullptr;
}

JobPools::JobPools(const Workload &workload, const Scenario &baseline)
    : m_pools(poolsOf(baseline))
    , m_indices(workload.size())
{
    std::unordered_map<std::uint64_t, std::uint16_t> known;
    for (JobIndex job = 0; job < workload.size() && m_pools.size() > 1; ++job) {
        const StringId partitions = workload.jobs.partitions[job];
        const auto [entry, isNew] = known.try_emplace(std::uint64_t{partitions} << 32U | workload.jobs.request[job]);
        if (isNew) {
            const Partition *partition = partitionOfJob(workload.strings[partitions], baseline);
            const auto pool = std::find_if(m_pools.begin(), m_pools.end() - 1, [&](const Pool &each) {
                return isInPool(each, workload.requestOf(job), partition, workload);
            });
            entry->second = static_cast<std::uint16_t>(pool - m_pools.begin());
        }
        m_indices[job] = entry->second;
    }
}

} // namespace corehour
