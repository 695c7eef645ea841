#include "models/scenario/storage/storage_sizing.h"

#include "models/core/user_text.h"

namespace corehour {

double installedTb(const StorageTier &tier)
{
    return tier.capacityTb * (100 + tier.backupPercent) / 100;
}

std::vector<Purchase> storagePurchases(const Scenario &scenario, const Scenario &baseline)
{
    const StorageTier nothing{.capacityTb = 0};
    std::vector<Purchase> purchases;
    for (const StorageTier &tier : scenario.storage) {
        if (tier.rentPerTbYear)
            continue;
        const StorageTier *old = findById(baseline.storage, tier.id);
        const StorageTier &owned = old && old->owned && !old->rentPerTbYear ? *old : nothing;
        const auto add = [&](double quantity, std::optional<Money> price, const char *key) {
            if (quantity > 0) {
                purchases.push_back({.quantity = quantity,
                                     .unitPrice = price,
                                     .priceDate = tier.priceDate,
                                     .pricePath = "storage." + tier.id + key});
            }
        };
        add(installedTb(tier) - installedTb(owned), tier.pricePerTb, ".pricePerTb");
        if (tier.pricePerGbPerS) {
            add(tier.bandwidthGbPerS.value_or(0) - owned.bandwidthGbPerS.value_or(0), tier.pricePerGbPerS,
                ".pricePerGbPerS");
        }
    }
    return purchases;
}

std::vector<Purchase> storageRents(const Scenario &scenario)
{
    std::vector<Purchase> rents;
    for (const StorageTier &tier : scenario.storage) {
        if (tier.rentPerTbYear && tier.capacityTb > 0) {
            rents.push_back({.quantity = installedTb(tier),
                             .unitPrice = tier.rentPerTbYear,
                             .priceDate = tier.priceDate,
                             .pricePath = "storage." + tier.id + ".rentPerTbYear"});
        }
    }
    return rents;
}

TierFootprint footprintOf(const StorageTier &tier)
{
    const double tb = installedTb(tier);
    if (tier.rentPerTbYear || tb == 0)
        return {.watts = 0, .rackUnits = 0};
    TierFootprint footprint;
    if (tier.wattsPerTb)
        footprint.watts = tb * *tier.wattsPerTb;
    if (tier.kind == TierKind::NodeLocal)
        footprint.rackUnits = 0;
    else if (tier.tbPerRackUnit)
        footprint.rackUnits = std::ceil(tb / *tier.tbPerRackUnit);
    return footprint;
}

TierLimits limitsOf(const StorageTier &tier)
{
    const StorageQuota &quota = tier.quota;
    TierLimits limits{.tb = tier.capacityTb};
    if (tier.millionFiles)
        limits.files = *tier.millionFiles * 1e6;
    if (quota.holders && quota.tb)
        limits.tb = std::min(limits.tb, *quota.tb * *quota.holders);
    if (quota.holders && quota.millionFiles) {
        const double allowed = *quota.millionFiles * 1e6 * *quota.holders;
        limits.files = std::min(limits.files.value_or(allowed), allowed);
    }
    return limits;
}

} // namespace corehour
