#include "models/analysis/cost/use_forecast.h"

#include "models/analysis/cost/plan_years.h"
#include "models/analysis/room/room_draw.h"
#include "models/scenario/hardware/group_type.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scenario/hardware/totals.h"

#include <set>

namespace corehour {
namespace {

/// One resource of the nodes with GPUs, or of those without. Work moves freely within it.
class SharedResource
{
public:
    SharedResource(const Scenario &scenario, const ClusterUse *replay, bool ofGpuNodes, double GroupUse::*resource)
        : m_resource(resource)
        , m_expectedShare(scenario.finance.expectedUsePercent / 100)
    {
        std::ranges::copy_if(scenario.demand.planned, std::back_inserter(m_planned),
                             [=](const PlannedDemand &demand) { return replay && (demand.gpus > 0) == ofGpuNodes; });
        const Date replayDay = replayDayOf(scenario.study);
        for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
            const NodeGroup &group = scenario.groups[index];
            const NodeType &type = typeOfGroup(scenario, index);
            if (type.gpus.empty() == ofGpuNodes || group.count == 0)
                continue;
            const double size =
                1.0 * group.count * (resource == &GroupUse::gpus ? type.gpuCount() : type.schedulableCores());
            const double measured = replay ? replay->groups[index].*resource : 0;
            m_members.push_back(
                {index, size, measured, std::max(measured, size * scenario.finance.fullestUsePercent / 100)});
            m_isMeasured |= replay && (measured > 0 || serviceLifeOf(group, scenario).covers(replayDay));
        }
    }

    bool usesExpectation() const { return !m_isMeasured && !m_members.empty(); }

    /// Sets the use of the groups that have nodes. Returns whether all the work found room.
    bool spread(Date date, double growth, std::span<const int> nodes, std::span<GroupUse> use) const
    {
        double unplaced = 0;
        for (const PlannedDemand &demand : m_planned)
            unplaced += demand.runningOn(date) * (m_resource == &GroupUse::gpus ? demand.gpus : demand.cores);
        double room = 0;
        for (const Share &member : m_members) {
            const double wanted = member.measured * growth;
            const double limit = nodes[member.group] > 0 ? member.limit : 0;
            use[member.group].*m_resource = std::min(wanted, limit);
            unplaced += std::max(0.0, wanted - limit);
            room += std::max(0.0, limit - wanted);
        }
        for (const Share &member : m_members) {
            if (nodes[member.group] == 0)
                continue;
            double &held = use[member.group].*m_resource;
            if (!m_isMeasured)
                held = member.size * m_expectedShare;
            else if (room > 0)
                held += (member.limit - held) * std::min(1.0, unplaced / room);
        }
        return unplaced <= room || !m_isMeasured;
    }

private:
    /// One group's part of the resource.
    struct Share {
        std::size_t group = 0;
        double size = 0;
        double measured = 0;
        double limit = 0;
    };

    double GroupUse::*m_resource;
    double m_expectedShare;
    std::vector<Share> m_members;
    std::vector<PlannedDemand> m_planned;
    bool m_isMeasured = false;
};

/// Between two of these, the year, the nodes in service and the planned demand stay the same. The last ends the
/// horizon.
std::vector<Date> turningDays(const Scenario &scenario)
{
    const Study &study = scenario.study;
    std::set<Date> days;
    for (int index = 0; index <= study.years; ++index)
        days.insert(yearsAfter(study.firstDay(), index));
    for (const NodeGroup &group : scenario.groups) {
        const ServiceLife life = serviceLifeOf(group, scenario);
        for (const std::optional<Date> &date : {life.from, life.until}) {
            if (date && *date > study.firstDay() && *date < study.endDay())
                days.insert(*date);
        }
    }
    for (const PlannedDemand &demand : scenario.demand.planned) {
        if (demand.from > study.firstDay() && demand.from < study.endDay())
            days.insert(*demand.from);
    }
    return {days.begin(), days.end()};
}

std::vector<int> nodesOn(Date date, const Scenario &scenario)
{
    std::vector<int> nodes;
    nodes.reserve(scenario.groups.size());
    for (const NodeGroup &group : scenario.groups)
        nodes.push_back(serviceLifeOf(group, scenario).covers(date) ? group.count : 0);
    return nodes;
}

void addStretch(const Scenario &scenario, double share, std::span<const int> nodes, std::span<const GroupUse> use,
                ForecastYear &forecast)
{
    const double hours = share * toHours(year);
    const RoomDraw draw = roomDrawOf(scenario, nodes, use);
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        GroupYear &group = forecast.groups[index];
        group.nodes += share * nodes[index];
        group.busyCores += share * use[index].cores;
        group.busyGpus += share * use[index].gpus;
        addKnown(group.kwh, times(draw.groupKw[index], hours));
    }
    forecast.racks += share * static_cast<double>(draw.racks);
    addKnown(forecast.storageKwh, times(draw.storageKw, hours));
    addKnown(forecast.otherKwh, times(draw.otherKw, hours));
}

/// The share of what jobs held that went to work that finished.
double finishedShare(const ClusterUse *replay, double GroupUse::*held, double ClusterUse::*finishedPerDay)
{
    if (!replay)
        return 1;
    double heldPerDay = 0;
    for (const GroupUse &group : replay->groups)
        heldPerDay += group.*held * toHours(day);
    return heldPerDay > 0 ? replay->*finishedPerDay / heldPerDay : 1;
}

void countDeliveredHours(const ClusterUse *replay, UseForecast &forecast)
{
    const double coreHours = toHours(year) * finishedShare(replay, &GroupUse::cores, &ClusterUse::coreHoursPerDay);
    const double gpuHours = toHours(year) * finishedShare(replay, &GroupUse::gpus, &ClusterUse::gpuHoursPerDay);
    for (ForecastYear &each : forecast.years) {
        for (GroupYear &group : each.groups) {
            group.coreHours = group.busyCores * coreHours;
            group.gpuHours = group.busyGpus * gpuHours;
        }
    }
}

} // namespace

std::optional<double> ForecastYear::kwh() const
{
    std::optional<double> total = storageKwh;
    addKnown(total, otherKwh);
    for (const GroupYear &group : groups)
        addKnown(total, group.kwh);
    return total;
}

UseForecast forecastUse(const Scenario &scenario, const ClusterUse *replay)
{
    const Study &study = scenario.study;
    const ClusterUse *replayOfGpus = replay && replay->areGpusUnrecorded ? nullptr : replay;
    const std::array resources{SharedResource(scenario, replay, false, &GroupUse::cores),
                               SharedResource(scenario, replay, true, &GroupUse::cores),
                               SharedResource(scenario, replayOfGpus, true, &GroupUse::gpus)};
    UseForecast forecast{.years =
                             std::vector(study.years, ForecastYear{std::vector<GroupYear>(scenario.groups.size())}),
                         .isFromReplay = replay != nullptr,
                         .usesExpectation = resources[0].usesExpectation() || resources[1].usesExpectation()};

    const std::vector<Date> days = turningDays(scenario);
    for (std::size_t index = 0; index + 1 < days.size(); ++index) {
        ForecastYear &current = forecast.years[days[index].year - study.firstYear];
        const double growth =
            compounded(scenario.demand.middleGrowthPercent, days[index].year - replayDayOf(study).year);
        const std::vector<int> nodes = nodesOn(days[index], scenario);
        std::vector<GroupUse> use(nodes.size());
        for (const SharedResource &resource : resources)
            current.isCapped |= !resource.spread(days[index], growth, nodes, use);
        addStretch(scenario, yearsInto(study, days[index + 1]) - yearsInto(study, days[index]), nodes, use, current);
    }
    countDeliveredHours(replay, forecast);
    return forecast;
}

} // namespace corehour
