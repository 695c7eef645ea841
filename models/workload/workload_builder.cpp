#include "models/workload/workload_builder.h"

#include <algorithm>
#include <numeric>

namespace corehour {
namespace {

void sortBySubmission(Workload &workload)
{
    JobColumns &jobs = workload.jobs;
    const auto key = [&jobs](JobIndex index) {
        return std::tuple(jobs.submit[index], jobs.number[index], jobs.task[index].valueOr(0), index);
    };
    std::vector<JobIndex> order(workload.size());
    std::iota(order.begin(), order.end(), 0);
    if (std::ranges::is_sorted(order, {}, key))
        return;
    std::ranges::sort(order, {}, key);

    JobColumns::forEach(jobs, [&order](std::string_view, auto &column, auto) {
        std::remove_reference_t<decltype(column)> sorted;
        sorted.reserve(column.size());
        for (const JobIndex index : order)
            sorted.push_back(column[index]);
        column = std::move(sorted);
    });

    std::vector<JobIndex> newIndex(order.size());
    for (JobIndex position = 0; position < order.size(); ++position)
        newIndex[order[position]] = position;
    for (Dependency &dependency : workload.dependencies)
        dependency.job = newIndex[dependency.job];
}

} // namespace

RequestIndex WorkloadBuilder::intern(const Request &request)
{
    const auto [entry, isNew] = m_requests.try_emplace(request, static_cast<RequestIndex>(m_requests.size()));
    if (isNew)
        m_workload.requests.push_back(request);
    return entry->second;
}

HoldingIndex WorkloadBuilder::intern(const RecordedHolding &holding)
{
    const auto [entry, isNew] = m_holdings.try_emplace(holding, static_cast<HoldingIndex>(m_workload.holdings.size()));
    if (isNew)
        m_workload.holdings.push_back(holding);
    return entry->second;
}

void WorkloadBuilder::reserve(std::size_t jobs)
{
    JobColumns::forEach(m_workload.jobs, [jobs](std::string_view, auto &column, auto) { column.reserve(jobs); });
}

JobIndex WorkloadBuilder::add(const Job &job)
{
    JobColumns::forEach(m_workload.jobs,
                        [&job](std::string_view, auto &column, auto member) { column.push_back(job.*member); });
    return static_cast<JobIndex>(size() - 1);
}

Workload WorkloadBuilder::finish() &&
{
    sortBySubmission(m_workload);
    std::ranges::stable_sort(m_workload.dependencies, {}, &Dependency::job);
    m_workload.strings = m_strings.strings();
    m_workload.hostLists = m_hostLists.strings();
    return std::move(m_workload);
}

} // namespace corehour
