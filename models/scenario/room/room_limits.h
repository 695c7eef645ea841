#pragma once

#include "models/scenario/hardware/equipment.h"
#include "models/scenario/plan/problems.h"

namespace corehour {

enum class RoomLimit { Racks, RackHeight, RackPower, Power, Cooling };

/// From the best to the worst.
enum class Verdict { NoLimit, Pass, Unknown, Fail };

/// One limit of the room, against the day of the plan that needs the most of it.
struct LimitCheck {
    RoomLimit limit = RoomLimit::Racks;
    /// In racks, units or kW.
    std::optional<double> allowed;
    double needed = 0;
    /// Some power or height is unknown, so more may be needed.
    bool isLowerBound = false;
    Date day;
    /// Where racks are filled by power and not by height: how many would do with more power each.
    std::optional<std::int64_t> racksByHeight;
    /// The one thing that is too tall or too hot for any rack.
    std::optional<Equipment> culprit;

    /// Fails where the known equipment alone is too much.
    Verdict verdict() const;
    /// Racks always have a height and are filled to it, so that limit says something only where it fails.
    bool isWorthShowing() const { return limit != RoomLimit::RackHeight || verdict() == Verdict::Fail; }
    /// Zero unless it fails.
    double excess() const;
};

/// Every limit, in the order of RoomLimit. It needs no simulation, and is quick enough for each point of a search.
std::vector<LimitCheck> checkLimits(const Scenario &scenario);
/// Only those that fail.
std::vector<LimitCheck> brokenLimits(const Scenario &scenario);

/// Those that fail further than in the baseline's checks. What is wrong already is no reason to rule a design out.
std::vector<LimitCheck> worsenedLimits(std::vector<LimitCheck> checks, const std::vector<LimitCheck> &ofBaseline);

/// The worst verdict of the limits that the user has set; Pass needs at least one such.
Verdict overallVerdict(const std::vector<LimitCheck> &checks);

/// As the form labels its field.
std::string limitName(RoomLimit limit);
/// As "facility.powerKw".
std::string limitPath(RoomLimit limit);
/// As "212 kW".
std::string amountText(RoomLimit limit, double amount);
/// As "212 kW", or "at least 212 kW".
std::string neededText(const LimitCheck &check);
/// One or two sentences on a limit that fails.
std::string limitText(const LimitCheck &check);

/// Warns of each broken limit. The fields must be within their ranges.
void checkRoom(const Scenario &scenario, ProblemLog &log);

} // namespace corehour
