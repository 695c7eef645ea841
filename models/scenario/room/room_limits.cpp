#include "models/scenario/room/room_limits.h"

#include "models/core/field_path.h"
#include "models/core/quantity_text.h"
#include "models/core/user_text.h"
#include "models/scenario/room/room_needs.h"

#include <cmath>

namespace corehour {
namespace {

/// Sums of doubles may land a hair above a limit that they meet exactly.
constexpr double limitTolerance = 1e-8;

LimitCheck checkRacks(const RoomNeeds &needs, const Facility &facility)
{
    const std::int64_t racks = countRacks(needs.racks);
    LimitCheck check{.limit = RoomLimit::Racks,
                     .allowed = facility.racks,
                     .needed = static_cast<double>(racks),
                     .isLowerBound = !isSpaceKnown(needs.equipment) || (facility.kwPerRack && !needs.load.isKnown)};
    if (const std::int64_t bySpace = countRacks(packRacks(needs.equipment, facility.unitsPerRack, {})); bySpace < racks)
        check.racksByHeight = bySpace;
    return check;
}

/// Against the rack that holds the most. Only a thing that stands alone can break such a limit.
LimitCheck checkEachRack(LimitCheck check, const RoomNeeds &needs, double RackRun::*figure)
{
    const auto fullest = std::ranges::max_element(needs.racks, {}, figure);
    if (fullest == needs.racks.end())
        return check;
    check.needed = (*fullest).*figure;
    if (check.verdict() == Verdict::Fail)
        check.culprit = needs.equipment[fullest->contents.front().equipment];
    return check;
}

std::vector<LimitCheck> checkSpan(const RoomNeeds &needs, const Facility &facility)
{
    const PeakLoad &load = needs.load;
    std::vector<LimitCheck> checks{
        checkRacks(needs, facility),
        checkEachRack({RoomLimit::RackHeight, facility.unitsPerRack}, needs, &RackRun::units),
        checkEachRack({RoomLimit::RackPower, facility.kwPerRack, 0, !load.isKnown}, needs, &RackRun::peakKw),
        {RoomLimit::Power, facility.powerKw, load.powerKw, !load.isKnown},
        {RoomLimit::Cooling, facility.coolingKw, load.airHeatKw, !load.isKnown}};
    for (LimitCheck &check : checks)
        check.day = needs.from;
    return checks;
}

std::string shortfallOf(const LimitCheck &check)
{
    const std::string from = formatDay(check.day);
    const std::string needed = neededText(check);
    const std::string allowed = amountText(check.limit, check.allowed.value_or(0));
    switch (check.limit) {
    case RoomLimit::RackHeight:
    case RoomLimit::RackPower:
        return userText("From {} the design needs {} in one rack, and the room allows {}.", from, needed, allowed);
    case RoomLimit::Power:
        return userText("From {} the design needs {} of power, and the room allows {}.", from, needed, allowed);
    case RoomLimit::Cooling:
        return userText("From {} the design needs {} of cooling, and the room allows {}.", from, needed, allowed);
    case RoomLimit::Racks:
        break;
    }
    return userText("From {} the design needs {}, and the room allows {}.", from, needed, allowed);
}

} // namespace

Verdict LimitCheck::verdict() const
{
    if (!allowed)
        return Verdict::NoLimit;
    if (needed > *allowed * (1 + limitTolerance))
        return Verdict::Fail;
    return isLowerBound ? Verdict::Unknown : Verdict::Pass;
}

double LimitCheck::excess() const
{
    return verdict() == Verdict::Fail ? needed - *allowed : 0;
}

std::vector<LimitCheck> checkLimits(const Scenario &scenario)
{
    std::vector<LimitCheck> worst;
    for (const RoomNeeds &needs : roomNeedsOf(scenario)) {
        const std::vector<LimitCheck> checks = checkSpan(needs, scenario.facility);
        if (worst.empty())
            worst = checks;
        for (std::size_t index = 0; index < checks.size(); ++index) {
            const bool isLowerBound = worst[index].isLowerBound || checks[index].isLowerBound;
            if (checks[index].needed > worst[index].needed)
                worst[index] = checks[index];
            worst[index].isLowerBound = isLowerBound;
        }
    }
    return worst;
}

std::vector<LimitCheck> brokenLimits(const Scenario &scenario)
{
    std::vector<LimitCheck> checks = checkLimits(scenario);
    std::erase_if(checks, [](const LimitCheck &check) { return check.verdict() != Verdict::Fail; });
    return checks;
}

std::vector<LimitCheck> worsenedLimits(std::vector<LimitCheck> checks, const std::vector<LimitCheck> &ofBaseline)
{
    std::erase_if(checks, [&ofBaseline](const LimitCheck &check) {
        return check.excess() <= std::ranges::find(ofBaseline, check.limit, &LimitCheck::limit)->excess();
    });
    return checks;
}

Verdict overallVerdict(const std::vector<LimitCheck> &checks)
{
    Verdict worst = Verdict::NoLimit;
    for (const LimitCheck &check : checks) {
        if (check.isWorthShowing())
            worst = std::max(worst, check.verdict());
    }
    return worst;
}

std::string limitName(RoomLimit limit)
{
    const Scenario blank;
    return locate(blank, limitPath(limit))->member->label.text();
}

std::string limitPath(RoomLimit limit)
{
    constexpr std::array keys{"racks", "unitsPerRack", "kwPerRack", "powerKw", "coolingKw"};
    return joinPath("facility", keys.at(static_cast<std::size_t>(limit)));
}

std::string amountText(RoomLimit limit, double amount)
{
    if (limit == RoomLimit::Racks)
        return userPlural("{} rack", "{} racks", std::llround(amount));
    const double tenths = std::round(amount * 10) / 10;
    const std::string number = formatFixed(tenths, tenths == std::floor(tenths) ? 0 : 1);
    return limit == RoomLimit::RackHeight ? userText("{} U", number) : userText("{} kW", number);
}

std::string neededText(const LimitCheck &check)
{
    std::string text = amountText(check.limit, check.needed);
    if (!check.isLowerBound)
        return text;
    return check.needed > 0 ? userText("at least {}", text) : userText("unknown");
}

std::string limitText(const LimitCheck &check)
{
    std::string text = shortfallOf(check);
    if (check.racksByHeight)
        text += ' ' + userText("With more power per rack, {} would do.", formatCount(*check.racksByHeight));
    if (check.culprit)
        text += ' ' + userText("One “{}” takes that much.", labelOf(*check.culprit));
    return text;
}

void checkRoom(const Scenario &scenario, ProblemLog &log)
{
    for (const ServiceNode &node : scenario.serviceNodes) {
        if (node.count > 0)
            log.needPower(node.watts, "serviceNodes." + node.id + ".watts");
    }
    for (const LimitCheck &check : brokenLimits(scenario))
        log.warn(limitPath(check.limit), limitText(check));
}

} // namespace corehour
