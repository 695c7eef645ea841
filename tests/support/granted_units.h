#pragma once

#include "models/scenario/policy/allocation_rules.h"

namespace corehour::test {

/// What the holder is granted for a whole period like that day.
inline double unitsPerPeriod(const Allocation &allocation, const Scenario &scenario, std::string_view holder, Date date)
{
    double units = 0;
    for (const Allowance &allowance : allowancesOf(allocation, scenario, holder))
        units += allowance.life.covers(date) ? allowance.units : 0;
    return units;
}

} // namespace corehour::test
