#pragma once

#include "models/analysis/storage/storage_forecast.h"
#include "models/analysis/text_table.h"

namespace corehour {

/// A row for each tier: its rules, its power and price, and where its own figures say that it is heading.
TextTable storageTable(const Scenario &scenario, const Scenario &baseline);

/// The designs side by side, if anything is known of a tier, and then a table for each study of purge ages.
std::vector<TextTable> forecastTables(const StorageForecast &forecast);

/// What the forecast rests on, and where it departs from what was entered.
std::string forecastBasis(const StorageForecast &forecast);

} // namespace corehour
