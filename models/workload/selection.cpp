#include "models/workload/selection.h"

#include "models/core/strings.h"

#include <algorithm>

namespace corehour {
namespace {

/// For each of the workload's strings, whether it is, or lists, one of the wanted names.
std::vector<bool> matches(const Workload &workload, const Names &wanted)
{
    const auto isWanted = [&wanted](const std::string &name) {
        return std::ranges::any_of(wanted, [&name](const std::string &one) { return equalsIgnoringCase(one, name); });
    };
    std::vector<bool> matching;
    matching.reserve(workload.strings.size());
    for (const std::string &text : workload.strings)
        matching.push_back(wanted.empty() || std::ranges::any_of(splitList(text), isWanted));
    return matching;
}

std::vector<JobIndex> passingJobs(const Workload &workload, const JobSelection &selection)
{
    const std::vector<bool> partitions = matches(workload, selection.partitions);
    const std::vector<bool> accounts = matches(workload, selection.accounts);
    const JobColumns &jobs = workload.jobs;
    const auto firstFrom = [&jobs](Seconds time) {
        return static_cast<JobIndex>(std::ranges::lower_bound(jobs.submit, time) - jobs.submit.begin());
    };
    const JobIndex end =
        selection.until ? firstFrom(startOf(*selection.until) + day) : static_cast<JobIndex>(workload.size());
    std::vector<JobIndex> passing;
    for (JobIndex job = selection.from ? firstFrom(startOf(*selection.from)) : 0; job < end; ++job) {
        if (partitions[jobs.partitions[job]] && accounts[jobs.account[job]])
            passing.push_back(job);
    }
    return passing;
}

} // namespace

std::shared_ptr<const Workload> selectJobs(std::shared_ptr<const Workload> workload, const JobSelection &selection)
{
    if (selection == JobSelection())
        return workload;
    const std::vector<JobIndex> passing = passingJobs(*workload, selection);
    auto selected = std::make_shared<Workload>(*workload);
    JobColumns::forEach(selected->jobs, [&passing](std::string_view, auto &column, auto) {
        for (std::size_t place = 0; place < passing.size(); ++place)
            column[place] = column[passing[place]];
        column.resize(passing.size());
    });
    const auto placeOf = [&passing](JobIndex job) {
        const auto place = std::ranges::lower_bound(passing, job);
        return place != passing.end() && *place == job ? static_cast<std::int32_t>(place - passing.begin())
                                                       : Maybe<std::int32_t>();
    };
    selected->dependencies.clear();
    for (const Dependency &dependency : workload->dependencies) {
        if (const auto place = placeOf(dependency.job))
            selected->dependencies.push_back({dependency.onNumber, static_cast<JobIndex>(*place), dependency.kind});
    }
    selected->delays.clear();
    for (const Delay &delay : workload->delays) {
        if (const auto place = placeOf(delay.job)) {
            selected->delays.push_back({static_cast<JobIndex>(*place),
                                        delay.follows ? placeOf(*delay.follows) : delay.follows, delay.hold,
                                        delay.isStated});
        }
    }
    return selected;
}

} // namespace corehour
