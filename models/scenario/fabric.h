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

} // namespace corehour
