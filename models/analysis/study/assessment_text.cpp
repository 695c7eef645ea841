#include "models/analysis/study/assessment_text.h"

#include "models/analysis/design_tables.h"
#include "models/analysis/money/cost_text.h"
#include "models/analysis/option_columns.h"
#include "models/analysis/study/choice.h"
#include "models/analysis/study/study_text.h"
#include "models/core/quantity_text.h"
#include "models/scenario/hardware/totals.h"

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

bool isSameMonth(const std::optional<Date> &first, const std::optional<Date> &second)
{
    return first && second ? first->year == second->year && first->month == second->month : first == second;
}

std::string breachText(const Breach &breach, const Study &study)
{
    const auto when = [&study](const std::optional<Date> &date) {
        return date ? formatShortMonth(*date) : userText("after {}", study.endDay().year - 1);
    };
    if (breach.latest == replayDayOf(study))
        return userText("already");
    if (isSameMonth(breach.earliest, breach.latest))
        return when(breach.expected);
    return userText("{} ({} to {})", when(breach.expected), when(breach.earliest), when(breach.latest));
}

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

TextTable assessmentTable(const Decision &decision)
{
    const Comparison &comparison = decision.comparison;
    const Recommendation &choice = decision.choice;
    const Appraisal &today = appraisalOf(comparison, 0);
    const auto own = [&comparison](const Outcome &outcome) -> const Appraisal & {
        return assessmentOf(outcome, comparison).appraisal;
    };
    OptionColumns table(comparison, "");
    const auto changeRow = [&](std::string label, const std::function<std::string(const Outcome &)> &cell) {
        table.row(std::move(label), [&](const Outcome &outcome) {
            return &outcome == &comparison.baseline() ? noFigure : cell(outcome);
        });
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

TextTable priceFlipTable(const Decision &decision)
{
    const Comparison &comparison = decision.comparison;
    TextTable table{.headings = {userText("What changes"), userText("Best now"), userText("Best then"),
                                 userText("Node type"), userText("Price now"), userText("Changes at")},
                    .wordColumns = 4};
    for (const PriceFlip &flip : decision.flips) {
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
    return basisText(assessment.situation, assessment.source, assessment.replicas, baselineOf(comparison));
}

std::string growthLabel(const Demand &demand, Growth growth)
{
    const std::string percent = formatExact(growthPercent(demand, growth));
    if (growth == Growth::Middle)
        return userText("Middle growth, {}% a year", percent);
    return growth == Growth::Low ? userText("Low growth, {}% a year", percent)
                                 : userText("High growth, {}% a year", percent);
}

} // namespace corehour
