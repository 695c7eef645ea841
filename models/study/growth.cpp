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

/// `margins` is how many of its margins each load is moved by.
std::optional<Date> firstDayOver(std::span<const Stage> stages, double margins, Growth growth, const Scenario &baseline)
{
    for (std::size_t index = 0; index < stages.size(); ++index) {
        const Estimate &load = stages[index].load;
        const Date end = index + 1 < stages.size() ? stages[index + 1].from : baseline.study.endDay();
        for (Date date = stages[index].from; date < end; date = nextMonth(date)) {
            if (demandOn(date, growth, baseline) > load.mean + margins * load.margin.value_or(0))
                return date;
        }
    }
    return std::nullopt;
}

} // namespace

double growthPercent(const Demand &demand, Growth growth)
{
    return std::array{demand.lowGrowthPercent, demand.middleGrowthPercent, demand.highGrowthPercent}.at(
        static_cast<std::size_t>(growth));
}

double demandOn(Date date, Growth growth, const Scenario &baseline)
{
    constexpr double daysPerYear = 365.25;
    const double years = toDays(startOf(date) - startOf(replayDayOf(baseline.study))) / daysPerYear;
    return std::pow(1 + growthPercent(baseline.demand, growth) / 100, years);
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

Situation situationToJudge(std::span<const Scenario *const> designs)
{
    const Scenario &baseline = *designs.front();
    Date date = replayDayOf(baseline.study);
    for (const Scenario *design : designs)
        date = std::max(date, *arrivalsIn(*design).rbegin());
    date = baseline.demand.judgedOn.value_or(date);
    return {date, demandOn(date, Growth::Middle, baseline)};
}

Breach findBreach(std::span<const Stage> stages, Growth growth, const Scenario &baseline)
{
    return {firstDayOver(stages, 0, growth, baseline), firstDayOver(stages, -1, growth, baseline),
            firstDayOver(stages, 1, growth, baseline)};
}

} // namespace corehour
