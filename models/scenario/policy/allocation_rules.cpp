#include "models/scenario/policy/allocation_rules.h"

#include "models/core/strings.h"

#include <limits>

namespace corehour {
namespace {

bool earnsUnits(const NodeGroup &group, const NodeType &type, const Allocation &allocation, std::string_view holder)
{
    const bool isHolders = allocation.holder == AllocationHolder::Together
                               ? matchesAny(allocation.accounts, group.owner)
                               : group.owner == holder;
    const bool isOfSort = allocation.jobs == AllocationJobs::All
                          || (allocation.jobs == AllocationJobs::WithGpus) == (type.gpuCount() > 0);
    return !group.owner.empty() && isHolders && isOfSort;
}

ServiceLife commonPart(const ServiceLife &a, const ServiceLife &b)
{
    return {std::max(a.from, b.from), a.until && b.until ? std::min(a.until, b.until) : std::max(a.until, b.until)};
}

} // namespace

Seconds nominalPeriodOf(const Allocation &allocation)
{
    if (allocation.renewal == Renewal::Sliding)
        return allocation.window;
    return allocation.renewal == Renewal::Yearly ? year : year / 12;
}

std::vector<Allowance> allowancesOf(const Allocation &allocation, const Scenario &scenario, std::string_view holder)
{
    const ServiceLife open{allocation.from, allocation.until};
    if (allocation.basis == AllocationBasis::Fixed)
        return {{open, allocation.units}};
    if (allocation.basis == AllocationBasis::Unlimited)
        return {{open, std::numeric_limits<double>::infinity()}};

    const double unitsEach =
        toHours(nominalPeriodOf(allocation)) * allocation.ownedPercent / 100 / allocation.hoursPerUnit;
    std::vector<Allowance> allowances;
    for (const NodeGroup &group : scenario.groups) {
        const NodeType *type = findById(scenario.nodeTypes, group.type);
        if (!type || !earnsUnits(group, *type, allocation, holder))
            continue;
        const int perNode = allocation.basis == AllocationBasis::OwnedGpus ? type->gpuCount() : type->cores;
        allowances.push_back({commonPart(open, serviceLifeOf(group, scenario)), unitsEach * group.count * perNode});
    }
    return allowances;
}

} // namespace corehour
