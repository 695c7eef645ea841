#pragma once

#include "models/analysis/cost/cost_ledger.h"

namespace corehour {

struct IncomeLine {
    enum class Source { BuyIn, OwnersFees, Allocation };

    Source source = Source::BuyIn;
    YearAmounts amounts;
    /// Where that is the source, an index into the scenario's.
    std::size_t allocation = 0;
};

/// Buy-in, which is what owners pay for their nodes, and their yearly fees.
std::vector<IncomeLine> incomeFromOwners(const Scenario &scenario, const CostLedger &ledger,
                                         const UseForecast &forecast);

/// `perYear` is what each allocation earned at the replay's pace. It follows the hours delivered, unless the allocation
/// is paid for whether used or not.
std::vector<IncomeLine> incomeFromAllocations(const Scenario &scenario, std::span<const double> perYear,
                                              const ClusterUse &replay, const UseForecast &forecast);

} // namespace corehour
