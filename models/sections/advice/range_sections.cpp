#include "models/sections/advice/advice_sections.h"

#include "models/core/rounding.h"
#include "models/scenario/demand/pools.h"
#include "models/sections/advice/study_words.h"
#include "models/sections/cost/cost_words.h"
#include "models/sections/words/by_option.h"

namespace corehour {
namespace {

std::string growthLabel(const Demand &demand, Growth growth, const Pool &pool = {})
{
    const std::string percent = formatExact(roundedToDigits(growthPercent(demand, growth, pool), 6));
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
    if (breach.latest && *breach.latest <= replayDayOf(study))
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
    table.row(userText("Months within the target"),
              [&](const Outcome &outcome) { return asMonthsWithin(own(outcome).missedUnder(Growth::Middle), study); });
    const std::vector<PoolOutlook> &pools = evaluation.options.front().pools;
    for (std::size_t pool = 0; pool < pools.size() && pools.size() > 1; ++pool)
        table.row(userText("The same for “{}”", poolName(pools[pool].pool)), [&](const Outcome &outcome) {
            return isUnrecorded(pools[pool].pool, input) ? Cell(userText("unknown"))
                                                         : asMonthsWithin(own(outcome).pools[pool].missed, study);
        });
    table.row(waitLabel(input.baseline().demand.waitMeasure),
              [&](const Outcome &outcome) { return asWait(own(outcome)); });
    table.changeRow(userText("Change in the wait"),
                    [&](const Outcome &outcome) { return asDurationChange(evaluation.waitChangeOf(place(outcome))); });
    const std::vector<PlannedDemand> planned = plannedDemandOn(evaluation.basis.situation.date, input.baseline());
    for (std::size_t index = 0; index < planned.size(); ++index) {
        table.row(userText("Wait of “{}”", input.mask(nameOf(planned[index]))), [&](const Outcome &outcome) {
            const Reading &reading = own(outcome).planned[index];
            if (reading.unrunnableShare > 0)
                return Cell(userText("cannot run"));
            return isUnrecorded({.needsGpus = planned[index].gpus > 0}, input) ? Cell(userText("unknown"))
                                                                               : asRoughDuration(reading.wait);
        });
    }
    table.row(userText("Sustainable load"), [&](const Outcome &outcome) { return asLoad(own(outcome).loads); });
    table.changeRow(userText("Change in the load"),
                    [&](const Outcome &outcome) { return asShareChange(evaluation.loadGainOf(place(outcome))); });
    table.rowIfAny(userText("Parts of the history in which it is best"), [&](const Outcome &outcome) -> Cell {
        if (isTender(input))
            return noFigure;
        const Cell won = asCount(choice.replicasWon[place(outcome)]);
        return choice.exclusions[place(outcome)]
                   ? userText("ruled out")
                   : won.worded(userText("{} of {}", won, std::max<std::size_t>(evaluation.basis.replicas, 1)));
    });
    table.row(userText("Price"), [&](const Outcome &outcome) { return asMoney(outcome.price, study); });
    table.row(userText("{}-year cost, rounded", study.years),
              [&](const Outcome &outcome) { return asRoughMoney(outcome.cost.total, study); });
    table.changeRow(userText("Added cost per 1% of load"), [&](const Outcome &outcome) {
        return asCostOfLoad(evaluation.loadGainOf(place(outcome)), outcome, input.comparison());
    });
    return std::move(table).finish();
}

Chart::Series demandLine(Growth growth, const Scenario &baseline, const Pool &pool)
{
    constexpr std::array styles{Qt::DotLine, Qt::SolidLine, Qt::DashLine};
    Chart::Series line{.name = growthLabel(baseline.demand, growth, pool),
                       .colour = Chart::grey,
                       .line = styles.at(static_cast<std::size_t>(growth))};
    for (Seconds time = startOf(replayDayOf(baseline.study)); time < startOf(baseline.study.endDay()); time += week) {
        line.x.append(static_cast<double>(time));
        line.y.append(demandOn(dateOf(time), growth, baseline, pool));
    }
    return line;
}

Chart loadAgainstDemand(const SectionInput &input, std::size_t pool)
{
    const std::vector<PoolOutlook> &pools = input.results.evaluation->options.front().pools;
    const auto addSteps = [&input, pool](const Outcome &outcome, Chart::Series &steps) {
        const std::vector<Stage> &stages =
            input.results.evaluation->options[input.comparison().placeOf(outcome)].pools[pool].stages;
        for (std::size_t index = 0; index < stages.size(); ++index) {
            const Date until = index + 1 < stages.size() ? stages[index + 1].from : input.study().endDay();
            steps.x << static_cast<double>(startOf(stages[index].from)) << static_cast<double>(startOf(until) - 1);
            steps.y << stages[index].load.mean << stages[index].load.mean;
        }
    };
    Chart chart = withOptionSeries(
        {.kind = Chart::Kind::Timeline,
         .title = pools.size() > 1 ? userText("{}: sustainable load against demand", poolName(pools[pool].pool))
                                   : userText("Sustainable load against growing demand"),
         .yLabel = userText("× today's demand")},
        input.comparison(), addSteps);
    for (const Growth growth : growthCases)
        chart.series.append(demandLine(growth, input.baseline(), pools[pool].pool));
    return chart;
}

/// Trials are run near the target, so far below it a curve says only that the wait is short.
Cell asWaitFromCurve(double wait, double target)
{
    const double least = std::exp(strainOf(0)) * target;
    const Cell cell = asRoughDuration(std::max(wait, least));
    return wait < least ? cell.qualified(userText("under {}", cell)) : cell;
}

/// Past the loads that were simulated, a wait that is over the target is only known to be longer still.
Cell asWaitOn(Date date, const PoolOutlook &outlook, const Scenario &baseline)
{
    constexpr double nearestStep = 1.03;
    const Stage &stage = outlook.stageOf(date);
    if (!outlook.hasHistory && stage.plannedUnits == 0)
        return noFigure;
    const WaitCurve &curve = stage.curve;
    const double demand = outlook.loadOn(date, Growth::Middle, baseline);
    const double wait = curve.waitAt(demand);
    if (demand <= curve.points().back().load * nearestStep || wait <= curve.target())
        return asWaitFromCurve(outlook.heldWait + wait, curve.target());
    return asRoughDuration(outlook.heldWait + curve.target()).qualified(userText("over the target"));
}

Table waitsByYear(const SectionInput &input)
{
    const PlanEvaluation &evaluation = *input.results.evaluation;
    const Study &study = input.study();
    OptionColumns table(input.comparison(), userText("Wait in July, under middle growth"));
    for (std::size_t pool = 0; pool < evaluation.options.front().pools.size(); ++pool) {
        const PoolOutlook &today = evaluation.options.front().pools[pool];
        if (isUnrecorded(today.pool, input))
            continue;
        const Demand &demand = input.baseline().demand;
        const Cell target = asRoughDuration(waitTargetOf(today.pool, demand));
        table.section(isHeldForLong(today, demand)
                          ? userText("{}, with a target of {} on top of {} for which jobs are held",
                                     poolName(today.pool), target, asRoughDuration(today.heldWait))
                          : userText("{}, with a target of {}", poolName(today.pool), target));
        for (int index = 0; index < study.years; ++index) {
            table.row(std::to_string(study.firstYear + index), [&](const Outcome &outcome) {
                return asWaitOn({study.firstYear + index, 7, 1},
                                evaluation.options[input.comparison().placeOf(outcome)].pools[pool], input.baseline());
            });
        }
    }
    return std::move(table).finish();
}

} // namespace

Section rangesSection(const SectionInput &input)
{
    if (!input.results.evaluation)
        return {.blocks = {Text::body(userText("The full study was not run, so there are no ranges. Every figure in "
                                               "this report comes from one replay of the history."))}};
    return {isTender(input) ? userText("Ranges") : userText("Ranges, and how often each design won"),
            {Text::introduction(userText("Every design was run on the same jobs. A difference that is larger than its "
                                         "range is unlikely to be chance.")),
             rangesTable(input), Text::note(basisText(input.results.evaluation->basis, input.baseline()))}};
}

Chart costAgainstLoadChart(const SectionInput &input)
{
    const std::optional<PlanEvaluation> &evaluation = input.results.evaluation;
    const std::optional<Money> &today = input.options().front().cost.total;
    // Without power figures no running cost is known, and the price is the next best thing.
    const auto costOfOption = [&today](const Outcome &outcome) {
        return today ? minus(outcome.cost.total, today) : outcome.price;
    };
    Chart chart = withOptionSeries(
        {.kind = Chart::Kind::Points,
         .title = userText("Cost against throughput"),
         .xLabel = today
                       ? userText("{}-year cost beyond the baseline's, {}", input.study().years, input.study().currency)
                       : userText("Price, {}", input.study().currency),
         .yLabel = userText("Sustainable load, × today's demand"),
         .whenEmpty = unknownCostText(),
         .levels = {{1, userText("Today's demand")}},
         .labelsPoints = true},
        input.comparison(), [&](const Outcome &outcome, Chart::Series &series) {
            if (const std::optional<Money> cost = costOfOption(outcome); evaluation && cost)
                series.add(cost->amount(), estimateOf(evaluation->options[input.comparison().placeOf(outcome)].loads));
        });
    std::multimap<double, double> byCost;
    for (const Chart::Series &series : std::as_const(chart.series))
        byCost.emplace(series.x.front(), series.y.front());
    for (const auto &[cost, load] : byCost) {
        if (chart.path.isEmpty() || load > chart.path.back().y())
            chart.path.append({cost, load});
    }
    return chart;
}

Section priceFlipsSection(const SectionInput &input)
{
    Table table{.headings = {userText("What changes"), userText("Best now"), userText("Best then"),
                             userText("Node type"), userText("Price now"), userText("Changes at")},
                .wordColumns = 4};
    for (const PriceFlip &flip : flipsWorthTelling(input)) {
        const std::optional<std::int64_t> fewer = smallerOrderFor(flip, input.comparison());
        table.add({flip.question == PriceFlip::Question::Winner ? userText("The recommendation")
                                                                : userText("The most load for the money"),
                   input.nameOf(flip.from),
                   fewer ? userText("The same, with {} nodes instead of {}", asCount(*fewer), asCount(flip.nodesBought))
                         : input.nameOf(flip.to),
                   nodeTypeName(flip, input.comparison()), asMoney(flip.price, input.study()),
                   asMoney(flip.flipsAt, input.study())});
    }
    return {userText("Prices that would change the choice"), {table}};
}

Section growthSection(const SectionInput &input)
{
    if (!input.results.evaluation)
        return {};
    Section section{userText("Growth"),
                    {Text::introduction(
                        userText("Sustainable load is the most demand that a design carries within the wait "
                                 "target. The target is missed from where a grey line of demand rises above an "
                                 "option's. Planned demand and retirements show as steps down. The time between two "
                                 "changes is simulated by itself, so chance also plays a part in each step."))}};
    for (std::size_t pool = 0; pool < input.results.evaluation->options.front().pools.size(); ++pool) {
        if (input.results.evaluation->options.front().pools[pool].hasHistory)
            section.blocks.emplace_back(loadAgainstDemand(input, pool));
    }
    section.blocks.emplace_back(waitsByYear(input));
    section.blocks.emplace_back(Text::note(heldWaitText(input.results.evaluation->options.front(), input.baseline())));
    return section;
}

Table breachTable(const SectionInput &input)
{
    if (!input.results.evaluation)
        return {};
    const Demand &demand = input.baseline().demand;
    OptionColumns table(input.comparison(), userText("A wait target is missed from"));
    for (const Growth growth : growthCases) {
        table.row(growthLabel(demand, growth), [&](const Outcome &outcome) {
            const std::size_t place = input.comparison().placeOf(outcome);
            return asBreach(input.results.evaluation->options[place].missedUnder(growth).breach(), input.study());
        });
    }
    return std::move(table).finish();
}

} // namespace corehour
