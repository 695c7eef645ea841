#include "models/study/roadmap_model.h"

#include "models/scenario/hardware/service_life.h"

#include <cmath>

namespace corehour {

namespace {

/// Of a pool that has not been seen with nodes.
constexpr double usualLimit = 0.7;
/// For a pool that no node serves, or next to none. It is finite, so that a first node is seen to help.
constexpr double pressureOfNoNodes = 100;

} // namespace

RoadmapModel::RoadmapModel(const TrialRunner &runner, const MixSpace &space)
    : m_runner(runner)
    , m_capacity(runner.capacity())
    , m_space(space)
    , m_weights(weightsOfPools(m_capacity))
    , m_turns(turningPoints(runner.baseline()))
    , m_limits(m_weights.size())
{
    const Scenario &baseline = runner.baseline();
    for (std::size_t pool = 0; pool < m_weights.size(); ++pool) {
        if (m_weights[pool] > 0)
            m_pools.push_back(pool);
    }
    m_days = baseline.demand.judgedOn ? std::vector{*baseline.demand.judgedOn} : daysToJudge(baseline.study, m_turns);
    for (const Date date : m_days) {
        std::vector<double> &demand = m_demand.emplace_back();
        for (const Pool &pool : runner.pools())
            demand.push_back(demandOn(date, Growth::Middle, baseline, pool));
    }
    for (const Date date : m_turns)
        m_owned.push_back(m_capacity.supplyOf(baseline, date));
    for (const Offer &offer : space.offers()) {
        const NodeGroup &group = space.groupOf(offer);
        m_ofPack.emplace_back(m_capacity.supplyOfNode(group, baseline)
                              * static_cast<double>(offer.isSwitchOff ? -group.count : offer.packSize));
    }
}

void RoadmapModel::findSupplyOf(const Mix &mix, Date date, PoolCapacity::Supply &supply) const
{
    supply = m_owned[stageOn(date, m_turns)];
    for (std::size_t index = 0; index < mix.size(); ++index) {
        const Offer &offer = m_space.offers()[index];
        if (mix[index] == 0 || offer.date > date)
            continue;
        if (const auto until = serviceLifeOf(m_space.groupOf(offer), m_runner.baseline()).until;
            !until || date < *until)
            supply += m_ofPack[index] * static_cast<double>(mix[index]);
    }
}

void RoadmapModel::learnFrom(const Mix &mix, const Evaluation &evaluation)
{
    PoolCapacity::Supply supply;
    for (const PoolOutlook &outlook : evaluation.pools) {
        for (const Stage &stage : outlook.stages) {
            findSupplyOf(mix, stage.from, supply);
            double load = stage.load.mean;
            double factor = 1;
            // Where the limit was not found, the wait still says how far off it is.
            if (load <= leastLoad || load >= mostLoad) {
                const WaitCurve::Point &last = stage.curve.points().back();
                load = last.load;
                factor = std::pow(stage.curve.target() / std::max(last.wait, 1.0), 1 / usualSteepness);
            }
            if (const double limit = m_capacity.utilisation(supply, outlook.place, load, stage.from) * factor;
                std::isfinite(limit) && limit > 0)
                m_limits[outlook.place][m_capacity.sizeOf(supply, outlook.place)] = limit;
        }
    }
}

double RoadmapModel::pressureOf(const PoolCapacity::Supply &supply, std::size_t pool, std::size_t when) const
{
    const std::map<double, double> &limits = m_limits[pool];
    const double size = m_capacity.sizeOf(supply, pool);
    double limit = usualLimit;
    if (const auto above = limits.lower_bound(size); above == limits.end() && !limits.empty()) {
        limit = limits.rbegin()->second;
    } else if (above != limits.end()) {
        const auto below = above == limits.begin() ? above : std::prev(above);
        limit = below == above
                    ? above->second
                    : std::lerp(below->second, above->second, (size - below->first) / (above->first - below->first));
    }
    return std::min(m_capacity.utilisation(supply, pool, m_demand[when][pool], m_days[when]) / limit,
                    pressureOfNoNodes);
}

double RoadmapModel::pressureOn(const Mix &mix, std::size_t pool, std::size_t when) const
{
    PoolCapacity::Supply supply;
    findSupplyOf(mix, m_days[when], supply);
    return pressureOf(supply, pool, when);
}

RoadmapModel::Guess RoadmapModel::guess(const Mix &mix) const
{
    Guess guess;
    PoolCapacity::Supply supply;
    const auto days = static_cast<double>(m_days.size());
    double within = 0;
    for (std::size_t when = 0; when < m_days.size(); ++when) {
        findSupplyOf(mix, m_days[when], supply);
        double worst = 1 / mostLoad;
        for (const std::size_t pool : m_pools) {
            const double pressure = pressureOf(supply, pool, when);
            guess.strain += m_weights[pool] * strainOf(std::pow(pressure, usualSteepness)) / days;
            worst = std::max(worst, pressure);
        }
        guess.headroom += 1 / worst / days;
        guess.worstPressure = std::max(guess.worstPressure, worst);
        within += worst <= 1 ? 1 : 0;
    }
    guess.shareWithinTarget = within / days;
    return guess;
}

} // namespace corehour
