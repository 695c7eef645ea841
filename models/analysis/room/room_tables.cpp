#include "models/analysis/room/room_tables.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/core/user_text.h"
#include "models/scenario/room/room_needs.h"

namespace corehour {
namespace {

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

} // namespace

TextTable roomLimitTable(const Scenario &scenario)
{
    TextTable table{.headings = {userText("Limit of the room"), userText("Verdict"), userText("Needed"),
                                 userText("Allowed"), userText("Spare"), userText("Worst from")},
                    .wordColumns = 2};
    for (const LimitCheck &check : checkLimits(scenario)) {
        if (check.isWorthShowing())
            table.add({limitName(check.limit), verdictName(check.verdict()), neededText(check),
                       check.allowed ? amountText(check.limit, *check.allowed) : "", spareText(check),
                       formatDay(check.day)});
    }
    return table;
}

TextTable equipmentTable(const Scenario &scenario)
{
    const std::vector<RoomNeeds> spans = roomNeedsOf(scenario);
    const RoomNeeds &needs = fullestOf(spans);
    TextTable table{.headings = {userText("In the room on {}", formatDay(needs.from)), userText("Count"),
                                 userText("Rack space"), userText("Peak power")}};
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
    TextTable table{.headings = {userText("Racks"), userText("Each holds, on {}", formatDay(needs.from)),
                                 userText("Rack space"), userText("Peak power")},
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
