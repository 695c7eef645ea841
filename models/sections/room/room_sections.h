#pragma once

#include "models/sections/section_input.h"

namespace corehour {

Section roomSection(const SectionInput &input);
Text roomFindingsText(const SectionInput &input);
Section roomChartsSection(const SectionInput &input);
Section footprintSection(const SectionInput &input);
Illustration rackIllustration(const SectionInput &input);
Section rackContentsSection(const SectionInput &input);

/// Why the option does not fit its room, or may not. Empty if it does.
std::string roomFinding(const Outcome &outcome);

// These need no simulation, and take a scenario whatever its problems.

/// Each limit, with its verdict and the day that needs the most of it.
Table roomLimitTable(const Scenario &scenario);
/// What stands in the room on its fullest day, with its space and power.
Table equipmentTable(const Scenario &scenario);
/// One way to fill the racks on that day.
Table rackTable(const Scenario &scenario);

std::string verdictName(Verdict verdict);
/// In racks, units or kW, as the limit has it.
Cell asAmountOf(RoomLimit limit, double amount);
Cell asNeeded(const LimitCheck &check);

} // namespace corehour
