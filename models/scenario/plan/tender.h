#pragma once

#include "models/core/schema.h"

namespace corehour {

/// Only their proportions count.
struct ScoreWeights {
    double throughput = 40;
    double wait = 20;
    double cost = 40;

    static const Schema &describe();
    bool operator==(const ScoreWeights &) const = default;
};

/// What bids for a whole system must meet, besides the budget and the room's limits, and how they are scored.
struct Tender {
    /// The baseline is then a reference design, and nothing that could be kept.
    bool isNewCluster = false;
    std::optional<double> terabytesPerYear;
    std::optional<std::int64_t> leastCores;
    std::optional<std::int64_t> leastGpus;
    std::optional<double> leastStorageTb;
    std::optional<Date> deliveredBy;
    ScoreWeights weights;

    static const Schema &describe();
    bool operator==(const Tender &) const = default;
};

/// What a bid says besides its hardware.
struct BidTerms {
    std::string vendor;
    std::optional<Date> deliveredOn;
    /// It comes on top of the items' prices, which are then zero as a rule.
    std::optional<Money> lumpSum;

    static const Schema &describe();
    bool operator==(const BidTerms &) const = default;
};

} // namespace corehour
