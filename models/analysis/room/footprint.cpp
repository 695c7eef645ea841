#include "models/analysis/room/footprint.h"

#include "models/scenario/hardware/group_type.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/room/room_needs.h"

#include <cmath>

namespace corehour {
namespace {

/// Spreads what was emitted in making some hardware over the years of the plan.
class CarbonLedger
{
public:
    explicit CarbonLedger(const Scenario &scenario)
        : m_scenario(scenario)
        , m_kgByYear(scenario.study.years, 0.0)
    {
    }

    void add(std::optional<double> kgEach, std::int64_t count, Seconds from, Seconds until)
    {
        int calendarYear = m_scenario.study.firstYear;
        for (std::optional<double> &kg : m_kgByYear) {
            const Seconds begin = startOf({calendarYear, 1, 1});
            const Seconds end = startOf({++calendarYear, 1, 1});
            const Seconds overlap = std::max<Seconds>(0, std::min(until, end) - std::max(from, begin));
            const double years = static_cast<double>(overlap) / static_cast<double>(end - begin);
            addKnown(kg, times(kgEach, static_cast<double>(count) * years / m_scenario.facility.hardwareLifeYears));
        }
    }

    void add(const NodeGroup &group)
    {
        const ServiceLife life = serviceLifeOf(group, m_scenario);
        const Seconds from = startOf(life.from.value_or(m_scenario.study.firstDay()));
        Seconds until = startOf(life.until.value_or(m_scenario.study.endDay()));
        if (life.from && !group.isRefreshed) {
            const double wholeYears = std::floor(m_scenario.facility.hardwareLifeYears);
            const Seconds rest = std::llround((m_scenario.facility.hardwareLifeYears - wholeYears) * year);
            until = std::min(until, startOf(yearsAfter(*life.from, static_cast<int>(wholeYears))) + rest);
        }
        add(typeOf(group, m_scenario).embodiedKg, group.count, from, until);
    }

    const std::vector<std::optional<double>> &kgByYear() const { return m_kgByYear; }

private:
    const Scenario &m_scenario;
    std::vector<std::optional<double>> m_kgByYear;
};

std::optional<double> meanOf(const std::vector<std::optional<double>> &years)
{
    std::optional<double> sum = 0.0;
    for (const std::optional<double> &figure : years)
        addKnown(sum, figure);
    return times(sum, 1 / static_cast<double>(years.size()));
}

std::vector<double> peakKwByYear(const Scenario &scenario)
{
    const Study &study = scenario.study;
    std::vector<double> peaks(study.years);
    for (const RoomNeeds &needs : roomNeedsOf(scenario)) {
        if (!needs.load.isKnown)
            return {};
        for (int calendarYear = needs.from.year; Date{calendarYear, 1, 1} < needs.until; ++calendarYear) {
            double &peak = peaks[calendarYear - study.firstYear];
            peak = std::max(peak, needs.load.powerKw);
        }
    }
    return peaks;
}

} // namespace

YearlyFootprint footprintOf(const Scenario &scenario, const std::vector<std::optional<double>> &kwhByYear)
{
    const std::optional<double> kwh = meanOf(kwhByYear);
    return {.meanKw = times(kwh, 1 / (toHours(year) * scenario.facility.pue)),
            .meterKwh = kwh,
            .operationalKg = times(kwh, scenario.facility.gramsPerKwh / 1000),
            .embodiedKg = meanOf(embodiedKgByYear(scenario)),
            .peakKwByYear = peakKwByYear(scenario)};
}

std::vector<std::optional<double>> embodiedKgByYear(const Scenario &scenario)
{
    CarbonLedger ledger(scenario);
    for (const NodeGroup &group : scenario.groups)
        ledger.add(group);
    for (const RoomNeeds &needs : roomNeedsOf(scenario)) {
        for (const Equipment &item : needs.equipment) {
            if (item.kind != EquipmentKind::Nodes)
                ledger.add(item.embodiedKg, item.count, startOf(needs.from), startOf(needs.until));
        }
    }
    return ledger.kgByYear();
}

} // namespace corehour
