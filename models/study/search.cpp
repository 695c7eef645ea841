#include "models/study/search.h"

#include "models/analysis/cost/cost.h"
#include "models/core/parallel.h"
#include "models/core/quantity_text.h"
#include "models/study/ranking.h"
#include "models/study/roadmap_planner.h"

#include <cmath>
#include <numeric>
#include <ranges>

namespace corehour {

namespace {

/// The most mixes that an exhaustive search takes on.
constexpr std::size_t mostMixes = 20'000;

/// The search tries as many plans as hold this many jobs together, within these bounds.
constexpr double jobsToSpend = 130'000;
constexpr double fewestPlans = 4;
constexpr double mostPlans = 24;

constexpr std::size_t mostCostedByReplay = 4;
constexpr std::size_t mostListed = 6;
constexpr int moneySteps = 4;

/// Those that a replay might yet show to be the cheapest, by their costs at the expected use. They must be
/// sorted.
void keepCheapestFew(std::vector<Contender> &leaders)
{
    constexpr double mostMisjudged = 1.1;
    const bool allAreKnown =
        std::ranges::all_of(leaders, [](const Contender &one) { return one.wholeLifeCost.has_value(); });
    leaders.resize(allAreKnown ? std::min(leaders.size(), mostCostedByReplay) : 1);
    const double dearest = mostMisjudged * leaders.front().wholeLifeCost.value_or(Money()).amount();
    std::erase_if(leaders, [dearest](const Contender &one) {
        return one.wholeLifeCost && one.wholeLifeCost->amount() > dearest;
    });
}

class Search
{
public:
    Search(TrialRunner &runner, MixSpace space, const Progress &progress,
           const std::function<void(const SearchResult &)> &onPoints)
        : m_runner(runner)
        , m_space(std::move(space))
        , m_progress(progress)
        , m_onPoints(onPoints)
        , m_goal(runner.baseline().search.goal)
        , m_shown(situationOfSearch(runner, m_space))
        , m_model(runner, m_space)
        , m_planner(m_space, m_model, m_goal)
        , m_mostPlans(static_cast<std::size_t>(std::clamp(jobsToSpend / runner.jobsInTrial(), fewestPlans, mostPlans)))
    {
    }

    Result<SearchResult> run()
    {
        return simulate({m_space.nothing()}, 0.1)
            .and_then(
                [this] { return m_space.fits(m_space.nothing()) && !m_model.pools().empty() ? explore() : Status(); })
            .and_then([this] { return chooseBest(); })
            .and_then([this](const Mix &best) { return confirmed(best); })
            .and_then([this](const Mix &best) { return finish(best); });
    }

private:
    static constexpr double shareOfExploring = 0.9;

    /// Each round simulates what the model thinks best, and the model learns from that.
    Status explore()
    {
        if (m_runner.baseline().search.isExhaustive)
            return everyMix(m_space).and_then(
                [this](const std::vector<Mix> &mixes) { return simulate(mixes, shareOfExploring); });
        while (m_points.size() <= m_mostPlans) {
            std::vector<Mix> next = proposals();
            // The first plans teach the most. Later ones go in pairs, for a second core.
            const std::size_t atOnce = static_cast<double>(m_points.size()) <= fewestPlans ? 1 : 2;
            next.resize(std::min({next.size(), atOnce, m_mostPlans + 1 - m_points.size()}));
            if (next.empty())
                break;
            const double share =
                static_cast<double>(m_points.size() + next.size()) / static_cast<double>(m_mostPlans + 1);
            if (Status done = simulate(next, shareOfExploring * share); !done)
                return done;
        }
        return {};
    }

    /// Those not simulated yet, the most promising first.
    std::vector<Mix> proposals()
    {
        std::vector<Mix> mixes;
        const auto propose = [&](const Mix &mix) {
            if (!m_points.contains(mix) && std::ranges::count(mixes, mix) == 0)
                mixes.push_back(mix);
        };
        const Mix leader = pointAt(leadingContenders(m_goal).front().place).mix;
        const bool someHolds =
            std::ranges::any_of(m_points | std::views::values, meetsTarget, &SearchPoint::evaluation);
        const Mix holding = m_planner.cheapestHolding();
        if (m_goal == SearchGoal::LeastCost) {
            propose(holding);
            // The guess was too hopeful, or there is no such plan and the waits must decide.
            for (const double mostPressure :
                 someHolds || !mixes.empty() ? std::vector<double>() : std::vector{0.98, 0.94})
                propose(m_planner.cheapestHolding(mostPressure));
            if (!someHolds && (mixes.empty() || m_model.guess(holding).shareWithinTarget == 0))
                propose(m_planner.stepsToBest().back());
        } else {
            propose(m_planner.stepsToBest().back());
            if (m_model.guess(holding).shareWithinTarget == 1 && m_holdingPlansTried < m_mostPlans / 4 + 1
                && !m_points.contains(holding) && m_points.size() > 1) {
                ++m_holdingPlansTried;
                mixes.insert(mixes.begin(), holding);
            }
        }
        if (m_points.size() > 1 || mixes.empty())
            std::ranges::for_each(m_planner.neighboursOf(leader), propose);
        for (const SearchPoint *point : nextBestPoints()) {
            if (mixes.size() < 2)
                std::ranges::for_each(m_planner.neighboursOf(point->mix), propose);
        }
        return mixes;
    }

    /// The guess may be wrong about where the best lies, so the plans that are left go to the neighbours of these.
    std::vector<const SearchPoint *> nextBestPoints() const
    {
        if (m_goal == SearchGoal::LeastCost || m_points.size() == 1)
            return {};
        std::vector<const SearchPoint *> points;
        points.reserve(m_points.size());
        for (const SearchPoint &point : m_points | std::views::values)
            points.push_back(&point);
        std::ranges::stable_sort(points, {}, [this](const SearchPoint *point) {
            return badnessOf(m_goal, estimateOf(figuresFor(m_goal, point->evaluation)).mean);
        });
        return points;
    }

    Status simulate(std::vector<Mix> mixes, double shareDone)
    {
        std::ranges::sort(mixes);
        mixes.erase(std::ranges::unique(mixes).begin(), mixes.end());
        std::erase_if(mixes, [this](const Mix &mix) { return m_points.contains(mix); });
        const DesignSource design = [&](std::size_t index) { return m_space.design(mixes[index]); };
        const double from = std::exchange(m_shareDone, std::max(m_shareDone, shareDone));
        return evaluate(m_runner, mixes.size(), design, m_shown, partOf(m_progress, from, m_shareDone))
            .map([&](std::vector<Evaluation> evaluations) {
                for (std::size_t index = 0; index < mixes.size(); ++index) {
                    const Mix &mix = mixes[index];
                    m_model.learnFrom(mix, evaluations[index]);
                    m_points[mix] = {
                        mix, m_space.changesFor(mix), m_space.priceOf(mix), {}, std::move(evaluations[index])};
                }
                if (m_onPoints)
                    m_onPoints(soFar());
            });
    }

    /// Their places are among the points, and their costs are at the expected use.
    std::vector<Contender> leadingContenders(SearchGoal goal)
    {
        std::vector<Contender> contenders;
        for (const SearchPoint &point : m_points | std::views::values)
            contenders.push_back({contenders.size(), &point.evaluation, point.price});
        contenders = leadersOf(std::move(contenders), goal);
        for (Contender &leader : contenders) {
            const Mix &mix = pointAt(leader.place).mix;
            if (!m_expectedCosts.contains(mix))
                m_expectedCosts[mix] = costOf(m_space.design(mix), m_runner.baseline()).total;
            leader.wholeLifeCost = m_expectedCosts.at(mix);
        }
        sortByWorth(contenders, goal);
        return contenders;
    }

    SearchPoint &pointAt(std::size_t place)
    {
        return std::next(m_points.begin(), static_cast<std::ptrdiff_t>(place))->second;
    }

    Result<Mix> chooseBest()
    {
        std::vector<Contender> leaders = leadingContenders(m_goal);
        keepCheapestFew(leaders);
        // The comparison costs an option by its replay of the history, so the last word is by that here too.
        const auto costByReplay = [&](std::size_t index, const Progress &own) {
            SearchPoint &point = pointAt(leaders[index].place);
            const Scenario design = m_space.design(point.mix);
            return m_runner.useOnHistory(design, own.stop).map([&](const ClusterUse &use) {
                point.wholeLifeCost = leaders[index].wholeLifeCost = costOf(design, m_runner.baseline(), use).total;
            });
        };
        const bool costMatters =
            leaders.front().wholeLifeCost && (leaders.size() > 1 || m_goal == SearchGoal::LeastCost);
        return forEachInParallel(costMatters ? leaders.size() : 0, costByReplay, {m_progress.stop}, m_runner.threads())
            .map([&] {
                sortByWorth(leaders, m_goal);
                return pointAt(leaders.front().place).mix;
            });
    }

    /// Where a pool misses its target on half-empty nodes, a rule may be what holds it back, and a plan may lead by
    /// chance. So it must shorten a wait in one and the same trial, or nothing is bought.
    Result<Mix> confirmed(const Mix &best)
    {
        constexpr double halfEmpty = 0.6;
        constexpr double leastGain = 0.03;
        const Scenario &baseline = m_runner.baseline();
        const Evaluation &today = m_points.at(m_space.nothing()).evaluation;
        Situation last = m_runner.asItIsOn(dateOf(startOf(baseline.study.endDay()) - day));
        const PoolCapacity::Supply supply = m_runner.capacity().supplyOf(baseline, last.date);
        bool isInDoubt = !meetsTarget(today) && m_space.priceOf(best) > m_space.priceOf(m_space.nothing());
        for (const PoolOutlook &outlook : today.pools) {
            const double demand = outlook.loadOn(last.date, Growth::Middle, baseline);
            const double load = last.loads[outlook.place] = std::min(demand, outlook.stageOf(last.date).load.mean);
            isInDoubt = isInDoubt
                        && (load == demand
                            || m_runner.capacity().utilisation(supply, outlook.place, load, last.date) < halfEmpty);
        }
        if (!isInDoubt || runsMoreWork(m_points.at(best).evaluation, today))
            return best;
        return m_runner.run(baseline, last, m_progress.stop).and_then([&](const TrialReadings &without) {
            return m_runner.run(m_space.design(best), last, m_progress.stop).map([&](const TrialReadings &with) {
                const auto gains = [&](const PoolOutlook &outlook) {
                    return with.pools[outlook.place].front().wait
                           < (1 - leastGain) * without.pools[outlook.place].front().wait;
                };
                return std::ranges::any_of(today.pools, gains) ? best : m_space.nothing();
            });
        });
    }

    std::vector<DatedPurchase> purchasesIn(const Mix &mix)
    {
        std::vector<std::size_t> order(mix.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [this](std::size_t offer) { return m_space.offers()[offer].date; });
        std::vector<DatedPurchase> purchases;
        Mix soFar = m_space.nothing();
        Money before = m_space.priceOf(soFar);
        for (const std::size_t offer : order) {
            soFar[offer] = mix[offer];
            if (mix[offer] > 0 && !m_space.offers()[offer].isSwitchOff) {
                const Money price = m_space.priceOf(soFar);
                purchases.push_back(
                    {offer, mix[offer] * m_space.offers()[offer].packSize, price - std::exchange(before, price)});
            }
        }
        return purchases;
    }

    std::vector<MoneyStep> stepsOfMoney(const Mix &best)
    {
        std::vector<Mix> mixes = m_planner.stepsToBest();
        // For the same money the plan that was simulated stands, not a rival that is only guessed at.
        if (m_goal != SearchGoal::LeastCost && best != m_space.nothing()) {
            mixes.pop_back();
            std::erase_if(mixes, [&](const Mix &mix) { return m_space.priceOf(mix) >= m_space.priceOf(best); });
            mixes.push_back(best);
        }
        std::vector<MoneyStep> steps;
        for (int step = 0; step <= moneySteps; ++step) {
            const Money most{m_space.priceOf(mixes.back()).cents * step / moneySteps};
            const auto mix = std::ranges::min_element(
                mixes, {}, [&](const Mix &each) { return std::abs((m_space.priceOf(each) - most).cents); });
            if (steps.empty() || steps.back().mix != *mix)
                steps.push_back(stepTo(*mix));
        }
        return steps;
    }

    /// A plan that was simulated keeps its own figures, so that it has only one set of them.
    MoneyStep stepTo(const Mix &mix)
    {
        if (const auto point = m_points.find(mix); point != m_points.end()) {
            const Evaluation &own = point->second.evaluation;
            return {mix, point->second.price, own.monthsWithinTarget(), estimateOf(own.headrooms).mean};
        }
        const Study &study = m_runner.baseline().study;
        const RoadmapModel::Guess guess = m_model.guess(mix);
        return {mix, m_space.priceOf(mix),
                static_cast<int>(std::lround(guess.shareWithinTarget * monthOfPlan(study.endDay(), study))),
                guess.headroom, true};
    }

    std::vector<Pool> unservedPoolsIn(const Evaluation &evaluation) const
    {
        std::vector<Pool> unserved;
        for (const PoolOutlook &outlook : evaluation.pools) {
            const auto serves = [&](std::size_t offer) { return m_model.gainOf(offer, outlook.place) > 0; };
            if (outlook.missed.breach().expected
                && std::ranges::none_of(std::views::iota(std::size_t{0}, m_space.offers().size()), serves))
                unserved.push_back(outlook.pool);
        }
        return unserved;
    }

    Result<SearchResult> finish(const Mix &best)
    {
        return m_runner.runHistory(m_space.design(best), m_progress.stop).map([&](const TrialResult &onHistory) {
            SearchResult result = soFar();
            const auto placeOf = [&result](const Mix &mix) {
                return static_cast<std::size_t>(std::ranges::find(result.points, mix, &SearchPoint::mix)
                                                - result.points.begin());
            };
            result.best = placeOf(best);
            result.purchases = purchasesIn(best);
            const Mix cheapest = m_goal == SearchGoal::LeastCost
                                     ? best
                                     : pointAt(leadingContenders(SearchGoal::LeastCost).front().place).mix;
            if (meetsTarget(m_points.at(cheapest).evaluation))
                result.cheapestWithinTarget = placeOf(cheapest);
            if (m_points.size() > 1 && !m_runner.baseline().demand.judgedOn)
                result.steps = stepsOfMoney(best);
            result.unservedPools = unservedPoolsIn(result.bestPoint().evaluation);
            result.bestOnHistory = onHistory;
            result.limits = m_space.limitsOn(best);
            result.simulations = m_runner.simulations();
            result.simulatedJobs = m_runner.simulatedJobs();
            m_progress.report(1);
            return result;
        });
    }

    SearchResult soFar() const
    {
        SearchResult result{m_goal, basisOf(m_runner, m_shown), m_space.offers()};
        std::ranges::copy(m_points | std::views::values, std::back_inserter(result.points));
        std::ranges::stable_sort(result.points, {}, &SearchPoint::price);
        return result;
    }

    TrialRunner &m_runner;
    MixSpace m_space;
    const Progress &m_progress;
    const std::function<void(const SearchResult &)> &m_onPoints;
    SearchGoal m_goal;
    Situation m_shown;
    RoadmapModel m_model;
    RoadmapPlanner m_planner;
    std::size_t m_mostPlans;
    std::size_t m_holdingPlansTried = 0;
    std::map<Mix, SearchPoint> m_points;
    std::map<Mix, std::optional<Money>> m_expectedCosts;
    double m_shareDone = 0;
};

} // namespace

Situation situationOfSearch(const TrialRunner &runner, const MixSpace &space)
{
    Mix oneOfEach;
    std::ranges::transform(space.offers(), std::back_inserter(oneOfEach),
                           [](const Offer &offer) { return offer.isFirst ? 1 : 0; });
    const Scenario design = space.design(oneOfEach);
    return situationToShow(runner, std::array{&runner.baseline(), &design});
}

Result<std::vector<Mix>> everyMix(MixSpace &space)
{
    if (auto mixes = space.all(mostMixes, &Offer::isFirst))
        return std::move(*mixes);
    return fail(userText("There are more than {} affordable mixes, too many to try each. Choose fewer candidates, or "
                         "let the search pick the mixes.",
                         formatCount(mostMixes)));
}

Result<SearchResult> search(TrialRunner &runner, const Progress &progress,
                            const std::function<void(const SearchResult &)> &onPoints)
{
    return MixSpace::make(runner.baseline(), &runner.capacity()).and_then([&](MixSpace space) {
        return Search(runner, std::move(space), progress, onPoints).run();
    });
}

std::vector<const SearchPoint *> frontierOf(const SearchResult &result)
{
    std::vector<const SearchPoint *> frontier;
    double most = 0;
    for (const SearchPoint &point : result.points) {
        if (const double headroom = estimateOf(point.evaluation.headrooms).mean; headroom > most) {
            frontier.push_back(&point);
            most = headroom;
        }
    }
    return frontier;
}

std::vector<const SearchPoint *> shortlistOf(const SearchResult &result)
{
    const SearchPoint &best = result.bestPoint();
    std::vector<const SearchPoint *> points;
    points.reserve(result.points.size());
    for (const SearchPoint &point : result.points)
        points.push_back(&point);
    std::ranges::stable_sort(points, {}, [&](const SearchPoint *point) {
        const Evaluation &own = point->evaluation;
        const bool byCost = result.goal == SearchGoal::LeastCost && best.evaluation.shareWithinTarget > 0;
        return std::tuple(point != &best, runsMoreWork(best.evaluation, own),
                          byCost ? -own.shareWithinTarget
                                 : badnessOf(result.goal, estimateOf(figuresFor(result.goal, own)).mean));
    });
    points.resize(std::min(points.size(), mostListed));
    for (const std::size_t place : {result.cheapestWithinTarget.value_or(0), std::size_t{0}}) {
        if (std::ranges::count(points, &result.points[place]) == 0)
            points.push_back(&result.points[place]);
    }
    return points;
}

} // namespace corehour
