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

const Delay *Workload::delayOf(JobIndex index) const
{
    const auto delay = std::ranges::lower_bound(delays, index, {}, &Delay::job);
    return delay != delays.end() && delay->job == index ? &*delay : nullptr;
}

bool Workload::recordsNoGpus() const
{
    return !origin.files.empty() && std::ranges::none_of(requests, &Request::gpus)
           && std::ranges::none_of(holdings, &RecordedHolding::gpus);
}

std::string nameOfCopy(std::string_view user, std::uint64_t copy)
{
    return fmt::format("{}+{}", user, copy);
}

std::string_view originalOf(std::string_view user)
{
    return user.substr(0, user.rfind('+'));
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
    if (!workload.delays.empty())
        addArray("delays", workload.delays);
    return hasher.add(static_cast<std::uint64_t>(workload.partitionFallback)).result();
}

} // namespace corehour
