#include "models/study/price_flips.h"

#include "models/scenario/finance/finance_amounts.h"

#include <numeric>
#include <set>

namespace corehour {
namespace {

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

/// The options as they would stand if one node type had another price, wherever it appears.
class Repricing
{
public:
    Repricing(const Comparison &comparison, const PlanEvaluation &evaluation, const NodeType &type, std::size_t buyer)
        : m_comparison(comparison)
        , m_evaluation(evaluation)
        , m_type(type)
        , m_buyer(buyer)
        , m_now(contendersOf(comparison, evaluation.options))
        , m_doubled(m_now)
    {
        const Scenario baseline = atDoublePrice(comparison.baseline().design.scenario);
        for (Contender &contender : m_doubled) {
            const Outcome &outcome = comparison.options[contender.place];
            const Scenario design = atDoublePrice(outcome.design.scenario);
            contender.price = budgetedPrice(design, baseline);
            contender.wholeLifeCost = costOf(design, baseline, outcome.metrics.use).total;
        }
    }

    std::optional<PriceFlip> findFlip(PriceFlip::Question question, double farthest) const
    {
        const bool isOfWinner = question == PriceFlip::Question::Winner;
        const auto answerAt = [&](double factor) { return isOfWinner ? winnerAt(factor) : bestValueAt(factor); };
        const auto factor = firstChange(answerAt, farthest);
        const auto from = answerAt(1);
        const auto to = answerAt(factor.value_or(1));
        if (!factor || !from || !to)
            return std::nullopt;
        // Rounded away from the present price, so that the answer has changed by then.
        const double price = m_type.price->amount() * *factor;
        return PriceFlip{.question = question,
                         .nodeTypeId = m_type.id,
                         .price = *m_type.price,
                         .flipsAt = Money::fromAmount(*factor > 1 ? std::ceil(price) : std::floor(price)),
                         .buyer = m_buyer,
                         .from = *from,
                         .to = *to,
                         .breaksBudget = isOfWinner && exclusionOf(contendersAt(*factor)[*from], m_comparison),
                         .nodesBought = nodesBoughtBy(*from)};
    }

private:
    std::int64_t nodesBoughtBy(std::size_t option) const
    {
        double nodes = 0;
        for (const Purchase &purchase : m_comparison.options[option].cost.purchases)
            nodes += purchase.pricePath == "nodeTypes." + m_type.id + ".price" ? purchase.quantity : 0;
        return std::llround(nodes);
    }

    Scenario atDoublePrice(Scenario scenario) const
    {
        for (NodeType &type : scenario.nodeTypes) {
            if (type.id == m_type.id && type.price)
                type.price = *type.price * 2;
        }
        return scenario;
    }

    /// Every cost is a straight line in a price.
    std::vector<Contender> contendersAt(double priceFactor) const
    {
        std::vector<Contender> contenders = m_now;
        for (Contender &contender : contenders) {
            for (const auto cost : {&Contender::price, &Contender::wholeLifeCost}) {
                if (const auto step = minus(m_doubled[contender.place].*cost, contender.*cost))
                    contender.*cost = plus(contender.*cost, Money::fromAmount((priceFactor - 1) * step->amount()));
            }
        }
        return contenders;
    }

    std::optional<std::size_t> winnerAt(double priceFactor) const
    {
        const SearchGoal goal = m_comparison.baseline().design.scenario.search.goal;
        return winnerOf(contendersAt(priceFactor), m_comparison, goal);
    }

    /// Among the options that cost more than the baseline and clearly carry more. The budget does not come into it.
    std::optional<std::size_t> bestValueAt(double priceFactor) const
    {
        const std::vector<Contender> contenders = contendersAt(priceFactor);
        std::optional<std::size_t> best;
        double most = 0;
        for (const Contender &contender : contenders) {
            const Estimate gain = m_evaluation.loadGainOf(contender.place);
            const double added = numberOf(minus(contender.wholeLifeCost, contenders.front().wholeLifeCost)).value_or(0);
            if (gain.isClear() && added > 0 && gain.mean / added > most) {
                most = gain.mean / added;
                best = contender.place;
            }
        }
        return best;
    }

    const Comparison &m_comparison;
    const PlanEvaluation &m_evaluation;
    const NodeType &m_type;
    std::size_t m_buyer;
    std::vector<Contender> m_now;
    std::vector<Contender> m_doubled;
};

std::vector<Repricing> repricingsOf(const Comparison &comparison, const PlanEvaluation &evaluation)
{
    std::vector<Repricing> repricings;
    std::set<std::string> typeIds;
    for (const Outcome &outcome : comparison.options) {
        for (const NodeType &type : outcome.design.scenario.nodeTypes) {
            const bool isBought =
                std::ranges::count(outcome.cost.purchases, "nodeTypes." + type.id + ".price", &Purchase::pricePath) > 0;
            if (isBought && type.price && typeIds.insert(type.id).second)
                repricings.emplace_back(comparison, evaluation, type, comparison.placeOf(outcome));
        }
    }
    return repricings;
}

} // namespace

std::vector<PriceFlip> priceFlips(const Comparison &comparison, const PlanEvaluation &evaluation)
{
    const std::vector<Repricing> repricings = repricingsOf(comparison, evaluation);
    std::vector<PriceFlip> flips;
    for (const auto question : {PriceFlip::Question::Winner, PriceFlip::Question::BestValue}) {
        for (const Repricing &repricing : repricings) {
            for (const double farthest : {farthestPriceFactor, 1 / farthestPriceFactor}) {
                if (const auto flip = repricing.findFlip(question, farthest))
                    flips.push_back(*flip);
            }
        }
    }
    return flips;
}

} // namespace corehour
