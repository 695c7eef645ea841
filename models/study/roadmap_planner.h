#pragma once

#include "models/study/roadmap_model.h"
#include <set>

namespace corehour {

/// Makes the plans that are best by the model's guesses. All that it returns fit.
class RoadmapPlanner
{
public:
    /// Both must outlive it.
    RoadmapPlanner(MixSpace &space, const RoadmapModel &model, SearchGoal goal);

    /// Step by step, each time what helps the goal most for its price, for as long as that is worth having.
    /// The last is the best. For the least cost, the goal is here the lowest wait.
    std::vector<Mix> stepsToBest();

    /// Buys, as late as it can, what keeps each pool's pressure within this. Where the limits do not allow that, the
    /// earlier months come first.
    Mix cheapestHolding(double mostPressure = 1);

    /// The plans that differ from this one by a trade and that may beat it, the most promising first.
    std::vector<Mix> neighboursOf(const Mix &mix);

private:
    double badnessByGuess(const Mix &mix) const;
    double costOf(const Mix &mix);
    int stepOf(std::size_t offer) const;
    std::optional<Mix> nextStep(const Mix &mix, std::set<std::size_t> &closed);
    std::vector<Mix> tradesOf(const Mix &mix);
    Mix broughtForward(Mix mix);
    bool putsOffPartOf(const Mix &other, const Mix &mix) const;
    Mix holdingFrom(Mix mix, double mostPressure);
    void relieve(Mix &mix, std::size_t pool, std::size_t when, double mostPressure);
    bool isWorthSwitchingOff(std::size_t offer);

    MixSpace &m_space;
    const RoadmapModel &m_model;
    SearchGoal m_goal;
    /// The places of the offers that buy.
    std::vector<std::size_t> m_purchases;
};

} // namespace corehour
