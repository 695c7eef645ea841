#pragma once

#include "models/analysis/cost/cost.h"
#include "models/analysis/replay/metrics.h"
#include "models/analysis/room/footprint.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/room/room_limits.h"

namespace corehour {

/// The shares of one node type's resources that jobs held.
struct TypeUse {
    std::string id;
    double cores = 0;
    double memory = 0;
    std::optional<double> gpus;
};

/// All that is known about one design from its replay and its prices.
struct Outcome {
    Design design;
    Metrics metrics;
    Totals totals;
    Cost cost;
    /// See budgetedPrice().
    std::optional<Money> price;
    std::vector<LimitCheck> limits;
    YearlyFootprint footprint;
    /// Of the schedulable cores in service.
    double utilisation = 0;
    /// The node types that have nodes.
    std::vector<TypeUse> types;
};

struct Comparison {
    Period period;
    /// Zero where nothing was replayed. The metrics are then empty, and costs are at the expected use.
    std::int64_t jobs = 0;
    std::int64_t scoredJobs = 0;
    /// The baseline first.
    std::vector<Outcome> options;

    const Outcome &baseline() const { return options.front(); }
    const Study &study() const { return baseline().design.scenario.study; }
    std::size_t placeOf(const Outcome &outcome) const { return &outcome - options.data(); }
    /// The baseline's where no option has this id.
    std::size_t placeOf(std::string_view optionId) const;
    const Outcome &outcomeOf(std::string_view optionId) const { return options[placeOf(optionId)]; }
    std::vector<const Scenario *> scenarios() const;
};

// No design may have a blocking problem.

Comparison compare(std::span<const Design> designs, const Measurements &measurements);

/// Quick enough for every edit of a price. The designs may differ from the comparison's only in fields that do not
/// change a schedule.
Comparison repriced(Comparison comparison, std::span<const Design> designs);

Comparison compareWithoutReplay(std::span<const Design> designs, const Scenario &baseline);

} // namespace corehour
