#pragma once

#include "models/analysis/cost/cost_ledger.h"

namespace corehour {

/// What one kind of service costs, and how much of it is delivered: core-hours on nodes without GPUs, GPU-hours with
/// all else that their nodes give, or TB-years of data held.
struct ServiceCost {
    CostPool pool = CostPool::Cores;
    std::vector<double> delivered;
    /// The mean share in use over the horizon.
    double use = 0;
    /// Running costs, and the depreciation of what the plan buys.
    YearAmounts cost;
    /// The same with the depreciation of owned nodes and any deficit carried in, without what grants and owners pay.
    YearAmounts recoverable;

    double totalDelivered() const;
    /// Over the horizon. These two are empty where the cost is unknown or nothing is delivered.
    std::optional<double> perUnit() const;
    std::optional<double> breakEvenRate(std::size_t yearIndex) const;
};

/// Those of cores, GPUs and storage that the design has, in this order. Their costs add up to all of its expenses.
std::vector<ServiceCost> serviceCostsOf(const Scenario &scenario, const CostLedger &ledger,
                                        const UseForecast &forecast);

/// By CostPool.
using PoolAmounts = std::array<YearAmounts, 4>;

/// The expenses of the lines that pass, by the pool that each names.
PoolAmounts expensesByPool(const Scenario &scenario, std::span<const CostLine> lines,
                           const std::function<bool(const CostLine &)> &passes);

/// The pool's own amounts with its part of the shared ones.
YearAmounts borneBy(CostPool pool, const PoolAmounts &amounts, const Scenario &scenario, const UseForecast &forecast);

} // namespace corehour
