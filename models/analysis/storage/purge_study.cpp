#include "models/analysis/storage/purge_study.h"

#include <cmath>
#include <functional>
#include <set>

namespace corehour {
namespace {

using ledger::TierIndex;

bool goesByAgeAlone(const PurgeRule &rule)
{
    return !rule.highPercent && !rule.lowPercent;
}

/// The age of the tier's rule that waits longest, of those that need no watermark.
std::optional<int> purgeAgeOf(const StorageTier &tier)
{
    std::optional<int> longest;
    for (const PurgeRule &rule : tier.purge) {
        if (goesByAgeAlone(rule))
            longest = std::max(longest.value_or(0), rule.ageDays);
    }
    return longest;
}

/// Over the last sweep of every rule, so that what the tier held at first does not count.
double neededTb(const StorageTier &tier, const TierOutlook &outlook)
{
    std::size_t days = 1;
    double usable = 1;
    for (const PurgeRule &rule : tier.purge) {
        days = std::max<std::size_t>(days, rule.sweepDays);
        if (!goesByAgeAlone(rule))
            usable = std::min(usable, std::max(1.0, rule.highPercent.value_or(rule.lowPercent.value_or(0))) / 100);
    }
    const auto last = std::span(outlook.midnights).last(std::min(days, outlook.midnights.size()));
    return std::ranges::max(last, {}, &TierOutlook::Midnight::beforeSweepTb).beforeSweepTb / usable;
}

std::optional<Money> costOfSpace(StorageTier tier, double tb, const Study &study)
{
    tier.capacityTb = std::ceil(tb);
    if (tier.capacityTb <= 0)
        return Money();
    if (tier.rentPerTbYear)
        return Purchase{.quantity = installedTb(tier) * study.years, .unitPrice = tier.rentPerTbYear}.total();
    return Purchase{.quantity = installedTb(tier), .unitPrice = tier.pricePerTb}.total();
}

PurgeChoice tryAge(const StorageProjector &projector, TierIndex index, int ageDays)
{
    const Scenario &scenario = projector.scenario();
    const double growth = scenario.demand.middleGrowthPercent;
    const StorageTier tier = withPurgeAge(scenario.storage[index], ageDays);
    std::vector<StorageTier> tiers = scenario.storage;
    tiers[index] = tier;
    TierOutlook outlook = std::move(projector.project(growth, tiers)[index]);
    const std::optional<Date> fillsOn = outlook.fillsOn;
    if (std::erase_if(tiers[index].purge, std::not_fn(goesByAgeAlone)) > 0)
        outlook = std::move(projector.project(growth, tiers)[index]);

    const double tb = neededTb(tier, outlook);
    return {.ageDays = ageDays,
            .isInDesign = purgeAgeOf(scenario.storage[index]) == ageDays,
            .neededTb = tb,
            .fillsOn = fillsOn,
            .newTbPerYear = (outlook.flows.writtenTb + outlook.flows.migratedInTb) / outlook.years(),
            .sweptTbPerYear = outlook.flows.sweptTb() / outlook.years(),
            .missedTbPerYear = outlook.flows.misses.totalTb() / outlook.years(),
            .rerunCoreHoursPerYear = outlook.flows.misses.rerunCoreHours / outlook.years(),
            .cost = costOfSpace(tier, tb, scenario.study),
            .extraCost = costOfSpace(tier, tb - tier.capacityTb, scenario.study)};
}

} // namespace

StorageTier withPurgeAge(StorageTier tier, int ageDays)
{
    const std::optional<int> present = purgeAgeOf(tier);
    if (!present)
        tier.purge.push_back({.ageDays = ageDays});
    for (PurgeRule &rule : tier.purge) {
        if (present && goesByAgeAlone(rule))
            rule.ageDays = *present == 0 ? ageDays : divideRoundingUp(rule.ageDays * ageDays, *present);
    }
    return tier;
}

const PurgeChoice *PurgeStudy::recommended() const
{
    const auto choice = std::ranges::find_if(choices, [this](const PurgeChoice &each) {
        return each.missedTbPerYear <= each.newTbPerYear * tier.missedTolerancePercent / 100;
    });
    return choice == choices.end() ? nullptr : &*choice;
}

bool isWorthStudying(const StorageTier &tier, const TierOutlook &outlook)
{
    return outlook.flows.writtenTb + outlook.flows.migratedInTb > 0
           && (tier.kind == TierKind::Scratch || tier.kind == TierKind::Flash || purgeAgeOf(tier));
}

PurgeStudy studyPurgeAges(const StorageProjector &projector, std::string_view tierId)
{
    const TierIndex index = *ledger::findTier(projector.scenario().storage, tierId);
    PurgeStudy study{projector.scenario().storage[index]};
    for (const int age : std::set{7, 14, 30, 60, 90, 180, 365, purgeAgeOf(study.tier).value_or(30)})
        study.choices.push_back(tryAge(projector, index, age));
    return study;
}

} // namespace corehour
