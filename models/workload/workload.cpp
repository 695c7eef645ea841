#include "models/workload/workload.h"

#include "models/core/bytes.h"

namespace corehour {

Job Workload::job(JobIndex index) const
{
    Job row;
    JobColumns::forEach(jobs, [&](std::string_view, const auto &column, auto member) { row.*member = column[index]; });
    return row;
}

std::string Workload::label(JobIndex index) const
{
    const auto task = jobs.task[index];
    return task ? fmt::format("{}_{}", jobs.number[index], *task) : std::to_string(jobs.number[index]);
}

bool Workload::recordsNoGpus() const
{
    return !origin.files.empty() && std::ranges::none_of(requests, &Request::gpus)
           && std::ranges::none_of(holdings, &RecordedHolding::gpus);
}

Hash contentHash(const Workload &workload)
{
    Hasher hasher;
    const auto addArray = [&hasher](std::string_view, const auto &array) { hasher.add(bytesOf(array)); };
    Workload::forEachArray(workload, addArray);
    for (const std::string &text : workload.strings)
        hasher.add(text);
    if (workload.hasHoldings()) {
        Workload::forEachArrayOfHoldings(workload, addArray);
        for (const std::string &hosts : workload.hostLists)
            hasher.add(hosts);
    }
    return hasher.add(static_cast<std::uint64_t>(workload.partitionFallback)).result();
}

} // namespace corehour
