#include "models/analysis/room/room_years.h"

#include "models/scenario/room_needs.h"
#include "models/scenario/service_life.h"
#include "models/scenario/totals.h"

#include <cmath>

namespace corehour {
namespace {

double ratio(double part, double whole)
{
    return whole > 0 ? std::min(part / whole, 1.0) : 0;
}

/// For each group. Each type that a group names must exist.
std::vector<Busy> busySharesOf(const Scenario &scenario, const ClusterUse &use)
{
    const Date replayed = replayDayOf(scenario.study);
    std::vector<std::optional<Busy>> measured(scenario.groups.size());
    GroupUse held;
    GroupUse capacity;
    for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
        const NodeGroup &group = scenario.groups[index];
        if (!serviceLifeOf(group, scenario).covers(replayed))
            continue;
        const NodeType &type = *findById(scenario.nodeTypes, group.type);
        const double cores = 1.0 * group.count * type.schedulableCores();
        const double gpus = 1.0 * group.count * type.gpuCount();
        measured[index] = {ratio(use.groups[index].cores, cores), ratio(use.groups[index].gpus, gpus)};
        held.cores += use.groups[index].cores;
        held.gpus += use.groups[index].gpus;
        capacity.cores += cores;
        capacity.gpus += gpus;
    }
    const double allCores = ratio(held.cores, capacity.cores);
    const Busy together{allCores, capacity.gpus > 0 ? ratio(held.gpus, capacity.gpus) : allCores};
    std::vector<Busy> shares;
    shares.reserve(measured.size());
    for (const std::optional<Busy> &busy : measured)
        shares.push_back(busy.value_or(together));
    return shares;
}

/// Adds up one calendar year.
class YearTally
{
public:
    YearTally(const Scenario &scenario, int calendarYear)
        : m_scenario(scenario)
        , m_facility(scenario.facility)
        , m_begin(startOf({calendarYear, 1, 1}))
        , m_end(startOf({calendarYear + 1, 1, 1}))
    {
    }

    void addNodes(const NodeGroup &group, Busy busy)
    {
        const NodeType &type = *findById(m_scenario.nodeTypes, group.type);
        const ServiceLife life = serviceLifeOf(group, m_scenario);
        const Seconds from = life.from ? startOf(*life.from) : m_begin;
        const Seconds until = life.until ? startOf(*life.until) : m_end;
        const double withOthers = 1 + m_facility.otherEquipmentPercent / 100;
        m_year.groupKwh.push_back(kwhOf(meanWatts(type, busy), group.count * shareOfYear(from, until) * withOthers));

        // Nodes that outlive the time over which their making is spread have no more of it to count.
        const Seconds spreadUntil =
            life.from && !group.isRefreshed ? from + std::llround(m_facility.hardwareLifeYears * year) : until;
        addMaking(type.embodiedKg, group.count * shareOfYear(from, std::min(until, spreadUntil)));
    }

    /// All but the compute nodes draws the same whatever the load.
    void addTheRest(const RoomNeeds &needs)
    {
        const double share = shareOfYear(startOf(needs.from), startOf(needs.until));
        m_year.meanRacks += share * static_cast<double>(countRacks(needs.racks));
        for (const Equipment &item : needs.equipment) {
            if (item.kind != EquipmentKind::Nodes) {
                const double count = share * static_cast<double>(item.count);
                addKnown(item.kind == EquipmentKind::Storage ? m_year.storageKwh : m_year.otherKwh,
                         kwhOf(item.peakWatts, count));
                addMaking(item.embodiedKg, count);
            }
        }
    }

    RoomYear result() &&
    {
        for (const std::optional<double> &kwh : m_year.groupKwh)
            addKnown(m_year.meterKwh, kwh);
        addKnown(m_year.meterKwh, m_year.storageKwh);
        addKnown(m_year.meterKwh, m_year.otherKwh);
        m_year.meanKw = times(m_year.meterKwh, 1 / (toHours(year) * m_facility.pue));
        m_year.operationalKg = times(m_year.meterKwh, m_facility.gramsPerKwh / 1000);
        return std::move(m_year);
    }

private:
    std::optional<double> kwhOf(std::optional<double> watts, double meanCount) const
    {
        return times(watts, meanCount * toHours(year) * m_facility.pue / 1000);
    }

    void addMaking(std::optional<double> kg, double meanCount)
    {
        addKnown(m_year.embodiedKg, times(kg, meanCount / m_facility.hardwareLifeYears));
    }

    double shareOfYear(Seconds from, Seconds until) const
    {
        const Seconds overlap = std::max<Seconds>(0, std::min(until, m_end) - std::max(from, m_begin));
        return static_cast<double>(overlap) / static_cast<double>(m_end - m_begin);
    }

    const Scenario &m_scenario;
    const Facility &m_facility;
    Seconds m_begin;
    Seconds m_end;
    RoomYear m_year;
};

std::vector<RoomYear> tallyYears(const Scenario &scenario, const std::vector<Busy> &busy)
{
    const std::vector<RoomNeeds> spans = roomNeedsOf(scenario);
    std::vector<RoomYear> years;
    for (int offset = 0; offset < scenario.study.years; ++offset) {
        YearTally tally(scenario, scenario.study.firstYear + offset);
        for (std::size_t index = 0; index < scenario.groups.size(); ++index)
            tally.addNodes(scenario.groups[index], busy[index]);
        for (const RoomNeeds &needs : spans)
            tally.addTheRest(needs);
        years.push_back(std::move(tally).result());
    }
    return years;
}

} // namespace

std::optional<double> meanWatts(const NodeType &type, Busy busy)
{
    const auto allGpus = gpuWatts(type);
    if (!type.idleWatts || !type.busyWatts || !allGpus)
        return std::nullopt;
    return std::lerp(*type.idleWatts, *type.busyWatts, busy.cores) + *allGpus * busy.gpus;
}

std::vector<RoomYear> roomYears(const Scenario &scenario, const ClusterUse &use)
{
    return tallyYears(scenario, busySharesOf(scenario, use));
}

std::vector<RoomYear> roomYearsAt(const Scenario &scenario, Busy busy)
{
    return tallyYears(scenario, std::vector(scenario.groups.size(), busy));
}

} // namespace corehour
