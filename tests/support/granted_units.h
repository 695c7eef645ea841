#pragma once

#include "models/scenario/budget_rules.h"

namespace corehour::test {

/// What the holder is granted for a whole period like that day.
inline double unitsPerPeriod(const Budget &budget, const Scenario &scenario, std::string_view holder, Date date)
{
    double units = 0;
    for (const Allowance &allowance : allowancesOf(budget, scenario, holder))
        units += allowance.life.covers(date) ? allowance.units : 0;
    return units;
}

} // namespace corehour::test
