#pragma once

#include "models/analysis/comparison.h"
#include "models/study/plan_evaluation.h"

namespace corehour {

enum class Criterion { Throughput, Wait, Cost };
constexpr std::array criteria{Criterion::Throughput, Criterion::Wait, Criterion::Cost};
using ByCriterion = std::array<double, criteria.size()>;

/// A requirement that a bid does not meet.
struct Shortfall {
    enum class Kind { UnknownCost, Budget, Cores, Gpus, Storage, Delivery, Room, UnrunnableWork };

    Kind kind = Kind::Budget;
    RoomLimit limit = RoomLimit::Racks;
};

struct BidScore {
    /// Among the options.
    std::size_t place = 0;
    std::vector<Shortfall> shortfalls;
    /// Each is 100 for the best of the bids that pass, and in proportion for the others. Zero for a bid that fails.
    ByCriterion points{};
    double score = 0;

    bool passes() const { return shortfalls.empty(); }
};

/// The share of one weight at which another bid wins, while the other two keep their proportion.
struct WeightFlip {
    Criterion criterion = Criterion::Throughput;
    double share = 0;
    std::size_t winner = 0;
};

struct ScoreSheet {
    /// They add up to 1.
    ByCriterion weights{};
    /// The best first, and those that fail last. The order in which they were entered never counts.
    std::vector<BidScore> bids;
    /// For each criterion, the nearest below and the nearest above, where there is one.
    std::vector<WeightFlip> flips;
    /// Without an evaluation, the bids are only held against the requirements.
    bool isScored = false;

    /// Null unless the bids are scored and one passes.
    const BidScore *winner() const { return isScored && bids.front().passes() ? &bids.front() : nullptr; }
};

/// Nothing where no option is a bid.
std::optional<ScoreSheet> scoreBids(const Comparison &comparison, const std::optional<PlanEvaluation> &evaluation);

} // namespace corehour
