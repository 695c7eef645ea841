#include "models/scenario/hardware/service_life.h"

namespace corehour {

Date yearsAfter(Date date, int years)
{
    date.year += years;
    return isValid(date) ? date : Date{date.year, 2, 28};
}

Date warrantyEndOf(const NodeGroup &group, const Scenario &scenario)
{
    const NodeType *type = findById(scenario.nodeTypes, group.type);
    return yearsAfter(group.inServiceFrom.value_or(scenario.study.firstDay()), type ? type->warrantyYears : 0);
}

std::optional<Date> retirementOf(const NodeGroup &group, const Scenario &scenario)
{
    if (!group.yearsAfterWarranty)
        return group.retiresOn;
    const Date byAge = yearsAfter(warrantyEndOf(group, scenario), *group.yearsAfterWarranty);
    return std::min(byAge, group.retiresOn.value_or(byAge));
}

ServiceLife serviceLifeOf(const NodeGroup &group, const Scenario &scenario)
{
    return {group.inServiceFrom, group.isRefreshed ? std::nullopt : retirementOf(group, scenario)};
}

Scenario asOf(Scenario scenario, Date date)
{
    for (NodeGroup &group : scenario.groups) {
        if (!serviceLifeOf(group, scenario).covers(date))
            group.count = 0;
        group.inServiceFrom.reset();
        group.retiresOn.reset();
        group.yearsAfterWarranty.reset();
    }
    return scenario;
}

Scenario withoutLaterDates(Scenario scenario, Seconds end)
{
    for (NodeGroup &group : scenario.groups) {
        const ServiceLife life = serviceLifeOf(group, scenario);
        if (life.from && startOf(*life.from) >= end)
            group.count = 0;
        if (life.until && startOf(*life.until) >= end) {
            group.retiresOn.reset();
            group.yearsAfterWarranty.reset();
        }
    }
    return scenario;
}

} // namespace corehour
