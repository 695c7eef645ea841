#pragma once

#include "models/analysis/cost.h"
#include "models/analysis/metrics.h"
#include "models/scenario/hardware/totals.h"

namespace corehour {

/// The shares of one node type's resources that jobs held.
struct TypeUse {
    std::string id;
    std::string name;
    double cores = 0;
    double memory = 0;
    std::optional<double> gpus;
};

/// All that is known about one option.
struct Outcome {
    Design design;
    Totals totals;
    Metrics metrics;
    Cost cost;
    /// Of the schedulable cores in service.
    double utilisation = 0;
    /// The node types that have nodes.
    std::vector<TypeUse> types;
};

/// What the window, the report and the command line show.
struct Comparison {
    Period period;
    std::int64_t jobs = 0;
    std::int64_t scoredJobs = 0;
    /// The baseline first.
    std::vector<Outcome> options;
    /// Null until the replicas have run.
    std::shared_ptr<const Assessment> assessment;

    const Outcome &baseline() const { return options.front(); }
    const Study &study() const { return baseline().design.scenario.study; }
};

/// Quick enough to call on every edit of a price. The designs may differ from those measured only in fields that
/// do not change a schedule, and must have no blocking problem.
Comparison compare(std::span<const Design> designs, const Measurements &measurements);

/// The baseline's where no option has this id.
const Outcome &outcomeOf(const Comparison &comparison, std::string_view optionId);

/// The first use of each node type that any option has, in order.
std::vector<TypeUse> typesIn(const Comparison &comparison);

} // namespace corehour
