#include "models/study/growth.h"

#include "models/scenario/hardware/service_life.h"
#include "models/scenario/hardware/totals.h"

#include <set>

namespace corehour {

namespace {

Date nextMonth(Date date)
{
    return date.month == 12 ? Date{date.year + 1, 1, 1} : Date{date.year, date.month + 1, 1};
}

bool isWithinPlan(const std::optional<Date> &date, const Study &study)
{
    return date && *date > replayDayOf(study) && *date < study.endDay();
}

/// The days on which something is added.
std::set<Date> arrivalsIn(const Scenario &design)
{
    std::set<Date> dates{replayDayOf(design.study)};
    for (const NodeGroup &group : design.groups) {
        if (group.count > 0 && isWithinPlan(group.inServiceFrom, design.study))
            dates.insert(*group.inServiceFrom);
    }
    for (const PlannedDemand &demand : design.demand.planned) {
        if (isWithinPlan(demand.from, design.study))
            dates.insert(*demand.from);
    }
    return dates;
}

} // namespace

double growthPercent(const Demand &demand, Growth growth, const Pool &pool)
{
    constexpr double steepestFall = -99;
    const std::array percents{demand.lowGrowthPercent, demand.middleGrowthPercent, demand.highGrowthPercent};
    const double own = pool.growthPercent ? *pool.growthPercent - demand.middleGrowthPercent : 0;
    return std::max(percents.at(static_cast<std::size_t>(growth)) + own, steepestFall);
}

double demandOn(Date date, Growth growth, const Scenario &baseline, const Pool &pool)
{
    constexpr double daysPerYear = 365.25;
    const double years = toDays(startOf(date) - startOf(replayDayOf(baseline.study))) / daysPerYear;
    return std::pow(1 + growthPercent(baseline.demand, growth, pool) / 100, years);
}

double waitTargetOf(const Pool &pool, const Demand &demand)
{
    return static_cast<double>(pool.waitTarget.value_or(demand.waitTarget));
}

std::vector<Date> turningPoints(const Scenario &design)
{
    std::set<Date> dates = arrivalsIn(design);
    for (const NodeGroup &group : design.groups) {
        if (const auto until = serviceLifeOf(group, design).until; group.count > 0 && isWithinPlan(until, design.study))
            dates.insert(*until);
    }
    return {dates.begin(), dates.end()};
}

Date lastArrivalIn(std::span<const Scenario *const> designs)
{
    Date date = replayDayOf(designs.front()->study);
    for (const Scenario *design : designs)
        date = std::max(date, *arrivalsIn(*design).rbegin());
    return date;
}

std::vector<Date> daysToJudge(const Study &study, std::span<const Date> turningPoints)
{
    std::set<Date> days;
    std::ranges::copy_if(turningPoints, std::inserter(days, days.end()),
                         [&study](Date date) { return date >= study.firstDay() && date < study.endDay(); });
    for (Date date = study.firstDay(); date < study.endDay(); date = nextMonth(date))
        days.insert(date);
    return {days.begin(), days.end()};
}

int monthOfPlan(Date date, const Study &study)
{
    return 12 * (date.year - study.firstYear) + date.month - 1;
}

std::size_t stageOn(Date date, std::span<const Date> turningPoints)
{
    return std::upper_bound(turningPoints.begin() + 1, turningPoints.end(), date) - turningPoints.begin() - 1;
}

MissedMonths::MissedMonths(const Study &study)
{
    m_isMissed.fill(std::vector<bool>(monthOfPlan(study.endDay(), study)));
}

MissedMonths::MissedMonths(std::span<const Stage> stages, Growth growth, const Scenario &baseline, const Pool &pool)
    : MissedMonths(baseline.study)
{
    std::vector<Date> turns;
    std::ranges::transform(stages, std::back_inserter(turns), &Stage::from);
    for (const Date date : daysToJudge(baseline.study, turns)) {
        const Estimate &load = stages[stageOn(date, turns)].load;
        const double demand = demandOn(date, growth, baseline, pool);
        for (const auto &[luck, margins] : {std::pair(unlucky, -1), {expected, 0}, {lucky, 1}}) {
            if (demand <= load.mean + margins * load.margin.value_or(0) && load.mean > leastLoad)
                continue;
            m_isMissed[luck][monthOfPlan(date, baseline.study)] = true;
            m_first[luck] = m_first[luck].value_or(date);
        }
    }
}

void MissedMonths::operator|=(const MissedMonths &other)
{
    for (std::size_t luck = 0; luck < m_first.size(); ++luck) {
        std::transform(m_isMissed[luck].begin(), m_isMissed[luck].end(), other.m_isMissed[luck].begin(),
                       m_isMissed[luck].begin(), std::logical_or());
        if (const std::optional<Date> &first = other.m_first[luck])
            m_first[luck] = std::min(m_first[luck].value_or(*first), *first);
    }
}

} // namespace corehour
