#include "models/scenario/finance/finance_checks.h"

#include "models/core/quantity_text.h"
#include "models/core/user_text.h"
#include "models/scenario/finance/purchases.h"
#include "models/scenario/hardware/node_batches.h"

#include <set>

namespace corehour {
namespace {

void askForPrice(std::string path, ProblemLog &log)
{
    log.warn(std::move(path), userText("Enter the price. Until then, the cost of this design is unknown."));
}

void checkPrices(const Scenario &scenario, const Scenario &baseline, ProblemLog &log)
{
    std::set<std::string> seen;
    for (const Purchase &purchase : purchasesOf(scenario, baseline)) {
        if (!seen.insert(purchase.pricePath).second)
            continue;
        if (!purchase.unitPrice)
            askForPrice(purchase.pricePath, log);
        else if (!purchase.total())
            log.block(purchase.pricePath, userText("The purchase comes to more than can be counted."));
        else if (!purchase.priceDate && purchase.kind == PurchaseKind::Nodes)
            log.warn(purchase.pricePath + "Date",
                     userText("Enter the date of the quote, so that readers can judge it."));
    }
    if (scenario.finance.supportPercent == 0)
        return;
    const Date endDay = scenario.study.endDay();
    for (const Purchase &held : holdingsOf(scenario, baseline)) {
        const bool needsSupport = held.warrantyEnd < std::min(held.retiresOn.value_or(endDay), endDay);
        if (needsSupport && !held.unitPrice && seen.insert(held.pricePath).second)
            log.warn(held.pricePath, userText("Enter the price: support after the warranty is a share of it."));
    }
}

void checkRunningCosts(const Finance &finance, ProblemLog &log)
{
    if (finance.staffFte > 0 && !finance.salary)
        log.warn("finance.salary", userText("Enter the salary. Until then, the cost of this design is unknown."));
    for (const Expense &expense : finance.expenses) {
        if (!expense.pricePerYear)
            askForPrice("finance.expenses." + expense.id + ".price", log);
    }
}

void checkDates(const Scenario &scenario, const Scenario &baseline, ProblemLog &log)
{
    for (const NodeGroup &group : scenario.groups) {
        if (group.count > 0 && group.inServiceFrom >= scenario.study.endDay())
            log.warn("groups." + group.id + ".inServiceFrom",
                     userText("This is after the horizon, so these nodes neither cost nor deliver anything."));
    }
    for (const NodeBatch &batch : nodeBatchesOf(scenario, baseline)) {
        const bool joinsOlderNodes =
            batch.isBought && batch.group->inServiceFrom && *batch.group->inServiceFrom < batch.from;
        if (joinsOlderNodes && batch.until && *batch.until < batch.warrantyEnd())
            log.warn("groups." + batch.group->id + ".count",
                     userText("The nodes bought on {} retire with their group on {}, still under warranty. Give them "
                              "a group of their own.",
                              formatDay(batch.from), formatDay(*batch.until)));
    }
}

} // namespace

void checkFinance(const Scenario &scenario, const Scenario &baseline, ProblemLog &log)
{
    checkPrices(scenario, baseline, log);
    checkRunningCosts(scenario.finance, log);
    checkDates(scenario, baseline, log);
}

} // namespace corehour
