#pragma once

#include "models/analysis/money/design_cost.h"
#include "models/analysis/titled_table.h"

// The money of one design. A table that has nothing to say has no rows.

namespace corehour {

/// By year and kind, with its present value.
TextTable cashTable(const DesignCost &costed);
/// By year and payer, with capital apart from running costs.
TextTable fundingTable(const DesignCost &costed);
TextTable depreciationTable(const DesignCost &costed);
/// For each service, what is delivered and the rate that recovers its cost, by year.
TextTable chargeRateTable(const DesignCost &costed);
TextTable incomeTable(const DesignCost &costed);
TextTable cloudTable(const DesignCost &costed);
TextTable newNodeCloudTable(const DesignCost &costed);
TextTable capacityTable(const DesignCost &costed);
/// Purchases, warranty ends and retirements, by date.
TextTable nodeEventTable(const DesignCost &costed);

/// Those of the above that have rows.
std::vector<TitledTable> costTables(const DesignCost &costed);

} // namespace corehour
