#pragma once

#include "models/analysis/comparison.h"
#include "models/analysis/text_table.h"

// Of each outcome, these read only the design and its cost.

namespace corehour {

/// Means over the years of the plan. Each is unknown while a figure that it needs is.
struct YearlyFootprint {
    /// What the racks draw, without the cooling plant.
    std::optional<double> meanKw;
    std::optional<double> meterKwh;
    std::optional<double> operationalKg;
    std::optional<double> embodiedKg;
};

YearlyFootprint yearlyFootprintOf(const Outcome &outcome);

/// Each option against each limit.
TextTable roomVerdictTable(const Comparison &comparison);
/// Power, cooling, energy and carbon.
TextTable footprintTable(const Comparison &comparison);

/// Why the option does not fit its room, or may not. Empty if it does.
std::string roomFinding(const Outcome &outcome);
/// Those that are not empty.
Names roomFindings(const Comparison &comparison);

} // namespace corehour
