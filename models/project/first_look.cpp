#include "models/project/first_look.h"

#include "models/project/results.h"
#include "models/workload/selection.h"

namespace corehour {
namespace {

/// A study of these takes about a second.
constexpr std::ptrdiff_t wantedJobs = 25'000;
/// Fewer give no ranges, and hardly fill a queue.
constexpr Seconds fewestDays = 4;
constexpr std::ptrdiff_t leastSaving = 4;

} // namespace

std::optional<Project> narrowedForFirstLook(Project project)
{
    if (project.plan.baseline.demand.replicas == 0)
        return std::nullopt;
    const auto workload = currentWorkload(project);
    if (!workload)
        return std::nullopt;
    project.workload = *workload;
    JobSelection &selection = project.plan.baseline.selection;
    const auto jobs = selectJobs(workload->jobs, selection);
    const std::vector<Seconds> &submits = jobs->jobs.submit;
    if (std::ssize(submits) < leastSaving * wantedJobs)
        return std::nullopt;

    const auto first = submits.begin() + (std::ssize(submits) - wantedJobs) / 2;
    const Seconds from = startOf(dateOf(*first));
    const Seconds until = from + std::max(divideRoundingUp(first[wantedJobs] - from, day), fewestDays) * day;
    const std::ptrdiff_t kept = std::ranges::lower_bound(submits, until) - std::ranges::lower_bound(submits, from);
    if (std::ssize(submits) < leastSaving * kept)
        return std::nullopt;
    selection.from = dateOf(from);
    selection.until = std::min(dateOf(until - 1), dateOf(submits.back()));
    return project;
}

std::int64_t daysOfFirstLook(const Project &narrowed)
{
    const JobSelection &selection = narrowed.plan.baseline.selection;
    return (startOf(*selection.until) - startOf(*selection.from)) / day + 1;
}

} // namespace corehour
