#include "models/scenario/purchases.h"

#include "models/core/user_text.h"
#include "models/scenario/fabric_sizing.h"
#include "models/scenario/totals.h"

namespace corehour {
namespace {

/// Far above any cluster, and low enough for sums of cents not to overflow.
constexpr double largestLineAmount = 1e14;

bool hasSameHardware(const NodeType &a, const NodeType &b)
{
    const auto sameGpu = [](const Gpu &x, const Gpu &y) { return x.name == y.name && x.count == y.count; };
    return a.cores == b.cores && a.memoryMib == b.memoryMib && a.cpu == b.cpu
           && std::ranges::equal(a.gpus, b.gpus, sameGpu);
}

/// The baseline's hardware that the scenario can use as it is.
Scenario reusableHardware(const Scenario &scenario, const Scenario &baseline)
{
    Scenario owned{.groups = baseline.groups, .fabrics = baseline.fabrics, .storage = baseline.storage};
    std::erase_if(owned.groups, [](const NodeGroup &group) { return !group.owned; });
    std::erase_if(owned.storage, [](const StorageTier &tier) { return !tier.owned; });
    // Replaced nodes lose their type but keep their ports, as their switches stay.
    for (NodeGroup &group : owned.groups) {
        const NodeType *old = findById(baseline.nodeTypes, group.type);
        const NodeType *type = findById(scenario.nodeTypes, group.type);
        if (!old || !type || !hasSameHardware(*old, *type))
            group.type.clear();
    }
    return owned;
}

} // namespace

std::optional<Money> Purchase::total() const
{
    if (!unitPrice || unitPrice->amount() * quantity > largestLineAmount)
        return std::nullopt;
    return Money{std::llround(static_cast<double>(unitPrice->cents) * quantity)};
}

std::vector<Purchase> purchasesOf(const Scenario &scenario, const Scenario &baseline)
{
    const Scenario owned = reusableHardware(scenario, baseline);
    std::vector<Purchase> purchases;
    for (const NodeType &type : scenario.nodeTypes) {
        const auto nodes = static_cast<double>(nodesOfType(scenario, type.id) - nodesOfType(owned, type.id));
        purchases.push_back(
            {userText("{}: node", nameOf(type)), nodes, type.price, type.priceDate, "nodeTypes." + type.id + ".price"});
    }
    for (const FabricPart &part : fabricPartsToBuy(scenario, owned))
        purchases.push_back(
            {part.item, static_cast<double>(part.quantity), part.unitPrice, part.priceDate, part.pricePath});
    for (const StorageTier &tier : scenario.storage) {
        const StorageTier *old = findById(owned.storage, tier.id);
        purchases.push_back({userText("{}: TB", nameOf(tier)),
                             tier.capacityTb - (old ? old->capacityTb : 0),
                             tier.pricePerTb,
                             {},
                             "storage." + tier.id + ".pricePerTb"});
    }
    std::erase_if(purchases, [](const Purchase &purchase) { return purchase.quantity <= 0; });
    return purchases;
}

std::optional<Money> totalOf(std::span<const Purchase> purchases)
{
    std::optional<Money> total = Money();
    for (const Purchase &purchase : purchases)
        addKnown(total, purchase.total());
    return total;
}

std::optional<Money> hardwarePrice(const Scenario &scenario)
{
    return totalOf(purchasesOf(scenario, Scenario()));
}

} // namespace corehour
