#include "models/scenario/budget_rules.h"

#include "models/core/strings.h"

#include <limits>

namespace corehour {
namespace {

bool earnsUnits(const NodeGroup &group, const NodeType &type, const Budget &budget, std::string_view holder)
{
    const bool isHolders =
        budget.holder == BudgetHolder::Together ? matchesAny(budget.accounts, group.owner) : group.owner == holder;
    const bool isOfSort =
        budget.jobs == BudgetJobs::All || (budget.jobs == BudgetJobs::WithGpus) == (type.gpuCount() > 0);
    return !group.owner.empty() && isHolders && isOfSort;
}

ServiceLife commonPart(const ServiceLife &a, const ServiceLife &b)
{
    return {std::max(a.from, b.from), a.until && b.until ? std::min(a.until, b.until) : std::max(a.until, b.until)};
}

} // namespace

Seconds nominalPeriodOf(const Budget &budget)
{
    if (budget.renewal == Renewal::Sliding)
        return budget.window;
    return budget.renewal == Renewal::Yearly ? year : year / 12;
}

std::vector<Allowance> allowancesOf(const Budget &budget, const Scenario &scenario, std::string_view holder)
{
    const ServiceLife open{budget.from, budget.until};
    if (budget.basis == BudgetBasis::Fixed)
        return {{open, budget.units}};
    if (budget.basis == BudgetBasis::Unlimited)
        return {{open, std::numeric_limits<double>::infinity()}};

    const double unitsEach = toHours(nominalPeriodOf(budget)) * budget.ownedPercent / 100 / budget.hoursPerUnit;
    std::vector<Allowance> allowances;
    for (const NodeGroup &group : scenario.groups) {
        const NodeType *type = findById(scenario.nodeTypes, group.type);
        if (!type || !earnsUnits(group, *type, budget, holder))
            continue;
        const int perNode = budget.basis == BudgetBasis::OwnedGpus ? type->gpuCount() : type->cores;
        allowances.push_back({commonPart(open, serviceLifeOf(group, scenario)), unitsEach * group.count * perNode});
    }
    return allowances;
}

} // namespace corehour
