#pragma once

#include "models/analysis/estimate.h"
#include "models/study/trial_runner.h"

#include <array>

namespace corehour {

enum class Growth { Low, Middle, High };
constexpr std::array<Growth, 3> growthCases{Growth::Low, Growth::Middle, Growth::High};

double growthPercent(const Demand &demand, Growth growth);
/// The demand on that day, as a multiple of the history's, which stands for the study's replay day.
double demandOn(Date date, Growth growth, const Scenario &baseline);

/// The days of the horizon from which the design has other nodes, or more planned demand. The first is the replay day.
std::vector<Date> turningPoints(const Scenario &design);

/// The day on which options are ranked, with the demand that middle growth gives by then. Unless the user names one,
/// it is the last day of the horizon on which any of them gains nodes or planned demand.
Situation situationToJudge(std::span<const Scenario *const> designs);

/// A design's sustainable load from one turning point until the next.
struct Stage {
    Date from;
    Estimate load;
};

/// When demand first passes what a design sustains. Each is nothing if that is not within the horizon.
struct Breach {
    std::optional<Date> expected;
    /// By the two ends of the loads' intervals.
    std::optional<Date> earliest;
    std::optional<Date> latest;
};

/// Looks at the first of each month, and at each stage's first day.
Breach findBreach(std::span<const Stage> stages, Growth growth, const Scenario &baseline);

} // namespace corehour
