#include "models/study/stage_study.h"

#include "models/scenario/hardware/service_life.h"
#include "models/scenario/hardware/totals.h"
#include "models/study/growth.h"

#include <cmath>

namespace corehour {

namespace {

/// When a limit is known well enough.
struct Precision {
    int mostTrials = 0;
    /// Either a wait is within this factor of the target, or two loads within this one lie on both sides of it.
    double ofWait = 1;
    double ofLoad = 1;
    /// After the second trial.
    double ofLaterWait = 1;
    /// A limit that the curve puts within this factor of a trial needs no other.
    double ofExtrapolation = 1;
    /// The share of the way to full nodes that one step may go.
    double boldness = 1;
};

/// The first is inside the range of a history of some weeks. A small history can afford the second.
constexpr Precision usualPrecision{3, 2.2, 1.4, 6, 1.15, 0.4};
constexpr Precision finePrecision{7, 1.12, 1.04, 1.12, 1, 0.7};
constexpr double mostJobsForFinePrecision = 10'000;

/// A pool that is never fuller than this waits for the work of others, if at all.
constexpr double mostUtilisationOfFollower = 0.5;
/// In targets. Such a pool that waits less shows no sign of suffering as the others fill.
constexpr double leastWaitForOthers = 0.25;

constexpr double leastStep = 1.02;

/// So that studies share their trials.
double onLadder(double load)
{
    constexpr double rungsPerDoubling = 64;
    return std::exp2(std::round(std::log2(std::clamp(load, leastLoad, mostLoad)) * rungsPerDoubling)
                     / rungsPerDoubling);
}

/// As a power of the load. In a queue it rises without bound as the nodes fill.
double steepnessAt(double utilisation)
{
    const double share = std::min(utilisation, 0.89);
    return std::max(2 + 1.5 * share / (1 - share), 3.0);
}

/// One pool on one cluster.
struct PoolOnNodes {
    const PoolCapacity &capacity;
    PoolCapacity::Supply supply;
    std::size_t pool = 0;
    Date date;

    double utilisation(double load) const { return capacity.utilisation(supply, pool, load, date); }
    double loadAt(double utilisation) const { return capacity.loadAt(utilisation, supply, pool, date); }

    /// An overloaded cluster is slow to simulate, so the way up stops short of full nodes.
    double nextLoad(const WaitCurve &curve, double boldness) const
    {
        const auto within = curve.within();
        const auto beyond = curve.beyond();
        if (within && beyond)
            return std::clamp(curve.limit(), std::lerp(within->load, beyond->load, 0.2),
                              std::lerp(within->load, beyond->load, 0.8));
        const WaitCurve::Point last = within ? *within : *beyond;
        const double share = utilisation(last.load);
        const double ratio = curve.target() / std::max(last.wait, curve.target() / 50);
        if (beyond) {
            const double load = last.load * std::pow(ratio, 1 / curve.steepnessAtBottom());
            return std::min({load, last.load / leastStep, share > 1.1 ? loadAt(0.9) : mostLoad});
        }
        const double load = std::max(last.load * std::pow(ratio, 1 / last.steepness), ratio > 10 ? loadAt(0.6) : 0);
        return std::clamp(load, last.load * leastStep,
                          std::max(loadAt(std::lerp(share, 1, boldness)), last.load * std::lerp(1, 1.15, boldness)));
    }
};

class StageStudy
{
public:
    StageStudy(TrialRunner &runner, const Scenario &design, Date from, Date until)
        : m_runner(runner)
        , m_design(design)
        , m_from(from)
        , m_until(until)
        , m_supply(runner.capacity().supplyOf(design, from))
        , m_precision(runner.jobsInTrial() > mostJobsForFinePrecision ? usualPrecision : finePrecision)
    {
        for (const Pool &pool : runner.pools())
            m_curves.pools.emplace_back(1 + runner.replicas().count(),
                                        WaitCurve(waitTargetOf(pool, runner.baseline().demand)));
    }

    Result<StageCurves> run(const std::stop_token &stop) &&
    {
        Situation situation = firstSituation();
        const std::vector<double> first = situation.loads;
        std::vector<bool> isOpen(first.size(), true);
        for (int done = 1; done <= m_precision.mostTrials && std::ranges::count(isOpen, true) > 0; ++done) {
            const auto trial = m_runner.run(m_design, situation, stop);

            if (!trial)
                return failureOf(trial);
            if (done == 1)
                m_curves.unrunnableShare = trial->all.front().unrunnableShare;
            addPoints(*trial, isOpen);
            for (std::size_t pool = 0; pool < isOpen.size(); ++pool) {
                double &load = situation.loads[pool];
                const bool goesOn = isOpen[pool] && leaderOf(pool) == pool && !isSettled(pool, done);
                const double next = goesOn ? nextLoadOf(pool, load, trial->pools[pool].front().load) : load;
                isOpen[pool] = next != load;
                load = next;
            }
            for (std::size_t pool = 0; pool < isOpen.size(); ++pool) {
                if (const std::size_t leader = leaderOf(pool); !isOpen[leader])
                    situation.loads[pool] = restingLoadOf(pool, first[pool], isOpen);
                else if (leader != pool)
                    situation.loads[pool] = onLadder(first[pool] * situation.loads[leader] / first[leader]);
            }
            for (std::size_t pool = 0; pool < isOpen.size(); ++pool) {
                if (isOpen[pool])
                    takeNeighboursDownWith(pool, first, situation.loads);
            }
        }
        m_curves.supply = m_supply;
        m_curves.bringsNodes = std::ranges::any_of(m_design.groups, [this](const NodeGroup &group) {
            return group.count > 0 && serviceLifeOf(group, m_design).from == m_from;
        });
        return std::move(m_curves);
    }

private:
    void addPoints(const TrialReadings &trial, const std::vector<bool> &isOpen)
    {
        for (std::size_t pool = 0; pool < isOpen.size(); ++pool) {
            const std::size_t leader = leaderOf(pool);
            const bool waitsForLeader = trial.pools[pool].front().wait >= leastWaitForOthers * curveOf(pool).target();
            const std::size_t filled = waitsForLeader ? leader : pool;
            const double steepness = steepnessAt(nodesOf(filled).utilisation(trial.pools[filled].front().load));
            for (std::size_t variant = 0; isOpen[leader] && variant < trial.all.size(); ++variant)
                m_curves.pools[pool][variant].add(
                    {trial.pools[pool][variant].load, trial.pools[pool][variant].wait, steepness});
        }
    }

    /// A pool that misses its target though its own work leaves its nodes half empty waits for the work of others on
    /// them. Only less demand in all of them shows where its limit is.
    void takeNeighboursDownWith(std::size_t pool, const std::vector<double> &first, std::vector<double> &loads) const
    {
        const double share = loads[pool] / first[pool];
        if (share >= 1 || nodesOf(pool).utilisation(loads[pool]) >= mostUtilisationOfFollower)
            return;
        const PoolCapacity &capacity = m_runner.capacity();
        for (std::size_t other = 0; other < loads.size(); ++other) {
            if (other != pool && capacity.hasHistory(other) && capacity.sharesNodes(m_design, pool, other))
                loads[other] = std::min(loads[other], onLadder(first[other] * share));
        }
    }

    /// The pool whose load decides this one's wait: itself, or else the busiest, with which it then grows in the
    /// trials.
    std::size_t leaderOf(std::size_t pool) const
    {
        const auto isLightlyUsed = [this](std::size_t each) {
            return nodesOf(each).utilisation(highestDemandOf(each, Growth::Middle)) < mostUtilisationOfFollower;
        };
        const PoolCapacity &capacity = m_runner.capacity();
        std::size_t leader = pool;
        for (std::size_t other = 0; other < capacity.poolCount() && capacity.hasHistory(pool) && isLightlyUsed(pool);
             ++other) {
            if (capacity.hasHistory(other) && !isLightlyUsed(other)
                && (leader == pool || capacity.jobsPerDay(other) > capacity.jobsPerDay(leader)))
                leader = other;
        }
        return leader;
    }

    double highestDemandOf(std::size_t pool, Growth growth) const
    {
        const auto demand = [&](Date date) {
            return demandOn(date, growth, m_runner.baseline(), m_runner.pools()[pool]);
        };
        return std::max(demand(m_from), demand(m_until));
    }

    const WaitCurve &curveOf(std::size_t pool) const { return m_curves.pools[pool].front(); }
    PoolOnNodes nodesOf(std::size_t pool) const { return {m_runner.capacity(), m_supply, pool, m_from}; }

    /// The first stage begins with the replay. A later one begins with its demand, unless that is likely to be too
    /// much.
    Situation firstSituation() const
    {
        const Scenario &baseline = m_runner.baseline();
        const Date today = replayDayOf(baseline.study);
        Situation situation = m_runner.asItIsOn(m_from);
        for (std::size_t pool = 0; pool < situation.loads.size() && m_from > today; ++pool) {
            if (!m_runner.capacity().hasHistory(pool))
                continue;
            const PoolOnNodes now{m_runner.capacity(), m_runner.capacity().supplyOf(baseline, today), pool, today};
            WaitCurve known(curveOf(pool).target());
            known.add({1, m_runner.waitTodayOf(pool), steepnessAt(now.utilisation(1))});
            const double likelyLimit =
                nodesOf(pool).loadAt(std::min(now.utilisation(now.nextLoad(known, m_precision.boldness)), 1.0));
            situation.loads[pool] =
                onLadder(std::min(demandOn(m_from, Growth::Middle, baseline, m_runner.pools()[pool]), likelyLimit));
        }
        return situation;
    }

    /// More need not be tried: high growth does not come so far, and another pool is the first to fail.
    double ceilingOf(std::size_t pool) const
    {
        double lowest = mostLoad;
        for (std::size_t other = 0; other < m_curves.pools.size(); ++other) {
            if (other != pool && m_runner.capacity().hasHistory(other) && leaderOf(other) == other
                && curveOf(other).limit() < curveOf(pool).limit())
                lowest = std::min(lowest, std::max(curveOf(other).limit(), nodesOf(other).loadAt(1)));
        }
        return std::min(std::max(lowest, highestDemandOf(pool, Growth::High)), mostLoad);
    }

    bool isSettled(std::size_t pool, int trials) const
    {
        const double factor = trials > 1 ? m_precision.ofLaterWait : m_precision.ofWait;
        const WaitCurve &curve = curveOf(pool);
        const auto within = curve.within();
        const auto beyond = curve.beyond();
        return !m_runner.capacity().hasHistory(pool) || (within && within->wait * factor >= curve.target())
               || (beyond && beyond->wait <= curve.target() * factor && curve.steepnessAtBottom() > 2)
               || (within && beyond && beyond->load <= within->load * m_precision.ofLoad)
               || (within && !beyond && curve.limit() <= within->load * m_precision.ofExtrapolation)
               || (within && !beyond && within->load * leastStep >= ceilingOf(pool));
    }

    /// Users come and go whole, so a trial's load is only about that which was asked for.
    double nextLoadOf(std::size_t pool, double asked, double given) const
    {
        const double wanted =
            std::min(nodesOf(pool).nextLoad(curveOf(pool), m_precision.boldness), ceilingOf(pool) * leastStep);
        return onLadder(wanted * (std::abs(std::log(wanted / given)) < std::abs(std::log(wanted)) ? asked / given : 1));
    }

    /// While others are still looked for. It takes no more from them than it will have, and next to nothing is
    /// simulated of a pool that shares no node with them.
    double restingLoadOf(std::size_t pool, double first, const std::vector<bool> &isOpen) const
    {
        if (!m_runner.capacity().hasHistory(pool))
            return first;
        for (std::size_t other = 0; other < isOpen.size(); ++other) {
            if (isOpen[leaderOf(other)] && m_runner.capacity().sharesNodes(m_design, pool, other))
                return onLadder(std::min(first, curveOf(leaderOf(pool)).limit()));
        }
        return leastLoad;
    }

    TrialRunner &m_runner;
    const Scenario &m_design;
    Date m_from;
    Date m_until;
    PoolCapacity::Supply m_supply;
    Precision m_precision;
    StageCurves m_curves;
};

} // namespace

Result<StageCurves> studyStage(TrialRunner &runner, const Scenario &design, std::size_t stage,
                               const std::stop_token &stop)
{
    const std::vector<Date> turns = turningPoints(design);
    const Date until = stage + 1 < turns.size() ? turns[stage + 1] : runner.baseline().study.endDay();
    return StageStudy(runner, design, turns[stage], until).run(stop);
}

} // namespace corehour
