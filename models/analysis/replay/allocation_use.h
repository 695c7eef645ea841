#pragma once

#include "models/analysis/replay/replay.h"

namespace corehour {

/// Units in the scored period, scaled to a year. An attempt is charged evenly over its run.
struct AllocationUse {
    double chargedPerYear = 0;
    /// To the holders that have jobs in the workload; nothing for an allocation that grants no set amount.
    std::optional<double> grantedPerYear;
    std::int64_t holders = 0;
};

struct HolderUse {
    /// An index into the scenario's allocations.
    std::size_t allocation = 0;
    /// Of the account or user; empty for an allocation that is held together.
    std::string name;
    AllocationUse use;
};

/// By allocation, and within one those charged most first.
std::vector<HolderUse> measureHolders(const ReplayView &replay);
/// In the order of the scenario's allocations.
std::vector<AllocationUse> measureAllocations(const ReplayView &replay);

/// What the holders pay, in the study's currency.
double incomePerYear(const Allocation &allocation, const AllocationUse &use);

} // namespace corehour
