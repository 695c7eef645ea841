#include "models/scenario/policy/allocation_checks.h"

#include "models/core/user_text.h"
#include "models/scenario/policy/allocation_rules.h"

namespace corehour {
namespace {

void checkAmount(const Allocation &allocation, const Scenario &scenario, ProblemLog &log)
{
    const std::string path = "budgets." + allocation.id;
    const auto earnsUnits = [&](const NodeGroup &group) {
        return !allowancesOf(allocation, scenario, group.owner).empty();
    };
    const bool followsNodes =
        allocation.basis == AllocationBasis::OwnedCores || allocation.basis == AllocationBasis::OwnedGpus;
    if (followsNodes && std::ranges::none_of(scenario.groups, earnsUnits))
        log.warn(path + ".basis", userText("No node group of this sort names an owner, so the budget covers no job."));
    if (followsNodes && nominalPeriodOf(allocation) == 0)
        log.block(path + ".window", userText("Owned nodes earn no units in a window of no length."));
    if (allocation.basis == AllocationBasis::Unlimited && allocation.isPaidUnused)
        log.warn(path + ".paidUnused", userText("An unlimited budget is paid for only as it is used."));
    if (allocation.from && allocation.until && *allocation.until <= *allocation.from)
        log.warn(path + ".until", userText("It closes before it opens, so it covers no job."));
}

} // namespace

void checkAllocations(const Scenario &scenario, ProblemLog &log)
{
    for (const Allocation &allocation : scenario.allocations)
        checkAmount(allocation, scenario, log);
}

} // namespace corehour
