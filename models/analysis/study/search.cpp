#include "models/analysis/study/search.h"

#include "models/analysis/study/choice.h"
#include "models/analysis/study/growth.h"
#include "models/analysis/study/race.h"
#include "models/core/parallel.h"
#include "models/core/quantity_text.h"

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
constexpr int budgetHalvings = 5;
constexpr int frontierSteps = 4;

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
                    if (!m_space.fits(nothing, m_space.budget()))
                        return std::vector<Mix>();
                    return m_runner.baseline().search.isExhaustive ? everyMix(m_space) : pickFinalists();
                });
        return finalists.and_then([&](const std::vector<Mix> &mixes) { return confirm(mixes, 0.8); })
            .and_then([&] { return placeOnFrontier(frontierMixes(), 0.97); })
            .and_then([&] { return finish(); });
    }

private:
    Result<std::vector<Mix>> pickFinalists()
    {
        const Money budget = m_space.budget();
        const Status aimed = m_goal == SearchGoal::MostLoad ? raceAtTheLimit() : Status();
        auto leaders = aimed.and_then([&] { return race(m_space.spread(firstField, budget), 0.35); })
                           .and_then([&](const std::vector<Mix> &field) { return climb(field, budget, 0.5); });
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
        const Mix even = m_space.fill(std::vector<double>(m_space.candidates().size(), 1), m_space.budget());
        return m_halving.aimAtLimitOf(even);
    }

    Result<std::vector<Mix>> race(const std::vector<Mix> &field, double shareDone)
    {
        return m_halving.run(field, finalistCount, stepTo(shareDone), [this] { announce(); });
    }

    /// Trades between the candidates, in ever smaller steps, for as long as the leader changes.
    Result<std::vector<Mix>> climb(std::vector<Mix> leaders, Money budget, double shareDone)
    {
        constexpr double firstPart = 1.0 / 8;
        constexpr double lastPart = 1.0 / 64;
        std::set<Mix> tried;
        for (double part = firstPart; part >= lastPart;) {
            std::vector<Mix> field = leaders;
            for (const Mix &mix : m_space.neighbours(leaders.front(), part, budget)) {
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
            if (std::exchange(without[index], 0) > 0 && m_space.fits(without, m_space.budget()))
                smaller.push_back(without);
        }
        return m_halving.nearlyAsGoodAs(leader, smaller, stepTo(0.55));
    }

    /// Halves the gap between a budget that meets the target and one that does not. As the short replicas may err,
    /// the mixes on both sides go on to the final.
    Result<std::vector<Mix>> descendToTarget(Mix leader)
    {
        std::vector<Mix> passed;
        std::vector<Mix> failed;
        Money enough = m_space.priceOf(leader);
        Money tooLittle = m_space.priceOf(m_space.nothing());
        const auto targetMet = [this](const Mix &mix) { return meetsTarget(m_halving.appraisalOf(mix), demand()); };
        const bool needsSearch =
            targetMet(leader)
            && (!meetsTarget(m_points.at(m_space.nothing()).appraisal, demand())
                || runsMoreWork(m_halving.appraisalOf(leader), m_points.at(m_space.nothing()).appraisal));
        for (int halving = 0; needsSearch && halving < budgetHalvings; ++halving) {
            const Money budget{std::midpoint(tooLittle.cents, enough.cents)};
            std::vector<Mix> field = m_space.spread(m_space.candidates().size(), budget);
            field.push_back(m_space.fill(m_space.spendingOf(leader), budget));
            const auto best = race(field, m_shareDone).and_then([&](const std::vector<Mix> &first) {
                return climb({first.front()}, budget, 0.65);
            });
            if (!best)
                return failureOf(best);
            const bool isEnough = targetMet(best->front())
                                  && !runsMoreWork(m_halving.appraisalOf(leader), m_halving.appraisalOf(best->front()));
            (isEnough ? passed : failed).push_back(best->front());
            if (isEnough) {
                leader = best->front();
                enough = m_space.priceOf(leader);
            } else {
                tooLittle = budget;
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
            if (part != mix && m_space.fits(part, m_space.budget()))
                mixes.push_back(part);
        }
        return mixes;
    }

    std::vector<Mix> frontierMixes()
    {
        const Mix best = bestMix();
        std::vector<Mix> mixes = scaledDown(best);
        mixes.push_back(best);
        // Where buying less is best, the frontier still shows what the whole budget would bring.
        const auto dearest = std::ranges::max(m_points | std::views::values, {}, &SearchPoint::price);
        if (m_space.priceOf(best).amount() < 0.75 * dearest.price.amount())
            mixes.push_back(dearest.mix);
        return mixes;
    }

    Result<std::vector<Appraisal>> appraiseMixes(const std::vector<Mix> &mixes, const AppraisalOrder &order,
                                                 const Progress &progress)
    {
        return appraise(
            m_runner, mixes.size(), [&](std::size_t index) { return m_space.design(mixes[index]); }, order, progress);
    }

    Status confirm(std::vector<Mix> mixes, double shareDone)
    {
        std::ranges::sort(mixes);
        mixes.erase(std::ranges::unique(mixes).begin(), mixes.end());
        std::erase_if(mixes, [this](const Mix &mix) { return m_points.contains(mix); });
        return appraiseMixes(mixes, m_order, stepTo(shareDone)).map([&](const std::vector<Appraisal> &appraisals) {
            for (std::size_t index = 0; index < mixes.size(); ++index)
                m_points[mixes[index]] = pointFor(mixes[index], appraisals[index], true);
            announce();
        });
    }

    /// One at a time, so that each is drawn when it is known.
    Status placeOnFrontier(const std::vector<Mix> &mixes, double shareDone)
    {
        AppraisalOrder order{m_order.situation, m_order.replicas, true, true};
        order.replicas.resize(std::min(order.replicas.size(), frontierReplicas));
        for (std::size_t index = 0; index < mixes.size(); ++index) {
            const double step = (shareDone - m_shareDone) / static_cast<double>(mixes.size() - index);
            const auto appraisals = appraiseMixes({mixes[index]}, order, stepTo(m_shareDone + step));
            if (!appraisals)
                return failureOf(appraisals);
            Appraisal &known = m_points.try_emplace(mixes[index], pointFor(mixes[index], appraisals->front(), false))
                                   .first->second.appraisal;
            if (known.loads.empty())
                known.loads = appraisals->front().loads;
            announce();
        }
        return {};
    }

    Mix bestMix() const
    {
        std::vector<Contender> contenders;
        std::vector<const Mix *> mixes;
        for (const auto &[mix, point] : m_points) {
            if (point.isConfirmed) {
                contenders.push_back({point.price, &point.appraisal});
                mixes.push_back(&mix);
            }
        }
        return *mixes[choose(contenders, m_goal, demand(), m_points.at(m_space.nothing()).appraisal)];
    }

    Result<SearchResult> finish()
    {
        const Mix best = bestMix();
        return m_runner.runHistory(m_space.design(best), m_progress.stop).map([&](const TrialResult &onHistory) {
            SearchResult result = soFar();
            result.best = std::ranges::find(result.points, best, &SearchPoint::mix) - result.points.begin();
            result.bestOnHistory = onHistory;
            result.limits = m_space.limitsOn(best);
            result.simulations = m_runner.simulations();
            result.simulatedJobs = m_runner.simulatedJobs();
            m_progress.report(1);
            return result;
        });
    }

    SearchPoint pointFor(const Mix &mix, const Appraisal &appraisal, bool isConfirmed)
    {
        return {mix, m_space.nameOf(mix), m_space.changesFor(mix), m_space.priceOf(mix), appraisal, isConfirmed};
    }

    SearchResult soFar()
    {
        SearchResult result{m_goal, m_order.situation, m_runner.source(), m_order.replicas};
        std::ranges::copy(m_points | std::views::values, std::back_inserter(result.points));
        for (const auto &[mix, appraisal] : m_halving.appraisals()) {
            // Where the race ran at another load, its waits cannot stand beside the others.
            if (!m_points.contains(mix))
                result.points.push_back(pointFor(mix, m_goal == SearchGoal::MostLoad ? Appraisal() : appraisal, false));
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
    AppraisalOrder m_order;
    SuccessiveHalving m_halving;
    /// Those that have run on the study's own replicas.
    std::map<Mix, SearchPoint> m_points;
    double m_shareDone = 0;
};

} // namespace

AppraisalOrder finalOrder(const TrialRunner &runner, const MixSpace &space)
{
    const Scenario withEachCandidate = space.design(Mix(space.candidates().size(), 1));
    return {situationToJudge(std::array{&runner.baseline(), &withEachCandidate}), runner.replicas(), true,
            runner.baseline().search.goal == SearchGoal::MostLoad};
}

Result<std::vector<Mix>> everyMix(MixSpace &space)
{
    if (auto mixes = space.all(mostMixes, space.budget()))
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
        const double load = point.appraisal.loads.empty() ? 0 : estimateOf(point.appraisal.loads).mean;
        if (load > most) {
            frontier.push_back(&point);
            most = load;
        }
    }
    return frontier;
}

} // namespace corehour
