#pragma once

#include "models/analysis/cost/capacity_years.h"
#include "models/analysis/cost/cloud_cost.h"
#include "models/analysis/cost/income.h"

namespace corehour {

/// The whole life of one design in money. Each figure is unknown while a price or a power that it needs is.
struct Cost {
    std::vector<Purchase> purchases;
    /// Of all phases and replacements, with fees and installation.
    std::optional<Money> purchase;
    UseForecast forecast;
    CostLedger ledger;

    /// Cash, from the study's first year on.
    YearAmounts byYear;
    std::optional<Money> total;
    /// Discounted to the first year.
    YearAmounts presentValueByYear;
    std::optional<Money> presentValue;
    /// Of what the plan buys, and what is not written off of it when the horizon ends.
    YearAmounts depreciation;
    std::optional<Money> valueLeft;

    /// At the meter, so with cooling.
    std::vector<std::optional<double>> kwhByYear;
    /// These two are the first year's.
    std::optional<double> kwhPerYear;
    std::optional<Money> energyPerYear;

    std::vector<ServiceCost> services;
    /// Of work that finishes, not of capacity. See ServiceCost.
    std::optional<double> perCoreHour;
    std::optional<double> perGpuHour;
    std::vector<IncomeLine> income;
    CloudCost cloud;
    CapacityPlan capacity;

    /// Null if the design has none of it.
    const ServiceCost *service(CostPool pool) const;
    YearAmounts incomeByYear() const;
};

/// From a replay's use, and from what it charged to each of the scenario's allocations in a year.
/// The scenario must have no blocking problem.
Cost costOf(const Scenario &scenario, const Scenario &baseline, const ClusterUse &use,
            std::span<const double> allocationIncome = {});

/// Without a replay, at the use that the finance settings expect.
Cost costOf(const Scenario &scenario, const Scenario &baseline);

} // namespace corehour
