#include "models/analysis/storage/storage_forecast.h"

#include <set>

namespace corehour {
namespace {

std::optional<double> meanLoadOn(const StorageTier &tier, const StorageCase &design)
{
    double gbPerDay = 0;
    for (const auto &[key, coreHours] : design.use->work) {
        const JobData &data = design.scenario->jobClasses[key.first].data;
        gbPerDay += data.tier == tier.id ? coreHours * (data.readGbPerCoreHour + data.writtenGbPerCoreHour) : 0;
    }
    if (gbPerDay == 0 || !tier.bandwidthGbPerS || tier.kind == TierKind::NodeLocal)
        return std::nullopt;
    return gbPerDay / day / *tier.bandwidthGbPerS;
}

std::optional<std::int64_t> countOverQuota(const StorageTier &tier, const TierOutlook &outlook,
                                           std::span<const double> shares)
{
    const StorageQuota &quota = tier.quota;
    if (shares.empty() || (!quota.tb && !quota.millionFiles))
        return std::nullopt;
    const double fullest = 1 / std::max(1.0, outlook.peak.shareOf(outlook.limits));
    return std::ranges::count_if(shares, [&](double share) {
        return (quota.tb && share * fullest * outlook.peak.tb > *quota.tb)
               || (quota.millionFiles && share * fullest * outlook.peak.files > *quota.millionFiles * 1e6);
    });
}

DesignForecast forecastOne(const StorageCase &design, const StorageProjector &projector)
{
    const Demand &demand = design.scenario->demand;
    const std::vector<TierOutlook> low = projector.project(demand.lowGrowthPercent);
    const std::vector<TierOutlook> high = projector.project(demand.highGrowthPercent);
    DesignForecast forecast;
    for (TierOutlook &outlook : projector.project(demand.middleGrowthPercent)) {
        const std::size_t index = forecast.tiers.size();
        const StorageTier &tier = design.scenario->storage[index];
        const auto &shares = design.use->holderShares;
        const auto overQuota = index < shares.size() ? countOverQuota(tier, outlook, shares[index]) : std::nullopt;
        forecast.tiers.push_back(
            {tier, std::move(outlook), low[index].fillsOn, high[index].fillsOn, meanLoadOn(tier, design), overQuota});
    }
    return forecast;
}

} // namespace

const TierForecast *DesignForecast::find(std::string_view tierId) const
{
    const auto found =
        std::ranges::find_if(tiers, [tierId](const TierForecast &each) { return each.tier.id == tierId; });
    return found == tiers.end() ? nullptr : &*found;
}

std::vector<const TierForecast *> StorageForecast::tiers() const
{
    std::vector<const TierForecast *> known;
    for (const DesignForecast &design : designs) {
        for (const TierForecast &each : design.tiers) {
            const auto isSame = [&each](const TierForecast *other) { return other->tier.id == each.tier.id; };
            if ((each.outlook.saysAnything() || each.load) && std::ranges::none_of(known, isSame))
                known.push_back(&each);
        }
    }
    return known;
}

StorageForecast forecastStorage(std::span<const StorageCase> cases)
{
    StorageForecast forecast;
    std::set<std::string> studied;
    for (const StorageCase &design : cases) {
        const StorageProjector projector(design, cases.front());
        forecast.designs.push_back(forecastOne(design, projector));
        for (const TierForecast &each : forecast.designs.back().tiers) {
            if (isWorthStudying(each.tier, each.outlook) && studied.insert(each.tier.id).second)
                forecast.purgeStudies.push_back(studyPurgeAges(projector, each.tier.id));
        }
    }
    return forecast;
}

} // namespace corehour
