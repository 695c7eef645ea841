#pragma once

#include "models/sections/section_input.h"

namespace corehour {

Section storageSection(const SectionInput &input);

/// For each study of purge ages, and then for each tier.
std::vector<Chart> storageCharts(const SectionInput &input);

/// Of the baseline, which tiers fill; of an option, how its storage fares otherwise, and why. May be empty.
std::string storageFinding(const Results &results, std::size_t option);

/// A row for each tier: its rules, its power and price, and where it is heading. Without a forecast that counts the
/// jobs' data, that is by the tier's own trend.
Table storageTable(const Scenario &scenario, const Scenario &baseline, const DesignForecast *forecast = nullptr);

} // namespace corehour
