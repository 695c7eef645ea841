#include "models/sections/advice/advice_sections.h"

#include "models/scenario/demand/pools.h"
#include "models/sections/advice/study_words.h"
#include "models/sections/design/workload_text.h"
#include "models/sections/replay/replay_sections.h"
#include "models/sections/room/room_sections.h"

#include <ranges>
#include <set>

namespace corehour {
namespace {

/// What one option costs to buy, and the date of its prices.
std::string priceSentence(const Comparison &comparison, std::size_t option)
{
    const Outcome &outcome = comparison.options[option];
    const Cost &cost = outcome.cost;
    const std::optional<Money> &price = outcome.price;
    if (price == Money())
        return cost.purchases.empty() ? userText("It buys nothing.")
                                      : userText("It buys no more than is planned anyway.");
    if (!price)
        return userText("Its price is unknown.");
    const std::vector<Purchase> &anyway = comparison.baseline().cost.purchases;
    std::set<Date> dates;
    for (const Purchase &purchase : cost.purchases) {
        const auto isSame = [&purchase](const Purchase &other) {
            return other.pricePath == purchase.pricePath && other.isSpare == purchase.isSpare
                   && (other.kind != PurchaseKind::Fabric || other.groupId == purchase.groupId)
                   && other.quantity == purchase.quantity;
        };
        if (purchase.priceDate && (option == 0 || std::ranges::none_of(anyway, isSame)))
            dates.insert(*purchase.priceDate);
    }
    const Cell amount = asMoney(price, comparison.study());
    if (dates.empty())
        return userText("It costs {} to buy, at undated prices.", amount);
    if (dates.size() == 1)
        return userText("It costs {} to buy, at prices of {}.", amount, formatDay(*dates.begin()));
    return userText("It costs {} to buy, at prices dated {} to {}.", amount, formatDay(*dates.begin()),
                    formatDay(*dates.rbegin()));
}

std::string exclusionText(const Exclusion &exclusion, const Outcome &outcome)
{
    if (exclusion.cause == Exclusion::Cause::Room)
        return limitText(outcome.limits[static_cast<std::size_t>(exclusion.limit)]);
    return exclusion.cause == Exclusion::Cause::OverBudget
               ? userText("It is {} over the budget.", asMoney(exclusion.overBudget, outcome.design.scenario.study))
               : userText("Its price is unknown, so it cannot be held against the budget.");
}

/// Makes the case for the winner of the ranking.
class Adviser
{
public:
    explicit Adviser(const SectionInput &input)
        : m_input(input)
        , m_choice(input.results.recommendation)
        , m_evaluation(input.results.evaluation)
        , m_demand(input.baseline().demand)
        , m_winner(m_choice.winner)
    {
    }

    Section section() const
    {
        Section section{userText("The reasons"), {Text{Text::Role::Subtitle, {headline()}}}};
        const auto add = [&section](std::string heading, const std::string &text) {
            if (!text.empty())
                section.blocks.insert(section.blocks.end(), {Text::heading(std::move(heading)), Text::body(text)});
        };
        if (m_input.titleOf(m_winner) != m_input.nameOf(m_winner))
            section.blocks.emplace_back(Text{Text::Role::Subtitle, {cutTo(longestTitle, m_input.titleOf(m_winner))}});

        add({}, why());
        add({}, outlook());
        add(userText("Price"), hasNoChoice() ? "" : price());
        add(userText("The runner-up"), m_choice.runnerUp ? runnerUp(*m_choice.runnerUp) : "");
        add(userText("Doing nothing"), doingNothing());
        if (!hasNoChoice())
            section.blocks.insert(section.blocks.end(), {Text::heading(userText("What would change the choice")),
                                                         Text::bullets(whatWouldChange())});
        return section;
    }

private:
    bool hasNoChoice() const { return !m_evaluation && m_input.options().size() == 1; }
    const Evaluation &evaluationOf(std::size_t option) const { return m_evaluation->options[option]; }
    Cell amount(const std::optional<Money> &money) const { return asMoney(money, m_input.study()); }

    std::optional<double> waitOf(std::size_t option) const
    {
        return m_evaluation ? estimateOf(evaluationOf(option).waits).mean : replayedWait(m_input.options()[option]);
    }

    std::string headline() const
    {
        const std::string &name = m_input.nameOf(m_winner);
        if (m_evaluation)
            return m_winner > 0 ? userText("Recommended: “{}”", name) : userText("Recommended: stay with “{}”", name);
        return hasNoChoice() ? userText("There is nothing to choose yet")
                             : userText("No recommendation yet: “{}” leads", name);
    }

    std::string why() const
    {
        if (hasNoChoice())
            return userText("The plan has no option beside “{}”, so this report only describes it.", m_input.nameOf(0));
        const bool missesTarget =
            m_choice.goal == SearchGoal::LeastCost && m_choice.reason > Recommendation::Reason::CheapestWithinTarget;
        return paragraphOf({missesTarget ? userText("No eligible option always meets the wait target of {}.",
                                                    asDuration(m_demand.waitTarget))
                                         : "",
                            reason(), m_winner > 0 ? paragraphOf({effectOf(m_winner), drawbacksOf(m_winner)}) : ""});
    }

    std::string reason() const
    {
        switch (m_choice.reason) {
        case Recommendation::Reason::OnlyChoice:
            return userText("There is no other option to choose.");
        case Recommendation::Reason::RunsMoreWork:
            return userText("It can run more of the work than the others, which comes before waits and cost.");
        case Recommendation::Reason::CheapestWithinTarget:
            return userText("Of the eligible options, it gives the least cost that meets the wait target.");
        case Recommendation::Reason::HoldsLongest:
            return userText("It is the cheapest of those that meet it longest.");
        case Recommendation::Reason::NothingWorthItsCost:
            return userText("No eligible option does better by enough to be worth its cost.");
        case Recommendation::Reason::CheapestOfEquals:
            return userText("Of the eligible options, it is the cheapest that does about as well as the best.");
        case Recommendation::Reason::Best:
            break;
        }
        if (m_choice.goal == SearchGoal::MostLoad)
            return userText("Of the eligible options, it gives the most sustainable load.");
        return m_evaluation && !m_demand.judgedOn
                   ? userText("Of the eligible options, it gives the lowest waits over the years.")
                   : userText("Of the eligible options, it gives the lowest wait.");
    }

    std::string effectOf(std::size_t option) const
    {
        const Cell before = asRoughDuration(waitOf(0));
        const Cell after = asRoughDuration(waitOf(option));
        if (!m_evaluation)
            return waitOf(0) ? userText("The wait goes from {} to {}.", before, after) : "";
        const Estimate gain = m_evaluation->loadGainOf(option);
        const int months = evaluationOf(option).monthsWithinTarget();
        const int monthsToday = evaluationOf(0).monthsWithinTarget();
        const Study &study = m_input.study();
        return paragraphOf(
            {months != monthsToday
                 ? userText("It meets the wait target in {} of the {} months, against {} for “{}”.", months,
                            monthOfPlan(study.endDay(), study), monthsToday, m_input.nameOf(0))
                 : "",
             waitChangeText(evaluationOf(0), evaluationOf(option)),
             gain.mean > gain.margin.value_or(0)
                 ? userText("It carries {}% more demand within the wait target.", asEstimate(gain.times(100)))
                 : "",
             poolsHelpedBy(option)});
    }

    /// The wait of all jobs can hide a small pool's.
    std::string poolsHelpedBy(std::size_t option) const
    {
        const std::vector<PoolOutlook> &pools = evaluationOf(option).pools;
        Names sentences;
        for (std::size_t pool = 0; pool < pools.size() && pools.size() > 1; ++pool) {
            const int before = evaluationOf(0).pools[pool].missed.within();
            if (const int after = pools[pool].missed.within(); after != before)
                sentences.push_back(userText("The pool “{}” meets its target in {} months instead of {}.",
                                             poolName(pools[pool].pool), after, before));
        }
        return paragraphOf(sentences);
    }

    std::string drawbacksOf(std::size_t option) const
    {
        const Outcome &outcome = m_input.options()[option];
        const std::int64_t unrunnable = outcome.metrics.unrunnable().jobs;
        return paragraphOf({unrunnable > 0 ? userText("It cannot run {} of the {} jobs.", asCount(unrunnable),
                                                      asCount(m_input.comparison().jobs))
                                           : "",
                            roomFinding(outcome), losersText(outcome)});
    }

    std::string outlook() const
    {
        if (m_evaluation)
            return m_winner > 0 ? paragraphOf({growth(), lifeOf(m_winner)}) : "";
        return hasNoChoice()
                   ? ""
                   : userText("The history was replayed only once, without the full study that shows whether a "
                              "lead is more than chance.");
    }

    std::string growth() const
    {
        return userText("Demand is expected to grow by {}% a year, and the wait target is {}.",
                        formatExact(m_demand.middleGrowthPercent), asDuration(m_demand.waitTarget));
    }

    std::string lifeOf(std::size_t option) const
    {
        return lifeText(m_input.nameOf(option), evaluationOf(option), m_input.study());
    }

    std::string price() const
    {
        const Study &study = m_input.study();
        const std::optional<Money> &total = m_input.options()[m_winner].cost.total;
        const std::optional<Money> &today = m_input.options().front().cost.total;
        Names sentences{priceSentence(m_input.comparison(), m_winner)};
        if (const std::optional<Money> budget = m_input.baseline().search.totalBudget())
            sentences.push_back(userText("The budget is {}.", amount(budget)));
        else if (m_winner > 0)
            sentences.push_back(userText("No budget is set, so no option was ruled out by its price."));
        if (m_winner > 0 && total && today)
            sentences.push_back(
                userText("With running costs, its {}-year cost is about {}, against {} for doing nothing.", study.years,
                         asRoughMoney(total, study), asRoughMoney(today, study)));
        return paragraphOf(sentences);
    }

    std::string runnerUp(std::size_t option) const
    {
        const std::string quote = priceSentence(m_input.comparison(), option);
        if (m_evaluation)
            return paragraphOf({gapTo(option), quote});
        // The baseline has a heading of its own.
        return option > 0
                   ? paragraphOf({userText("“{}” comes second.", m_input.nameOf(option)), effectOf(option), quote})
                   : "";
    }

    std::string gapTo(std::size_t runnerUp) const
    {
        const std::vector<double> &own = figuresFor(m_choice.goal, evaluationOf(m_winner));
        const std::vector<double> &other = figuresFor(m_choice.goal, evaluationOf(runnerUp));
        const std::string &name = m_input.nameOf(runnerUp);
        if (own == other)
            return userText("The runner-up, “{}”, gives exactly the same result.", name);
        const Estimate gap = differenceOf(other, own);
        const Cell size = asGap(evaluationOf(runnerUp), evaluationOf(m_winner), m_choice.goal);
        if (m_choice.goal != SearchGoal::MostLoad && isFarBehind(gap))
            return userText(
                "The runner-up is “{}”, which falls far behind: its queues are over the target for longer, or by more.",
                name);
        std::string lead =
            m_choice.goal == SearchGoal::MostLoad
                ? userText("The runner-up is “{}”, whose sustainable load differs by {}.", name, size)
                : userText("The runner-up is “{}”, whose waits over the years differ by {}.", name, size);
        if (!gap.margin || (gap.isClear() && m_choice.runnerUpDoesBetter))
            return lead;
        return paragraphOf(
            {lead, gap.isClear()
                       ? userText("The recommended option did best in {} of {} parts of the history.",
                                  m_choice.replicasWon[m_winner], own.size())
                       : userText("The two cannot be told apart on that; a longer history may separate them.")});
    }

    std::string doingNothing() const
    {
        const Cell wait = asRoughDuration(waitOf(0));
        const std::string onWait =
            m_evaluation && !evaluationOf(0).planned.empty()
                ? userText("If nothing is bought, the wait is about {} once the new demand has come.", wait)
                : userText("If nothing changes, the wait is about {}.", wait);
        return paragraphOf({waitOf(0) ? onWait : "", drawbacksOf(0), m_evaluation && m_winner == 0 ? growth() : "",
                            m_evaluation ? lifeOf(0) : ""});
    }

    Names priceFlipPoints() const
    {
        if (!m_evaluation)
            return {userText("The full study may give another order. It also shows how long each option lasts, and at "
                             "what prices the choice changes.")};
        Names points;
        constexpr double slightRise = 1.005;
        for (const PriceFlip &flip : flipsWorthTelling(m_input)) {
            const std::string &type = nodeTypeName(flip, m_input.comparison());
            const auto fewer = smallerOrderFor(flip, m_input.comparison());
            if (fewer && flip.flipsAt.amount() < slightRise * flip.price.amount())
                points.push_back(userText(
                    "Next to nothing of the budget is left. If any price rises, order {} of “{}” instead of {}.",
                    asCount(*fewer), type, asCount(flip.nodesBought)));
            else if (fewer)
                points.push_back(userText(
                    "If “{}” costs {} a node instead of {}, order {} of them instead of {}, to stay within the budget.",
                    type, amount(flip.flipsAt), amount(flip.price), asCount(*fewer), asCount(flip.nodesBought)));
            else if (flip.question == PriceFlip::Question::Winner)
                points.push_back(userText("If “{}” cost {} a node instead of {}, the choice would be “{}”.", type,
                                          amount(flip.flipsAt), amount(flip.price), m_input.nameOf(flip.to)));
        }
        if (!points.empty())
            return points;
        return {m_input.options()[m_winner].cost.total
                    ? userText("The choice stays the same if a node's price falls by a third or rises by half.")
                    : userText("Prices or power figures are missing, and may change it once they are entered.")};
    }

    Names whatWouldChange() const
    {
        Names points;
        bool isCut = false;
        for (const Names &some : {priceFlipPoints(), exclusionsText(m_input).lines}) {
            std::ranges::copy(some | std::views::take(std::min(some.size(), m_input.mostRows)),
                              std::back_inserter(points));
            isCut |= some.size() > m_input.mostRows;
        }
        if (isCut && m_evaluation && m_input.baseline().report.chapters.ranges)
            points.push_back(userText("The chapter “How sure this is” has more."));
        return points;
    }

    const SectionInput &m_input;
    const Recommendation &m_choice;
    const std::optional<PlanEvaluation> &m_evaluation;
    const Demand &m_demand;
    std::size_t m_winner;
};

} // namespace

Section recommendationSection(const SectionInput &input)
{
    return isTender(input) ? Section() : Adviser(input).section();
}

Text exclusionsText(const SectionInput &input)
{
    Names texts;
    for (std::size_t option = 0; option < input.options().size() && !isTender(input); ++option) {
        if (const std::optional<Exclusion> &exclusion = input.results.recommendation.exclusions[option])
            texts.push_back(paragraphOf({userText("“{}” is ruled out.", input.nameOf(option)),
                                         exclusionText(*exclusion, input.options()[option])}));
    }
    return Text::bullets(texts);
}

} // namespace corehour
