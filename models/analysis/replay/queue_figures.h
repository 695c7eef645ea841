#pragma once

#include "models/analysis/replay/allocation_use.h"
#include "models/analysis/replay/availability.h"
#include "models/analysis/replay/monthly_use.h"
#include "models/analysis/replay/owners.h"

namespace corehour {

/// Why one replay's jobs waited, and who got what. It names no user.
struct QueueFigures {
    WaitBreakdown waits;
    std::vector<MonthlyUse> months;
    /// In the order of the scenario's allocations, and of its partitions.
    std::vector<AllocationUse> allocations;
    std::vector<PromiseTally> promises;
    std::vector<OwnerFigures> owners;
    Losses losses;
};

/// As many accounts as a chart can name.
constexpr std::size_t accountsInBrief = 12;

/// `scored` are jobs that were submitted in the period and started.
QueueFigures measureQueue(const ReplayView &replay, const JobWaits &waits, std::span<const JobIndex> scored,
                          std::size_t mostAccounts = accountsInBrief);

} // namespace corehour
