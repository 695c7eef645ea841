#pragma once

#include "models/analysis/text_table.h"
#include "models/scenario/room_limits.h"

namespace corehour {

// These need no simulation, and take a scenario whatever its problems.

/// Each limit, with its verdict and the day that needs the most of it.
TextTable roomLimitTable(const Scenario &scenario);
/// What stands in the room on its fullest day, with its space and power.
TextTable equipmentTable(const Scenario &scenario);
/// One way to fill the racks on that day.
TextTable rackTable(const Scenario &scenario);

/// A figure is unknown while one that it needs is.
struct RoomYear {
    /// What the racks draw, without the cooling plant.
    std::optional<double> meanKw;
    std::optional<double> meterKwh;
    std::optional<double> operationalKg;
    std::optional<double> embodiedKg;
};

/// One design in its room.
struct RoomReport {
    std::string name;
    std::vector<LimitCheck> limits;
    std::vector<RoomYear> years;

    const LimitCheck &limit(RoomLimit which) const { return limits.at(static_cast<std::size_t>(which)); }
    std::optional<double> meanOf(std::optional<double> RoomYear::*figure) const;
};

/// Takes the energy at the meter in each year of the plan. The design must have no blocking problem.
RoomReport roomReportOf(const Design &design, std::span<const std::optional<double>> kwhByYear);

// These have a column for each design.

TextTable roomVerdictTable(std::span<const RoomReport> reports);
/// Power, cooling, energy and carbon.
TextTable footprintTable(std::span<const RoomReport> reports);

/// For each design that does not fit its room, or may not, a paragraph that says why.
Names roomFindings(std::span<const RoomReport> reports);

std::string verdictName(Verdict verdict);

} // namespace corehour
