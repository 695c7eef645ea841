#pragma once

#include "models/scenario/plan/plan.h"
#include "models/scenario/room/room_limits.h"

#include <map>

namespace corehour {

/// How many packs of each candidate are bought.
using Mix = std::vector<int>;

/// What, other than the budget, keeps a mix from being built: a change that its field refuses, an interconnect that is
/// full, by its id, or a limit of the room.
using Obstacle = std::variant<Change, std::string, LimitCheck>;

/// What keeps a mix from growing. Candidates go by their places.
struct MixLimits {
    /// Where the baseline's own faults leave no room for anything.
    std::vector<Obstacle> fromTheStart;
    /// The candidates of which one more pack would be affordable.
    std::vector<std::pair<std::size_t, std::vector<Obstacle>>> blocked;
    /// Where even that is over the budget: the price with the cheapest further pack, and its candidate.
    std::optional<std::pair<Money, std::size_t>> cheapestStep;
};

/// The purchases that a search brief allows. A mix's outlay is its price and, where the goal is the least cost, what
/// its nodes will cost to run. Not for several threads, except design().
class MixSpace
{
public:
    struct Candidate {
        std::string groupId;
        int packSize = 1;
        /// Of its nodes alone.
        Money packPrice;
        /// Over the horizon, at the expected use. Zero where it is no part of the outlay.
        Money packRunningCost;

        Money packOutlay() const { return packPrice + packRunningCost; }
    };

    /// Fails if there is no budget, no candidate, or one without a price.
    static Result<MixSpace> make(const Scenario &baseline);

    const std::vector<Candidate> &candidates() const { return m_candidates; }
    /// No affordable mix has a higher outlay.
    Money mostOutlay() const;
    Mix nothing() const { return Mix(m_candidates.size()); }

    std::vector<Change> changesFor(const Mix &mix) const;
    Scenario design(const Mix &mix) const;

    /// With interconnect, storage, fees and installation. The mix must fit.
    Money priceOf(const Mix &mix) { return *examine(mix).price; }
    Money outlayOf(const Mix &mix);
    /// Whether it is within the budget and this outlay, with no obstacle.
    bool fits(const Mix &mix, Money outlay);
    MixLimits limitsOn(const Mix &mix);

    /// The largest mix whose spending is shared among the candidates in about these proportions, and to which no pack
    /// can be added.
    Mix fill(const std::vector<double> &shares, Money outlay);
    std::vector<double> spendingOf(const Mix &mix) const;
    /// About so many full mixes, spread evenly.
    std::vector<Mix> spread(std::size_t count, Money outlay);
    /// The full mixes that trade about this part of the outlay, and at least one pack, for another candidate.
    std::vector<Mix> neighbours(const Mix &mix, double part, Money outlay);
    /// Every mix that fits; nothing if there are more than so many.
    std::optional<std::vector<Mix>> all(std::size_t most, Money outlay);

private:
    struct Examination {
        std::optional<Money> price;
        std::vector<Obstacle> obstacles;
    };

    MixSpace(const Scenario &baseline, std::vector<Candidate> candidates);

    Scenario applied(const Mix &mix, Scenario scenario) const;
    void addRunningCosts();
    const Examination &examine(const Mix &mix);
    bool canGrow(Mix mix, std::size_t candidate, Money outlay);
    Mix grown(Mix mix, std::size_t candidate, Money outlay);

    Scenario m_baseline;
    /// Without the accounts, which cost time to copy and nothing to buy.
    Scenario m_hardware;
    std::vector<Candidate> m_candidates;
    Money m_budget;
    std::vector<LimitCheck> m_limitsToday;
    std::map<Mix, Examination> m_examined;
};

} // namespace corehour
