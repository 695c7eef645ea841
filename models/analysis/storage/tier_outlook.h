#pragma once

#include "models/analysis/storage/storage_use.h"
#include "models/storage/inflow.h"

namespace corehour {

/// A design with what its replay showed. Both must outlive it.
struct StorageCase {

    const Scenario *scenario = nullptr;
    const StorageUse *use = nullptr;
    /// In the replay. Planned demand adds data in proportion to the cores that it keeps busy.
    double busyCores = 0;
};

/// One tier from day to day. Once it is full the figures go on, and show what it would have to hold.
struct TierOutlook {
    struct Midnight {
        double beforeSweepTb = 0;
        double afterSweepTb = 0;
        /// These three are totals since the first day.
        double sweptTb = 0;
        double sweptFiles = 0;
        double missedTb = 0;
    };

    std::string id;
    TierLimits limits;
    /// The plan's first day, or that on which the tier was measured if that is later.
    Date firstDay;
    /// Otherwise it is taken to start empty.
    bool isStartKnown = false;
    /// Under 1 where the job classes claim more data than was measured.
    double jobScale = 1;
    /// The first is at the start of the first day, and the last ends the horizon.
    std::vector<Midnight> midnights;
    ledger::Flows flows;
    /// The most that it holds.
    ledger::Fill peak;
    /// May be before the plan begins.
    std::optional<Date> fillsOn;
    bool fillsWithFiles = false;

    Seconds timeOf(std::size_t midnight) const { return startOf(firstDay) + static_cast<Seconds>(midnight) * day; }
    double years() const;

    /// False where it holds nothing and nothing is known to reach it.
    bool saysAnything() const { return isStartKnown || peak.tb > 0; }
};

/// Projects one design's tiers over the plan's horizon.
class StorageProjector
{
public:
    StorageProjector(const StorageCase &design, const StorageCase &baseline);

    const Scenario &scenario() const { return *m_design.scenario; }

    /// For each tier, with demand growing by so much a year.
    std::vector<TierOutlook> project(double growthPercent) const { return project(growthPercent, scenario().storage); }
    /// The same data under other rules or limits. The tiers must be the design's, in its order.
    std::vector<TierOutlook> project(double growthPercent, std::vector<StorageTier> tiers) const;

private:
    StorageCase m_design;
    std::vector<ledger::TierFit> m_fits;
};

} // namespace corehour
