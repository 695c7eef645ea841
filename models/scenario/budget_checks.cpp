#include "models/scenario/budget_checks.h"

#include "models/core/user_text.h"
#include "models/scenario/budget_rules.h"

namespace corehour {
namespace {

void checkAmount(const Budget &budget, const Scenario &scenario, ProblemLog &log)
{
    const std::string path = "budgets." + budget.id;
    const auto earnsUnits = [&](const NodeGroup &group) {
        return !allowancesOf(budget, scenario, group.owner).empty();
    };
    const bool followsNodes = budget.basis == BudgetBasis::OwnedCores || budget.basis == BudgetBasis::OwnedGpus;
    if (followsNodes && std::ranges::none_of(scenario.groups, earnsUnits))
        log.warn(path + ".basis", userText("No node group of this sort names an owner, so the budget covers no job."));
    if (followsNodes && nominalPeriodOf(budget) == 0)
        log.block(path + ".window", userText("Owned nodes earn no units in a window of no length."));
    if (budget.basis == BudgetBasis::Unlimited && budget.isPaidUnused)
        log.warn(path + ".paidUnused", userText("An unlimited budget is paid for only as it is used."));
    if (budget.from && budget.until && *budget.until <= *budget.from)
        log.warn(path + ".until", userText("It closes before it opens, so it covers no job."));
}

} // namespace

void checkBudgets(const Scenario &scenario, ProblemLog &log)
{
    for (const Budget &budget : scenario.budgets)
        checkAmount(budget, scenario, log);
}

} // namespace corehour
