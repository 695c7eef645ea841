#include "models/study/search.h"

#include "models/analysis/cost/cost.h"
#include "models/core/parallel.h"
#include "models/core/quantity_text.h"
#include "models/study/growth.h"
#include "models/study/ranking.h"
#include "models/study/successive_halving.h"

#include <numeric>
#include <ranges>
#include <set>

namespace corehour {

namespace {

/// The most mixes that an exhaustive search takes on.
constexpr std::size_t mostMixes = 20'000;
constexpr std::size_t firstField = 24;
constexpr std::size_t finalistCount = 4;
constexpr std::size_t frontierReplicas = 4;
constexpr std::size_t mostFinalistsListed = 8;
/// The search for the least cost ends when it has the outlay to within one part in so many.
constexpr std::int64_t outlayResolution = 32;
constexpr int frontierSteps = 4;

/// Those that a replay might yet show to be the cheapest, by their costs at the expected use.
void keepCheapestFew(std::vector<Contender> &leaders)
{
    constexpr double mostMisjudged = 1.1;
    sortByCost(leaders);
    const bool allAreKnown =
        std::ranges::all_of(leaders, [](const Contender &one) { return one.wholeLifeCost.has_value(); });
    leaders.resize(allAreKnown ? std::min(leaders.size(), finalistCount) : 1);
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
        , m_order(finalOrder(runner, m_space))
        , m_halving(runner, m_space, m_order.situation, progress.stop)
    {
    }

    Result<SearchResult> run()
    {
        const Mix nothing = m_space.nothing();
        const auto finalists =
            confirm({nothing}, 0.05)
                .and_then([&] { return placeOnFrontier({nothing}, 0.1); })
                .and_then([&]() -> Result<std::vector<Mix>> {
                    if (!m_space.fits(nothing, m_space.mostOutlay()))
                        return std::vector<Mix>();
                    return m_runner.baseline().search.isExhaustive ? everyMix(m_space) : pickFinalists();
                });
        return finalists.and_then([&](const std::vector<Mix> &mixes) { return confirm(mixes, 0.8); })
            .and_then([&] { return chooseBest(); })
            .and_then([&] { return placeOnFrontier(frontierMixes(), 0.97); })
            .and_then([&] { return finish(); });
    }

private:
    Result<std::vector<Mix>> pickFinalists()
    {
        const Money outlay = m_space.mostOutlay();
        const Status aimed = m_goal == SearchGoal::MostLoad ? raceAtTheLimit() : Status();
        auto leaders = aimed.and_then([&] { return race(m_space.spread(firstField, outlay), 0.35); })
                           .and_then([&](const std::vector<Mix> &field) { return climb(field, outlay, 0.5); });
        if (!leaders)
            return leaders;
        const auto cheaper =
            m_goal == SearchGoal::LeastCost ? descendToTarget(leaders->front()) : trim(leaders->front());
        return cheaper.map([&](const std::vector<Mix> &mixes) {
            leaders->insert(leaders->end(), mixes.begin(), mixes.end());
            return *leaders;
        });
    }

    /// Which mix carries the most shows best at a load that an even mix just carries.
    Status raceAtTheLimit()
    {
        const Mix even = m_space.fill(std::vector<double>(m_space.candidates().size(), 1), m_space.mostOutlay());
        return m_halving.aimAtLimitOf(even);
    }

    Result<std::vector<Mix>> race(const std::vector<Mix> &field, double shareDone)
    {
        return m_halving.run(field, finalistCount, stepTo(shareDone), [this] { announce(); });
    }

    /// Trades between the candidates, in ever smaller steps, for as long as the leader changes.
    Result<std::vector<Mix>> climb(std::vector<Mix> leaders, Money outlay, double shareDone)
    {
        constexpr double firstPart = 1.0 / 8;
        constexpr double lastPart = 1.0 / 64;
        std::set<Mix> tried;
        for (double part = firstPart; part >= lastPart;) {
            std::vector<Mix> field = leaders;
            for (const Mix &mix : m_space.neighbours(leaders.front(), part, outlay)) {
                if (tried.insert(mix).second && std::ranges::count(field, mix) == 0)
                    field.push_back(mix);
            }
            const auto next = race(field, std::midpoint(m_shareDone, shareDone));
            if (!next)
                return failureOf(next);
            part /= next->front() == leaders.front() ? 2 : 1;
            leaders = *next;
        }
        return leaders;
    }

    /// The smaller mixes that may do as well: the leader without one of its candidates, or scaled down.
    Result<std::vector<Mix>> trim(const Mix &leader)
    {
        std::vector<Mix> smaller = scaledDown(leader);
        for (std::size_t index = 0; index < leader.size(); ++index) {
            Mix without = leader;
            if (std::exchange(without[index], 0) > 0 && m_space.fits(without, m_space.mostOutlay()))
                smaller.push_back(without);
        }
        return m_halving.nearlyAsGoodAs(leader, smaller, stepTo(0.55));
    }

    /// Halves the gap between an outlay that meets the target and one that does not. As the short replicas may err,
    /// the mixes on both sides go on to the final.
    Result<std::vector<Mix>> descendToTarget(Mix leader)
    {
        std::vector<Mix> passed;
        std::vector<Mix> failed;
        Money enough = m_space.outlayOf(leader);
        Money tooLittle = m_space.outlayOf(m_space.nothing());
        const auto targetMet = [this](const Mix &mix) { return meetsTarget(m_halving.evaluationOf(mix), demand()); };
        const bool needsSearch =
            targetMet(leader)
            && (!meetsTarget(m_points.at(m_space.nothing()).evaluation, demand())
                || runsMoreWork(m_halving.evaluationOf(leader), m_points.at(m_space.nothing()).evaluation));
        const Money leastStep =
            std::ranges::min(m_space.candidates(), {}, &MixSpace::Candidate::packOutlay).packOutlay();
        while (needsSearch && enough - tooLittle > std::max(leastStep, Money{enough.cents / outlayResolution})) {
            const Money outlay{std::midpoint(tooLittle.cents, enough.cents)};
            std::vector<Mix> field = m_space.spread(m_space.candidates().size(), outlay);
            field.push_back(m_space.fill(m_space.spendingOf(leader), outlay));
            const auto best = race(field, m_shareDone).and_then([&](const std::vector<Mix> &first) {
                return climb({first.front()}, outlay, 0.65);
            });
            if (!best)
                return failureOf(best);
            const bool isEnough =
                targetMet(best->front())
                && !runsMoreWork(m_halving.evaluationOf(leader), m_halving.evaluationOf(best->front()));
            (isEnough ? passed : failed).push_back(best->front());
            if (isEnough) {
                leader = best->front();
                enough = m_space.outlayOf(leader);
            } else {
                tooLittle = outlay;
            }
        }
        passed.insert(passed.end(), failed.end() - std::min<std::ptrdiff_t>(2, std::ssize(failed)), failed.end());
        return passed;
    }

    std::vector<Mix> scaledDown(const Mix &mix)
    {
        std::vector<Mix> mixes;
        for (int step = 1; step < frontierSteps; ++step) {
            Mix part = mix;
            for (int &packs : part)
                packs = static_cast<int>(std::lround(static_cast<double>(packs) * step / frontierSteps));
            if (part != mix && m_space.fits(part, m_space.mostOutlay()))
                mixes.push_back(part);
        }
        return mixes;
    }

    std::vector<Mix> frontierMixes()
    {
        std::vector<Mix> mixes = scaledDown(m_best);
        mixes.push_back(m_best);
        // Where buying less is best, the frontier still shows what the whole budget would bring.
        const auto dearest = std::ranges::max(m_points | std::views::values, {}, &SearchPoint::price);
        if (m_space.priceOf(m_best).amount() < 0.75 * dearest.price.amount())
            mixes.push_back(dearest.mix);
        return mixes;
    }

    Result<std::vector<Evaluation>> evaluateMixes(const std::vector<Mix> &mixes, const EvaluationOrder &order,
                                                  const Progress &progress)
    {
        return evaluate(
            m_runner, mixes.size(), [&](std::size_t index) { return m_space.design(mixes[index]); }, order, progress);
    }

    Status confirm(std::vector<Mix> mixes, double shareDone)
    {
        std::ranges::sort(mixes);
        mixes.erase(std::ranges::unique(mixes).begin(), mixes.end());
        std::erase_if(mixes, [this](const Mix &mix) { return m_points.contains(mix); });
        return evaluateMixes(mixes, m_order, stepTo(shareDone)).map([&](const std::vector<Evaluation> &evaluations) {
            for (std::size_t index = 0; index < mixes.size(); ++index)
                m_points[mixes[index]] = pointFor(mixes[index], evaluations[index], true);
            announce();
        });
    }

    /// One at a time, so that each is drawn when it is known.
    Status placeOnFrontier(const std::vector<Mix> &mixes, double shareDone)
    {
        EvaluationOrder order{m_order.situation, m_order.replicas, true, true};
        order.replicas.resize(std::min(order.replicas.size(), frontierReplicas));
        for (std::size_t index = 0; index < mixes.size(); ++index) {
            const double step = (shareDone - m_shareDone) / static_cast<double>(mixes.size() - index);
            const auto evaluations = evaluateMixes({mixes[index]}, order, stepTo(m_shareDone + step));
            if (!evaluations)
                return failureOf(evaluations);
            Evaluation &known = m_points.try_emplace(mixes[index], pointFor(mixes[index], evaluations->front(), false))
                                    .first->second.evaluation;
            if (known.loads.empty())
                known.loads = evaluations->front().loads;
            announce();
        }
        return {};
    }

    Status chooseBest()
    {
        std::vector<SearchPoint *> points;
        std::vector<Contender> contenders;
        for (SearchPoint &point : m_points | std::views::values) {
            contenders.push_back({points.size(), &point.evaluation, point.price});
            points.push_back(&point);
        }
        std::vector<Contender> leaders =
            leadersOf(contenders, m_goal, demand(), m_points.at(m_space.nothing()).evaluation);
        const auto designOf = [&](const Contender &one) { return m_space.design(points[one.place]->mix); };
        for (Contender &leader : leaders)
            leader.wholeLifeCost = costOf(designOf(leader), m_runner.baseline()).total;
        keepCheapestFew(leaders);

        // The comparison costs an option by its replay of the history, so the last word is by that here too.
        const auto costByReplay = [&](std::size_t index, const Progress &own) {
            const Scenario design = designOf(leaders[index]);
            return m_runner.useOnHistory(design, own.stop).map([&](const ClusterUse &use) {
                leaders[index].wholeLifeCost = costOf(design, m_runner.baseline(), use).total;
                points[leaders[index].place]->wholeLifeCost = leaders[index].wholeLifeCost;
            });
        };
        const bool costMatters =
            leaders.front().wholeLifeCost && (leaders.size() > 1 || m_goal == SearchGoal::LeastCost);
        return forEachInParallel(costMatters ? leaders.size() : 0, costByReplay, {m_progress.stop}, m_runner.threads())
            .map([&] {
                sortByCost(leaders);
                m_best = points[leaders.front().place]->mix;
            });
    }

    Result<SearchResult> finish()
    {
        return m_runner.runHistory(m_space.design(m_best), m_progress.stop).map([&](const TrialResult &onHistory) {
            SearchResult result = soFar();
            result.best = std::ranges::find(result.points, m_best, &SearchPoint::mix) - result.points.begin();
            result.bestOnHistory = onHistory;
            result.limits = m_space.limitsOn(m_best);
            result.simulations = m_runner.simulations();
            result.simulatedJobs = m_runner.simulatedJobs();
            m_progress.report(1);
            return result;
        });
    }

    SearchPoint pointFor(const Mix &mix, const Evaluation &evaluation, bool isConfirmed)
    {
        return {mix, m_space.changesFor(mix), m_space.priceOf(mix), {}, evaluation, isConfirmed};
    }

    SearchResult soFar()
    {
        SearchResult result{m_goal, {m_order.situation, m_runner.source(), m_order.replicas}, m_space.candidates()};
        std::ranges::copy(m_points | std::views::values, std::back_inserter(result.points));
        for (const auto &[mix, evaluation] : m_halving.evaluations()) {
            // Where the race ran at another load, its waits cannot stand beside the others.
            if (!m_points.contains(mix))
                result.points.push_back(
                    pointFor(mix, m_goal == SearchGoal::MostLoad ? Evaluation() : evaluation, false));
        }
        std::ranges::stable_sort(result.points, {}, &SearchPoint::price);
        return result;
    }

    void announce()
    {
        if (m_onPoints)
            m_onPoints(soFar());
    }

    Progress stepTo(double shareDone) { return partOf(m_progress, std::exchange(m_shareDone, shareDone), shareDone); }
    const Demand &demand() const { return m_runner.baseline().demand; }

    TrialRunner &m_runner;
    MixSpace m_space;
    const Progress &m_progress;
    const std::function<void(const SearchResult &)> &m_onPoints;
    SearchGoal m_goal;
    EvaluationOrder m_order;
    SuccessiveHalving m_halving;
    /// Those that have run on the study's own replicas.
    std::map<Mix, SearchPoint> m_points;
    Mix m_best;
    double m_shareDone = 0;
};

} // namespace

EvaluationOrder finalOrder(const TrialRunner &runner, const MixSpace &space)
{
    const Scenario withEachCandidate = space.design(Mix(space.candidates().size(), 1));
    return {situationToJudge(std::array{&runner.baseline(), &withEachCandidate}), runner.replicas(), true,
            runner.baseline().search.goal == SearchGoal::MostLoad};
}

Result<std::vector<Mix>> everyMix(MixSpace &space)
{
    if (auto mixes = space.all(mostMixes, space.mostOutlay()))
        return std::move(*mixes);
    return fail(userText("There are more than {} affordable mixes, too many to try each. Choose fewer candidates, or "
                         "let the search pick the mixes.",
                         formatCount(mostMixes)));
}

Result<SearchResult> search(TrialRunner &runner, const Progress &progress,
                            const std::function<void(const SearchResult &)> &onPoints)
{
    return MixSpace::make(runner.baseline()).and_then([&](MixSpace space) {
        return Search(runner, std::move(space), progress, onPoints).run();
    });
}

std::vector<const SearchPoint *> frontierOf(const SearchResult &result)
{
    std::vector<const SearchPoint *> frontier;
    double most = 0;
    for (const SearchPoint &point : result.points) {
        const double load = point.evaluation.loads.empty() ? 0 : estimateOf(point.evaluation.loads).mean;
        if (load > most) {
            frontier.push_back(&point);
            most = load;
        }
    }
    return frontier;
}

Estimate gapToBest(const SearchPoint &point, const SearchResult &result)
{
    return differenceOf(figuresFor(result.goal, point.evaluation),
                        figuresFor(result.goal, result.bestPoint().evaluation));
}

std::vector<const SearchPoint *> shortlistOf(const SearchResult &result)
{
    std::vector<const SearchPoint *> points;
    for (const SearchPoint &point : result.points) {
        if (point.isConfirmed)
            points.push_back(&point);
    }
    std::ranges::stable_sort(points, {}, [&](const SearchPoint *point) {
        return std::tuple(point != &result.bestPoint(), runsMoreWork(result.bestPoint().evaluation, point->evaluation),
                          badnessOf(result.goal, gapToBest(*point, result).mean));
    });
    points.resize(std::min(points.size(), mostFinalistsListed));
    for (const SearchPoint &point : result.points | std::views::reverse) {
        if (!point.evaluation.loads.empty() && std::ranges::count(points, &point) == 0
            && (result.goal != SearchGoal::MostLoad || &point == &result.points.front()))
            points.push_back(&point);
    }
    return points;
}

} // namespace corehour
