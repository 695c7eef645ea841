#include "models/analysis/study/assessment_text.h"

#include "models/analysis/design_tables.h"
#include "models/analysis/money/cost_text.h"
#include "models/analysis/option_columns.h"
#include "models/analysis/study/choice.h"
#include "models/analysis/study/recommendation.h"
#include "models/analysis/study/study_text.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/scenario/totals.h"

#include <set>

namespace corehour {

namespace {

std::size_t placeOf(const Outcome &outcome, const Comparison &comparison)
{
    return &outcome - comparison.options.data();
}

const OptionAssessment &assessmentOf(const Outcome &outcome, const Comparison &comparison)
{
    return comparison.assessment->options[placeOf(outcome, comparison)];
}

std::string breachText(const Breach &breach, const Study &study)
{
    const auto when = [&study](const std::optional<Date> &date) {
        return date ? monthText(*date) : userText("after {}", study.endDay().year - 1);
    };
    if (breach.latest == replayDayOf(study))
        return userText("already");
    if (when(breach.earliest) == when(breach.latest))
        return when(breach.expected);
    return userText("{} ({} to {})", when(breach.expected), when(breach.earliest), when(breach.latest));
}

class Adviser
{
public:
    explicit Adviser(const Comparison &comparison)
        : m_comparison(comparison)
        , m_choice(recommend(comparison))
        , m_winner(comparison.options[m_choice.winner])
        , m_demand(baselineOf(comparison).demand)
    {
    }

    Advice advise() const
    {
        Advice advice{m_choice.winner > 0 ? userText("Recommended: “{}”", m_winner.design.name)
                                          : userText("Recommended: stay with “{}”", m_winner.design.name),
                      {sentences({why(), price(), effect()}), runnerUp(), lives(), sentences(flips())}};
        for (std::size_t option = 0; option < m_choice.exclusions.size(); ++option) {
            if (!m_choice.exclusions[option].empty())
                advice.paragraphs.push_back(
                    userText("“{}” is ruled out. {}", nameAt(option), m_choice.exclusions[option]));
        }
        std::erase(advice.paragraphs, "");
        return advice;
    }

private:
    static std::string sentences(Names parts)
    {
        std::erase(parts, "");
        return joined(parts, " ");
    }

    const std::string &nameAt(std::size_t option) const { return m_comparison.options[option].design.name; }
    const Appraisal &appraisalAt(std::size_t option) const
    {
        return m_comparison.assessment->options[option].appraisal;
    }
    std::string amount(const std::optional<Money> &money) const { return moneyText(money, m_comparison.study()); }

    std::string why() const
    {
        const Appraisal &winner = appraisalAt(m_choice.winner);
        if (!m_choice.runnerUp)
            return userText("There is no other option to choose.");
        if (runsMoreWork(winner, appraisalAt(*m_choice.runnerUp)))
            return userText("It can run more of the work than the others, which comes before waits and cost.");
        if (m_choice.goal == SearchGoal::LeastCost && !meetsTarget(winner, m_demand))
            return userText("No option meets the wait target of {}; this one comes closest.",
                            formatDuration(m_demand.waitTarget));
        if (m_choice.winner == 0 && m_choice.goal != SearchGoal::LeastCost)
            return userText("No option does better by enough to be worth its cost.");
        return userText("Of the options that may be chosen, it gives {}.", goalText(m_choice.goal));
    }

    std::string price() const
    {
        const Cost &cost = m_winner.cost;
        const auto price = budgetedPrice(m_winner.design.scenario, baselineOf(m_comparison));
        if (price == Money())
            return cost.purchases.empty() ? userText("It buys nothing.")
                                          : userText("It buys no more than is planned anyway.");
        if (!price)
            return userText("Its price is unknown.");
        const std::vector<Purchase> &anyway = m_comparison.baseline().cost.purchases;
        std::set<Date> dates;
        for (const Purchase &purchase : cost.purchases) {
            const auto isSame = [&purchase](const Purchase &other) {
                return other.item == purchase.item && other.quantity == purchase.quantity;
            };
            if (purchase.priceDate && (m_choice.winner == 0 || std::ranges::none_of(anyway, isSame)))
                dates.insert(*purchase.priceDate);
        }
        if (dates.empty())
            return userText("It costs {} to buy, at undated prices.", amount(price));
        if (dates.size() == 1)
            return userText("It costs {} to buy, at prices of {}.", amount(price), formatDate(*dates.begin()));
        return userText("It costs {} to buy, at prices dated {} to {}.", amount(price), formatDate(*dates.begin()),
                        formatDate(*dates.rbegin()));
    }

    std::string effect() const
    {
        if (m_choice.winner == 0)
            return {};
        const Appraisal &winner = appraisalAt(m_choice.winner);
        return userText("The wait goes from {} to {}, a change of {}. The sustainable load changes by {}.",
                        formatRoughDuration(estimateOf(appraisalAt(0).waits).mean),
                        formatRoughDuration(estimateOf(winner.waits).mean),
                        durationChangeText(differenceOf(winner.waits, appraisalAt(0).waits)),
                        percentChangeText(loadGainOf(m_comparison, m_choice.winner)));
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
        if (!gap.margin)
            return lead;
        if (!gap.isClear())
            return sentences(
                {lead, userText("The two cannot be told apart on that; more replicas may separate them.")});
        return sentences({lead, userText("The recommended option did best on {} of {} replicas.",
                                         m_choice.replicasWon[m_choice.winner], own.size())});
    }

    std::string lives() const
    {
        return sentences({userText("Demand is expected to grow by {}% a year, and the wait target is {}.",
                                   m_demand.middleGrowthPercent, formatDuration(m_demand.waitTarget)),
                          m_choice.winner > 0 ? lifeOf(m_winner) : "", lifeOf(m_comparison.baseline())});
    }

    std::string lifeOf(const Outcome &outcome) const
    {
        const Breach breach =
            findBreach(assessmentOf(outcome, m_comparison).stages, Growth::Middle, baselineOf(m_comparison));

        if (!breach.expected)
            return userText("“{}” stays within it for the whole horizon.", outcome.design.name);
        if (breach.expected == replayDayOf(m_comparison.study()))
            return userText("“{}” misses it from the start.", outcome.design.name);
        return userText("“{}” misses it from about {}.", outcome.design.name, monthText(*breach.expected));
    }

    Names flips() const
    {
        Names texts;
        for (const PriceFlip &flip : priceFlips(m_comparison)) {
            if (flip.breaksBudget)
                texts.push_back(userText(
                    "It is over the budget once “{}” costs {} a node instead of {}; “{}” is then the best of these.",
                    flip.nodeType, amount(flip.flipsAt), amount(flip.price), nameAt(flip.to)));
            else if (flip.question == PriceFlip::Question::Winner)
                texts.push_back(userText("If “{}” cost {} a node instead of {}, the choice would be “{}”.",
                                         flip.nodeType, amount(flip.flipsAt), amount(flip.price), nameAt(flip.to)));
        }
        return texts;
    }

    const Comparison &m_comparison;
    Recommendation m_choice;
    const Outcome &m_winner;
    const Demand &m_demand;
};

std::string valueText(const Outcome &outcome, const Comparison &comparison)
{
    const Estimate gain = loadGainOf(comparison, placeOf(outcome, comparison));
    const std::optional<Money> &today = comparison.baseline().cost.total;
    if (!outcome.cost.total || !today)
        return userText("unknown");
    if (gain.mean <= gain.margin.value_or(0))
        return userText("no clear gain");
    return withCurrency(
        formatSignificant(std::max(0.0, (*outcome.cost.total - *today).amount()) / (100 * gain.mean), 2),
        comparison.study().currency);
}

} // namespace

Advice adviceOn(const Comparison &comparison)
{
    return Adviser(comparison).advise();
}

TextTable assessmentTable(const Comparison &comparison)
{
    const Recommendation choice = recommend(comparison);
    const Appraisal &today = comparison.assessment->options.front().appraisal;
    const auto own = [&comparison](const Outcome &outcome) -> const Appraisal & {
        return assessmentOf(outcome, comparison).appraisal;
    };
    OptionColumns table(comparison, "");
    const auto changeRow = [&](std::string label, const std::function<std::string(const Outcome &)> &cell) {
        table.row(std::move(label),
                  [&](const Outcome &outcome) { return &outcome == &comparison.baseline() ? "–" : cell(outcome); });
    };
    table.row(userText("Work that cannot run"), [&](const Outcome &outcome) { return unrunnableText(own(outcome)); });
    table.row(waitLabel(baselineOf(comparison).demand.waitMeasure),
              [&](const Outcome &outcome) { return durationText(estimateOf(own(outcome).waits)); });
    changeRow(userText("Change in the wait"), [&](const Outcome &outcome) {
        return durationChangeText(differenceOf(own(outcome).waits, today.waits));
    });
    table.row(userText("Sustainable load"), [&](const Outcome &outcome) { return loadText(own(outcome).loads); });
    changeRow(userText("Change in the load"), [&](const Outcome &outcome) {
        return percentChangeText(loadGainOf(comparison, placeOf(outcome, comparison)));
    });
    table.row(userText("Replicas won"), [&](const Outcome &outcome) {
        const std::size_t option = placeOf(outcome, comparison);
        return choice.exclusions[option].empty() ? userText("{} of {}", choice.replicasWon[option], today.waits.size())
                                                 : userText("ruled out");
    });
    table.row(userText("Price"), [&](const Outcome &outcome) {
        return moneyText(budgetedPrice(outcome.design.scenario, baselineOf(comparison)), comparison.study());
    });
    table.row(userText("{}-year cost, rounded", comparison.study().years),
              [&](const Outcome &outcome) { return roughMoneyText(outcome.cost.total, comparison.study()); });
    changeRow(userText("Added cost per 1% of load"),
              [&](const Outcome &outcome) { return valueText(outcome, comparison); });
    return std::move(table).finish();
}

TextTable breachTable(const Comparison &comparison)
{
    const Scenario &baseline = baselineOf(comparison);
    OptionColumns table(comparison, userText("Wait over {} from", formatDuration(baseline.demand.waitTarget)));
    for (const Growth growth : growthCases) {
        table.row(growthLabel(baseline.demand, growth), [&](const Outcome &outcome) {
            return breachText(findBreach(assessmentOf(outcome, comparison).stages, growth, baseline), baseline.study);
        });
    }
    return std::move(table).finish();
}

TextTable priceFlipTable(const Comparison &comparison)
{
    TextTable table{.headings = {userText("What changes"), userText("From"), userText("To"), userText("Node type"),
                                 userText("Price now"), userText("Changes at")},
                    .wordColumns = 4};
    for (const PriceFlip &flip : priceFlips(comparison)) {
        table.add({flip.question == PriceFlip::Question::Winner ? userText("The recommendation")
                                                                : userText("The most load for the money"),
                   comparison.options[flip.from].design.name, comparison.options[flip.to].design.name, flip.nodeType,
                   moneyText(flip.price, comparison.study()), moneyText(flip.flipsAt, comparison.study())});
    }
    return table;
}

std::string assessmentBasis(const Comparison &comparison)
{
    const Assessment &assessment = *comparison.assessment;
    return basisText(assessment.situation, assessment.resamplingUnit, assessment.replicas, baselineOf(comparison));
}

std::string growthLabel(const Demand &demand, Growth growth)
{
    const double percent = growthPercent(demand, growth);
    if (growth == Growth::Middle)
        return userText("Middle growth, {}% a year", percent);
    return growth == Growth::Low ? userText("Low growth, {}% a year", percent)
                                 : userText("High growth, {}% a year", percent);
}

} // namespace corehour
