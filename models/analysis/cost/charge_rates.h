#pragma once

#include "models/analysis/cost/unit_costs.h"

namespace corehour {

/// Whether a charge rate may recover the line: not if a grant or an owner has paid for it.
bool isRecoverable(const CostLine &line, const CostLedger &ledger, const Scenario &scenario);

/// For each year, the tier's own break-even rate per TB-year. It bears its hardware, support, rent and energy, and the
/// rest of the storage service's cost by its share of the capacity, which must not be zero.
std::vector<std::optional<double>> tierRates(const StorageTier &tier, const ServiceCost &storage,
                                             const CostLedger &ledger, const Scenario &scenario);

} // namespace corehour
