#pragma once

#include "models/analysis/study/appraisal.h"
#include "models/analysis/study/mix_space.h"

namespace corehour {

/// A mix that the search has simulated.
struct SearchPoint {
    Mix mix;
    std::string name;
    std::vector<Change> changes;
    Money price;
    /// Its loads are empty unless it lies on the frontier, or they are the goal.
    Appraisal appraisal;
    /// Its waits come from the study's own replicas, which had no part in picking it, and not from the short ones.
    bool isConfirmed = false;
};

struct SearchResult {
    SearchGoal goal = SearchGoal::LowestWait;
    Situation situation;
    ReplicaSource source;
    std::vector<Replica> replicas;
    /// By price. The first buys nothing.
    std::vector<SearchPoint> points;

    // These are set when the search has finished.
    std::optional<std::size_t> best;
    /// The history itself, replayed on the best mix.
    TrialResult bestOnHistory;
    /// What keeps the best mix from growing. Empty where more could be bought, but would not help.
    Names limits;
    /// What this search ran itself, and did not find in the store.
    std::int64_t simulations = 0;
    std::int64_t simulatedJobs = 0;
};

/// How a search appraises its finalists, or every mix if it is exhaustive.
AppraisalOrder finalOrder(const TrialRunner &runner, const MixSpace &space);
Result<std::vector<Mix>> everyMix(MixSpace &space);

/// Finds the best mix for the baseline's brief. The same project always gives the same answer, so a search that was
/// cancelled resumes from the lab's store. `onPoints` is called on the calling thread as results arrive.
Result<SearchResult> search(TrialRunner &runner, const Progress &progress = {},
                            const std::function<void(const SearchResult &)> &onPoints = {});

/// The points that no cheaper one beats in sustainable load, by price.
std::vector<const SearchPoint *> frontierOf(const SearchResult &result);

} // namespace corehour
