#include "models/analysis/storage/tier_outlook.h"

#include <cmath>

namespace corehour {
namespace {

using namespace ledger;

constexpr double daysPerYear = 12 * daysPerMonth;
/// An older measurement is taken as this old.
constexpr Seconds oldestMeasurement = 10 * year;

/// One pass of a ledger through the horizon. Its day 0 is that of the earliest measurement.
class Passage
{
public:
    Passage(const Scenario &scenario, const StorageUse &use, double busyCores, std::span<const TierFit> fits,
            double growthPercent)
        : m_planned(scenario.demand.planned)
        , m_busyCores(busyCores)
        , m_fits(fits)
        , m_headroom(use.headroom)
        , m_dailyGrowth(std::pow(1 + growthPercent / 100, 1 / daysPerYear))
        , m_inflow(inflowOf({scenario, use.work}, fits))
        , m_ledger(openLedger(scenario, m_inflow, fits, Opening::Today))
        , m_rates(m_inflow.tbPerDay)
    {
        const Seconds begin = startOf(scenario.study.firstDay());
        const Seconds end = startOf(scenario.study.endDay());
        const auto measuredAt = [&](const StorageTier &tier) {
            return std::clamp(tier.usedOn ? startOf(*tier.usedOn) : begin, begin - oldestMeasurement, end - day);
        };
        m_origin = begin;
        for (const StorageTier &tier : scenario.storage)
            m_origin = std::min(m_origin, measuredAt(tier));
        m_lastDay = dayOf(end);
        for (TierIndex index = 0; index < fits.size(); ++index) {
            const StorageTier &tier = scenario.storage[index];
            const Seconds first = std::max(begin, measuredAt(tier));
            m_tracks.push_back({.outlook = {.id = tier.id,
                                            .limits = limitsOf(tier),
                                            .firstDay = dateOf(first),
                                            .isStartKnown = fits[index].todayTb > 0 || tier.usedTb,
                                            .jobScale = fits[index].jobScale},
                                .measuredOn = dayOf(measuredAt(tier)),
                                .shownFrom = dayOf(first)});
        }
    }

    std::vector<TierOutlook> run() &&
    {
        for (noteMidnight(); m_ledger.today() < m_lastDay; noteMidnight()) {
            growRates();
            m_ledger.passDay(m_rates);
        }
        std::vector<TierOutlook> outlooks;
        for (TierIndex tier = 0; tier < m_tracks.size(); ++tier) {
            m_tracks[tier].outlook.flows = m_ledger.flowsOf(tier);
            outlooks.push_back(std::move(m_tracks[tier].outlook));
        }
        return outlooks;
    }

private:
    struct Track {
        TierOutlook outlook;
        Day measuredOn = 0;
        Day shownFrom = 0;
        /// Demand, and the tier's inflow, as multiples of those when it was measured.
        double demand = 1;
        double inflow = 1;
    };

    Day dayOf(Seconds instant) const { return static_cast<Day>((instant - m_origin) / day); }

    void growRates()
    {
        double planned = 0;
        for (const PlannedDemand &demand : m_planned)
            planned += m_busyCores > 0
                           ? demand.runningOn(dateOf(m_origin + m_ledger.today() * day)) * demand.cores / m_busyCores
                           : 0;
        for (std::size_t source = 0; source < m_rates.size(); ++source) {
            double inflow = m_tracks[m_inflow.sources[source].tier].inflow + planned;
            // Jobs can do only so much more on the same nodes; a measured trend is believed all the same.
            if (source >= m_tracks.size())
                inflow = std::min(inflow, std::max(m_headroom, trendOf(source)));
            m_rates[source] = m_inflow.tbPerDay[source] * inflow;
        }
        for (TierIndex tier = 0; tier < m_tracks.size(); ++tier) {
            Track &track = m_tracks[tier];
            if (m_ledger.today() < track.measuredOn)
                continue;
            track.demand *= m_dailyGrowth;
            track.inflow = m_fits[tier].trendPerDay > 0 ? std::max(track.demand, trendOf(tier)) : track.demand;
        }
    }

    double trendOf(std::size_t source) const
    {
        const TierIndex tier = m_inflow.sources[source].tier;
        return 1 + m_fits[tier].trendPerDay * std::max(0, m_ledger.today() - m_tracks[tier].measuredOn);
    }

    void noteMidnight()
    {
        const Day today = m_ledger.today();
        for (TierIndex tier = 0; tier < m_tracks.size(); ++tier) {
            Track &track = m_tracks[tier];
            if (today == track.measuredOn && today > 0)
                m_ledger.setHeldTb(tier, m_fits[tier].todayTb.value_or(0), tier);
            if (today == track.measuredOn)
                m_ledger.clearFlows(tier);
            if (today >= track.measuredOn)
                noteFilling(track.outlook, m_ledger.peakOf(tier), std::max(track.measuredOn, today - 1));
            if (today == track.shownFrom)
                m_ledger.clearFlows(tier);
            if (today >= track.shownFrom)
                record(track.outlook, tier);
        }
    }

    void noteFilling(TierOutlook &outlook, const Fill &fill, Day during) const
    {
        if (outlook.fillsOn || fill.tb <= 0 || !fill.reaches(outlook.limits))
            return;

        outlook.fillsOn = dateOf(m_origin + during * day);
        outlook.fillsWithFiles = !fill.reaches({.tb = outlook.limits.tb});
    }

    void record(TierOutlook &outlook, TierIndex tier) const
    {
        const Fill &peak = m_ledger.peakOf(tier);
        const Flows &flows = m_ledger.flowsOf(tier);
        outlook.peak = {std::max(outlook.peak.tb, peak.tb), std::max(outlook.peak.files, peak.files)};
        outlook.midnights.push_back(
            {peak.tb, m_ledger.fillOf(tier).tb, flows.sweptTb(), flows.sweptFiles, flows.misses.totalTb()});
    }

    std::span<const PlannedDemand> m_planned;
    double m_busyCores;
    std::span<const TierFit> m_fits;
    double m_headroom;
    double m_dailyGrowth;
    Inflow m_inflow;
    StorageLedger m_ledger;
    /// By source, for the present day.
    std::vector<double> m_rates;
    Seconds m_origin = 0;
    Day m_lastDay = 0;
    std::vector<Track> m_tracks;
};

} // namespace

double TierOutlook::years() const
{
    return static_cast<double>(midnights.size() - 1) / daysPerYear;
}

StorageProjector::StorageProjector(const StorageCase &design, const StorageCase &baseline)
    : m_design(design)
    , m_fits(fitTiers(*design.scenario, {*baseline.scenario, baseline.use->work}))
{
}

std::vector<TierOutlook> StorageProjector::project(double growthPercent, std::vector<StorageTier> tiers) const
{
    const Scenario variant{.study = scenario().study,
                           .storage = std::move(tiers),
                           .jobClasses = scenario().jobClasses,
                           .demand = scenario().demand};
    return Passage(variant, *m_design.use, m_design.busyCores, m_fits, growthPercent).run();
}

} // namespace corehour
