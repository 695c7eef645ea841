#pragma once

#include "models/core/schema.h"

namespace corehour {

/// Nodes that run no jobs.
struct ServiceNode {
    std::string id;
    std::string name;
    int count = 1;
    std::optional<Money> price;
    bool owned = false;
    std::string fabric;

    static const Schema &describe();
    bool operator==(const ServiceNode &) const = default;
};

struct Facility {
    double pue = 1.54;
    double pricePerKwh = 0.13;
    std::optional<double> hplTflops;

    static const Schema &describe();
    bool operator==(const Facility &) const = default;
};

} // namespace corehour
