#pragma once

#include "models/core/units.h"
#include "models/scenario/storage/purge_rule.h"

// Storage is counted in powers of ten: a TB is 1,000 GB, or 10^12 bytes.

namespace corehour {

/// What becomes of data once it has been left on a tier.
struct DataLife {
    double meanFileMb = 20;
    double fileSpread = 35;
    int wantedDays = 30;
    std::optional<int> rereadDays = 10;
    double changedPercent = 10;
    double tidiedPercent = 0;

    static const Schema &describe();
    bool operator==(const DataLife &) const = default;
};

enum class TierKind { Home, Work, Group, Scratch, Flash, NodeLocal, Archive };
enum class QuotaHolder { User, Account };

struct StorageQuota {
    QuotaHolder holder = QuotaHolder::User;
    std::optional<double> tb;
    std::optional<double> millionFiles;
    std::optional<int> holders;

    static const Schema &describe();
    bool operator==(const StorageQuota &) const = default;
};

struct StorageTier {
    std::string id;
    std::string name;
    TierKind kind = TierKind::Scratch;
    double capacityTb = 100;
    bool owned = false;
    std::optional<Money> pricePerTb;
    std::optional<Money> pricePerGbPerS;
    std::optional<Date> priceDate;
    /// A rented tier is not bought, and stands in somebody else's room.
    std::optional<Money> rentPerTbYear;
    std::optional<double> wattsPerTb;
    std::optional<double> tbPerRackUnit;
    double backupPercent = 0;
    /// For all nodes together; of a node-local tier, for each.
    std::optional<double> bandwidthGbPerS;
    std::string fabric;
    double restageGbPerS = 0.1;
    std::optional<double> millionFiles;
    StorageQuota quota;
    /// This and the two rates describe the tier as it is run in the baseline, the jobs' data included.
    std::optional<double> usedTb;
    std::optional<Date> usedOn;
    std::optional<double> growthTbPerMonth;
    std::optional<double> keptPerDayTb;
    /// Of the data that no job class accounts for.
    DataLife life;
    std::vector<PurgeRule> purge;
    /// Of the data that is left on it.
    double missedTolerancePercent = 1;

    static const Schema &describe();
    bool operator==(const StorageTier &) const = default;
};

enum class LostData { Restaged, Rerun };

/// What the jobs of one class do with storage.
struct JobData {
    std::string tier;
    double readGbPerCoreHour = 0.066;
    double writtenGbPerCoreHour = 0.042;
    double keptPercent = 18;
    double ioPercent = 5;
    double localScratchGbPerCore = 0;
    LostData whenLost = LostData::Restaged;
    DataLife life;

    static const Schema &describe();
    bool operator==(const JobData &) const = default;
};

} // namespace corehour
