#pragma once

#include "models/analysis/comparison.h"
#include "models/analysis/text_table.h"

// Each table has a column for each option.

namespace corehour {

/// Work that cannot run, then throughput, waits and cost.
TextTable summaryTable(const Comparison &comparison);

/// The jobs that did not finish, by reason; no rows if all did.
TextTable unfinishedTable(const Comparison &comparison);

/// The shares of cores, memory and GPUs in use, by node type.
TextTable utilisationTable(const Comparison &comparison);

} // namespace corehour
