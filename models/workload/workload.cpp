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

Hash contentHash(const Workload &workload)
{
    Hasher hasher;
    Workload::forEachArray(workload, [&](std::string_view, const auto &array) { hasher.add(bytesOf(array)); });
    for (const std::string &text : workload.strings)
        hasher.add(text);
    return hasher.add(static_cast<std::uint64_t>(workload.partitionFallback)).result();
}

} // namespace corehour
