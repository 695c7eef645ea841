#include "models/scenario/finance/purchases.h"

#include "models/core/user_text.h"
#include "models/scenario/finance/finance_amounts.h"
#include "models/scenario/hardware/fabric_sizing.h"
#include "models/scenario/hardware/node_batches.h"
#include "models/scenario/storage/storage_sizing.h"

#include <map>

namespace corehour {
namespace {

/// The baseline's hardware that the scenario can use as it is.
Scenario reusableHardware(const Scenario &scenario, const Scenario &baseline)
{
    if (scenario.isBid)
        return {};
    Scenario owned{.groups = baseline.groups,
                   .fabrics = baseline.fabrics,
                   .storage = baseline.storage,
                   .serviceNodes = baseline.serviceNodes};
    std::erase_if(owned.groups, [](const NodeGroup &group) { return !group.owned; });
    std::erase_if(owned.serviceNodes, [](const ServiceNode &nodes) { return !nodes.owned; });
    // Replaced nodes lose their type but keep their ports, as their switches stay.
    for (NodeGroup &group : owned.groups) {
        if (!keepsHardware(scenario, baseline, group.type))
            group.type.clear();
    }
    return owned;
}

Purchase nodesOf(const NodeBatch &batch)
{
    return {.quantity = static_cast<double>(batch.count),
            .unitPrice = batch.type->price,
            .priceDate = batch.type->priceDate,
            .pricePath = "nodeTypes." + batch.type->id + ".price",
            .kind = PurchaseKind::Nodes,
            .groupId = batch.group->id,
            .boughtOn = batch.from,
            .warrantyEnd = batch.warrantyEnd(),
            .retiresOn = batch.until};
}

Purchase feeFor(const NodeBatch &batch)
{
    Purchase fee = nodesOf(batch);
    fee.unitPrice = batch.type->feePerNode;
    fee.pricePath = "nodeTypes." + batch.type->id + ".fee";
    fee.kind = PurchaseKind::NodeFee;
    return fee;
}

/// Nodes of one type that are bought on one day share their packs. The last group pays for those left over.
std::vector<Purchase> nodePurchases(const Scenario &scenario, const Scenario &baseline)
{
    std::vector<Purchase> purchases;
    std::map<std::pair<const NodeType *, Date>, NodeBatch> orders;
    for (const NodeBatch &batch : nodeBatchesOf(scenario, baseline)) {
        if (!batch.isBought)
            continue;
        purchases.push_back(nodesOf(batch));
        if (batch.type->feePerNode != Money())
            purchases.push_back(feeFor(batch));
        NodeBatch &order = orders[{batch.type, batch.from}];
        const int inOpenPack = (order.count + batch.count) % std::max(batch.type->packSize, 1);
        order = batch;
        order.count = inOpenPack;
    }
    for (auto &[key, order] : orders) {
        if (order.count == 0)
            continue;
        order.count = order.type->packSize - order.count;
        purchases.push_back(nodesOf(order));
        purchases.back().isSpare = true;
    }
    return purchases;
}

std::vector<Purchase> serviceNodePurchases(const Scenario &scenario, const Scenario &owned)
{
    std::vector<Purchase> purchases;
    for (const ServiceNode &nodes : scenario.serviceNodes) {
        const ServiceNode *old = findById(owned.serviceNodes, nodes.id);
        purchases.push_back({.quantity = static_cast<double>(nodes.count - (old ? old->count : 0)),
                             .unitPrice = nodes.price,
                             .pricePath = "serviceNodes." + nodes.id + ".price",
                             .kind = PurchaseKind::ServiceNodes});
    }
    return purchases;
}

Purchase purchaseOf(const FabricPart &part, const Scenario &scenario)
{
    const NodeGroup *group = findById(scenario.groups, part.groupId);
    return {.quantity = static_cast<double>(part.quantity),
            .unitPrice = part.unitPrice,
            .priceDate = part.priceDate,
            .pricePath = part.pricePath,
            .kind = PurchaseKind::Fabric,
            .groupId = part.groupId,
            .boughtOn = part.neededOn,
            .retiresOn = group ? serviceLifeOf(*group, scenario).until : std::nullopt};
}

/// All but the nodes that run jobs.
std::vector<Purchase> infrastructurePurchases(const Scenario &scenario, const Scenario &owned)
{
    std::vector<Purchase> purchases = serviceNodePurchases(scenario, owned);
    for (const FabricPart &part : fabricPartsToBuy(scenario, owned))
        purchases.push_back(purchaseOf(part, scenario));
    std::ranges::move(storagePurchases(scenario, owned), std::back_inserter(purchases));

    for (Purchase &purchase : purchases) {
        purchase.boughtOn = std::max(purchase.boughtOn, scenario.study.firstDay());
        purchase.warrantyEnd = yearsAfter(purchase.boughtOn, scenario.finance.infrastructureWarrantyYears);
    }
    std::erase_if(purchases, [&scenario](const Purchase &purchase) {
        return purchase.quantity <= 0
               || purchase.boughtOn
                      >= std::min(purchase.retiresOn.value_or(scenario.study.endDay()), scenario.study.endDay());
    });
    return purchases;
}

} // namespace

std::optional<Money> Purchase::total() const
{
    return amountOf(quantity, numberOf(unitPrice), trendFactor);
}

std::optional<Money> Purchase::installation() const
{
    return amountOf(quantity, numberOf(unitPrice), installationPercent / 100 * trendFactor);
}

std::vector<Purchase> purchasesOf(const Scenario &scenario, const Scenario &baseline)
{
    std::vector<Purchase> purchases = nodePurchases(scenario, baseline);
    std::ranges::move(infrastructurePurchases(scenario, reusableHardware(scenario, baseline)),
                      std::back_inserter(purchases));
    const Finance &finance = scenario.finance;
    if (scenario.isBid && scenario.bid.lumpSum) {
        const Date firstDay = scenario.study.firstDay();
        const int warrantyYears = scenario.nodeTypes.empty() ? 0 : scenario.nodeTypes.front().warrantyYears;
        purchases.push_back({.quantity = 1,
                             .unitPrice = scenario.bid.lumpSum,
                             .pricePath = "bid.lumpSum",
                             .kind = PurchaseKind::ServiceNodes,
                             .boughtOn = firstDay,
                             .warrantyEnd = yearsAfter(firstDay, warrantyYears)});
    }
    for (Purchase &purchase : purchases) {
        purchase.trendFactor =
            compounded(finance.hardwareTrendPercent, purchase.boughtOn.year - scenario.study.firstYear);
        purchase.installationPercent = purchase.kind == PurchaseKind::NodeFee ? 0 : finance.installationPercent;
    }
    std::ranges::stable_sort(purchases, {}, &Purchase::boughtOn);
    return purchases;
}

std::vector<Purchase> holdingsOf(const Scenario &scenario, const Scenario &baseline)
{
    std::vector<Purchase> holdings;
    for (const NodeBatch &batch : nodeBatchesOf(scenario, baseline)) {
        if (!batch.isBought)
            holdings.push_back(nodesOf(batch));
    }
    const auto keyOf = [](const Purchase &part) { return std::tuple(part.pricePath, part.groupId, part.boughtOn); };
    std::map<std::tuple<std::string, std::string, Date>, double> bought;
    for (const Purchase &part : infrastructurePurchases(scenario, reusableHardware(scenario, baseline)))
        bought[keyOf(part)] += part.quantity;
    for (Purchase &part : infrastructurePurchases(scenario, Scenario())) {
        part.quantity -= bought[keyOf(part)];
        if (part.quantity > 0)
            holdings.push_back(std::move(part));
    }
    return holdings;
}

std::optional<Money> totalOf(std::span<const Purchase> purchases)
{
    std::optional<Money> total = Money();
    for (const Purchase &purchase : purchases)
        total = plus(total, plus(purchase.total(), purchase.installation()));
    return total;
}

std::optional<Money> priceToBuyNow(const Scenario &scenario, const Scenario &baseline)
{
    std::vector<Purchase> purchases = purchasesOf(scenario, baseline);
    std::erase_if(purchases,
                  [&scenario](const Purchase &purchase) { return purchase.boughtOn > scenario.study.firstDay(); });
    return totalOf(purchases);
}

std::optional<Money> budgetedPrice(const Scenario &design, const Scenario &baseline)
{
    const auto all = totalOf(purchasesOf(design, baseline));
    if (design.isBid)
        return all;
    const auto ofBaseline = totalOf(purchasesOf(baseline, baseline));
    const auto now = priceToBuyNow(baseline, baseline);
    return all && ofBaseline && now ? std::optional(std::max(Money(), *all - *ofBaseline + *now)) : std::nullopt;
}

std::optional<Money> hardwarePrice(const Scenario &scenario)
{
    std::optional<Money> price = totalOf(infrastructurePurchases(scenario, Scenario()));
    if (scenario.isBid)
        price = plus(price, scenario.bid.lumpSum.value_or(Money()));
    for (const NodeGroup &group : scenario.groups) {
        if (const NodeType *type = findById(scenario.nodeTypes, group.type))
            price = plus(price, amountOf(group.count, numberOf(type->price), 1));
    }
    return price;
}

std::optional<Money> excessOverBudget(const Scenario &design, const Scenario &baseline)
{
    const SearchBrief &brief = baseline.search;
    const std::optional<Money> price = budgetedPrice(design, baseline);
    if (!price)
        return std::nullopt;
    Money excess = std::max(*price - brief.totalBudget().value_or(*price), Money());
    if (brief.yearlyBudgets.empty())
        return excess;
    std::map<int, Money> overspent;
    for (const Purchase &purchase : purchasesOf(design, baseline))
        overspent[purchase.boughtOn.year] = overspent[purchase.boughtOn.year] + *totalOf({&purchase, 1});
    for (const Purchase &purchase : purchasesOf(baseline, baseline)) {
        if (purchase.boughtOn > baseline.study.firstDay() && !design.isBid)
            overspent[purchase.boughtOn.year] = overspent[purchase.boughtOn.year] - *totalOf({&purchase, 1});
    }
    for (const YearBudget &budget : brief.yearlyBudgets)
        overspent[budget.year] = overspent[budget.year] - budget.amount;
    Money carried;
    for (const auto &[calendarYear, amount] : overspent) {
        carried = amount + (brief.carriesOver ? carried : Money());
        excess = std::max(excess, carried);
    }
    return excess;
}

} // namespace corehour
