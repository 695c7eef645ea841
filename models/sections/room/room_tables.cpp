#include "models/sections/room/room_sections.h"

#include "models/core/cells.h"
#include "models/core/strings.h"
#include "models/scenario/room/room_needs.h"

namespace corehour {
namespace {

Cell asKw(double kw, bool isKnown)
{
    return asNeeded({.limit = RoomLimit::Power, .needed = kw, .isLowerBound = !isKnown});
}

Cell asUnits(double units, bool isKnown)
{
    return asNeeded({.limit = RoomLimit::RackHeight, .needed = units, .isLowerBound = !isKnown});
}

Cell asSpare(const LimitCheck &check)
{
    if (check.verdict() == Verdict::Fail)
        return asAmountOf(check.limit, -check.excess())
            .worded(userText("{} over", amountText(check.limit, check.excess())));
    if (check.verdict() != Verdict::Pass || check.limit == RoomLimit::RackHeight || check.limit == RoomLimit::RackPower)
        return {};
    return asAmountOf(check.limit, std::max(0.0, *check.allowed - check.needed));
}

} // namespace

Table roomLimitTable(const Scenario &scenario)
{
    Table table{.headings = {userText("Limit of the room"), userText("Verdict"), userText("Needed"),
                             userText("Allowed"), userText("Spare"), userText("Worst from")},
                .wordColumns = 2};
    for (const LimitCheck &check : checkLimits(scenario)) {
        if (check.isWorthShowing())
            table.add({limitName(check.limit), verdictName(check.verdict()), asNeeded(check),
                       check.allowed ? asAmountOf(check.limit, *check.allowed) : "", asSpare(check), asDay(check.day)});
    }
    return table;
}

Table equipmentTable(const Scenario &scenario)
{
    const std::vector<RoomNeeds> spans = roomNeedsOf(scenario);
    const RoomNeeds &needs = fullestOf(spans);
    Table table{.headings = {userText("In the room on {}", formatDay(needs.from)), userText("Count"),
                             userText("Rack space"), userText("Peak power")}};
    double allUnits = 0;
    double listedKw = 0;
    for (const Equipment &item : needs.equipment) {
        const auto count = static_cast<double>(item.count);
        const double units = count * item.rackUnits.value_or(0);
        const double kw = count * item.peakWatts.value_or(0) / 1000;
        table.add({labelOf(item), asCount(item.count), asUnits(units, item.rackUnits.has_value()),
                   asKw(kw, item.peakWatts.has_value())});
        allUnits += units;
        listedKw += kw;
    }
    if (scenario.facility.otherEquipmentPercent > 0)
        table.add({userText("Other equipment"), "", "", asKw(needs.load.powerKw - listedKw, needs.load.isKnown)});
    table.add({userText("Total"), "", asUnits(allUnits, isSpaceKnown(needs.equipment)),
               asKw(needs.load.powerKw, needs.load.isKnown)},
              Table::RowStyle::Total);
    return table;
}

Table rackTable(const Scenario &scenario)
{
    const std::vector<RoomNeeds> spans = roomNeedsOf(scenario);
    const RoomNeeds &needs = fullestOf(spans);
    Table table{.headings = {userText("Racks"), userText("Each holds, on {}", formatDay(needs.from)),
                             userText("Rack space"), userText("Peak power")},
                .wordColumns = 2};
    std::int64_t last = 0;
    for (const RackRun &run : needs.racks) {
        Names contents;
        bool isPowerKnown = true;
        bool isHeightKnown = true;
        for (const auto &[index, count] : run.contents) {
            contents.push_back(userText("{} × {}", formatCount(count), labelOf(needs.equipment[index])));
            isPowerKnown &= needs.equipment[index].peakWatts.has_value();
            isHeightKnown &= needs.equipment[index].rackUnits.has_value();
        }
        const std::string first = formatCount(last + 1);
        last += run.racks;
        table.add({run.racks == 1 ? first : userText("{}–{}", first, formatCount(last)), joined(contents, "; "),
                   asUnits(run.units, isHeightKnown), asKw(run.peakKw, isPowerKnown)});
    }
    return table;
}

Cell asAmountOf(RoomLimit limit, double amount)
{
    constexpr std::array units{"", "U", "kW", "kW", "kW"};
    return {amountText(limit, amount), {{amount, units.at(static_cast<std::size_t>(limit))}}};
}

Cell asNeeded(const LimitCheck &check)
{
    const Cell amount = asAmountOf(check.limit, check.needed);
    return check.isLowerBound ? amount.qualified(neededText(check)) : amount;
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
