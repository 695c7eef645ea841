#include "models/storage/inflow.h"

namespace corehour::ledger {
namespace {

constexpr Day longestPast = 20 * 365;
/// After so many mean lives, 1 part in 3,000 of some data is still wanted.
constexpr Day livesToSettle = 8;

void runUntil(StorageLedger &ledger, Day end, std::span<const double> tbPerDay)
{
    while (ledger.today() < end)
        ledger.passDay(tbPerDay);
}

/// What one tier comes to hold when each source writes a TB a day and no watermark acts. It is linear in the rates.
struct Response {
    /// By source.
    std::vector<double> heldTb;
    std::vector<double> riseTbPerDay;
};

std::vector<Response> responsesOf(std::vector<StorageTier> tiers, const std::vector<DataSource> &sources)
{
    Day longestSweep = 1;
    for (StorageTier &tier : tiers) {
        for (PurgeRule &rule : tier.purge) {
            if (rule.highPercent || rule.lowPercent)
                rule.exemptPercent = 100;
            else
                longestSweep = std::max(longestSweep, rule.sweepDays);
        }
    }
    const Day window = divideRoundingUp(120, longestSweep) * longestSweep;
    const std::vector<double> ones(sources.size(), 1);
    StorageLedger ledger(tiers, sources, -window - settlingDays(tiers, sources));
    runUntil(ledger, -window, ones);
    const StorageLedger earlier = ledger;
    runUntil(ledger, 0, ones);

    std::vector<Response> responses(tiers.size());
    for (TierIndex tier = 0; tier < tiers.size(); ++tier) {
        for (std::size_t source = 0; source < sources.size(); ++source) {
            const double held = ledger.heldTb(tier, source);
            responses[tier].heldTb.push_back(held);
            responses[tier].riseTbPerDay.push_back((held - earlier.heldTb(tier, source)) / window);
        }
    }
    return responses;
}

/// Whether most of what is written to the tier leaves it again. Its other data is the source of its own number.
bool levelsOff(const Response &response, TierIndex tier)
{
    return response.riseTbPerDay[tier] < 0.5;
}

/// Fits the tiers of the baseline, one at a time, to figures measured on them.
class Fitter
{
public:
    explicit Fitter(DesignWork baseline)
        : m_fits(baseline.scenario.storage.size())
        , m_claimed(inflowOf(baseline, m_fits))
        , m_responses(responsesOf(baseline.scenario.storage, m_claimed.sources))
    {
    }

    const TierFit &fitOf(TierIndex tier) const { return m_fits[tier]; }

    void fit(TierIndex tier, const StorageTier &measured)
    {
        const Response &response = m_responses[tier];
        const bool isLevel = levelsOff(response, tier);
        const double growth = measured.growthTbPerMonth.value_or(0) / daysPerMonth;
        std::vector<double> ownWrites;
        ownWrites.reserve(m_claimed.sources.size());
        for (const DataSource &source : m_claimed.sources)
            ownWrites.push_back(source.tier == tier ? 1 : 0);

        TierFit &fit = m_fits[tier];
        if (measured.keptPerDayTb)
            match(tier, ownWrites, *measured.keptPerDayTb);
        else if (isLevel && measured.usedTb)
            match(tier, response.heldTb, *measured.usedTb);
        else if (isLevel)
            fit.otherTbPerDay = std::max(0.0, growth - ofJobs(tier, ownWrites));
        else if (measured.growthTbPerMonth)
            match(tier, response.riseTbPerDay, growth);

        fit.levelTb = isLevel ? std::optional(ofAll(response.heldTb)) : std::nullopt;
        fit.todayTb = measured.usedTb ? measured.usedTb : fit.levelTb;
        if (isLevel && !measured.keptPerDayTb && measured.usedTb > 0)
            fit.trendPerDay = std::max(0.0, growth - ofAll(response.riseTbPerDay)) / *measured.usedTb;
    }

private:
    double rateOf(std::size_t source) const
    {
        const TierFit &fit = m_fits[m_claimed.sources[source].tier];
        return source < m_fits.size() ? fit.otherTbPerDay : m_claimed.tbPerDay[source] * fit.jobScale;
    }

    /// The sum over all sources of their fitted rate times their weight.
    double ofAll(std::span<const double> weights) const
    {
        double sum = 0;
        for (std::size_t source = 0; source < weights.size(); ++source)
            sum += rateOf(source) * weights[source];
        return sum;
    }

    /// The same over the tier's jobs, at the rates that their classes claim.
    double ofJobs(TierIndex tier, std::span<const double> weights) const
    {
        double sum = 0;
        for (const Inflow::Jobs &jobs : m_claimed.jobs)
            sum += m_claimed.sources[jobs.source].tier == tier ? m_claimed.tbPerDay[jobs.source] * weights[jobs.source]
                                                               : 0;
        return sum;
    }

    /// Makes the weighted sum equal the target: with other data if the jobs fall short, else by scaling theirs down.
    void match(TierIndex tier, std::span<const double> weights, double target)
    {
        TierFit &fit = m_fits[tier];
        fit.jobScale = 0;
        fit.otherTbPerDay = 0;
        const double own = std::max(0.0, target - ofAll(weights));
        const double claimed = ofJobs(tier, weights);
        fit.jobScale = claimed > own ? own / claimed : 1;
        if (own > claimed && weights[tier] > 0)
            fit.otherTbPerDay = (own - claimed) / weights[tier];
    }

    std::vector<TierFit> m_fits;
    Inflow m_claimed;
    std::vector<Response> m_responses;
};

} // namespace

Day settlingDays(std::span<const StorageTier> tiers, std::span<const DataSource> sources)
{
    std::int64_t days = 0;
    for (const DataSource &source : sources)
        days = std::max<std::int64_t>(days, std::int64_t{livesToSettle} * source.life.wantedDays);
    for (const StorageTier &tier : tiers) {
        for (const PurgeRule &rule : tier.purge)
            days += rule.longestStayDays() + rule.sweepDays;
    }
    return static_cast<Day>(std::min<std::int64_t>(days, longestPast));
}

std::vector<TierFit> fitTiers(const Scenario &scenario, DesignWork baseline)
{
    // A tier that the baseline lacks is read under its own rules.
    Scenario measured{.storage = baseline.scenario.storage, .jobClasses = baseline.scenario.jobClasses};
    std::ranges::copy_if(scenario.storage, std::back_inserter(measured.storage),
                         [&](const StorageTier &tier) { return !findById(baseline.scenario.storage, tier.id); });
    Fitter fitter({measured, baseline.work});
    // Each round carries what migrates one tier further.
    const std::size_t rounds = std::min(measured.storage.size(), mostPurgeRules + 1);
    for (std::size_t round = 0; round < rounds; ++round) {
        for (TierIndex tier = 0; tier < measured.storage.size(); ++tier) {
            const StorageTier *own = findById(scenario.storage, measured.storage[tier].id);
            fitter.fit(tier, own ? *own : measured.storage[tier]);
        }
    }
    std::vector<TierFit> fits;
    for (const StorageTier &tier : scenario.storage) {
        const auto index = findTier(measured.storage, tier.id);
        fits.push_back(index && tier.kind != TierKind::NodeLocal ? fitter.fitOf(*index) : TierFit{.todayTb = 0});
    }
    return fits;
}

Inflow inflowOf(DesignWork design, std::span<const TierFit> fits)
{
    const std::vector<StorageTier> &tiers = design.scenario.storage;
    const PurgeRules purgeRules(tiers);
    Inflow inflow;
    for (TierIndex tier = 0; tier < tiers.size(); ++tier) {
        inflow.sources.push_back({.tier = tier, .life = tiers[tier].life, .rules = purgeRules.rulesFor("")});
        inflow.tbPerDay.push_back(fits[tier].otherTbPerDay);
    }
    std::map<std::pair<JobClassIndex, RuleSet>, double> coreHoursPerDay;
    for (const auto &[key, coreHours] : design.work)
        coreHoursPerDay[{key.first, purgeRules.rulesFor(key.second)}] += coreHours;
    for (const auto &[key, coreHours] : coreHoursPerDay) {
        const JobData &data = design.scenario.jobClasses[key.first].data;
        const auto tier = findTier(tiers, data.tier);
        if (!tier || tiers[*tier].kind == TierKind::NodeLocal)
            continue;
        const double tbPerCoreHour = data.writtenGbPerCoreHour / 1000 * data.keptPercent / 100 * fits[*tier].jobScale;
        const bool isRerun = data.whenLost == LostData::Rerun && tbPerCoreHour > 0;
        inflow.jobs.push_back({key.first, inflow.sources.size(), tbPerCoreHour});
        inflow.sources.push_back(
            {*tier, data.life, key.second, isRerun ? std::optional(1 / tbPerCoreHour) : std::nullopt});
        inflow.tbPerDay.push_back(coreHours * tbPerCoreHour);
    }
    return inflow;
}

StorageLedger openLedger(const Scenario &scenario, const Inflow &inflow, std::span<const TierFit> fits, Opening opening)
{
    const std::vector<StorageTier> &tiers = scenario.storage;
    StorageLedger ledger(tiers, inflow.sources, -settlingDays(tiers, inflow.sources));
    runUntil(ledger, 0, inflow.tbPerDay);
    const bool isSettled = opening == Opening::Settled;
    const std::vector<Response> responses = isSettled ? responsesOf(tiers, inflow.sources) : std::vector<Response>();
    for (TierIndex tier = 0; tier < tiers.size(); ++tier) {
        const TierFit &fit = fits[tier];
        const double todayTb = fit.todayTb.value_or(0);
        if (!isSettled || !levelsOff(responses[tier], tier))
            ledger.setHeldTb(tier, todayTb, tier);
        else if (fit.levelTb > 0)
            ledger.setHeldTb(tier, ledger.fillOf(tier).tb * todayTb / *fit.levelTb, tier);
        else if (fit.levelTb)
            ledger.setHeldTb(tier, std::max(ledger.fillOf(tier).tb, todayTb), tier);
        if (const double share = ledger.fillOf(tier).shareOf(ledger.limitsOf(tier)); isSettled && share > 1)
            ledger.thin(tier, 1 / share);
        ledger.clearFlows(tier);
    }
    return ledger;
}

} // namespace corehour::ledger
