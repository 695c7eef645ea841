#pragma once

#include "models/storage/class_work.h"
#include "models/storage/storage_ledger.h"

namespace corehour::ledger {

/// Who leaves data on a design's tiers, and how fast. The first sources are the tiers' other data, one for each tier.
struct Inflow {
    /// The jobs of one class whose accounts the same rules reach.
    struct Jobs {
        JobClassIndex jobClass = 0;
        std::size_t source = 0;
        double tbPerCoreHour = 0;
    };

    std::vector<DataSource> sources;
    std::vector<double> tbPerDay;
    std::vector<Jobs> jobs;
};

/// What a tier's measured figures say, once they are reconciled with the baseline's jobs and rules.
struct TierFit {
    /// Under 1 where the job classes claim more data than was measured.
    double jobScale = 1;
    double otherTbPerDay = 0;
    /// Nothing where it is neither given nor follows from the rules.
    std::optional<double> todayTb;
    /// What the baseline's rules hold the tier at; nothing if it keeps most of what arrives.
    std::optional<double> levelTb;
    /// Of a tier that is held level, the measured rise of its inflow, as a share of today's.
    double trendPerDay = 0;
};

/// How long it takes for the ages of the sources' data to settle, or for all that will go to be gone. At most 20 years.
Day settlingDays(std::span<const StorageTier> tiers, std::span<const DataSource> sources);

/// For each of the scenario's tiers. The figures are its own, and the rules and jobs that gave them the baseline's.
std::vector<TierFit> fitTiers(const Scenario &scenario, DesignWork baseline);

Inflow inflowOf(DesignWork design, std::span<const TierFit> fits);

enum class Opening {
    /// As full as measured, on the day that the design's rules come in.
    Today,
    /// After the design's rules have long been in force, and at most full.
    Settled,
};

/// A ledger on day 0, with data of all ages in it and no flows yet.
StorageLedger openLedger(const Scenario &scenario, const Inflow &inflow, std::span<const TierFit> fits,
                         Opening opening);

} // namespace corehour::ledger
