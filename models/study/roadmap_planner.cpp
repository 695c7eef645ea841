#include "models/study/roadmap_planner.h"

#include "models/core/host_list.h"

#include <cmath>

namespace corehour {

namespace {

constexpr std::int64_t stepsToABudget = 24;
/// In strain, or in the logarithm of the headroom. The last steps of money are dropped while they bring less together.
constexpr double negligibleGain = 0.01;
/// A guess may be off by so much, in strain and in pressure.
constexpr double doubtOfStrain = 0.25;
constexpr double doubtOfPressure = 1.03;
constexpr int mostTrades = 6;
constexpr int mostPacks = maxNodeCount;

/// The least cost wants as much as before, and the other goals all that there is money for.
int packsInTrade(const Offer &less, int fewer, const Offer &more, int paidFor, SearchGoal goal)
{
    const int asMuch = less.groupId == more.groupId
                           ? fewer
                           : static_cast<int>(std::lround(fewer * less.packPrice.amount() / more.packPrice.amount()));
    return goal == SearchGoal::LeastCost ? std::min(paidFor, asMuch) : paidFor;
}

} // namespace

RoadmapPlanner::RoadmapPlanner(MixSpace &space, const RoadmapModel &model, SearchGoal goal)
    : m_space(space)
    , m_model(model)
    , m_goal(goal)
{
    for (std::size_t offer = 0; offer < space.offers().size(); ++offer) {
        if (!space.offers()[offer].isSwitchOff && space.offers()[offer].date <= model.days().back())
            m_purchases.push_back(offer);
    }
}

/// The headroom follows only the worst pool, so a little of the strain lets a step help one of two that are as bad.
double RoadmapPlanner::badnessByGuess(const Mix &mix) const
{
    constexpr double hint = 0.1;
    const RoadmapModel::Guess guess = m_model.guess(mix);
    return m_goal == SearchGoal::MostLoad ? -usualSteepness * std::log(guess.headroom) + hint * guess.strain
                                          : guess.strain;
}

double RoadmapPlanner::costOf(const Mix &mix)
{
    double cost = 0;
    for (std::size_t offer = 0; offer < mix.size(); ++offer)
        cost += mix[offer] > 0 ? mix[offer] * m_space.costOfPack(offer) : 0;
    return cost;
}

int RoadmapPlanner::stepOf(std::size_t offer) const
{
    return static_cast<int>(std::clamp<std::int64_t>(
        m_space.budget().cents / stepsToABudget / m_space.offers()[offer].packPrice.cents, 1, mostPacks));
}

/// An offer is closed once no further pack of it fits.
std::optional<Mix> RoadmapPlanner::nextStep(const Mix &mix, std::set<std::size_t> &closed)
{
    const double now = badnessByGuess(mix);
    std::vector<std::pair<double, std::size_t>> byValue;
    for (const std::size_t offer : m_purchases) {
        if (closed.contains(offer))
            continue;
        Mix larger = mix;
        larger[offer] += stepOf(offer);
        if (const double gain = now - badnessByGuess(larger); gain > 0)
            byValue.emplace_back(-gain / (stepOf(offer) * m_space.offers()[offer].packPrice.amount()), offer);
    }
    std::ranges::sort(byValue);
    for (const auto &[value, offer] : byValue) {
        Mix larger = mix;
        larger[offer] += m_space.roomFor(mix, offer, stepOf(offer));
        if (larger != mix)
            return larger;
        closed.insert(offer);
    }
    return std::nullopt;
}

std::vector<Mix> RoadmapPlanner::stepsToBest()
{
    std::vector<Mix> steps{m_space.nothing()};
    std::set<std::size_t> closed;
    while (const auto next = nextStep(steps.back(), closed))
        steps.push_back(*next);
    // Steps of money pass over a dear pack that is worth more than the cheap ones together.
    for (int trade = 0; trade < mostTrades; ++trade) {
        const std::vector<Mix> others = tradesOf(steps.back());
        const auto best = std::ranges::min_element(others, {}, [this](const Mix &mix) { return badnessByGuess(mix); });
        if (best == others.end() || badnessByGuess(*best) > badnessByGuess(steps.back()) - negligibleGain
            || !m_space.fits(*best))
            break;
        steps.back() = *best;
    }
    const double best = badnessByGuess(steps.back());
    while (steps.size() > 1 && badnessByGuess(steps[steps.size() - 2]) <= best + negligibleGain)
        steps.pop_back();
    return steps;
}

/// Less of one offer, or more, or less of one and as much more of another as that pays for. They may not fit.
std::vector<Mix> RoadmapPlanner::tradesOf(const Mix &mix)
{
    const std::vector<Offer> &offers = m_space.offers();
    const double withInfrastructure =
        m_space.priceOfNodes(mix) > Money() && m_space.fits(mix)
            ? (m_space.priceOf(mix) - m_space.priceOf(m_space.nothing())).amount() / m_space.priceOfNodes(mix).amount()
            : 1;
    const double spare =
        (m_space.budget() - m_space.priceOf(m_space.nothing())).amount() / std::max(withInfrastructure, 1.0)
        - m_space.priceOfNodes(mix).amount();
    std::set<Mix> trades;
    const auto add = [&](std::size_t less, int fewer, std::size_t more, int added) {
        Mix trade = mix;
        trade[less] -= fewer;
        trade[more] += added;
        if (trade[less] >= 0 && trade != mix)
            trades.insert(std::move(trade));
    };
    for (const std::size_t more : m_purchases) {
        const double price = offers[more].packPrice.amount();
        add(more, 0, more, std::min(stepOf(more), static_cast<int>(std::max(spare, 0.0) / price)));
        for (const std::size_t less : m_purchases) {
            const double saved = offers[less].packPrice.amount();
            const int forOnePack = static_cast<int>(std::ceil(std::max(price - spare, 1.0) / saved));
            for (const int fewer : {1, stepOf(less), forOnePack, 2 * forOnePack, mix[less] / 4, mix[less]}) {
                const int paidFor = static_cast<int>(std::clamp<double>((spare + fewer * saved) / price, 0, mostPacks));
                if (fewer == 0 || fewer > mix[less])
                    continue;
                add(less, fewer, more,
                    less == more ? 0 : packsInTrade(offers[less], fewer, offers[more], paidFor, m_goal));
            }
        }
    }
    return {trades.begin(), trades.end()};
}

/// A purchase waits only where it could not be made sooner, or would not help sooner.
Mix RoadmapPlanner::broughtForward(Mix mix)
{
    const std::vector<Offer> &offers = m_space.offers();
    for (const std::size_t later : m_purchases) {
        for (const std::size_t sooner : m_purchases) {
            if (mix[later] == 0 || offers[sooner].groupId != offers[later].groupId
                || offers[sooner].date >= offers[later].date)
                continue;
            Mix moved = mix;
            moved[sooner] += std::exchange(moved[later], 0);
            if (badnessByGuess(moved) < badnessByGuess(mix) - negligibleGain && m_space.fits(moved))
                mix = std::move(moved);
        }
    }
    return mix;
}

bool RoadmapPlanner::putsOffPartOf(const Mix &other, const Mix &mix) const
{
    std::map<std::string_view, int> addedPacks;
    for (const std::size_t offer : m_purchases)
        addedPacks[m_space.offers()[offer].groupId] += other[offer] - mix[offer];
    return std::ranges::all_of(addedPacks, [](const auto &entry) { return entry.second == 0; })
           && badnessByGuess(other) >= badnessByGuess(mix);
}

std::vector<Mix> RoadmapPlanner::neighboursOf(const Mix &mix)
{
    const RoadmapModel::Guess own = m_model.guess(mix);
    const bool seeksCheaper = m_goal == SearchGoal::LeastCost && own.shareWithinTarget == 1;
    const double ownBadness = badnessByGuess(mix);
    std::vector<std::pair<std::pair<double, double>, Mix>> promising;
    for (Mix &other : tradesOf(mix)) {
        if (m_goal != SearchGoal::LeastCost || own.shareWithinTarget == 0) {
            if (const double badness = badnessByGuess(other); badness <= ownBadness + doubtOfStrain)
                promising.emplace_back(std::pair(badness, 0), std::move(other));
            continue;
        }
        const RoadmapModel::Guess guess = m_model.guess(other);
        const bool isCheaper = costOf(other) < costOf(mix);
        // The guess does not know that one pool's jobs may sit on another's nodes, so these come last and not never.
        if (seeksCheaper && isCheaper && guess.worstPressure > doubtOfPressure)
            promising.emplace_back(std::pair(1, -costOf(other)), std::move(other));
        else if (seeksCheaper ? isCheaper
                              : guess.shareWithinTarget > own.shareWithinTarget
                                    || (isCheaper && guess.shareWithinTarget == own.shareWithinTarget))
            promising.emplace_back(std::pair(-guess.shareWithinTarget, costOf(other)), std::move(other));
    }
    std::ranges::sort(promising);
    constexpr std::size_t mostNeighbours = 40;
    std::vector<Mix> neighbours;
    for (auto &[order, other] : promising) {
        if (neighbours.size() == mostNeighbours || !m_space.fits(other))
            continue;
        if (Mix next = m_goal == SearchGoal::LeastCost ? other : broughtForward(other);
            std::ranges::count(neighbours, next) == 0)
            neighbours.push_back(std::move(next));
    }
    // One that only puts a purchase off can save a little at best, so a search that has few plans to spend tries
    // others.
    if (m_goal != SearchGoal::LeastCost)
        std::ranges::stable_partition(neighbours, [&](const Mix &other) { return !putsOffPartOf(other, mix); });
    return neighbours;
}

/// Buys enough of one offer for all the days until more could come; or else what comes nearest to that.
void RoadmapPlanner::relieve(Mix &mix, std::size_t pool, std::size_t when, double mostPressure)
{
    const std::vector<Date> &days = m_model.days();
    const std::vector<Offer> &offers = m_space.offers();
    std::size_t end = days.size();
    for (const std::size_t offer : m_purchases) {
        if (offers[offer].date > days[when] && m_model.gainOf(offer, pool) > 0)
            end = std::min<std::size_t>(end, std::ranges::lower_bound(days, offers[offer].date) - days.begin());
    }
    const auto daysMissedWith = [&](const Mix &tried) {
        std::size_t missed = 0;
        for (std::size_t each = when; each < end; ++each)
            missed += m_model.pressureOn(tried, pool, each) > mostPressure ? 1 : 0;
        return missed;
    };
    // A later day wins a tie, as more is known by then.
    std::tuple<std::size_t, double, Seconds> best{daysMissedWith(mix), 0, 0};
    const Mix before = mix;
    for (const std::size_t offer : m_purchases) {
        if (offers[offer].date > days[when] || m_model.gainOf(offer, pool) <= 0)
            continue;
        const auto with = [&](int packs) {
            Mix tried = before;
            tried[offer] += packs;
            return tried;
        };
        const auto affordable =
            static_cast<int>(std::min<std::int64_t>(m_space.budget().cents / offers[offer].packPrice.cents, mostPacks));
        const int enough = largestWhere(affordable, [&](int packs) { return daysMissedWith(with(packs)) > 0; }) + 1;
        if (std::get<0>(best) == 0 && enough * m_space.costOfPack(offer) > std::get<1>(best))
            continue;
        const int packs = m_space.roomFor(before, offer, enough);
        if (const std::tuple tried{daysMissedWith(with(packs)), packs * m_space.costOfPack(offer),
                                   -startOf(offers[offer].date)};
            packs > 0 && tried < best) {
            best = tried;
            mix = with(packs);
        }
    }
}

Mix RoadmapPlanner::holdingFrom(Mix mix, double mostPressure)
{
    std::vector<std::optional<Mix>> failedWith(m_model.pools().back() + 1);
    for (std::size_t when = 0; when < m_model.days().size(); ++when) {
        const bool bringsOffers = std::ranges::count(m_space.offers(), m_model.days()[when], &Offer::date) > 0
                                  || m_model.days()[when].month == 1;
        for (const std::size_t pool : m_model.pools()) {
            if (m_model.pressureOn(mix, pool, when) <= mostPressure || (failedWith[pool] == mix && !bringsOffers))
                continue;
            relieve(mix, pool, when, mostPressure);
            failedWith[pool] = m_model.pressureOn(mix, pool, when) > mostPressure ? std::optional(mix) : std::nullopt;
        }
    }
    return mix;
}

/// Only where running the nodes costs more than buying and running as much new capacity.
bool RoadmapPlanner::isWorthSwitchingOff(std::size_t offer)
{
    double replacement = 0;
    for (const std::size_t pool : m_model.pools()) {
        double least = m_model.gainOf(offer, pool) < 0 ? std::numeric_limits<double>::infinity() : 0;
        for (const std::size_t other : m_purchases) {
            if (m_space.offers()[other].date <= m_space.offers()[offer].date && m_model.gainOf(other, pool) > 0)
                least = std::min(least, -m_model.gainOf(offer, pool) / m_model.gainOf(other, pool)
                                            * m_space.costOfPack(other));
        }
        replacement = std::max(replacement, least);
    }
    return replacement > 0 && -m_space.costOfPack(offer) > replacement;
}

Mix RoadmapPlanner::cheapestHolding(double mostPressure)
{
    Mix switchedOff = m_space.nothing();
    Mix best = holdingFrom(switchedOff, mostPressure);
    for (std::size_t offer = 0; offer < best.size(); ++offer) {
        if (!m_space.offers()[offer].isSwitchOff || !isWorthSwitchingOff(offer))
            continue;
        switchedOff[offer] = 1;
        const Mix tried = holdingFrom(switchedOff, mostPressure);
        if (m_model.guess(tried).shareWithinTarget >= m_model.guess(best).shareWithinTarget
            && costOf(tried) < costOf(best))
            best = tried;
        else
            switchedOff[offer] = 0;
    }
    return best;
}

} // namespace corehour
