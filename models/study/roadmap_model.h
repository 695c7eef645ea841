#pragma once

#include "models/study/evaluation.h"
#include "models/study/mix_space.h"

namespace corehour {

/// Guesses how a plan would fare, so that only promising ones are simulated. It takes each pool to reach its target at
/// some utilisation, and learns that from every plan that has been simulated.
class RoadmapModel
{
public:
    /// As an Evaluation has them.
    struct Guess {
        double strain = 0;
        double headroom = 0;
        double shareWithinTarget = 0;
        /// The demand over the sustainable load, in the worst pool on the worst day.
        double worstPressure = 0;
    };

    /// Both must outlive it.
    RoadmapModel(const TrialRunner &runner, const MixSpace &space);

    void learnFrom(const Mix &mix, const Evaluation &evaluation);

    Guess guess(const Mix &mix) const;

    /// Those that are judged.
    const std::vector<Date> &days() const { return m_days; }
    /// The places of those that have jobs.
    const std::vector<std::size_t> &pools() const { return m_pools; }
    /// Over 1 where the target is missed.
    double pressureOn(const Mix &mix, std::size_t pool, std::size_t when) const;
    /// What a pack adds to the pool's size, or a switch-off takes from it.
    double gainOf(std::size_t offer, std::size_t pool) const { return m_capacity.sizeOf(m_ofPack[offer], pool); }

private:
    void findSupplyOf(const Mix &mix, Date date, PoolCapacity::Supply &supply) const;
    double pressureOf(const PoolCapacity::Supply &supply, std::size_t pool, std::size_t when) const;

    const TrialRunner &m_runner;
    const PoolCapacity &m_capacity;
    const MixSpace &m_space;
    std::vector<double> m_weights;
    std::vector<std::size_t> m_pools;
    std::vector<Date> m_days;
    /// By day, and then by pool.
    std::vector<std::vector<double>> m_demand;
    std::vector<Date> m_turns;
    /// The baseline's, by turning point.
    std::vector<PoolCapacity::Supply> m_owned;
    std::vector<PoolCapacity::Supply> m_ofPack;
    /// By pool, and then by its size: the utilisation at which it reached its target.
    std::vector<std::map<double, double>> m_limits;
};

} // namespace corehour
