#include "models/sections/advice/advice_sections.h"

#include "models/sections/advice/study_words.h"
#include "models/sections/cost/cost_words.h"
#include "models/sections/words/by_option.h"

namespace corehour {
namespace {

std::string growthLabel(const Demand &demand, Growth growth)
{
    const std::string percent = formatExact(growthPercent(demand, growth));
    if (growth == Growth::Middle)
        return userText("Middle growth, {}% a year", percent);
    return growth == Growth::Low ? userText("Low growth, {}% a year", percent)
                                 : userText("High growth, {}% a year", percent);
}

bool isSameMonth(const std::optional<Date> &first, const std::optional<Date> &second)
{
    return first && second ? first->year == second->year && first->month == second->month : first == second;
}

Cell asBreach(const Breach &breach, const Study &study)
{
    const auto when = [&study](const std::optional<Date> &date) {
        return date ? formatShortMonth(*date) : userText("after {}", study.endDay().year - 1);
    };
    const Cell month = asInstant(startOf(breach.expected.value_or(study.endDay())), when(breach.expected));
    if (breach.latest == replayDayOf(study))
        return month.qualified(userText("already"));
    return isSameMonth(breach.earliest, breach.latest)
               ? month
               : month.qualified(userText("{} ({} to {})", month, when(breach.earliest), when(breach.latest)));
}

Cell asCostOfLoad(const Estimate &gain, const Outcome &outcome, const Comparison &comparison)
{
    const std::optional<Money> &today = comparison.baseline().cost.total;
    if (!outcome.cost.total || !today)
        return userText("unknown");
    if (gain.mean <= gain.margin.value_or(0))
        return userText("no clear gain");
    return asRoughMoney(std::max(0.0, (*outcome.cost.total - *today).amount()) / (100 * gain.mean), comparison.study(),
                        2);
}

Table rangesTable(const SectionInput &input)
{
    const PlanEvaluation &evaluation = *input.results.evaluation;
    const Recommendation &choice = input.results.recommendation;
    const Study &study = input.study();
    const auto place = [&input](const Outcome &outcome) { return input.comparison().placeOf(outcome); };
    const auto own = [&](const Outcome &outcome) -> const Evaluation & { return evaluation.options[place(outcome)]; };

    OptionColumns table(input.comparison(), "");
    table.row(userText("Work that cannot run"), [&](const Outcome &outcome) { return asUnrunnable(own(outcome)); });
    table.row(waitLabel(input.baseline().demand.waitMeasure),
              [&](const Outcome &outcome) { return asWait(own(outcome)); });
    table.changeRow(userText("Change in the wait"),
                    [&](const Outcome &outcome) { return asDurationChange(evaluation.waitChangeOf(place(outcome))); });
    table.row(userText("Sustainable load"), [&](const Outcome &outcome) { return asLoad(own(outcome).loads); });
    table.changeRow(userText("Change in the load"),
                    [&](const Outcome &outcome) { return asShareChange(evaluation.loadGainOf(place(outcome))); });
    table.row(userText("Replicas won"), [&](const Outcome &outcome) {
        const Cell won = asCount(choice.replicasWon[place(outcome)]);
        return choice.exclusions[place(outcome)]
                   ? userText("ruled out")
                   : won.worded(userText("{} of {}", won, evaluation.basis.replicas.size()));
    });
    table.row(userText("Price"), [&](const Outcome &outcome) { return asMoney(outcome.price, study); });
    table.row(userText("{}-year cost, rounded", study.years),
              [&](const Outcome &outcome) { return asRoughMoney(outcome.cost.total, study); });
    table.changeRow(userText("Added cost per 1% of load"), [&](const Outcome &outcome) {
        return asCostOfLoad(evaluation.loadGainOf(place(outcome)), outcome, input.comparison());
    });
    return std::move(table).finish();
}

Chart::Series demandLine(Growth growth, const Scenario &baseline)
{
    constexpr std::array styles{Qt::DotLine, Qt::SolidLine, Qt::DashLine};
    Chart::Series line{.name = growthLabel(baseline.demand, growth),
                       .colour = Chart::grey,
                       .line = styles.at(static_cast<std::size_t>(growth))};
    for (Seconds time = startOf(replayDayOf(baseline.study)); time < startOf(baseline.study.endDay()); time += week) {
        line.x.append(static_cast<double>(time));
        line.y.append(demandOn(dateOf(time), growth, baseline));
    }
    return line;
}

Chart loadAgainstDemand(const SectionInput &input)
{
    const auto addSteps = [&input](const Outcome &outcome, Chart::Series &steps) {
        const std::vector<Stage> &stages =
            input.results.evaluation->options[input.comparison().placeOf(outcome)].stages;
        for (std::size_t index = 0; index < stages.size(); ++index) {
            const Date until = index + 1 < stages.size() ? stages[index + 1].from : input.study().endDay();
            steps.x << static_cast<double>(startOf(stages[index].from)) << static_cast<double>(startOf(until) - 1);
            steps.y << stages[index].load.mean << stages[index].load.mean;
        }
    };
    Chart chart = withOptionSeries({.kind = Chart::Kind::Timeline,
                                    .title = userText("Sustainable load against growing demand"),
                                    .yLabel = userText("× today's demand")},
                                   input.comparison(), addSteps);
    for (const Growth growth : growthCases)
        chart.series.append(demandLine(growth, input.baseline()));
    return chart;
}

} // namespace

Section rangesSection(const SectionInput &input)
{
    if (!input.results.evaluation)
        return {.blocks = {Text::body(
                    userText("The replicas were not run, so there are no ranges from them and no count "
                             "of wins. Every figure in this report comes from one replay of the history."))}};
    return {userText("Ranges, and how often each design won"),
            {Text::introduction(
                 userText("Every design was run on the same replicas: other histories that the same users "
                          "might have had. A difference that is larger than its range is unlikely to be chance.")),
             rangesTable(input), Text::note(basisText(input.results.evaluation->basis, input.baseline()))}};
}

Chart costAgainstLoadChart(const SectionInput &input)
{
    const std::optional<PlanEvaluation> &evaluation = input.results.evaluation;
    const std::optional<Money> &today = input.options().front().cost.total;
    return withOptionSeries(
        {.kind = Chart::Kind::Points,
         .title = userText("Cost against sustainable load"),
         .xLabel = userText("{}-year cost beyond the baseline's, {}", input.study().years, input.study().currency),
         .yLabel = userText("Load, × today's demand"),
         .whenEmpty = unknownCostText()},
        input.comparison(), [&](const Outcome &outcome, Chart::Series &series) {
            if (evaluation && today && outcome.cost.total)
                series.add((*outcome.cost.total - *today).amount(),
                           estimateOf(evaluation->options[input.comparison().placeOf(outcome)].loads));
        });
}

Section priceFlipsSection(const SectionInput &input)
{
    Table table{.headings = {userText("What changes"), userText("Best now"), userText("Best then"),
                             userText("Node type"), userText("Price now"), userText("Changes at")},
                .wordColumns = 4};
    for (const PriceFlip &flip : input.results.flips) {
        table.add({flip.question == PriceFlip::Question::Winner ? userText("The recommendation")
                                                                : userText("The most load for the money"),
                   input.nameOf(flip.from), input.nameOf(flip.to), nodeTypeName(flip, input.comparison()),
                   asMoney(flip.price, input.study()), asMoney(flip.flipsAt, input.study())});
    }
    return {userText("Prices that would change the choice"), {table}};
}

Section growthSection(const SectionInput &input)
{
    if (!input.results.evaluation)
        return {};
    return {userText("Growth"),
            {Text::introduction(userText("Sustainable load is the most demand that a design carries within the wait "
                                         "target. The target is missed from where a grey line of demand rises above an "
                                         "option's. Planned demand and retirements show as steps down.")),
             loadAgainstDemand(input)}};
}

Table breachTable(const SectionInput &input)
{
    if (!input.results.evaluation)
        return {};
    const Demand &demand = input.baseline().demand;
    OptionColumns table(input.comparison(), userText("Wait over {} from", asDuration(demand.waitTarget)));
    for (const Growth growth : growthCases) {
        table.row(growthLabel(demand, growth), [&](const Outcome &outcome) {
            const std::size_t place = input.comparison().placeOf(outcome);
            return asBreach(input.results.evaluation->options[place].breachUnder(growth), input.study());
        });
    }
    return std::move(table).finish();
}

} // namespace corehour
