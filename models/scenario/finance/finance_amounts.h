#pragma once

#include "models/core/money.h"

#include <optional>
#include <span>

// An amount is unknown if anything that it needs is, or if it is too large to count in cents.

namespace corehour {

/// To the nearest cent, halves away from zero, as a spreadsheet's ROUND does.
std::optional<Money> roundToCent(std::optional<double> amount);

/// Quantity × price × factor, rounded once. None of something costs nothing, whatever its price.
std::optional<Money> amountOf(std::optional<double> quantity, std::optional<double> price, double factor);

std::optional<double> numberOf(const std::optional<Money> &money);

std::optional<Money> plus(const std::optional<Money> &a, const std::optional<Money> &b);
std::optional<Money> minus(const std::optional<Money> &a, const std::optional<Money> &b);
std::optional<Money> sumOf(std::span<const std::optional<Money>> amounts);

/// What 1 becomes in so many years.
double compounded(double percentAYear, int years);

} // namespace corehour
