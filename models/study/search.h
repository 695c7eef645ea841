#pragma once

#include "models/study/evaluation.h"
#include "models/study/mix_space.h"

namespace corehour {

/// A mix that the search has simulated.
struct SearchPoint {
    Mix mix;

    std::vector<Change> changes;
    Money price;
    /// As it would be for an option. Known only for the mixes between which it had to decide.
    std::optional<Money> wholeLifeCost;
    Evaluation evaluation;
};

/// What a part of the money would bring, by the search's guess.
struct MoneyStep {
    Mix mix;
    Money price;
    int monthsWithinTarget = 0;
    /// As Evaluation::headrooms.
    double headroom = 0;
    /// From the plans that were simulated, as this one was not.
    bool isEstimated = false;
};

/// One order of a plan.
struct DatedPurchase {
    /// A place among the offers.
    std::size_t offer = 0;
    int nodes = 0;
    /// With what it needs. Those of a plan add up to its price, less what the baseline buys anyway.
    Money price;
};

struct SearchResult {
    SearchGoal goal = SearchGoal::LowestWait;
    EvaluationBasis basis;
    std::vector<Offer> offers;
    /// By price. The first buys nothing.
    std::vector<SearchPoint> points;

    // These are set when the search has finished.
    std::optional<std::size_t> best;
    /// Of the best, by date.
    std::vector<DatedPurchase> purchases;
    /// The cheapest that always meets the targets, if one was found.
    std::optional<std::size_t> cheapestWithinTarget;
    /// By price.
    std::vector<MoneyStep> steps;
    /// The pools that miss their target in the best plan, and that no offer serves.
    std::vector<Pool> unservedPools;
    /// The history itself, replayed on the best mix.
    TrialResult bestOnHistory;
    MixLimits limits;
    /// What this search ran itself, and did not find in the store.
    std::int64_t simulations = 0;
    std::int64_t simulatedJobs = 0;

    const SearchPoint &bestPoint() const { return points[best.value_or(0)]; }
};

/// Of the waits and loads that a search shows: on the day on which all its candidates can be there.
Situation situationOfSearch(const TrialRunner &runner, const MixSpace &space);

/// With each candidate bought as soon as it can be, in its own partitions.
Result<std::vector<Mix>> everyMix(MixSpace &space);

/// Finds the best mix for the baseline's brief. The same project always gives the same answer, so a search that was
/// cancelled resumes from the runner's store. `onPoints` is called on the calling thread as results arrive.
Result<SearchResult> search(TrialRunner &runner, const Progress &progress = {},
                            const std::function<void(const SearchResult &)> &onPoints = {});

/// The points that no cheaper one beats in headroom, by price.
std::vector<const SearchPoint *> frontierOf(const SearchResult &result);

/// The best, those that come nearest to it, the cheapest that meets the targets, and buying nothing. The search must
/// have finished.
std::vector<const SearchPoint *> shortlistOf(const SearchResult &result);

} // namespace corehour
