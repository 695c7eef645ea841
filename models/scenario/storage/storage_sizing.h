#pragma once

#include "models/scenario/finance/purchases.h"

namespace corehour {

constexpr double daysPerMonth = 365.25 / 12;

/// The capacity with its backup overhead: what is paid for, powered and housed.
double installedTb(const StorageTier &tier);

/// The space and bandwidth that the scenario needs beyond what the baseline owns. Rented tiers have no line.
std::vector<Purchase> storagePurchases(const Scenario &scenario, const Scenario &baseline);
/// A line for each rented tier, whose total is a year's rent.
std::vector<Purchase> storageRents(const Scenario &scenario);

/// What a tier takes of the machine room.
struct TierFootprint {
    std::optional<double> watts;
    std::optional<double> rackUnits;
};

TierFootprint footprintOf(const StorageTier &tier);

/// When a tier is full: the lesser of its own limits and the sum of its quotas.
struct TierLimits {
    double tb = 0;
    std::optional<double> files;
};

TierLimits limitsOf(const StorageTier &tier);

} // namespace corehour
