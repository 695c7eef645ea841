#include "models/workload/joined_history.h"

#include "models/workload/workload_builder.h"

#include <algorithm>
#include <set>

namespace corehour {
namespace {

using JobKey = std::tuple<Seconds, std::int64_t, std::int32_t>;

JobKey keyOf(const Workload &workload, JobIndex job)
{
    return {workload.jobs.submit[job], workload.jobs.number[job], workload.jobs.task[job].valueOr(-1)};
}

void addJobsOf(const Workload &from, const std::set<JobKey> &leftOut, WorkloadBuilder &builder)
{
    const auto requestAt = [&](RequestIndex index) {
        Request request = from.requests[index];
        for (StringId *name : {&request.gpuModel, &request.features, &request.requiredHosts})
            *name = builder.intern(from.strings[*name]);
        return builder.intern(request);
    };
    auto dependency = from.dependencies.begin();
    for (JobIndex index = 0; index < from.size(); ++index) {
        if (leftOut.contains(keyOf(from, index)))
            continue;
        Job job = from.job(index);
        job.request = requestAt(job.request);
        for (StringId *name : {&job.user, &job.account, &job.partitions, &job.qos, &job.reservation})
            *name = builder.intern(from.strings[*name]);
        if (job.holding != 0) {
            RecordedHolding holding = from.holdingOf(index);
            holding.asked = requestAt(holding.asked);
            job.holding = builder.intern(holding);
            job.hosts = builder.internHosts(from.hostLists[job.hosts]);
        }
        const JobIndex added = builder.add(job);
        for (; dependency != from.dependencies.end() && dependency->job <= index; ++dependency) {
            if (dependency->job == index)
                builder.addDependency({dependency->onNumber, added, dependency->kind});
        }
    }
    for (const ArrayThrottle &throttle : from.throttles)
        builder.addThrottle(throttle);
}

} // namespace

Workload joinedHistory(const Workload &earlier, const Workload &later)
{
    std::set<JobKey> repeated;
    for (JobIndex job = 0; job < later.size() && later.jobs.submit[job] <= earlier.jobs.submit.back(); ++job)
        repeated.insert(keyOf(later, job));
    WorkloadBuilder builder;
    builder.reserve(earlier.size() + later.size());
    addJobsOf(earlier, repeated, builder);
    addJobsOf(later, {}, builder);

    Workload both = std::move(builder).finish();
    both.partitionFallback = later.partitionFallback;
    both.origin = earlier.origin;
    both.origin.unreadableRows += later.origin.unreadableRows;
    for (const auto texts : {&WorkloadOrigin::files, &WorkloadOrigin::notes}) {
        std::ranges::copy_if(later.origin.*texts, std::back_inserter(both.origin.*texts), [&](const std::string &text) {
            return std::ranges::count(earlier.origin.*texts, text) == 0;
        });
    }
    return both;
}

} // namespace corehour
