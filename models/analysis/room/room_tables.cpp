#include "models/analysis/room/room_tables.h"

#include "models/analysis/room/carbon.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/core/user_text.h"
#include "models/scenario/room_needs.h"
#include "models/scenario/totals.h"

#include <functional>

namespace corehour {
namespace {

constexpr double kwPerTonOfRefrigeration = 3.517;

std::string kwText(double kw, bool isKnown)
{
    return neededText({.limit = RoomLimit::Power, .needed = kw, .isLowerBound = !isKnown});
}

std::string unitsText(double units, bool isKnown)
{
    return neededText({.limit = RoomLimit::RackHeight, .needed = units, .isLowerBound = !isKnown});
}

std::string spareText(const LimitCheck &check)
{
    if (check.verdict() == Verdict::Fail)
        return userText("{} over", amountText(check.limit, check.excess()));
    if (check.verdict() != Verdict::Pass || check.limit == RoomLimit::RackHeight || check.limit == RoomLimit::RackPower)
        return {};
    return amountText(check.limit, std::max(0.0, *check.allowed - check.needed));
}

/// Racks are filled to their height, so it is worth a row only where something is taller.
bool isWorthARow(const LimitCheck &check)
{
    return check.limit != RoomLimit::RackHeight || check.verdict() == Verdict::Fail;
}

std::string verdictCell(const LimitCheck &check)
{
    if (!check.allowed)
        return neededText(check);
    return userText("{}: {} of {}", verdictName(check.verdict()), neededText(check),
                    amountText(check.limit, *check.allowed));
}

std::string measureText(std::optional<double> amount, std::string_view unit)
{
    return amount ? userText("{} {}", formatSignificant(*amount), unit) : userText("unknown");
}

TextTable tableFor(std::span<const RoomReport> reports, std::string corner)
{
    TextTable table{.headings = {std::move(corner)}};
    for (const RoomReport &report : reports)
        table.headings.push_back(report.name);
    return table;
}

Names rowFor(std::span<const RoomReport> reports, std::string label,
             const std::function<std::string(const RoomReport &)> &cellOf)
{
    Names cells{std::move(label)};
    std::ranges::transform(reports, std::back_inserter(cells), cellOf);
    return cells;
}

} // namespace

TextTable roomLimitTable(const Scenario &scenario)
{
    TextTable table{.headings = {userText("Limit"), userText("Verdict"), userText("Needed"), userText("Allowed"),
                                 userText("Spare"), userText("Worst from")},
                    .wordColumns = 2};
    for (const LimitCheck &check : checkLimits(scenario)) {
        if (isWorthARow(check))
            table.add({limitName(check.limit), verdictName(check.verdict()), neededText(check),
                       check.allowed ? amountText(check.limit, *check.allowed) : "", spareText(check),
                       formatDate(check.day)});
    }
    return table;
}

TextTable equipmentTable(const Scenario &scenario)
{
    const std::vector<RoomNeeds> spans = roomNeedsOf(scenario);
    const RoomNeeds &needs = fullestOf(spans);
    TextTable table{.headings = {userText("In the room on {}", formatDate(needs.from)), userText("Count"),
                                 userText("Space"), userText("Peak power")}};
    double allUnits = 0;
    double listedKw = 0;
    for (const Equipment &item : needs.equipment) {
        const auto count = static_cast<double>(item.count);
        const double units = count * item.rackUnits.value_or(0);
        const double kw = count * item.peakWatts.value_or(0) / 1000;
        table.add({item.name, formatCount(item.count), unitsText(units, item.rackUnits.has_value()),
                   kwText(kw, item.peakWatts.has_value())});
        allUnits += units;
        listedKw += kw;
    }
    if (scenario.facility.otherEquipmentPercent > 0)
        table.add({userText("Other equipment"), "", "", kwText(needs.load.powerKw - listedKw, needs.load.isKnown)});
    table.add({userText("Total"), "", unitsText(allUnits, isSpaceKnown(needs.equipment)),
               kwText(needs.load.powerKw, needs.load.isKnown)},
              TextTable::RowStyle::Total);
    return table;
}

TextTable rackTable(const Scenario &scenario)
{
    const std::vector<RoomNeeds> spans = roomNeedsOf(scenario);
    const RoomNeeds &needs = fullestOf(spans);
    TextTable table{.headings = {userText("Racks"), userText("Each holds, on {}", formatDate(needs.from)),
                                 userText("Space"), userText("Peak power")},
                    .wordColumns = 2};
    std::int64_t last = 0;
    for (const RackRun &run : needs.racks) {
        Names contents;
        bool isPowerKnown = true;
        bool isHeightKnown = true;
        for (const auto &[index, count] : run.contents) {
            contents.push_back(userText("{} × {}", formatCount(count), needs.equipment[index].name));
            isPowerKnown &= needs.equipment[index].peakWatts.has_value();
            isHeightKnown &= needs.equipment[index].rackUnits.has_value();
        }
        const std::string first = formatCount(last + 1);
        last += run.racks;
        table.add({run.racks == 1 ? first : userText("{}–{}", first, formatCount(last)), joined(contents, "; "),
                   unitsText(run.units, isHeightKnown), kwText(run.peakKw, isPowerKnown)});
    }
    return table;
}

std::optional<double> RoomReport::meanOf(std::optional<double> RoomYear::*figure) const
{
    std::optional<double> sum = 0.0;
    for (const RoomYear &each : years)
        addKnown(sum, each.*figure);
    return times(sum, 1 / static_cast<double>(years.size()));
}

RoomReport roomReportOf(const Design &design, std::span<const std::optional<double>> kwhByYear)
{
    const Facility &facility = design.scenario.facility;
    const std::vector<std::optional<double>> embodiedKg = embodiedKgByYear(design.scenario);
    RoomReport report{design.name, checkLimits(design.scenario)};
    for (std::size_t index = 0; index < kwhByYear.size(); ++index) {
        const std::optional<double> kwh = kwhByYear[index];
        report.years.push_back({.meanKw = times(kwh, 1 / (toHours(year) * facility.pue)),
                                .meterKwh = kwh,
                                .operationalKg = times(kwh, facility.gramsPerKwh / 1000),
                                .embodiedKg = embodiedKg.at(index)});
    }
    return report;
}

TextTable roomVerdictTable(std::span<const RoomReport> reports)
{
    TextTable table = tableFor(reports, userText("On the worst day"));
    for (const LimitCheck &check : reports.front().limits) {
        const RoomLimit limit = check.limit;
        if (std::ranges::any_of(reports,
                                [limit](const RoomReport &report) { return isWorthARow(report.limit(limit)); }))
            table.add(rowFor(reports, limitName(limit),
                             [limit](const RoomReport &report) { return verdictCell(report.limit(limit)); }));
    }
    table.add(rowFor(reports, userText("The room"),
                     [](const RoomReport &report) { return verdictName(overallVerdict(report.limits)); }),
              TextTable::RowStyle::Total);
    return table;
}

TextTable footprintTable(std::span<const RoomReport> reports)
{
    TextTable table = tableFor(reports, "");
    const auto addPeak = [&](std::string label, RoomLimit limit, double scale, std::string_view unit) {
        table.add(rowFor(reports, std::move(label), [=](const RoomReport &report) {
            const LimitCheck &check = report.limit(limit);
            return measureText(check.isLowerBound ? std::nullopt : std::optional(check.needed * scale), unit);
        }));
    };
    const auto addMean = [&](std::string label, std::optional<double> RoomYear::*figure, double scale,
                             std::string_view unit) {
        table.add(rowFor(reports, std::move(label), [=](const RoomReport &report) {
            return measureText(times(report.meanOf(figure), scale), unit);
        }));
    };
    addPeak(userText("Peak power"), RoomLimit::Power, 1, "kW");
    addMean(userText("Mean power"), &RoomYear::meanKw, 1, "kW");
    addPeak(userText("Peak cooling load"), RoomLimit::Cooling, 1 / kwPerTonOfRefrigeration, userText("tons"));
    addMean(userText("Energy a year, with cooling"), &RoomYear::meterKwh, 0.001, "MWh");
    addMean(userText("Carbon a year, from electricity"), &RoomYear::operationalKg, 0.001, "t CO₂e");
    addMean(userText("Carbon a year, embodied"), &RoomYear::embodiedKg, 0.001, "t CO₂e");
    return table;
}

Names roomFindings(std::span<const RoomReport> reports)
{
    Names findings;
    for (const RoomReport &report : reports) {
        const Verdict verdict = overallVerdict(report.limits);
        if (verdict == Verdict::Unknown)
            findings.push_back(userText(
                "Whether “{}” fits the room is unknown until the power and size of all its equipment are entered.",
                report.name));
        if (verdict != Verdict::Fail)
            continue;
        Names sentences{userText("“{}” does not fit the room.", report.name)};
        for (const LimitCheck &check : report.limits) {
            if (check.verdict() == Verdict::Fail)
                sentences.push_back(limitText(check));
        }
        findings.push_back(joined(sentences, " "));
    }
    return findings;
}

std::string verdictName(Verdict verdict)
{
    switch (verdict) {
    case Verdict::NoLimit:
        return userText("no limit set");
    case Verdict::Pass:
        return userText("pass");
    case Verdict::Unknown:
        return userText("unknown");
    case Verdict::Fail:
        break;
    }
    return userText("FAIL");
}

} // namespace corehour
