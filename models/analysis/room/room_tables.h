#pragma once

#include "models/analysis/text_table.h"
#include "models/scenario/room/room_limits.h"

namespace corehour {

// These need no simulation, and take a scenario whatever its problems.

/// Each limit, with its verdict and the day that needs the most of it.
TextTable roomLimitTable(const Scenario &scenario);
/// What stands in the room on its fullest day, with its space and power.
TextTable equipmentTable(const Scenario &scenario);
/// One way to fill the racks on that day.
TextTable rackTable(const Scenario &scenario);

std::string verdictName(Verdict verdict);

} // namespace corehour
