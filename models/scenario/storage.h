#pragma once

#include "models/core/schema.h"
#include "models/core/units.h"

namespace corehour {

struct StorageTier {
    std::string id;
    std::string name;
    double capacityTb = 100;
    bool owned = false;
    std::optional<Money> pricePerTb;
    std::optional<double> wattsPerTb;
    std::optional<Seconds> purgeAge;
    double keptPerDayTb = 0;

    /// What the tier holds once purging balances writing; nothing if it is never purged.
    std::optional<double> steadyFillTb() const;

    static const Schema &describe();
    bool operator==(const StorageTier &) const = default;
};

/// What the jobs of one class do with storage.
struct JobData {
    std::string tier;

    static const Schema &describe();
    bool operator==(const JobData &) const = default;
};

} // namespace corehour
