#include "models/analysis/room/room_comparison.h"

#include "models/analysis/option_columns.h"
#include "models/analysis/room/carbon.h"
#include "models/analysis/room/room_tables.h"
#include "models/analysis/wording.h"
#include "models/core/quantity_text.h"
#include "models/core/user_text.h"

#include <map>

namespace corehour {
namespace {

constexpr double kwPerTonOfRefrigeration = 3.517;

std::optional<double> meanOf(const std::vector<std::optional<double>> &years)
{
    std::optional<double> sum = 0.0;
    for (const std::optional<double> &figure : years)
        addKnown(sum, figure);
    return times(sum, 1 / static_cast<double>(years.size()));
}

/// The limits of every option, checked once.
class OptionLimits
{
public:
    explicit OptionLimits(const Comparison &comparison)
    {
        for (const Outcome &outcome : comparison.options)
            m_checks.emplace(&outcome, checkLimits(outcome.design.scenario));
    }

    const std::vector<LimitCheck> &of(const Outcome &outcome) const { return m_checks.at(&outcome); }
    const LimitCheck &of(const Outcome &outcome, RoomLimit limit) const
    {
        return of(outcome).at(static_cast<std::size_t>(limit));
    }

private:
    std::map<const Outcome *, std::vector<LimitCheck>> m_checks;
};

std::string verdictCell(const LimitCheck &check)
{
    if (!check.allowed)
        return neededText(check);
    if (check.isLowerBound && check.needed == 0)
        return verdictName(check.verdict());
    const std::string allowed =
        check.limit == RoomLimit::Racks ? formatFixed(*check.allowed, 0) : amountText(check.limit, *check.allowed);
    return userText("{}: {} of {}", verdictName(check.verdict()), neededText(check), allowed);
}

} // namespace

YearlyFootprint yearlyFootprintOf(const Outcome &outcome)
{
    const Facility &facility = outcome.design.scenario.facility;
    const std::optional<double> kwh = meanOf(outcome.cost.kwhByYear);
    return {.meanKw = times(kwh, 1 / (toHours(year) * facility.pue)),
            .meterKwh = kwh,
            .operationalKg = times(kwh, facility.gramsPerKwh / 1000),
            .embodiedKg = meanOf(embodiedKgByYear(outcome.design.scenario))};
}

TextTable roomVerdictTable(const Comparison &comparison)
{
    const OptionLimits limits(comparison);
    OptionColumns table(comparison, userText("On the worst day"));
    for (const LimitCheck &check : limits.of(comparison.baseline())) {
        if (table.any([&](const Outcome &outcome) { return limits.of(outcome, check.limit).isWorthShowing(); }))
            table.row(limitName(check.limit),
                      [&](const Outcome &outcome) { return verdictCell(limits.of(outcome, check.limit)); });
    }
    table.row(
        userText("The room"),
        [&limits](const Outcome &outcome) { return verdictName(overallVerdict(limits.of(outcome))); },
        TextTable::RowStyle::Total);
    return std::move(table).finish();
}

TextTable footprintTable(const Comparison &comparison)
{
    const OptionLimits limits(comparison);
    std::map<const Outcome *, YearlyFootprint> footprints;
    for (const Outcome &outcome : comparison.options)
        footprints.emplace(&outcome, yearlyFootprintOf(outcome));

    OptionColumns table(comparison, userText("Power, energy and carbon"));
    const auto addPeak = [&](std::string label, RoomLimit limit, double divisor, std::string_view unit) {
        table.row(std::move(label), [&](const Outcome &outcome) {
            const LimitCheck &check = limits.of(outcome, limit);
            return measureText(check.isLowerBound ? std::nullopt : std::optional(check.needed / divisor), unit);
        });
    };
    const auto addMean = [&](std::string label, std::optional<double> YearlyFootprint::*figure, double divisor,
                             std::string_view unit) {
        table.row(std::move(label), [&](const Outcome &outcome) {
            return measureText(times(footprints.at(&outcome).*figure, 1 / divisor), unit);
        });
    };
    addPeak(userText("Peak power"), RoomLimit::Power, 1, "kW");
    addMean(userText("Mean power"), &YearlyFootprint::meanKw, 1, "kW");
    addPeak(userText("Peak cooling load"), RoomLimit::Cooling, kwPerTonOfRefrigeration, userText("tons"));
    addMean(userText("Energy a year, with cooling"), &YearlyFootprint::meterKwh, 1000, "MWh");
    addMean(userText("Carbon a year, from electricity"), &YearlyFootprint::operationalKg, 1000, "t CO₂e");
    addMean(userText("Carbon a year, embodied"), &YearlyFootprint::embodiedKg, 1000, "t CO₂e");
    return std::move(table).finish();
}

std::string roomFinding(const Outcome &outcome)
{
    const std::vector<LimitCheck> checks = checkLimits(outcome.design.scenario);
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

Names roomFindings(const Comparison &comparison)
{
    Names findings;
    std::ranges::transform(comparison.options, std::back_inserter(findings), roomFinding);
    std::erase(findings, "");
    return findings;
}

} // namespace corehour
