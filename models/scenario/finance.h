#pragma once

#include "models/core/schema.h"

namespace corehour {

struct FundingSource {
    std::string id;
    std::string name;

    static const Schema &describe();
    bool operator==(const FundingSource &) const = default;
};

/// What the cluster costs besides its hardware and energy, and how money is counted over time.
struct Finance {
    double discountPercent = 3;

    static const Schema &describe();
    bool operator==(const Finance &) const = default;
};

} // namespace corehour
