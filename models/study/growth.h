#pragma once

#include "models/analysis/estimate.h"
#include "models/scenario/plan/scenario.h"
#include "models/study/wait_curve.h"

#include <array>

namespace corehour {

enum class Growth { Low, Middle, High };

constexpr std::array<Growth, 3> growthCases{Growth::Low, Growth::Middle, Growth::High};

double growthPercent(const Demand &demand, Growth growth, const Pool &pool = {});

/// The pool's demand on that day, as a multiple of the history's, which stands for the study's replay day.
double demandOn(Date date, Growth growth, const Scenario &baseline, const Pool &pool = {});

/// In seconds.
double waitTargetOf(const Pool &pool, const Demand &demand);

/// The days of the horizon from which the design has other nodes, or more planned demand. The first is the replay day.
std::vector<Date> turningPoints(const Scenario &design);

/// The last day of the horizon on which any of them gains nodes or planned demand.
Date lastArrivalIn(std::span<const Scenario *const> designs);

/// The days on which a design is judged: the first of each month of the plan, and these turning points.
std::vector<Date> daysToJudge(const Study &study, std::span<const Date> turningPoints);

/// From zero, within the plan.
int monthOfPlan(Date date, const Study &study);

/// One pool of a design from one turning point until the next.
struct Stage {
    Date from;
    /// The most that it sustains.
    Estimate load;
    WaitCurve curve;
    /// See PoolCapacity.
    double plannedUnits = 0;
    double fullUnits = 0;
};

/// The first, for a day before them all.
std::size_t stageOn(Date date, std::span<const Date> turningPoints);

/// When demand first passes what a design sustains. Each is nothing if that is not within the horizon.
struct Breach {
    std::optional<Date> expected;
    /// By the two ends of the loads' intervals.
    std::optional<Date> earliest;
    std::optional<Date> latest;
};

/// The months of the plan in which a wait target is missed, on any day that is judged.
class MissedMonths
{
public:
    MissedMonths() = default;
    /// With none missed.
    explicit MissedMonths(const Study &study);
    MissedMonths(std::span<const Stage> stages, Growth growth, const Scenario &baseline, const Pool &pool = {});

    /// Adds those of another pool.
    void operator|=(const MissedMonths &other);

    Breach breach() const { return {m_first[expected], m_first[unlucky], m_first[lucky]}; }
    int within() const { return countWithin(expected); }
    /// By the two ends of the loads' intervals.
    std::pair<int, int> rangeWithin() const { return {countWithin(unlucky), countWithin(lucky)}; }

private:
    static constexpr std::size_t unlucky = 0;
    static constexpr std::size_t expected = 1;
    static constexpr std::size_t lucky = 2;

    int countWithin(std::size_t luck) const { return static_cast<int>(std::ranges::count(m_isMissed[luck], false)); }

    std::array<std::vector<bool>, 3> m_isMissed;
    std::array<std::optional<Date>, 3> m_first;
};

} // namespace corehour
