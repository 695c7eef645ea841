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
    /// Its loads are empty unless it lies on the frontier, or they are the goal.
    Evaluation evaluation;
    /// Its waits come from the study's own replicas, which had no part in picking it, and not from the short ones.
    bool isConfirmed = false;
};

struct SearchResult {
    SearchGoal goal = SearchGoal::LowestWait;
    EvaluationBasis basis;
    std::vector<MixSpace::Candidate> candidates;
    /// By price. The first buys nothing.
    std::vector<SearchPoint> points;

    // These are set when the search has finished.
    std::optional<std::size_t> best;
    /// The history itself, replayed on the best mix.
    TrialResult bestOnHistory;
    MixLimits limits;
    /// What this search ran itself, and did not find in the store.
    std::int64_t simulations = 0;
    std::int64_t simulatedJobs = 0;

    const SearchPoint &bestPoint() const { return points[best.value_or(0)]; }
};

/// How a search evaluates its finalists, or every mix if it is exhaustive.
EvaluationOrder finalOrder(const TrialRunner &runner, const MixSpace &space);
Result<std::vector<Mix>> everyMix(MixSpace &space);

/// Finds the best mix for the baseline's brief. The same project always gives the same answer, so a search that was
/// cancelled resumes from the runner's store. `onPoints` is called on the calling thread as results arrive.
Result<SearchResult> search(TrialRunner &runner, const Progress &progress = {},
                            const std::function<void(const SearchResult &)> &onPoints = {});

/// The points that no cheaper one beats in sustainable load, by price.
std::vector<const SearchPoint *> frontierOf(const SearchResult &result);

/// By the goal's figure.
Estimate gapToBest(const SearchPoint &point, const SearchResult &result);

/// The finalists, the best first, and then the rest of the frontier. The search must have finished.
std::vector<const SearchPoint *> shortlistOf(const SearchResult &result);

} // namespace corehour
