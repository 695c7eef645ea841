#pragma once

#include "models/formats/tables/csv_tables.h"
#include "models/project/results.h"

namespace corehour {

/// Every table of the results, in English whatever the language. None is empty.
Result<std::vector<TitledTable>> tablesOf(Results results, const Progress &progress = {});

enum class TableFormat { Workbook, CsvFolder };

/// May run on any thread.
Status exportTables(const Results &results, const std::string &path, TableFormat format, const Progress &progress = {});

} // namespace corehour
