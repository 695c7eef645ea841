#include "models/sections/steps.h"

namespace corehour {
namespace {

std::string missingOfSite(const Project &project, std::span<const Problem> problems)
{
    const Scenario &baseline = project.plan.baseline;
    if (std::ranges::none_of(baseline.groups, &NodeGroup::count))
        return userText("Has no nodes");
    if (!problems.empty() && problems.front().severity == Severity::Blocking)
        return userText("Has a problem");
    const auto &jobs = project.workload.jobs;
    return baseline.tender.isNewCluster || (jobs && !jobs->origin.recipeHash) ? "" : userText("Has no history");
}

std::string missingOfOptions(const Plan &plan)
{
    if (plan.baseline.tender.isNewCluster && std::ranges::none_of(plan.options, &Option::isBid))
        return userText("Has no bid");
    return plan.options.empty() ? userText("Has no option") : "";
}

} // namespace

Names missingInSteps(const Project &project, std::span<const Problem> problems, bool isFullyRun)
{
    return {missingOfSite(project, problems),
            project.plan.baseline.search.totalBudget() ? "" : userText("Has no budget"), missingOfOptions(project.plan),
            isFullyRun ? "" : userText("Not simulated")};
}

} // namespace corehour
