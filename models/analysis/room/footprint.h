#pragma once

#include "models/scenario/plan/scenario.h"

namespace corehour {

/// Means over the years of the plan. Each is unknown while a figure that it needs is.
struct YearlyFootprint {
    /// What the racks draw, without the cooling plant.
    std::optional<double> meanKw;
    std::optional<double> meterKwh;
    std::optional<double> operationalKg;
    /// What making the hardware emitted is spread evenly over its life, so nodes known to be older count for nothing.
    std::optional<double> embodiedKg;
    /// No mean: the most in each year. Empty while unknown.
    std::vector<double> peakKwByYear;
};

YearlyFootprint footprintOf(const Scenario &scenario, const std::vector<std::optional<double>> &kwhByYear);

/// For each year of the plan, in kg CO₂e.
std::vector<std::optional<double>> embodiedKgByYear(const Scenario &scenario);

} // namespace corehour
