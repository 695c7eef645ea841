#include "models/sections/room/room_sections.h"

#include "models/sections/words/by_option.h"

namespace corehour {
namespace {

const LimitCheck &checkOf(const Outcome &outcome, RoomLimit limit)
{
    return outcome.limits.at(static_cast<std::size_t>(limit));
}

Cell asVerdict(const LimitCheck &check)
{
    if (!check.allowed)
        return asNeeded(check);
    if (check.isLowerBound && check.needed == 0)
        return verdictName(check.verdict());
    const Cell allowed =
        check.limit == RoomLimit::Racks ? asFixed(*check.allowed, 0) : asAmountOf(check.limit, *check.allowed);
    return asParts({}, {{check.isLowerBound ? "needed at least" : "needed", asNeeded(check)}, {"allowed", allowed}})
        .qualified(userText("{}: {} of {}", verdictName(check.verdict()), asNeeded(check), allowed));
}

std::string unknownPowerText()
{
    return userText("This is unknown until the missing power figures are entered.");
}

Chart peakPowerChart(const Comparison &comparison)
{
    Chart chart{.title = userText("Peak power by year"),
                .yLabel = userText("Peak power, kW"),
                .categories = yearNames(comparison.study()),
                .whenEmpty = unknownPowerText()};
    if (const auto supply = comparison.baseline().design.scenario.facility.powerKw) {
        chart.title = userText("Peak power by year, against the baseline's supply");
        chart.levels.append({*supply, userText("Supply")});
    }
    return withOptionSeries(chart, comparison, [](const Outcome &outcome, Chart::Series &series) {
        std::ranges::copy(outcome.footprint.peakKwByYear, std::back_inserter(series.y));
    });
}

Chart carbonChart(const Comparison &comparison)
{
    Chart chart{.kind = Chart::Kind::StackedBars,
                .title = userText("Carbon"),
                .yLabel = userText("t CO₂e a year"),
                .whenEmpty = unknownPowerText()};
    Chart::Series electricity{userText("From electricity"), Chart::topic(0)};
    Chart::Series embodied{userText("Embodied"), Chart::grey};
    for (const Outcome &outcome : comparison.options) {
        if (!outcome.footprint.operationalKg)
            continue;
        chart.categories.push_back(outcome.design.name);
        electricity.y.append(*outcome.footprint.operationalKg / 1000);
        if (outcome.footprint.embodiedKg)
            embodied.y.append(*outcome.footprint.embodiedKg / 1000);
    }
    // Embodied carbon for some options only would make those look worse.
    for (const Chart::Series &series : {electricity, embodied}) {
        if (!series.y.isEmpty() && series.y.size() == std::ssize(chart.categories))
            chart.series.append(series);
    }
    return chart;
}

} // namespace

std::string roomFinding(const Outcome &outcome)
{
    const std::vector<LimitCheck> &checks = outcome.limits;
    const Verdict verdict = overallVerdict(checks);
    if (verdict == Verdict::Unknown)
        return userText(
            "Whether “{}” fits the room is unknown until the power and size of all its equipment are entered.",
            outcome.design.name);
    if (verdict != Verdict::Fail)
        return {};
    Names sentences{userText("“{}” does not fit the room.", outcome.design.name)};
    for (const LimitCheck &check : checks) {
        if (check.verdict() == Verdict::Fail)
            sentences.push_back(limitText(check));
    }
    return paragraphOf(sentences);
}

Text roomFindingsText(const SectionInput &input)
{
    Text text;
    std::ranges::transform(input.options(), std::back_inserter(text.lines), roomFinding);
    return text;
}

Section roomSection(const SectionInput &input)
{
    OptionColumns table(input.comparison(), userText("On the worst day"));
    for (const LimitCheck &check : input.options().front().limits) {
        if (table.any([&](const Outcome &outcome) { return checkOf(outcome, check.limit).isWorthShowing(); }))
            table.row(limitName(check.limit),
                      [&](const Outcome &outcome) { return asVerdict(checkOf(outcome, check.limit)); });
    }
    table.row(
        userText("The room"), [](const Outcome &outcome) { return verdictName(overallVerdict(outcome.limits)); },
        Table::RowStyle::Total);
    return {userText("The machine room"),
            {Text::introduction(userText("Each limit is held against the day of the plan that needs the most of it, "
                                         "with every core and GPU busy.")),
             std::move(table).finish()}};
}

Section roomChartsSection(const SectionInput &input)
{
    return {.blocks = {peakPowerChart(input.comparison()), carbonChart(input.comparison())}};
}

Section footprintSection(const SectionInput &input)
{
    constexpr double kwPerTonOfRefrigeration = 3.517;
    OptionColumns table(input.comparison(), userText("Power, energy and carbon"));
    const auto addPeak = [&table](std::string label, RoomLimit limit, double divisor, std::string_view unit) {
        table.row(std::move(label), [&](const Outcome &outcome) {
            const LimitCheck &check = checkOf(outcome, limit);
            return asMeasure(check.isLowerBound ? std::nullopt : std::optional(check.needed / divisor), unit);
        });
    };
    const auto addMean = [&table](std::string label, std::optional<double> YearlyFootprint::*figure, double divisor,
                                  std::string_view unit) {
        table.row(std::move(label), [&](const Outcome &outcome) {
            return asMeasure(times(outcome.footprint.*figure, 1 / divisor), unit);
        });
    };
    addPeak(userText("Peak power"), RoomLimit::Power, 1, "kW");
    addMean(userText("Mean power"), &YearlyFootprint::meanKw, 1, "kW");
    addPeak(userText("Peak cooling load"), RoomLimit::Cooling, kwPerTonOfRefrigeration, userText("tons"));
    addMean(userText("Energy a year, with cooling"), &YearlyFootprint::meterKwh, 1000, "MWh");
    addMean(userText("Carbon a year, from electricity"), &YearlyFootprint::operationalKg, 1000, "t CO₂e");
    addMean(userText("Carbon a year, embodied"), &YearlyFootprint::embodiedKg, 1000, "t CO₂e");
    return {
        .blocks = {
            std::move(table).finish(),
            Text::note(input.comparison().jobs > 0
                           ? ""
                           : userText("Energy rests on the expected use (finance.expectedUse), not on a replay."))}};
}

Illustration rackIllustration(const SectionInput &input)
{
    return {Illustration::Kind::Racks, input.design, userText("The racks of “{}”", input.nameOf(input.design))};
}

Section rackContentsSection(const SectionInput &input)
{
    return {.blocks = {Text::heading(input.nameOf(input.design)), rackTable(input.outcome().design.scenario)}};
}

} // namespace corehour
