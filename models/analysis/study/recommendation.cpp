#include "models/analysis/study/recommendation.h"

#include "models/analysis/design_tables.h"
#include "models/analysis/study/assessment.h"
#include "models/analysis/study/choice.h"
#include "models/scenario/room/room_limits.h"

#include <numeric>

namespace corehour {

namespace {

/// All that an option's prices decide.
struct Standing {
    std::optional<double> budgeted;
    std::optional<double> total;
};
using Standings = std::vector<Standing>;

Standings standingsOf(const Comparison &comparison)
{
    Standings standings;
    for (const Outcome &outcome : comparison.options)
        standings.push_back(
            {numberOf(budgetedPrice(outcome.design.scenario, baselineOf(comparison))), numberOf(outcome.cost.total)});
    return standings;
}

/// A limit that the baseline breaks as badly is no reason to rule an option out.
Names roomExclusions(const Comparison &comparison)
{
    const std::vector<LimitCheck> today = checkLimits(baselineOf(comparison));
    Names exclusions;
    for (const Outcome &outcome : comparison.options) {
        std::string &reason = exclusions.emplace_back();
        for (const LimitCheck &broken : brokenLimits(outcome.design.scenario)) {
            if (reason.empty()
                && broken.excess() > std::ranges::find(today, broken.limit, &LimitCheck::limit)->excess())
                reason = limitText(broken);
        }
    }
    return exclusions;
}

class Judge
{
public:
    explicit Judge(const Comparison &comparison)
        : m_comparison(comparison)
        , m_brief(baselineOf(comparison).search)
        , m_roomExclusions(roomExclusions(comparison))
    {
    }

    std::string exclusionOf(std::size_t option, const Standing &standing) const
    {
        if (option == 0 || !m_brief.budget)
            return m_roomExclusions[option];
        if (!standing.budgeted)
            return userText("Its price is unknown, so it cannot be held against the budget.");
        if (const Money over = Money::fromAmount(*standing.budgeted) - *m_brief.budget; over > Money())
            return userText("It is {} over the budget.", moneyText(over, m_comparison.study()));
        return m_roomExclusions[option];
    }

    std::optional<std::size_t> winner(const Standings &standings, std::optional<std::size_t> without = {}) const
    {
        const bool totalsAreKnown =
            std::ranges::all_of(standings, [](const Standing &one) { return one.total.has_value(); });
        std::vector<Contender> contenders;
        std::vector<std::size_t> options;
        for (std::size_t option = 0; option < standings.size(); ++option) {
            if (option == without || !exclusionOf(option, standings[option]).empty())
                continue;
            const auto cost = totalsAreKnown ? standings[option].total : standings[option].budgeted;
            contenders.push_back(
                {cost ? std::optional(Money::fromAmount(*cost)) : std::nullopt, &appraisalOf(m_comparison, option)});
            options.push_back(option);
        }
        if (options.empty())
            return std::nullopt;
        return options[choose(contenders, m_brief.goal, baselineOf(m_comparison).demand, appraisalOf(m_comparison, 0))];
    }

    /// Among the options that cost more than the baseline and clearly carry more. The budget does not come into it.
    std::optional<std::size_t> bestValue(const Standings &standings) const
    {
        std::optional<std::size_t> best;
        double most = 0;
        for (std::size_t option = 1; option < standings.size() && standings.front().total; ++option) {
            const Estimate gain = loadGainOf(m_comparison, option);
            const double added = standings[option].total.value_or(0) - *standings.front().total;
            if (gain.isClear() && added > 0 && gain.mean / added > most) {
                most = gain.mean / added;
                best = option;
            }
        }
        return best;
    }

private:
    const Comparison &m_comparison;
    const SearchBrief &m_brief;
    Names m_roomExclusions;
};

std::vector<int> countWins(const Comparison &comparison, const Recommendation &recommendation)
{
    const SearchGoal goal = recommendation.goal;
    std::vector<int> wins(comparison.options.size());
    for (std::size_t replica = 0; replica < comparison.assessment->replicas.size(); ++replica) {
        std::vector<double> badness(wins.size(), std::numeric_limits<double>::infinity());
        for (std::size_t option = 0; option < wins.size(); ++option) {
            if (recommendation.exclusions[option].empty())
                badness[option] = badnessOf(goal, figuresFor(goal, appraisalOf(comparison, option))[replica]);
        }
        const double best = std::ranges::min(badness);
        for (std::size_t option = 0; option < wins.size(); ++option)
            wins[option] += badness[option] == best ? 1 : 0;
    }
    return wins;
}

/// With one type's price doubled wherever the type appears.
Standings standingsAtDoublePrice(const Comparison &comparison, const std::string &typeId)
{
    const auto repriced = [&typeId](Scenario scenario) {
        for (NodeType &type : scenario.nodeTypes) {
            if (type.id == typeId && type.price)
                type.price = *type.price * 2;
        }
        return scenario;
    };
    const Scenario baseline = repriced(baselineOf(comparison));
    Standings standings;
    for (const Outcome &outcome : comparison.options) {
        const Scenario design = repriced(outcome.design.scenario);
        standings.push_back(
            {numberOf(budgetedPrice(design, baseline)), numberOf(costOf(design, baseline, outcome.metrics.use).total)});
    }
    return standings;
}

/// Every cost is a straight line in a price.
Standings standingsAt(double priceFactor, Standings now, const Standings &doubled)
{
    for (std::size_t option = 0; option < now.size(); ++option) {
        for (const auto cost : {&Standing::budgeted, &Standing::total}) {
            if (now[option].*cost && doubled[option].*cost)
                *(now[option].*cost) += (priceFactor - 1) * (*(doubled[option].*cost) - *(now[option].*cost));
        }
    }
    return now;
}

/// The factor nearest to 1, on the way to `farthest`, at which the answer is another.
std::optional<double> firstChange(const std::function<std::optional<std::size_t>(double)> &answerAt, double farthest)
{
    constexpr int steps = 32;
    constexpr int halvings = 24;
    const auto answer = answerAt(1);
    for (int step = 1; step <= steps; ++step) {
        double same = std::pow(farthest, (step - 1.0) / steps);
        double other = std::pow(farthest, static_cast<double>(step) / steps);
        if (answerAt(other) == answer)
            continue;
        for (int halving = 0; halving < halvings; ++halving)
            (answerAt(std::midpoint(same, other)) == answer ? same : other) = std::midpoint(same, other);
        return other;
    }
    return std::nullopt;
}

std::optional<PriceFlip> findFlip(const Judge &judge, const NodeType &type, PriceFlip::Question question,
                                  const std::function<Standings(double factor)> &standingsWith, double farthest)
{
    const bool isOfWinner = question == PriceFlip::Question::Winner;
    const auto answerAt = [&](double factor) {
        return isOfWinner ? judge.winner(standingsWith(factor)) : judge.bestValue(standingsWith(factor));
    };
    const auto factor = firstChange(answerAt, farthest);
    const auto from = answerAt(1);
    const auto to = answerAt(factor.value_or(1));
    if (!factor || !from || !to)
        return std::nullopt;
    // Rounded away from the present price, so that the answer has changed by then.
    const double price = type.price->amount() * *factor;
    const double rounded = *factor > 1 ? std::ceil(price) : std::floor(price);
    return PriceFlip{question,
                     nameOf(type),
                     *type.price,
                     Money::fromAmount(rounded),
                     *from,
                     *to,
                     isOfWinner && !judge.exclusionOf(*from, standingsWith(*factor)[*from]).empty()};
}

std::vector<NodeType> typesBought(const Comparison &comparison)
{
    std::vector<NodeType> types;
    for (const Outcome &outcome : comparison.options) {
        for (const NodeType &type : outcome.design.scenario.nodeTypes) {
            const bool isBought =
                std::ranges::count(outcome.cost.purchases, "nodeTypes." + type.id + ".price", &Purchase::pricePath) > 0;
            if (isBought && type.price && !findById(types, type.id))
                types.push_back(type);
        }
    }
    return types;
}

} // namespace

const Appraisal &appraisalOf(const Comparison &comparison, std::size_t option)
{
    return comparison.assessment->options[option].appraisal;
}

Recommendation recommend(const Comparison &comparison)
{
    const Judge judge(comparison);
    const Standings standings = standingsOf(comparison);
    Recommendation recommendation{baselineOf(comparison).search.goal, judge.winner(standings).value_or(0)};
    recommendation.runnerUp = judge.winner(standings, recommendation.winner);
    for (std::size_t option = 0; option < standings.size(); ++option)
        recommendation.exclusions.push_back(judge.exclusionOf(option, standings[option]));
    recommendation.replicasWon = countWins(comparison, recommendation);
    return recommendation;
}

Estimate loadGainOf(const Comparison &comparison, std::size_t option)
{
    const std::vector<double> &today = appraisalOf(comparison, 0).loads;
    return differenceOf(appraisalOf(comparison, option).loads, today).times(1 / estimateOf(today).mean);
}

std::vector<PriceFlip> priceFlips(const Comparison &comparison)
{
    const Judge judge(comparison);
    const Standings now = standingsOf(comparison);
    std::vector<PriceFlip> flips;
    for (const NodeType &type : typesBought(comparison)) {
        const Standings doubled = standingsAtDoublePrice(comparison, type.id);
        const auto standingsWith = [&](double factor) { return standingsAt(factor, now, doubled); };
        for (const auto question : {PriceFlip::Question::Winner, PriceFlip::Question::BestValue}) {
            for (const double farthest : {10.0, 0.1}) {
                if (const auto flip = findFlip(judge, type, question, standingsWith, farthest))
                    flips.push_back(*flip);
            }
        }
    }
    std::ranges::stable_sort(flips, {}, &PriceFlip::question);
    return flips;
}

} // namespace corehour
