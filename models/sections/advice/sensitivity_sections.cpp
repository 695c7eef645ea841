#include "models/sections/advice/advice_sections.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/project/qt_text.h"
#include "models/scenario/finance/finance_amounts.h"
#include "models/sections/advice/study_words.h"

namespace corehour {
namespace {

const Member &memberOf(const SweepAxis &axis)
{
    return *memberAt(Scenario::describe(), axis.path);
}

Cells valuesOf(const SweepAxis &axis)
{
    Cells cells;
    for (const Value &value : axis.values)
        cells.push_back(asField(memberOf(axis), value, displayValue(memberOf(axis), value)));
    return cells;
}

/// A line for each value of the second field. Where the first is no number, its values are columns instead.
Chart sweepChart(const Sweep &sweep, const Scenario &design, std::string title, std::string unit,
                 const std::function<Estimate(const SweepPoint &)> &figureOf)
{
    const std::vector<SweepAxis> &axes = sweep.order.axes;
    const SweepAxis &along = axes.front();
    const bool isNumeric =
        std::ranges::all_of(along.values, [](const Value &value) { return numberIn(value).has_value(); });
    const bool isDuration = memberOf(along).notation == Notation::Duration;
    const std::string label = labelOfPath(design, along.path);
    Chart chart{.kind = isNumeric ? Chart::Kind::Lines : Chart::Kind::Columns,
                .title = std::move(title),
                .xLabel = isNumeric && isDuration ? userText("{}, days", label) : label,
                .yLabel = std::move(unit),
                .categories = textsOf(valuesOf(along))};
    for (const std::string &name : axes.size() > 1 ? textsOf(valuesOf(axes.back())) : Names(1))
        chart.series.append({name, Chart::topic(static_cast<int>(chart.series.size()))});
    for (const SweepPoint &point : sweep.points) {
        const double x = numberIn(along.values[point.places.front()]).value_or(0) / (isDuration ? day : 1);
        chart.series[axes.size() > 1 ? static_cast<qsizetype>(point.places.back()) : 0].add(x, figureOf(point));
    }
    return chart;
}

Table sweepTable(const Sweep &sweep, const Scenario &design)
{
    Table table{.wordColumns = sweep.order.axes.size()};
    for (const SweepAxis &axis : sweep.order.axes)
        table.headings.push_back(labelOfPath(design, axis.path));
    table.headings.insert(table.headings.end(), {userText("Purchase"), userText("Whole-life cost"),
                                                 userText("Cannot run"), waitLabel(design.demand.waitMeasure)});
    if (sweep.order.needsLoad)
        table.headings.push_back(userText("Sustainable load"));
    for (const SweepPoint &point : sweep.points) {
        Cells cells;
        for (std::size_t index = 0; index < point.places.size(); ++index)
            cells.push_back(valuesOf(sweep.order.axes[index])[point.places[index]]);
        cells.insert(cells.end(),
                     {asMoney(point.purchase, design.study), asRoughMoney(point.total, design.study),
                      asUnrunnable(point.evaluation), asWait(point.evaluation), asLoad(point.evaluation.loads)});
        cells.resize(table.headings.size());
        table.add(std::move(cells));
    }
    return table;
}

std::vector<Block> blocksOfSweep(const Sweep &sweep, const SectionInput &input)
{
    const Scenario design = input.options().empty()
                                ? resolve(input.plan(), sweep.order.optionId).scenario
                                : input.comparison().outcomeOf(sweep.order.optionId).design.scenario;
    const auto wait = [](const SweepPoint &point) { return estimateOf(point.evaluation.waits).times(1.0 / hour); };
    const auto load = [](const SweepPoint &point) { return estimateOf(point.evaluation.loads); };
    const auto cost = [](const SweepPoint &point) { return Estimate{numberOf(point.total).value_or(Chart::gap)}; };
    Chart costs = sweepChart(sweep, design, userText("Whole-life cost"), design.study.currency, cost);
    for (Chart::Series &series : costs.series)
        series.margins.clear();
    std::vector<Block> blocks{sweepChart(sweep, design, waitLabel(design.demand.waitMeasure), userText("Hours"), wait),
                              costs, sweepTable(sweep, design)};
    if (sweep.order.needsLoad)
        blocks.emplace_back(
            sweepChart(sweep, design, userText("Sustainable load"), userText("× today's demand"), load));
    return blocks;
}

std::span<const Swing> swingsIn(const std::map<std::size_t, std::vector<Swing>> &byDesign, const SectionInput &input)
{
    return byDesign.contains(input.design) ? std::span(byDesign.at(input.design)) : std::span<const Swing>();
}

Chart tornadoChart(std::span<const Swing> swings, const Scenario &design, std::string title, std::string unit,
                   double scale)
{
    Chart chart{.kind = Chart::Kind::Bars,
                .title = std::move(title),
                .yLabel = std::move(unit),
                .whenEmpty = userText("Unknown, or not moved by any assumption.")};
    if (!swings.empty())
        chart.series = {{userText("{} lower", asShare(tornadoStep)), Chart::topic(0)},
                        {userText("{} higher", asShare(tornadoStep)), Chart::topic(2)}};
    for (const Swing &swing : swings) {
        // The part of the scenario says least, and the label is long.
        chart.categories.push_back(toQString(assumptionName(swing, design)).section(" › ", -2).toStdString());
        chart.series[0].y.append(swing.whenLower / scale);
        chart.series[1].y.append(swing.whenHigher / scale);
    }
    return chart;
}

Table swingTable(std::string corner, std::span<const Swing> swings, const Scenario &design,
                 const std::function<Cell(double)> &asSize)
{
    Table table{.headings = {std::move(corner), userText("{} lower", asShare(tornadoStep)),
                             userText("{} higher", asShare(tornadoStep))}};
    for (const Swing &swing : swings)
        table.add({assumptionName(swing, design), withSign(swing.whenLower, asSize(std::abs(swing.whenLower))),
                   withSign(swing.whenHigher, asSize(std::abs(swing.whenHigher)))});
    return table;
}

} // namespace

std::string assumptionName(const Swing &swing, const Scenario &design)
{
    return swing.path.empty() ? userText("Demand") : labelOfPath(design, swing.path);
}

Section sweepSection(const SectionInput &input)
{
    Section section{userText("Sweeps")};
    for (const Sweep &sweep : input.results.sweeps)
        std::ranges::move(blocksOfSweep(sweep, input), std::back_inserter(section.blocks));
    return section;
}

Section tornadoSection(const SectionInput &input)
{
    const Design &design = input.outcome().design;
    Section section{userText("What the assumptions are worth"),
                    {Text::introduction(userText(
                         "How far “{}” moves when one assumption is wrong and the others are right.", design.name)),
                     tornadoChart(swingsIn(input.results.costSwings, input), design.scenario,
                                  userText("Change in the whole-life cost"), input.study().currency, 1)}};
    if (const auto ofWait = swingsIn(input.results.waitSwings, input); !ofWait.empty())
        section.blocks.emplace_back(
            tornadoChart(ofWait, design.scenario, userText("Change in the wait"), userText("Hours"), hour));
    return section;
}

Table costSwingTable(const SectionInput &input)
{
    return swingTable(userText("Change in the {}-year cost", input.study().years),
                      swingsIn(input.results.costSwings, input), input.outcome().design.scenario,
                      [&input](double amount) { return asRoughMoney(amount, input.study(), 2); });
}

Table waitSwingTable(const SectionInput &input)
{
    return swingTable(userText("Change in the wait"), swingsIn(input.results.waitSwings, input),
                      input.outcome().design.scenario, asRoughDuration);
}

} // namespace corehour
