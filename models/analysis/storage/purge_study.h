#pragma once

#include "models/analysis/storage/tier_outlook.h"

namespace corehour {

/// What one purge age would come to.
struct PurgeChoice {
    int ageDays = 0;
    bool isInDesign = false;
    /// At the end of the horizon, and enough for no watermark to act.
    double neededTb = 0;
    /// On the tier as it is.
    std::optional<Date> fillsOn;
    /// With the space that it needs, as means over the horizon.
    double newTbPerYear = 0;
    double sweptTbPerYear = 0;
    double missedTbPerYear = 0;
    double rerunCoreHoursPerYear = 0;
    /// Of the space needed: its price, or its rent over the horizon. Then the part beyond the tier's capacity.
    std::optional<Money> cost;
    std::optional<Money> extraCost;
};

/// Purge age against capacity needed against data missed, for one tier.
struct PurgeStudy {
    StorageTier tier;
    /// Youngest first.
    std::vector<PurgeChoice> choices;

    /// The youngest age that misses no more than the tier tolerates. Null if none does.
    const PurgeChoice *recommended() const;
};

/// Whether data reaches the tier, and it is scratch, flash or purged by age.
bool isWorthStudying(const StorageTier &tier, const TierOutlook &outlook);

/// The tier's other ages move in proportion; one with none is given a daily sweep by last access.
StorageTier withPurgeAge(StorageTier tier, int ageDays);

/// Under middle growth.
PurgeStudy studyPurgeAges(const StorageProjector &projector, std::string_view tierId);

} // namespace corehour
