#pragma once

#include "models/analysis/storage/purge_study.h"

namespace corehour {

/// All that is projected for one tier of one design.
struct TierForecast {
    StorageTier tier;
    /// Under middle growth.
    TierOutlook outlook;
    std::optional<Date> fillsUnderLowGrowth;
    std::optional<Date> fillsUnderHighGrowth;
    /// What the jobs ask of its bandwidth today, as a mean.
    std::optional<double> load;
    /// Of those whose jobs write there, if each holds its share of the tier at its fullest.
    std::optional<std::int64_t> holdersOverQuota;
};

struct DesignForecast {

    std::vector<TierForecast> tiers;

    const TierForecast *find(std::string_view tierId) const;
};

/// The storage of all designs over the horizon.
struct StorageForecast {

    /// The baseline first.
    std::vector<DesignForecast> designs;
    /// Each tier's is made on the first design that has one for it.
    std::vector<PurgeStudy> purgeStudies;

    /// The tiers of which something is known in any design, each as the first such design has it.
    std::vector<const TierForecast *> tiers() const;
};

/// Takes the baseline first.
StorageForecast forecastStorage(std::span<const StorageCase> cases);

} // namespace corehour
