#pragma once

#include "models/scenario/storage/storage_sizing.h"
#include "models/storage/purge_rules.h"

namespace corehour::ledger {

/// Something that leaves data on a tier: some of the jobs of one class, or all else that writes there.
struct DataSource {
    TierIndex tier = 0;
    DataLife life;
    /// Those that do not spare its accounts.
    RuleSet rules = ~RuleSet{0};
    /// Set where lost data is computed again.
    std::optional<double> rerunCoreHoursPerTb;
};

struct Fill {
    double tb = 0;
    double files = 0;

    /// Of whichever limit is nearer.
    double shareOf(const TierLimits &limits) const;
    /// But for rounding.
    bool reaches(const TierLimits &limits) const { return shareOf(limits) >= 1 - 1e-9; }
};

/// Purged data that was wanted again.
struct Misses {
    double restagedTb = 0;
    double rerunTb = 0;
    double rerunCoreHours = 0;

    double totalTb() const { return restagedTb + rerunTb; }
    Misses &operator+=(const Misses &other);
};

/// All that has entered and left a tier. What it held at first, plus the first two, less the next three, is what it
/// holds.
struct Flows {
    /// Data that came back included.
    double writtenTb = 0;
    double migratedInTb = 0;
    double deletedTb = 0;
    double purgedTb = 0;
    double migratedOutTb = 0;
    /// Purged or migrated.
    double sweptFiles = 0;
    Misses misses;

    double sweptTb() const { return purgedTb + migratedOutTb; }
};

/// Follows the data on some tiers from day to day, as amounts and not as files. It refuses no write, so a tier may come
/// to hold more than it can. Sweeps run at midnight, and day 0 lies halfway between two of each rule.
class StorageLedger
{
public:
    StorageLedger(std::span<const StorageTier> tiers, std::vector<DataSource> sources, Day firstDay = 0);

    Day today() const { return m_today; }
    const TierLimits &limitsOf(TierIndex tier) const { return m_tiers[tier].limits; }
    const Flows &flowsOf(TierIndex tier) const { return m_tiers[tier].flows; }
    Fill fillOf(TierIndex tier) const;
    /// At the last midnight, before its sweeps.
    const Fill &peakOf(TierIndex tier) const { return m_tiers[tier].peak; }
    double heldTb(TierIndex tier, std::size_t source) const;
    const Misses &missesOf(std::size_t source) const { return m_misses[source]; }

    /// Ends the day in which each source wrote so much, and runs the sweeps that are due.
    void passDay(std::span<const double> tbBySource);

    // These set up a starting state, and count in no flow.

    /// Takes away the oldest data, or adds data of that source which is older than any rule allows.
    void setHeldTb(TierIndex tier, double tb, std::size_t source);
    /// Keeps this share of every cohort.
    void thin(TierIndex tier, double share);
    void clearFlows(TierIndex tier);

private:
    /// One portion of one source's data, on all tiers.
    struct SourcePortion {
        std::size_t source = 0;
        Portion portion;
        /// Still wanted, and yet to be asked for.
        double deletedWantedTb = 0;
        double migratedWantedTb = 0;
    };

    struct StoredPortion {
        std::size_t part = 0;
        DataStream stream;
    };

    struct Tier {
        TierLimits limits;
        std::vector<StoredPortion> contents;
        Flows flows;
        Fill peak;
    };

    using Rule = PurgeRules::Rule;

    const Portion &portionOf(const StoredPortion &stored) const { return m_parts[stored.part].portion; }
    Misses askForLostData(SourcePortion &part);
    void sweep(const Rule &rule);
    void sweepOldestFirst(const Rule &rule, Day lastDue);
    std::optional<Day> oldestUnder(const Rule &rule) const;
    void remove(const Rule &rule, const Selection &selection);

    PurgeRules m_purgeRules;
    std::vector<DataSource> m_sources;
    std::vector<Misses> m_misses;
    std::vector<SourcePortion> m_parts;
    std::vector<Tier> m_tiers;
    Day m_today;
};

} // namespace corehour::ledger
