#pragma once

#include "models/core/schema.h"

namespace corehour {

/// An interconnect, built as a fat tree.
struct Fabric {
    std::string id;
    std::string name;
    double linkGbps = 100;
    int switchPorts = 40;
    double blocking = 1;
    std::optional<Money> switchPrice;
    std::optional<Money> nodePrice;
    std::optional<double> switchWatts;

    static const Schema &describe();
    bool operator==(const Fabric &) const = default;
};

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

struct Facility {
    double pue = 1.54;
    double pricePerKwh = 0.13;
    std::optional<double> hplTflops;

    static const Schema &describe();
    bool operator==(const Facility &) const = default;
};

} // namespace corehour
