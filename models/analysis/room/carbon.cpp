#include "models/analysis/room/carbon.h"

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

} // namespace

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
