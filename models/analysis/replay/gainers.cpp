#include "models/analysis/replay/gainers.h"

#include "models/analysis/replay/job_tally.h"
#include "models/scenario/plan/scenario.h"
#include "models/workload/job_classes.h"

#include <functional>

namespace corehour {

namespace {

struct JobGroup {
    std::string name;
    std::vector<JobIndex> jobs;
    JobTally tally;
};

/// `keyOf` gives a job's place among the names.
std::vector<JobGroup> groupJobs(const Workload &workload, std::span<const JobIndex> jobs, const Names &names,
                                const std::function<std::size_t(JobIndex)> &keyOf)
{
    std::vector<JobGroup> groups(names.size());
    for (const JobIndex job : jobs) {
        JobGroup &group = groups[keyOf(job)];
        if (group.jobs.empty())
            group.name = names[keyOf(job)];
        group.jobs.push_back(job);
        group.tally.add(workload, job);
    }
    std::erase_if(groups, [](const JobGroup &group) { return group.jobs.empty(); });
    std::ranges::stable_sort(groups, std::greater(), [](const JobGroup &group) { return group.tally.coreHours; });
    return groups;
}

} // namespace

std::vector<Gainers> measureGainers(const Workload &workload, const std::vector<JobClass> &classes,
                                    std::span<const JobWaits> options, std::span<const JobIndex> scored,
                                    const Period &period)
{
    const JobClasses sorted(workload, classes);
    Names classNames;
    for (const JobClass &jobClass : sorted.all())
        classNames.push_back(nameOf(jobClass));
    const auto byClass = groupJobs(workload, scored, classNames, [&](JobIndex job) { return sorted.indexOf(job); });
    auto byAccount =
        groupJobs(workload, scored, workload.strings, [&](JobIndex job) { return workload.jobs.account[job]; });

    std::erase_if(byAccount, [](const JobGroup &group) { return group.name.empty(); });

    std::vector<Gainers> gainers;
    for (const JobWaits &waits : options) {
        const auto measure = [&](const JobGroup &group) {
            return GroupWaits{group.name, group.tally.jobs, group.tally.coreHours,
                              summariseWaits(workload, waits, group.jobs),
                              compareWaits(workload, waits, options.front(), group.jobs, period)};
        };
        Gainers &own = gainers.emplace_back();
        std::ranges::transform(byClass, std::back_inserter(own.classes), measure);
        std::ranges::transform(byAccount, std::back_inserter(own.accounts), measure);
    }
    return gainers;
}

} // namespace corehour
