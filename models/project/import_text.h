#pragma once

#include "models/core/table.h"
#include "models/formats/site/site_files.h"
#include "models/scenario/plan/plan.h"

// What is said about an import.

namespace corehour {

/// What became of every row.
Table reconciliationTable(const Reconciliation &reconciliation, const Names &files);

/// As 2026-03.
std::string isoMonth(Date date);

/// Core-hours and GPU-hours by month, to hold against sreport.
Table monthlyUsageTable(const Reconciliation &reconciliation);

/// What was assumed or left out, and the settings that are not modelled.
Names clusterRemarks(const Plan &plan);

/// On the rules that choose accounts by a part of their name, where names have been replaced.
Names pseudonymWarnings(const Plan &plan);

} // namespace corehour
