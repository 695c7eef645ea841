#include "models/sections/storage/storage_section.h"

#include "models/sections/storage/storage_words.h"
#include "models/sections/words/wording.h"

namespace corehour {
namespace {

/// Smaller changes in what a tier holds or misses are not worth a sentence.
constexpr double notableChange = 0.05;
constexpr double notableSlowing = 0.0005;

/// One tier of one design.
struct Side {
    const Scenario &scenario;
    const StorageTier &tier;
    const TierOutlook &outlook;

    double missedPerYear() const { return outlook.flows.misses.totalTb() / outlook.years(); }
};

bool differs(double a, double b)
{
    return std::abs(a - b) > notableChange * std::max(a, b);
}

std::string onFilling(const Side &side)
{
    if (!side.outlook.fillsOn)
        return {};
    const std::string date = formatDay(*side.outlook.fillsOn);
    return side.outlook.fillsWithFiles ? userText("{} reaches its file limit on {}.", nameOf(side.tier), date)
                                       : userText("{} fills on {}.", nameOf(side.tier), date);
}

/// Its subject is the tier, to which the sentences on the effects refer.
std::string causeOf(const Side &now, const Side &then)
{
    const std::string name = nameOf(now.tier);
    if (now.tier.purge != then.tier.purge) {
        const std::string rules = purgeText(now.tier, now.scenario.storage);
        const std::string oldRules = purgeText(then.tier, then.scenario.storage);
        return rules == oldRules ? userText("{} has other purge rules.", name)
                                 : userText("{} has its purge changed from “{}” to “{}”.", name, oldRules, rules);
    }
    if (now.tier.capacityTb != then.tier.capacityTb)
        return userText("{} has {} in place of {}.", name, asTb(now.tier.capacityTb), asTb(then.tier.capacityTb));
    if (now.tier != then.tier)
        return userText("{} has other settings.", name);
    if (now.scenario.jobClasses != then.scenario.jobClasses)
        return userText("{} takes other data from the job classes.", name);
    const std::int64_t moreCores = schedulableCoresOf(now.scenario) - schedulableCoresOf(then.scenario);
    if (moreCores == 0)
        return userText("{} is reached by other work and data.", name);
    return moreCores > 0 ? userText("{} serves more cores, which can carry more of the growing demand.", name)
                         : userText("{} serves fewer cores, which carry less of the demand.", name);
}

std::string onTier(const Side &now, const Side &then)
{
    Names effects;
    if (differs(now.outlook.peak.tb, then.outlook.peak.tb))
        effects.push_back(userText("It must hold up to {} by {} instead of {}.", asTb(now.outlook.peak.tb),
                                   now.scenario.study.endDay().year, asTb(then.outlook.peak.tb)));
    if (differs(now.missedPerYear(), then.missedPerYear())) {
        effects.push_back(userText("It loses {} a year that is wanted again instead of {}.", asTb(now.missedPerYear()),
                                   asTb(then.missedPerYear())));
    }
    const auto &date = now.outlook.fillsOn;
    const auto &oldDate = then.outlook.fillsOn;
    if (date && oldDate && std::abs(startOf(*date) - startOf(*oldDate)) > 30 * day)
        effects.push_back(userText("It fills on {} instead of {}.", formatDay(*date), formatDay(*oldDate)));
    else if (date && !oldDate)
        effects.push_back(userText("It fills on {}.", formatDay(*date)));
    else if (!date && oldDate)
        effects.push_back(userText("It no longer fills within the horizon."));
    return effects.empty() ? "" : paragraphOf({causeOf(now, then), paragraphOf(effects)});
}

std::string onWaiting(const Outcome &outcome)
{
    const JobGroupFigures &jobs = outcome.metrics.queueing.waits.all;
    const double wait = jobs.meanWait(WaitCause::Storage);
    if (wait <= 0)
        return {};
    return userText("Jobs wait for room on a full tier, {} on average, which is {} of all waiting.",
                    formatRoughDuration(wait), formatPercent(wait / jobs.meanWait()));
}

std::string onSlowing(const Outcome &outcome, const Scenario &baseline)
{
    const double slowing = outcome.metrics.storage.slowing;
    if (std::abs(slowing) < notableSlowing)
        return {};
    const Scenario &scenario = outcome.design.scenario;
    Names causes;
    for (const StorageTier &tier : scenario.storage) {
        const StorageTier *old = findById(baseline.storage, tier.id);
        if (old && old->bandwidthGbPerS && tier.bandwidthGbPerS && tier.bandwidthGbPerS != old->bandwidthGbPerS)
            causes.push_back(userText("{} has {} GB/s instead of {}.", nameOf(tier), formatExact(*tier.bandwidthGbPerS),
                                      formatExact(*old->bandwidthGbPerS)));
        if (old && old->purge != tier.purge)
            causes.push_back(userText("The purge of {} changes what must be restaged or rerun.", nameOf(tier)));
    }
    if (slowing > 0 && schedulableCoresOf(scenario) > schedulableCoresOf(baseline))
        causes.push_back(userText("More cores share the bandwidth."));
    if (causes.empty())
        causes.push_back(userText("Their data takes another way."));
    const std::string percent = formatSignificant(std::abs(slowing) * 100, 2);
    return paragraphOf({slowing > 0 ? userText("Jobs that use storage run {}% longer.", percent)
                                    : userText("Jobs that use storage take {}% less time.", percent),
                        paragraphOf(causes)});
}

} // namespace

std::string storageFinding(const Results &results, std::size_t option)
{
    const Outcome &outcome = results.comparison.options[option];
    const Scenario &old = results.comparison.baseline().design.scenario;
    Names sentences;
    for (const TierForecast &forecast : results.storage.designs.at(option).tiers) {
        const Side now{outcome.design.scenario, forecast.tier, forecast.outlook};
        const TierForecast *then = option > 0 ? results.storage.designs.front().find(forecast.tier.id) : nullptr;
        sentences.push_back(then ? onTier(now, {old, then->tier, then->outlook}) : onFilling(now));
    }
    return paragraphOf({paragraphOf(sentences), onWaiting(outcome), onSlowing(outcome, old)});
}

} // namespace corehour
