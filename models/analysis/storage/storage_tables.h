#pragma once

#include "models/analysis/storage/storage_forecast.h"
#include "models/analysis/text_table.h"

namespace corehour {

/// A row for each tier: its rules, its power and price, and where its own figures say that it is heading.
TextTable storageTable(const Scenario &scenario, const Scenario &baseline);

/// A column for each design, and a section for each tier.
TextTable forecastTable(const StorageForecast &forecast);
TextTable purgeStudyTable(const PurgeStudy &purgeStudy, const Study &study);
/// All of those that have rows.
std::vector<TextTable> forecastTables(const StorageForecast &forecast);

/// What the forecast rests on, and where it departs from what was entered.
std::string forecastBasis(const StorageForecast &forecast);

} // namespace corehour
