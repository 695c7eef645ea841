#include "models/analysis/study/decision.h"

#include "models/analysis/design_tables.h"
#include "models/analysis/study/assessment.h"
#include "models/analysis/study/choice.h"
#include "models/analysis/wording.h"
#include "models/core/quantity_text.h"
#include "models/scenario/hardware/totals.h"

#include <set>

namespace corehour {
namespace {

std::string onLoad(const Estimate &gain)
{
    if (gain.mean > gain.margin.value_or(0))
        return userText("It carries {}% more demand within the wait target.", estimateText(gain.times(100)));
    return userText("The demand that it carries within the wait target changes by {}.", percentChangeText(gain));
}

class Adviser
{
public:
    explicit Adviser(const Decision &decision)
        : m_comparison(decision.comparison)
        , m_choice(decision.choice)
        , m_flips(decision.flips)
        , m_demand(baselineOf(m_comparison).demand)
    {
    }

    Reasons reasons() const
    {
        const bool changes = m_choice.winner > 0;
        return {.headline = changes ? userText("Recommended: “{}”", nameAt(m_choice.winner))
                                    : userText("Recommended: stay with “{}”", nameAt(0)),
                .why = paragraphOf({why(), changes ? effect() : ""}),
                .runnerUp = runnerUp(),
                .growth = userText("Demand is expected to grow by {}% a year, and the wait target is {}.",
                                   formatExact(m_demand.middleGrowthPercent), formatDuration(m_demand.waitTarget)),
                .lifeOfWinner = changes ? lifeOf(m_choice.winner) : "",
                .lifeOfBaseline = lifeOf(0),
                .flips = flips(),
                .exclusions = exclusions()};
    }

private:
    const std::string &nameAt(std::size_t option) const { return m_comparison.options[option].design.name; }
    const Appraisal &appraisalAt(std::size_t option) const { return appraisalOf(m_comparison, option); }
    std::string amount(const std::optional<Money> &money) const { return moneyText(money, m_comparison.study()); }

    std::string why() const
    {
        const Appraisal &winner = appraisalAt(m_choice.winner);
        if (!m_choice.runnerUp)
            return userText("There is no other option to choose.");
        if (runsMoreWork(winner, appraisalAt(*m_choice.runnerUp)))
            return userText("It can run more of the work than the others, which comes before waits and cost.");
        if (m_choice.goal != SearchGoal::LeastCost)
            return standing();
        if (meetsTarget(winner, m_demand))
            return userText("Of the eligible options, it gives the least cost that meets the wait target.");
        return paragraphOf(
            {userText("No eligible option meets the wait target of {}.", formatDuration(m_demand.waitTarget)),
             standing()});
    }

    /// The winner need not have the best figure: one that is as good and cheaper comes first.
    std::string standing() const
    {
        if (m_choice.winner == 0)
            return userText("No eligible option does better by enough to be worth its cost.");
        for (std::size_t option = 0; option < m_choice.exclusions.size(); ++option) {
            if (m_choice.exclusions[option].empty() && beatsWinner(option))
                return userText("Of the eligible options, it is the cheapest that does about as well as the best.");
        }
        return m_choice.goal == SearchGoal::MostLoad
                   ? userText("Of the eligible options, it gives the most sustainable load.")
                   : userText("Of the eligible options, it gives the lowest wait.");
    }

    /// By the goal's figure alone.
    bool beatsWinner(std::size_t option) const
    {
        const Appraisal &winner = appraisalAt(m_choice.winner);
        const Estimate gap =
            differenceOf(figuresFor(m_choice.goal, appraisalAt(option)), figuresFor(m_choice.goal, winner));
        return badnessOf(m_choice.goal, gap.mean) < 0 && !runsMoreWork(winner, appraisalAt(option));
    }

    std::string effect() const
    {
        const Appraisal &winner = appraisalAt(m_choice.winner);
        return paragraphOf({userText("The wait goes from {} to {}, a change of {}.",
                                     formatRoughDuration(estimateOf(appraisalAt(0).waits).mean),
                                     formatRoughDuration(estimateOf(winner.waits).mean),
                                     durationChangeText(differenceOf(winner.waits, appraisalAt(0).waits))),
                            onLoad(loadGainOf(m_comparison, m_choice.winner))});
    }

    std::string runnerUp() const
    {
        if (!m_choice.runnerUp)
            return {};
        const std::vector<double> &own = figuresFor(m_choice.goal, appraisalAt(m_choice.winner));
        const std::vector<double> &other = figuresFor(m_choice.goal, appraisalAt(*m_choice.runnerUp));
        const Estimate gap = differenceOf(other, own);
        const bool isLoad = m_choice.goal == SearchGoal::MostLoad;
        const std::string name = nameAt(*m_choice.runnerUp);
        const std::string size =
            isLoad ? percentChangeText(gap.times(1 / estimateOf(own).mean)) : durationChangeText(gap);
        if (own == other)
            return userText("The runner-up, “{}”, gives exactly the same result.", name);
        std::string lead = isLoad ? userText("The runner-up is “{}”, whose sustainable load differs by {}.", name, size)
                                  : userText("The runner-up is “{}”, whose wait differs by {}.", name, size);
        if (!gap.margin || (gap.isClear() && beatsWinner(*m_choice.runnerUp)))
            return lead;
        if (!gap.isClear())
            return paragraphOf(
                {lead, userText("The two cannot be told apart on that; more replicas may separate them.")});
        return paragraphOf({lead, userText("The recommended option did best on {} of {} replicas.",
                                           m_choice.replicasWon[m_choice.winner], own.size())});
    }

    std::string lifeOf(std::size_t option) const
    {
        const std::string &name = nameAt(option);
        const Breach breach =
            findBreach(m_comparison.assessment->options[option].stages, Growth::Middle, baselineOf(m_comparison));
        if (breach.expected == replayDayOf(m_comparison.study()))
            return userText("“{}” misses the wait target from the start.", name);
        // A few congested replicas can put the mean wait over the target while the mean load is still within it.
        if (!meetsTarget(appraisalAt(option), m_demand))
            return userText("“{}” is over the wait target already, on average, though not in every replica.", name);
        if (!breach.earliest)
            return userText("“{}” stays within the wait target for the whole horizon.", name);
        const std::string soonest = formatMonth(*breach.earliest);
        if (!breach.expected)
            return userText("“{}” should stay within the wait target for the whole horizon, but may miss it from {}.",
                            name, soonest);
        const std::string likely = formatMonth(*breach.expected);
        return soonest == likely ? userText("“{}” misses the wait target from about {}.", name, likely)
                                 : userText("“{}” misses the wait target from about {}, and perhaps as early as {}.",
                                            name, likely, soonest);
    }

    Names flips() const
    {
        Names texts;
        for (const PriceFlip &flip : m_flips) {
            if (flip.breaksBudget)
                texts.push_back(userText(
                    "It is over the budget once “{}” costs {} a node instead of {}; “{}” is then the best choice.",
                    flip.nodeType, amount(flip.flipsAt), amount(flip.price), nameAt(flip.to)));
            else if (flip.question == PriceFlip::Question::Winner)
                texts.push_back(userText("If “{}” cost {} a node instead of {}, the choice would be “{}”.",
                                         flip.nodeType, amount(flip.flipsAt), amount(flip.price), nameAt(flip.to)));
        }
        return texts;
    }

    Names exclusions() const
    {
        Names texts;
        for (std::size_t option = 0; option < m_choice.exclusions.size(); ++option) {
            if (!m_choice.exclusions[option].empty())
                texts.push_back(
                    paragraphOf({userText("“{}” is ruled out.", nameAt(option)), m_choice.exclusions[option]}));
        }
        return texts;
    }

    const Comparison &m_comparison;
    const Recommendation &m_choice;
    const std::vector<PriceFlip> &m_flips;
    const Demand &m_demand;
};

} // namespace

Decision::Decision(const Comparison &assessed)
    : comparison(assessed)
    , choice(recommend(assessed))
    , flips(priceFlips(assessed))
{
}

Reasons reasonsFor(const Decision &decision)
{
    return Adviser(decision).reasons();
}

std::string priceSentence(const Comparison &comparison, std::size_t option)
{
    const Outcome &outcome = comparison.options[option];
    const Cost &cost = outcome.cost;
    const auto price = budgetedPrice(outcome.design.scenario, baselineOf(comparison));
    if (price == Money())
        return cost.purchases.empty() ? userText("It buys nothing.")
                                      : userText("It buys no more than is planned anyway.");
    if (!price)
        return userText("Its price is unknown.");
    const std::vector<Purchase> &anyway = comparison.baseline().cost.purchases;
    std::set<Date> dates;
    for (const Purchase &purchase : cost.purchases) {
        const auto isSame = [&purchase](const Purchase &other) {
            return other.item == purchase.item && other.quantity == purchase.quantity;
        };
        if (purchase.priceDate && (option == 0 || std::ranges::none_of(anyway, isSame)))
            dates.insert(*purchase.priceDate);
    }
    const std::string amount = moneyText(price, comparison.study());
    if (dates.empty())
        return userText("It costs {} to buy, at undated prices.", amount);
    if (dates.size() == 1)
        return userText("It costs {} to buy, at prices of {}.", amount, formatDay(*dates.begin()));
    return userText("It costs {} to buy, at prices dated {} to {}.", amount, formatDay(*dates.begin()),
                    formatDay(*dates.rbegin()));
}

Advice adviceOn(const Decision &decision)
{
    const Reasons reasons = reasonsFor(decision);
    Advice advice{reasons.headline,
                  {paragraphOf({reasons.why, priceSentence(decision.comparison, decision.choice.winner)}),
                   reasons.runnerUp, paragraphOf({reasons.growth, reasons.lifeOfWinner, reasons.lifeOfBaseline}),
                   paragraphOf(reasons.flips)}};
    std::ranges::copy(reasons.exclusions, std::back_inserter(advice.paragraphs));
    std::erase(advice.paragraphs, "");
    return advice;
}

} // namespace corehour
